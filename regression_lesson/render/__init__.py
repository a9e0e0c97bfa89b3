"""From scenes to encoded pictures."""

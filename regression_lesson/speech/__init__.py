"""From the script to sound."""

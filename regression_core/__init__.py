"""Every number in the lesson. Nothing here draws or speaks."""

"""`make bench`: whole commands, timed side by side in one run."""

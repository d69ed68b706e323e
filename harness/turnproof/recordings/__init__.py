"""The commands that work on recordings: check, import and serve."""

"""A run: its cases, and what they share."""

"""What crossed the wire in one case, and the reading of it as turns."""

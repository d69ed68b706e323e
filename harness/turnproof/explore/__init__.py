"""Finding new faults by generating conversations, and shrinking each to a scenario file."""

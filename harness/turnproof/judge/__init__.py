"""Judging: pure functions from what crossed the wire to findings."""

"""Scenarios: loading and validating them, and expanding them into cases."""

"""Targets: reading their files, starting them and making first contact."""

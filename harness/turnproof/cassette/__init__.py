"""Transcripts on disk: our own format, readers of other formats, redaction and matching."""

"""Reports: they only consume results."""

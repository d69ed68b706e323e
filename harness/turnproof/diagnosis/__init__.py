"""From findings to causes: which findings are one bug, and what triggers it."""

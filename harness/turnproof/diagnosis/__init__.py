"""From findings to causes: which findings are one bug, and what triggers it. `diagnosing.py` is the way in."""

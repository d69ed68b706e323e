"""Tool loops as a Python API, in which the caller's own functions answer the model."""

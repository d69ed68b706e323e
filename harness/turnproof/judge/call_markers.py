"""What opens a tool call in a model's raw text, read from `call_markers.yaml`."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from turnproof import documents


@cache
def call_markers() -> dict[str, re.Pattern[str]]:
    """The pattern of the marker, for each family of models."""
    patterns = documents.load_bundled(Path(__file__).with_name("call_markers.yaml"))
    return {family: re.compile(pattern) for family, pattern in patterns.items()}

"""What a vendor takes and gives depends on the model. `models.yaml` has the groups of models that differ."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from turnproof import documents
from turnproof.jsonio import Object


@cache
def groups() -> Object:
    return documents.load_bundled(Path(__file__).with_name("models.yaml"))


def is_among(model: str, names: Iterable[str]) -> bool:
    """Whether a model's name, or a path that holds it, is in one of these groups."""
    return any(re.search(groups()[name]["pattern"], model) for name in names)

"""Writing a run's report into a folder."""

from __future__ import annotations

import json
from pathlib import Path

from turnproof.files import write_atomically
from turnproof.report.model import FORMAT, Run, to_json


def save_report(run: Run, folder: Path) -> Path:
    """Write the report's files, and return the one to open."""
    path = folder / "report.json"
    write_atomically(path, json.dumps({"format": FORMAT, **to_json(run)}, indent=1, ensure_ascii=False) + "\n")
    return path

"""Puts a matrix into reports/: `python scripts/publish_reports.py FOLDER`, after `turnproof report matrix -o FOLDER`.

Each report keeps its Markdown, to browse, and its whole data, packed. The HTML pages would take three times the room,
and `turnproof report matrix` makes them again from that data.
"""

import gzip
import json
import shutil
import sys
from pathlib import Path

from turnproof.report.loading import PACKED

REPORTS = Path(__file__).resolve().parents[1] / "reports"


def publish(matrix: Path, destination: Path) -> None:
    overview = (matrix / "README.md").read_bytes()  # first, so that a wrong folder removes nothing
    if destination.exists():
        shutil.rmtree(destination)
    for report in matrix.glob("*/report.md"):
        source, published = report.parent, destination / report.parent.name
        published.mkdir(parents=True)
        for page in source.glob("*.md"):
            shutil.copy(page, published)
        data = (source / "report.json").read_bytes()
        if json.loads(data).get("outline"):
            shutil.copy(source / PACKED, published)
        else:
            (published / PACKED).write_bytes(gzip.compress(data, mtime=0))
    (destination / "README.md").write_bytes(overview)


if __name__ == "__main__":
    publish(Path(sys.argv[1]), REPORTS)

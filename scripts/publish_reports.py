"""Puts a matrix into reports/: `python scripts/publish_reports.py FOLDER`, after `turnproof report matrix -o FOLDER`.

Each report keeps its Markdown, to browse, and its whole data. The HTML pages would take three times the room, and
`turnproof report matrix` makes them again from that data.
"""

import re
import shutil
import sys
from pathlib import Path

from turnproof.report.loading import PACKED

REPORTS = Path(__file__).resolve().parents[1] / "reports"


def publish(matrix: Path, destination: Path) -> None:
    overview = without_html_links((matrix / "README.md").read_text(encoding="utf-8"))
    if destination.exists():
        shutil.rmtree(destination)
    for report in matrix.glob("*/report.md"):
        source, published = report.parent, destination / report.parent.name
        published.mkdir(parents=True)
        shutil.copy(report, published)
        is_packed = (source / PACKED).exists()  # then report.json is only an outline
        shutil.copy(source / (PACKED if is_packed else "report.json"), published)
    (destination / "README.md").write_text(overview, encoding="utf-8")


def without_html_links(markdown: str) -> str:
    """Each link into a report's HTML page leads to that report's Markdown instead."""
    return re.sub(r"/report\.html#[^)\s]*\)", "/report.md)", markdown)


if __name__ == "__main__":
    publish(Path(sys.argv[1]), REPORTS)

"""Rewrites what follows from the code and the reports: parts of the docs, and the generated parts of schemas.

A test fails while any of it is out of date.
"""

import re
from pathlib import Path

from reference_pages import reference_pages
from registry_copies import registry_copies
from report_schema import report_schema
from turnproof.report.loading import SCHEMA, load_report
from turnproof.report.markup import table
from turnproof.report.severity import Severity, musts_by_severity
from turnproof.report.wording import replay_note, target_name

ROOT = Path(__file__).resolve().parents[1]
COLUMNS: dict[str, tuple[Severity, ...]] = {
    "Break ordinary loops": ("fatal",),
    "Leak, or run a tool unasked": ("danger",),
    "Lesser faults of ordinary loops": ("flaw",),
    "Silently change less common content": ("content",),
    "Need rare input or a feature": ("rare", "lacking"),
    "Harmless": ("harmless",),
}


def found_table() -> str:
    """For each server in reports/, its `must` causes by severity. Runs with real clients meet the same bugs again."""
    rows = []
    for folder in sorted(ROOT.glob("reports/*/")):
        if folder.name.endswith("-clients"):
            continue
        run = load_report(folder)
        musts = musts_by_severity(run)
        server = f"[{target_name(run)}](reports/{folder.name}/report.md){replay_note(run)}"
        judged = sum(case.judged for case in run.cases)
        numbers = [sum(musts[severity] for severity in severities) for severities in COLUMNS.values()]
        rows.append([server, f"{judged:,}", *map(str, numbers)])
    return "\n".join(table(["Server", "Cases judged", *COLUMNS], rows))


def readme() -> str:
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    return re.sub(r"(?s)(?<=<!-- found -->\n).*?(?=<!-- /found -->)", lambda _: f"\n{found_table()}\n", text)


def pages() -> dict[Path, str]:
    texts = {ROOT / "README.md": readme()}
    for name, text in reference_pages().items():
        texts[ROOT / "docs/reference" / name] = text
    return texts


def schemas() -> dict[Path, str]:
    return {**registry_copies(ROOT), SCHEMA: report_schema()}


def write(texts: dict[Path, str]) -> None:
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write(schemas())  # first, since the reference is made from the schemas
    write(pages())

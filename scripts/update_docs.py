"""Rewrites what follows from the code and the reports: parts of the docs, and the generated parts of schemas.

A test fails while any of it is out of date.
"""

import re
from pathlib import Path

from reference_pages import reference_pages
from registry_copies import registry_copies
from report_schema import report_schema
from turnproof.report.grids import entries_of, overview
from turnproof.report.loading import SCHEMA, load_report
from turnproof.report.markdown_matrix import overview_table

ROOT = Path(__file__).resolve().parents[1]


def readme() -> str:
    runs = {folder.name: load_report(folder) for folder in sorted(ROOT.glob("reports/*/"))}
    gateways = {name: run for name, run in runs.items() if run.reach == "gateway" and not name.endswith("-scripted")}
    found = [
        f"[{run.target.name} {run.target.version}](reports/{name}/report.md)"
        for name, run in runs.items()
        if not run.clients
    ]
    blocks = {
        "found": ",\n".join(found) + ".",
        "matrix": "\n".join(overview_table(overview(entries_of(list(gateways.values()), [""] * len(gateways))))),
    }
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    return re.sub(r"(?s)(<!-- (\w+) -->\n).*?(?=<!-- /\2 -->)", lambda old: f"{old[1]}{blocks[old[2]]}\n", text)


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

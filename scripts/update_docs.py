"""Rewrites the parts of the docs that come from the code and the reports. A test fails while they are out of date."""

import re
from pathlib import Path

from reference_pages import reference_pages
from turnproof.report.grids import entries_of, overview
from turnproof.report.loading import load_report
from turnproof.report.markdown_matrix import overview_table

ROOT = Path(__file__).resolve().parents[1]


def readme() -> str:
    runs = {path.parent.name: load_report(path) for path in sorted(ROOT.glob("reports/*/report.json"))}
    gateways = {name: run for name, run in runs.items() if run.reach == "gateway" and name != "vllm-scripted"}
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
    return {ROOT / "README.md": readme()} | {
        ROOT / "docs/reference" / name: text for name, text in reference_pages().items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")

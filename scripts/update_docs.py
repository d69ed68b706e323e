"""Rewrites the parts of the docs that come from the code. A test fails while they are out of date."""

import re
from collections import Counter
from pathlib import Path

from turnproof.judge.catalogue import rules
from turnproof.protocols.delivery import DELIVERIES
from turnproof.report import reference
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.scenario.features import OPTIONAL

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
SERVERS = ("agentic-api", "ogx", "litellm", "vllm", "llama-cpp")


def table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))


def with_block(page: str, name: str, block: str) -> str:
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.sub(rf"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", lambda _: block, text, flags=re.S)


def headline() -> str:
    rows = []
    for name in SERVERS:
        run = load_report(ROOT / "reports" / name)
        outcomes = Counter(case.outcome for case in run.cases)
        musts = [cause for cause in causes(run.cases) if cause.finding.level == "must"]
        server = f"[{run.target.name} {run.target.version}](reports/{name}/report.md)"
        how = "replay of a real run" if run.reach == "replay" else run.reach
        unjudged = len(run.cases) - outcomes["passed"] - outcomes["failed"]
        rows.append((server, how, *map("{:,}".format, (outcomes["passed"], outcomes["failed"], unjudged, len(musts)))))
    return table(("Server", "Reached as", "Passed", "Failed", "Not judged", "Root causes"), rows)


def pages() -> dict[str, str]:
    deliveries = [(f"`{each.name}`", "odd" if each.odd else "", each.about) for each in DELIVERIES.values()]
    features = [(f"`{name}`", about) for name, about in OPTIONAL.items()]
    return {
        "../README.md": with_block("../README.md", "matrix", headline()),
        "rules.md": reference.markdown(list(rules().values())) + "\n",
        "scenarios.md": with_block("scenarios.md", "deliveries", table(("Delivery", "", "What it is"), deliveries)),
        "targets.md": with_block("targets.md", "features", table(("Feature", "What it is"), features)),
    }


if __name__ == "__main__":
    for page, text in pages().items():
        (DOCS / page).write_text(text, encoding="utf-8")

"""Rewrites the parts of the docs that come from the code. A test fails while they are out of date."""

import re
from pathlib import Path

from turnproof.judge.catalogue import rules
from turnproof.protocols.delivery import DELIVERIES
from turnproof.report import reference
from turnproof.scenario.features import OPTIONAL

DOCS = Path(__file__).resolve().parents[1] / "docs"


def table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))


def with_block(page: str, name: str, block: str) -> str:
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.sub(rf"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", lambda _: block, text, flags=re.S)


def pages() -> dict[str, str]:
    deliveries = [(f"`{each.name}`", "odd" if each.odd else "", each.about) for each in DELIVERIES.values()]
    features = [(f"`{name}`", about) for name, about in OPTIONAL.items()]
    return {
        "rules.md": reference.markdown(list(rules().values())) + "\n",
        "scenarios.md": with_block("scenarios.md", "deliveries", table(("Delivery", "", "What it is"), deliveries)),
        "targets.md": with_block("targets.md", "features", table(("Feature", "What it is"), features)),
    }


if __name__ == "__main__":
    for page, text in pages().items():
        (DOCS / page).write_text(text, encoding="utf-8")

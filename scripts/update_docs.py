"""Rewrites the parts of the docs that come from the code. A test fails while they are out of date."""

import re
from collections import Counter
from pathlib import Path

from turnproof import protocols
from turnproof.clients.real.loading import built_in_names, resolve_clients
from turnproof.judge.catalogue import rules
from turnproof.protocols.delivery import DELIVERIES
from turnproof.protocols.vendors import NAMES, refusals_in
from turnproof.report import reference
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.scenario.features import OPTIONAL

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"


def table(heads: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))


def with_block(page: str, name: str, block: str) -> str:
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.sub(rf"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", lambda _: block, text, flags=re.S)


def headline() -> str:
    rows = []
    runs = {path.parent.name: load_report(path.parent) for path in sorted(ROOT.glob("reports/*/report.json"))}
    of_servers = {name: run for name, run in runs.items() if not run.clients}
    for name, run in sorted(of_servers.items(), key=lambda named: named[1].reach):
        outcomes = Counter(case.outcome for case in run.cases)
        musts = [cause for cause in causes(run.cases) if cause.finding.level == "must"]
        server = f"[{run.target.name} {run.target.version}](reports/{name}/report.md)"
        how = "replay of a real run" if run.reach == "replay" else run.reach
        unjudged = len(run.cases) - outcomes["passed"] - outcomes["failed"]
        rows.append((server, how, *map("{:,}".format, (outcomes["passed"], outcomes["failed"], unjudged, len(musts)))))
    return table(("Server", "Reached as", "Passed", "Failed", "Not judged", "Root causes"), rows)


def refusals() -> str:
    rows = []
    for protocol in map(protocols.by_name, protocols.NAMES):
        for vendor, found in refusals_in(protocol.refusals).items():
            for each in found:
                name, status = f"[{each.name}]({each.entry['source']})", str(each.entry.get("status", 400))
                rows.append((NAMES[vendor], f"`{protocol.name}`", name, status))
    return table(("Vendor", "Protocol", "Refusal, and its source", "Status"), rows)


def kinds() -> str:
    heads = {"tools": "Tools", "tool_fields": "Fields of tools", "choices": "Tool choices", "items": "Items"}
    heads |= {"parts": "Content", "options": "Options"}
    text = ""
    for protocol in (each for each in map(protocols.by_name, protocols.NAMES) if each.kinds.lists):
        lists = protocol.kinds.lists
        sent = {key: [f"`{name}`" for name in lists[key] if name not in lists["not_sent"]] for key in heads}
        reasons = [(f"`{name}`", "Never", why) for name, why in lists["not_sent"].items()]
        reasons += [(f"`{name}`", "Where it fits", why) for name, why in lists.get("sent_where_it_fits", {}).items()]
        text += f"### `{protocol.name}`\n\n" + table(("What", "Sent"), [(heads[k], ", ".join(sent[k])) for k in heads])
        text += "\n" + table(("Exception", "Sent", "Why"), reasons) + "\n"
    return text


def clients() -> str:
    rows = []
    for each in resolve_clients(built_in_names()):
        spoken = ", ".join(f"`{name}`" for name in each.protocols)
        rows.append((f"`{each.name}`", each.title, each.version or "", spoken))
    return table(("Name", "Client", "Version", "Protocols"), rows)


def pages() -> dict[str, str]:
    deliveries = [(f"`{each.name}`", ", ".join(each.odd_in), each.about) for each in DELIVERIES.values()]
    features = [(f"`{name}`", about) for name, about in OPTIONAL.items()]
    return {
        "../README.md": with_block("../README.md", "matrix", headline()),
        "rules.md": reference.markdown(list(rules().values())) + "\n",
        "scenarios.md": with_block(
            "scenarios.md", "deliveries", table(("Delivery", "Odd in", "What it is"), deliveries)
        ),
        "clients.md": with_block("clients.md", "clients", clients()),
        "kinds.md": with_block("kinds.md", "kinds", kinds()),
        "vendors.md": with_block("vendors.md", "refusals", refusals()),
        "targets.md": with_block("targets.md", "features", table(("Feature", "What it is"), features)),
    }


if __name__ == "__main__":
    for page, text in pages().items():
        (DOCS / page).write_text(text, encoding="utf-8")

"""The docs are true: generated parts are current, links lead somewhere, and the commands run."""

import json
import re
import runpy
import shlex

import pytest

from support import ROOT, command, require_server
from turnproof.clients.real import loading as client_file
from turnproof.scenario import loading
from turnproof.target import loading as target_file

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GUIDES = ["scenarios.md", "gateways.md", "cassettes.md", "loops.md", "extensions.md", "ci.md", "reports.md"]
GUIDES += ["kinds.md", "mcp.md", "clients.md"]


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.M | re.S)


def test_generated_parts_are_current():
    pages = runpy.run_path(str(ROOT / "scripts" / "update_docs.py"))["pages"]()
    stale = [page for page, text in pages.items() if (ROOT / "docs" / page).read_text(encoding="utf-8") != text]
    assert stale == [], "run: python scripts/update_docs.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize(
    ("schema", "pages"),
    [(loading.SCHEMA, ["scenarios", "loops"]), (target_file.SCHEMA, ["targets"]), (client_file.SCHEMA, ["clients"])],
)
def test_every_key_of_a_format_is_documented(schema, pages):
    definition = json.loads(schema.read_text(encoding="utf-8"))
    keys = {
        *definition["properties"],
        *definition.get("$defs", {}).get("steps", {}).get("items", {}).get("properties", ()),
    }
    text = "".join((ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8") for page in pages)
    assert {key for key in keys if not re.search(f"`{key}[`:]", text)} == set()


@pytest.mark.guides
@pytest.mark.parametrize("page", GUIDES)
def test_the_commands_of_a_guide_succeed(page, tmp_path):
    """Fenced `sh` blocks run, on the files that blocks headed `# file:` give. Indented commands need a server."""
    text, ran = (ROOT / "docs" / page).read_text(encoding="utf-8"), 0
    if "--target=agentic-api" in text:
        require_server("agentic-api")
    for language, body in blocks(text):
        if named := re.match(r"# file: (\S+)", body):
            (tmp_path / named[1]).parent.mkdir(exist_ok=True)
            (tmp_path / named[1]).write_text(body, encoding="utf-8")
        for line in body.splitlines() if language == "sh" else ():
            done = command(*shlex.split(line, comments=True), cwd=tmp_path)
            assert done.returncode == 0, f"{line}\n{done.stdout}"
            ran += 1
    assert ran

"""The docs are true: generated parts are current, links lead somewhere, and the commands run."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

import update_docs
from support import ROOT, command, require_server
from turnproof.judge.catalogue import rules
from turnproof.run_options import OPTIONS
from turnproof.target.launch import servers_folder

DOCS = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", *DOCS]
HAND_WRITTEN = [page for page in DOCS if "Written by scripts/update_docs.py" not in page.read_text(encoding="utf-8")]
GUIDES = [page for page in HAND_WRITTEN if "```sh" in page.read_text(encoding="utf-8") and page.stem != "quick-start"]


def test_generated_parts_are_current():
    stale = [path.name for path, text in update_docs.pages().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run: python scripts/update_docs.py"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_to_files_and_headings():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)", page.read_text(encoding="utf-8")):
            goal = page.parent / path if path else page
            if not goal.exists() or (anchor and anchor not in anchors(goal)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_each_page_is_listed_in_the_readme_or_in_the_index_of_the_reference():
    listed = set()
    for index in (ROOT / "README.md", ROOT / "docs/reference/README.md"):
        listed |= {index.parent / path for path in re.findall(r"\]\(([^)#]+)", index.read_text(encoding="utf-8"))}
    assert [page for page in DOCS if page not in listed] == []


def test_the_rules_that_the_docs_name_exist():
    areas = "|".join({rule.partition(".")[0] for rule in rules()})
    pages = [*HAND_WRITTEN, ROOT / "docs/reference/protocols.md"]
    named = {
        rule for page in pages for rule in re.findall(rf"`((?:{areas})\.[a-z-]+)`", page.read_text(encoding="utf-8"))
    }
    assert {rule for rule in named - rules().keys() if not rule.endswith((".json", ".py"))} == set()


def test_troubleshooting_quotes_messages_that_exist():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "harness").rglob("*.py"))
    cells = re.findall(r"(?m)^\| (`.*?`) \|", (ROOT / "docs/troubleshooting.md").read_text(encoding="utf-8"))
    quoted = [words for cell in cells for words in re.findall("`(.*?)`", cell)]
    assert len(quoted) > 10
    assert [words for words in quoted if words not in source] == []


def test_the_help_of_run_has_every_option():
    assert set(re.findall(r"--([\w-]+)", command("turnproof", "run", "--help").stdout)) == {*OPTIONS, "help"}


def follow(page, folder, **env):
    """Run a guide's `sh` blocks in one shell, on the files that blocks headed `# file:` give.

    A command succeeds unless its comment says `exits with 1`. The lines of an `output` block have to be printed.
    """
    script, expected = ["set -e"], []
    for language, body in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        if named := re.match(r"# file: (\S+)", body):
            (folder / named[1]).parent.mkdir(exist_ok=True)
            (folder / named[1]).write_text(body, encoding="utf-8")
        if language == "sh":
            script += (re.sub(r"  # exits with 1$", " && exit 9 || [ $? = 1 ]", line) for line in body.splitlines())
        expected += body.splitlines() if language == "output" else []
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    done = subprocess.run(
        ["/bin/sh", "-c", "\n".join(script)],
        cwd=folder,
        env={**inherited, "COLUMNS": "200", **env},
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert [line for line in expected if line not in done.stdout] == [], done.stdout


@pytest.mark.guides
@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.relative_to(ROOT / "docs").as_posix())
def test_the_commands_of_a_guide_succeed(page, tmp_path):
    """Indented commands need a server of the reader's own."""
    server = "litellm" if page.stem == "litellm" else "agentic-api"
    require_server(server)
    folders = [Path(sys.executable).parent, servers_folder() / server / "bin", os.environ["PATH"]]
    follow(page, tmp_path, PATH=os.pathsep.join(map(str, folders)))


@pytest.mark.guides
def test_the_quick_start_takes_under_five_minutes_from_a_wheel(tmp_path):
    assert command("hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist").returncode == 0
    (wheel,), began = (tmp_path / "dist").iterdir(), time.monotonic()
    (folder := tmp_path / "empty").mkdir()
    follow(ROOT / "docs/quick-start.md", folder, TURNPROOF=str(wheel), TURNPROOF_SERVERS=str(tmp_path / "none"))
    assert time.monotonic() - began < 300
    assert "Bug report" in (folder / "report/report.html").read_text(encoding="utf-8")

"""Each report in reports/ opens whole, whichever release wrote it. They are large, which makes this slow."""

import gzip
import json
import re

import pytest

from publish_reports import publish
from support import ROOT, files_in
from turnproof.report import markdown
from turnproof.report.loading import PACKED, load_report
from turnproof.report.saving import save_matrix


@pytest.mark.parametrize("folder", sorted(ROOT.glob("reports/*/")), ids=lambda folder: folder.name)
def test_no_case_and_no_finding_is_lost_and_each_finding_has_a_cause(folder):
    packed = folder / PACKED
    stored = json.loads(
        gzip.decompress(packed.read_bytes()) if packed.exists() else (folder / "report.json").read_bytes()
    )
    run = load_report(folder)
    assert [(case.id, case.outcome, [(f.rule, f.message) for f in case.findings]) for case in run.cases] == [
        (case["id"], case["outcome"], [(f["rule"], f["message"]) for f in case["findings"]]) for case in stored["cases"]
    ]
    assert {(finding.cause, case.id) for case in run.cases for finding in case.findings} == {
        (cause.id, case_id) for cause in run.causes if not cause.hidden for case_id in cause.cases
    }
    assert len(markdown.summary(run)) < 65_536  # a comment on GitHub holds no more


def broken_links(folder):
    broken = []
    for page in folder.rglob("*.md"):
        for path in re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text(encoding="utf-8")):
            if not (page.parent / path).exists():
                broken.append(f"{page}: {path}")
    return broken


def test_the_folder_is_small_and_its_links_lead_to_files():
    assert sum(map(len, files_in(ROOT / "reports").values())) < 10_000_000
    assert broken_links(ROOT / "reports") == []


def test_publishing_keeps_the_markdown_and_the_whole_data_once(tmp_path):
    runs = [load_report(ROOT / "reports" / name) for name in ("ogx", "ogx-clients")]
    save_matrix(runs, tmp_path / "matrix", small=True)
    publish(tmp_path / "matrix", tmp_path / "reports")
    assert files_in(tmp_path / "reports").keys() == {
        "README.md",
        *("ogx/report.md", "ogx/routes.md", "ogx/report.json.gz"),
        *("ogx-clients/report.md", "ogx-clients/routes.md", "ogx-clients/report.json.gz"),
    }
    assert broken_links(tmp_path / "reports") == []
    for name in ("ogx", "ogx-clients"):
        assert load_report(tmp_path / "reports" / name) == load_report(tmp_path / "matrix" / name)

"""Every link of a matrix leads to evidence of the very client, route and transport that it stands for."""

import shutil

import pytest

from report.walking import walk
from support import ROOT
from turnproof.report.loading import load_report
from turnproof.report.saving import save_matrix


def test_every_verdict_and_every_fault_leads_to_its_own_traffic(matrix):
    seen = walk(matrix.parent, demands_traffic=True)
    assert min(seen["to traffic"], seen["within reports"], seen["in Markdown"]) >= 20


@pytest.mark.parametrize(
    ("page", "right", "wrong"),
    [
        ("index.html", "on=responses:bad:codex", "on=responses:bad:claude-code"),
        ("index.html", "%5Bresponses-good%5D", "%5Bresponses-bad%5D"),
        ("acme/report.html", "%5Bresponses-streaming-websocket-good%5D", "%5Bresponses-good%5D"),
        ("acme/report.html", ", over a WebSocket.", ", streamed."),
        ("acme/routes.md", "`linear/two-rounds[responses-good]`", "`linear/two-rounds[responses-bad]`"),
    ],
)
def test_the_walk_notices_borrowed_evidence(matrix, tmp_path, page, right, wrong):
    copy = shutil.copytree(matrix.parent, tmp_path / "matrix")
    (copy / page).write_text((copy / page).read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(AssertionError):
        walk(copy, demands_traffic=True)


@pytest.mark.guides
def test_the_published_reports_have_no_wrong_link(tmp_path):
    """Only the smaller ones, for time. `python -m report.walking` takes any matrix."""
    folders = [ROOT / "reports" / name for name in ("agentic-api", "litellm-clients", "portkey", "tensorzero", "vllm")]
    save_matrix([load_report(folder) for folder in folders], tmp_path, small=True)
    assert walk(tmp_path, demands_traffic=False)["to traffic"] >= 30

"""Each report in reports/ opens whole, whichever release wrote it. They are large, which makes this slow."""

import gzip
import json

import pytest

from support import ROOT
from turnproof.report import markdown
from turnproof.report.loading import PACKED, load_report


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

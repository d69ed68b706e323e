"""A run on a real model says what it will cost before it spends anything."""

import re

from run.provider import LOOP, Provider
from servers import serving
from support import command, read_report


def test_a_bare_url_finds_its_protocol_and_is_told_its_cost_before_it_spends(tmp_path):
    (tmp_path / "loop.yaml").write_text(LOOP)
    provider = Provider()
    with serving(provider) as url:
        collected = command("pytest", f"--target={url}", "loop.yaml", "--collect-only", "-q", cwd=tmp_path)
        assert provider.prompts == []
        options = ["--target-repeat=2", "--conformance-report=report"]
        ran = command("pytest", f"--target={url}", "loop.yaml", "-q", "-n", "1", *options, cwd=tmp_path)
    assert "loop[chat-plain-resent]" in collected.stdout
    assert "1 of 1 cases can run on a real model, for about 9 requests" in collected.stdout
    assert ran.returncode == 0, ran.stdout
    assert re.search(r"about 13 requests.*It passed 2 of 2 runs", ran.stdout, re.S)
    assert read_report(tmp_path / "report")["cases"][0]["tally"]["runs"] == 2

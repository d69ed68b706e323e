"""A case is judged once, unless a secret stood where its findings may quote it."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from aiohttp import web

from servers import case, chat_reply, model_server, serving, session_for
from turnproof.judge.verdict import judge
from turnproof.run import hiding, live
from turnproof.run.session import RunOptions
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import built_in_folder, parse_scenario

KEY = "Zq7Lm2Xw9Rt4Vb8Nc3Hd6Jf1Kg5Ps0Ya"


@pytest.fixture
def refused_with(monkeypatch):
    """Gives the result of a case that a server refuses with some message, and how often it was judged."""
    monkeypatch.setenv("MY_KEY", KEY)

    def run(message, judge=judge):
        def answer(body, _):
            if "Say OK." in str(body):
                return chat_reply("OK.")
            error = {"message": message, "type": "error", "param": None, "code": None}
            return web.json_response({"error": error}, status=400)

        with (
            serving(model_server(answer)) as url,
            session_for(url, RunOptions(keep_steps=True), key_env="MY_KEY") as session,
            patch.object(live, "judge", wraps=judge) as first,
            patch.object(hiding, "judge", wraps=judge) as again,
        ):
            result = session.run(case("turns: [{user: Greet me.}]", "chat-plain-resent")).result
        assert result.outcome == "failed"
        assert not any(KEY[start : start + 6] in repr(result) for start in range(len(KEY) - 5))
        return result, first.call_count + again.call_count

    return run


def test_a_failing_case_whose_key_is_only_in_a_header_is_judged_once(refused_with):
    result, judgements = refused_with("No.")
    assert judgements == 1
    assert result.steps[0].wire[0].request_headers["authorization"] == "REDACTED"


def test_findings_are_worded_afresh_when_a_body_holds_the_key(refused_with):
    result, judgements = refused_with(f"Who is {KEY}?")
    assert judgements == 2
    assert "Who is REDACTED?" in repr(result.findings)


def test_evidence_that_quotes_part_of_a_credential_header_is_worded_afresh(refused_with):
    def quoting_judge(transcript):
        verdict = judge(transcript)
        header = transcript.hops[0].exchange.request_headers["authorization"]
        return replace(verdict, findings=(replace(verdict.findings[0], evidence=(header[:20],)),))

    result, _ = refused_with("No.", quoting_judge)
    assert result.findings[0].evidence == ("REDACTED",)


@pytest.mark.parametrize(
    ("said", "redactions"),
    [("Hello.", 0), (f"{'Hello. ' * 12}{KEY}", 1), (f"Use sk-{KEY[::-1]}.", 1)],
    ids=["no secret", "the key where the line is cut", "the shape of a key"],
)
def test_a_clean_case_that_shows_only_its_items_is_redacted_if_they_hold_a_secret(monkeypatch, said, redactions):
    monkeypatch.setenv("MY_KEY", KEY)
    built_in = parse_scenario("{tags: [extended], turns: [{user: Greet me.}]}", built_in_folder() / "x.yaml", "x")
    (plain,) = [each for each in expand(built_in, ["chat"]) if not each.stream]
    with (
        serving(model_server(lambda body, _: chat_reply("OK." if "Say OK." in str(body) else said))) as url,
        session_for(url, RunOptions(keep_steps=True), key_env="MY_KEY") as session,
        patch.object(live, "without_secrets", wraps=hiding.without_secrets) as redacting,
    ):
        result = session.run(plain).result
    assert (result.outcome, result.findings, redacting.call_count) == ("passed", (), redactions)
    (step,) = result.steps
    assert step.got and not step.wire
    assert KEY[:6] not in repr(result) and KEY[::-1][:6] not in repr(result)

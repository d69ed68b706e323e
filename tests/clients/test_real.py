"""The built-in clients, installed from their makers. Each expected finding was read against the wire."""

import pytest

from support import command, read_report, require_server
from turnproof.clients.real.loading import resolve_clients

pytestmark = pytest.mark.clients


def run(tmp_path, *arguments):
    done = command(
        "pytest", *arguments, "-q", "-p", "no:cacheprovider", f"--conformance-report={tmp_path}", timeout=1200
    )
    assert (tmp_path / "report.json").exists(), done.stdout
    return {case["id"].removeprefix("clients/"): case for case in read_report(tmp_path)["cases"]}


def musts(case):
    return {(each["party"], each["rule"]) for each in case["findings"] if each["level"] == "must"}


@pytest.mark.parametrize("client", resolve_clients(["all"]), ids=lambda client: client.name)
def test_a_client_finishes_two_streamed_rounds_with_no_finding(tmp_path, client):
    cases = run(tmp_path, "--target=reference", f"--client={client.name}", "-k", "two-rounds and stream")
    assert {case["protocol"] for case in cases.values()} == set(client.protocols)
    assert [(case["outcome"], case["findings"], case["reason"]) for case in cases.values()] == [
        ("passed", [], "")
    ] * len(cases)
    assert all(case["turns"] >= 3 for case in cases.values())


def test_the_python_sdk_takes_a_cut_stream_for_the_answer_and_the_javascript_one_does_not(tmp_path):
    cases = run(
        tmp_path, "--target=reference", "--client=openai-python", "--client=openai-js", "-k", "ends-in-text and chat"
    )
    assert musts(cases["ends-in-text[chat-stream-resent-openai-python]"]) == {("client", "client.cut-reply-accepted")}
    assert cases["ends-in-text[chat-stream-resent-openai-js]"]["outcome"] == "passed"


def test_vercels_sdk_sends_an_image_as_text_on_chat_and_copes_with_a_tool_that_fails(tmp_path):
    cases = run(tmp_path, "--target=reference", "--client=vercel-ai", "-k", "chat-plain and (image or one-tool-fails)")
    rules = {name.partition("[")[0]: [each["rule"] for each in case["findings"]] for name, case in cases.items()}
    assert rules == {"image-result": ["client.image-as-text"], "one-tool-fails": []}


def test_codex_through_litellm(tmp_path):
    require_server("litellm")
    cases = run(tmp_path, "--target=litellm", "--client=codex", "-k", "two-rounds")
    assert cases["two-rounds[responses-stream-resent-codex]"]["outcome"] == "passed"
    findings = {each["rule"]: each for each in cases["two-rounds[responses-stream-resent-bridge-codex]"]["findings"]}
    finding, crash = findings["stream.done-reordered"], findings["client.broken-by-server"]
    assert (crash["party"], [each["rule"] for each in crash["consequences"]]) == ("server", ["client.reordered"])
    assert crash["cause"] == finding["cause"]  # and not that of any other fault of the same stream
    assert "Codex" in finding["harm"]

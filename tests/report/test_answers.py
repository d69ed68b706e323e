"""What a cell of the matrix says, and what a bug report cites."""

import json
from pathlib import Path

import pytest

from turnproof.judge.catalogue import rules
from turnproof.judge.gaps import Gap
from turnproof.report.answers import answers
from turnproof.report.bug_report import bug_report
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.report.sources import sources_for

LOST, USAGE = "history.item-lost", "reply.usage-altered"
MODES = {"plain": (), "stream": ("streaming",), "chain": ("chaining",), "stream-chain": ("streaming", "chaining")}


def only_answer(run):
    (answer,) = answers(run).values()
    return answer


@pytest.mark.parametrize(
    ("failing", "rule", "state", "headline"),
    [
        ([], LOST, "works", "Tool loops work"),
        (["chain", "stream-chain"], LOST, "partly", "Tool loops fail when chained"),
        (["stream", "stream-chain"], LOST, "partly", "Tool loops fail when streamed"),
        (["plain", "chain"], LOST, "partly", "Tool loops fail when not streamed"),
        (MODES, LOST, "fails", "Tool loops fail"),
        (MODES, USAGE, "partly", "Tool loops finish, with faults"),
    ],
)
def test_the_headline_is_about_the_simplest_loops(case, run, failing, rule, state, headline):
    cases = [
        case(f"linear/three-turns[{mode}]", *(["failed", rule] if mode in failing else []), features=features)
        for mode, features in MODES.items()
    ]
    answer = only_answer(run(*cases))
    assert (answer.state, answer.headline, answer.broken) == (state, headline, {})
    assert bool(answer.worst_cause) == bool(failing)


def test_what_is_broken_is_apart_from_what_is_refused_and_from_what_was_not_run(case, run):
    answer = only_answer(
        run(
            case("linear/three-turns[x]", upstream="chat"),
            case("parallel/two-calls[x]", "failed", LOST),
            case("requests/image[x]", "failed", "turn.failed", tags=("extended",), features=("images",)),
            case("mcp/one-call[x]", "unsupported", gap=Gap("refused", "No.", feature="mcp"), features=("mcp",)),
            case(
                "store/restart[x]", "unsupported", gap=Gap("needs-restart", "No.", feature="restart"), tags=("state",)
            ),
        )
    )
    assert (answer.title, answer.headline) == ("Responses to Chat Completions", "Simple tool loops work")
    assert (list(answer.broken), answer.refused) == (["parallel calls", "images"], ("mcp",))


def test_a_report_without_upstreams_shows_them_in_its_traffic(sample, tmp_path):
    assert only_answer(sample).upstream == "chat"
    stored = json.loads(Path(__file__).with_name("format-1.json").read_bytes())
    for case in stored["cases"]:
        case["steps"] = []
    (tmp_path / "report.json").write_text(json.dumps(stored))
    assert only_answer(load_report(tmp_path)).upstream is None


def test_a_source_of_another_protocol_is_cited_only_as_an_analogy(case):
    def names(rule, protocol):
        return [source.name.split(",")[0] for source in sources_for(rules()[rule], case("a", protocol=protocol))]

    assert names(LOST, "responses") == ["Open Responses specification"]
    assert names(LOST, "chat") == ["OpenAI's OpenAPI document"]
    assert names(LOST, "ollama") == ["By analogy with Open Responses specification"]


def test_a_bug_report_from_an_older_report_has_the_request_of_its_turn(sample):
    (cause,) = causes(sample)
    text = bug_report(cause, cause.example, sample)
    assert text.startswith("# gateway 1.2: The model is not shown a tool call")
    for part in (
        "## Expected",
        "## Got",
        "\n- call",
        "](https://www.openresponses.org/",
        "## The traffic of turn 2",
        "POST /v1/responses\n{",
        '"previous_response_id"',
    ):
        assert part in text

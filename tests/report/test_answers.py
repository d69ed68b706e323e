"""What a cell of the matrix says, and what a bug report cites."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import OUTCOMES, Gap
from turnproof.report import markdown, markdown_matrix, terminal
from turnproof.report.answers import answers
from turnproof.report.badge import badge_of
from turnproof.report.bug_report import bug_report
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.report.severity import musts_by_severity
from turnproof.report.sources import sources_for
from turnproof.report.unjudged import NEXT_STEPS

LOST = "history.item-lost"
CRASH = Finding("client.failed", "must", 1, "It ended with status 1.", change="failed")


def only_answer(run):
    (answer,) = answers(run).values()
    return answer


def test_what_an_everyday_bug_does_on_rare_input_does_not_fail_the_cell(with_fault):
    made = with_fault(("history.item-altered", "result", "with other text"), ["result"], tags=("extended",))
    assert only_answer(made).state == "fails"
    (cause,) = made.causes
    on_rare_input = replace(cause.patterns[0], trigger=("spelling: result-in-two-parts", "result"))
    every_day = replace(on_rare_input, change="quoted as a JSON string", trigger=("result",))
    made = replace(made, causes=(replace(cause, patterns=(every_day, on_rare_input)),))
    assert only_answer(made).state == "works"


@pytest.fixture
def with_fault(case, run):
    """A run whose simplest loop passes, and in which experiments found the trigger of one fault."""

    def make(fault, trigger, *, tags=("core",), consequences=(), **more):
        rule, subject, change = fault
        finding = Finding(rule, "must", 1, "Broken.", subject=subject, change=change, consequences=consequences)
        failing = replace(case("other/loop[x]", "failed", tags=tags, **more), findings=(finding,))
        made = run(case("clients/two-rounds[x]" if "client" in more else "linear/two-rounds[x]", **more), failing)
        return replace(made, causes=(replace(made.causes[0], trigger=tuple(trigger), inferred=False),))

    return make


QUOTED = ("history.item-altered", "result", "quoted as a JSON string")
UNOPENED = ("stream.not-opened", "item", "lost")


@pytest.mark.parametrize(
    ("fault", "trigger", "tags", "severity", "headline"),
    [
        ((LOST, "call", "lost"), ["result"], ["core"], "fatal", "Some tool loops fail"),
        ((LOST, "call", "lost"), ["stored history"], ["core"], "fatal", "Some tool loops fail when chained"),
        (
            ("request.tool-altered", "schema", "without its parameters"),
            ["tool"],
            ["core"],
            "fatal",
            "Some tool loops fail",
        ),
        (("turn.failed", "", "HTTP 500"), ["reasoning"], ["extended"], "fatal", "Some tool loops fail"),
        (
            ("call.arguments-not-json", "", "malformed"),
            ["no arguments", "streamed"],
            ["core"],
            "fatal",
            "Some tool loops fail when streamed",
        ),
        (("stream.response-id-changed", "", "altered"), ["call"], ["core"], "fatal", "Tool loops fail in some clients"),
        (("stream.done-reordered", "", "moved"), ["call"], ["core"], "flaw", "Tool loops have a fault"),
        (QUOTED, ["result"], ["core"], "flaw", "Tool loops have a fault"),
        (
            ("history.item-altered", "result", "without its error flag"),
            ["error result"],
            ["core"],
            "flaw",
            "Tool loops have a fault",
        ),
        (("turn.failed", "", "HTTP 500"), ["empty text"], ["core"], "flaw", "Tool loops have a fault"),
        (("wire.shape", "never measured", "malformed"), ["call"], ["core"], "flaw", "Tool loops have a fault"),
        (("state.store-ignored", "", "ignored"), ["step: fetch"], ["state"], "danger", "Tool loops have a fault"),
        (("turn.failed", "", "HTTP 500"), ["tool_choice: none"], ["extended"], "rare", "Tool loops work"),
        (("reply.usage-altered", "", "altered"), [], ["core"], "harmless", "Tool loops work"),
        (("state.parent-not-echoed", "", "altered"), ["stored history"], ["core"], "harmless", "Tool loops work"),
    ],
)
def test_a_fault_has_one_verdict_in_the_cell_the_counts_and_the_badge(
    with_fault, fault, trigger, tags, severity, headline
):
    made = with_fault(fault, trigger, tags=tuple(tags))
    answer = only_answer(made)
    assert (answer.headline, list(musts_by_severity(made))) == (headline, [severity])
    assert f"**{headline}**" in markdown_matrix.matrix([made])
    assert headline in markdown.summary(made)
    on_badge = {
        "fails": "tool loops fail",
        "partly": "tool loops have a fault",
        "works": "tool loops work, 1 other fault",
    }
    assert badge_of(made).message == on_badge[answer.state]


def test_an_agent_fails_only_if_it_does_not_finish_or_loses_content(with_fault):
    def state(fault, **more):
        return only_answer(with_fault(fault, ["call"], client="codex", **more)).state

    assert state(UNOPENED) == "works"
    assert state(UNOPENED, consequences=(CRASH,)) == "fails"
    assert state(QUOTED) == state(("request.tool-lost", "hosted", "lost")) == "partly"
    assert state((LOST, "call", "lost")) == "fails"


def test_a_mild_fault_that_ends_the_loop_says_so(with_fault):
    refusal = Finding("upstream.request-invalid", "must", 1, "Refused.", subject="messages")
    answer = only_answer(with_fault(QUOTED, ["result"], consequences=(refusal,)))
    assert answer.state == "fails"
    assert re.search("quoted as a JSON string.*, and then .*refuses", answer.worst.words)


def test_a_cell_names_whose_fault_it_is(case, run):
    def culprit(rule, party, **more):
        finding = Finding(rule, "must", 1, "Broken.", change="lost", party=party)
        made = run(replace(case("a", "failed", **more), findings=(finding,)))
        return only_answer(made).worst.culprit(made)

    assert culprit(LOST, "server", client="codex") == "server"
    assert culprit("client.item-lost", "client", client="codex") == "codex"
    assert culprit("template.item-lost", "server", parser="hermes") == "the chat template"
    assert culprit(LOST, "server", parser="hermes") == "server or the chat template"


def test_there_is_no_good_verdict_without_the_simplest_loop(case, run):
    unsaid = case("linear/two-rounds[x]", "unsupported", gap=Gap("inexpressible", "It cannot be said."))
    assert only_answer(run(unsaid, case("parallel/two-calls[x]"))).headline == "Not tested"
    assert only_answer(run(replace(unsaid, gap=Gap("no-route", "No route.")))).headline == "Refused"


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
    assert answer.title == "Responses to Chat Completions"
    assert (list(answer.broken), answer.refused) == (["parallel calls", "images"], ("mcp",))


def test_a_model_has_a_verdict_for_each_engine_in_the_matrix_and_in_the_table_of_engines(servers):
    for text in (markdown_matrix.matrix(servers), markdown_matrix.engines(servers[2:], "chat")):
        rows = {name: cells.split(" | ") for name, cells in re.findall(r"(?m)^\| (.*?) \| (.*) \|$", text)}
        assert rows["Model"] == ["one-scripted 1.0", "two-scripted 1.0"]
        assert rows["Qwen3"][0].startswith(
            "✅ **Tool loops work**<br>1 fault on rarer input.<br>The worst, a fault of one"
        )
        assert [cell.partition("<br>")[0] for cell in rows["Mistral"]] == [
            "✅ **Tool loops work**",
            "❌ **Tool loops fail**",
        ]
        assert "(parser only)" in rows["longcat_with_a_long_name-qwen3"][0]


def test_every_reason_for_not_judging_has_a_next_step(servers):
    assert NEXT_STEPS.keys() == OUTCOMES.keys()
    for text in (markdown.summary(servers[0]), "".join(terminal.summary_lines(servers[0], whole=True))):
        assert NEXT_STEPS["needs-mock"] in text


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

"""The search, against the test gateway in this process."""

from dataclasses import replace
from itertools import islice

import pytest

from faults.bench import bench
from turnproof import protocols
from turnproof.conversation import Call, Message, Reasoning, Result
from turnproof.explore import search as searching
from turnproof.explore.document import document
from turnproof.explore.draft import Argument, Draft, Say, TargetApi, ToolUse, TurnDraft, apis_of
from turnproof.explore.generation import generate
from turnproof.explore.samples import samples_of
from turnproof.explore.saving import case_of
from turnproof.explore.search import Search, SearchPlan
from turnproof.explore.summary import exit_code
from turnproof.report.known import Known
from turnproof.run.session import Ran
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import load_scenario
from turnproof.scenario.writing import yaml_text
from turnproof.target.model import Route, Target

REORDERING = "user-message-before-results"
API = TargetApi(None, "responses")


def target_of(*names, unsupported=()):
    return Target("gateway", "gateway", routes=(Route(protocols=names, unsupported=frozenset(unsupported)),))


def explore(run, folder, names=("responses",), **plan):
    search = Search(
        target_of(*names), run, SearchPlan(**{"seed": 1, "examples": 8, **plan}, folder=folder, command="pytest")
    )
    search.explore()
    return search


@pytest.fixture
def given_drafts(monkeypatch):
    """Makes the search start from these conversations, each a list of steps."""

    def give(*conversations):
        drafts = [Draft(API, tuple(steps), chained=True) for steps in conversations]
        monkeypatch.setattr(searching, "generate", lambda *_, **__: iter(drafts))
        return len(drafts)

    return give


def causes(search):
    return sorted((found.finding.rule, found.finding.subject) for found in search.found)


def scenario_of(found):
    return [line for line in found.path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def test_a_planted_fault_is_found_shrunk_and_found_again_by_the_seed(tmp_path):
    with bench("chat", [REORDERING]) as run:
        first, second = explore(run, tmp_path / "first"), explore(run, tmp_path / "second")
    (found,) = first.found
    assert (found.finding.rule, found.minimal, found.reproduced) == ("history.reordered", True, True)
    scenario = load_scenario(found.path)
    ask, answer = scenario.turns
    assert [type(item) for item in (*ask.inputs, *ask.output, *answer.inputs)] == [Message, Call, Result, Message]
    assert scenario.features == {"result-with-message"}
    (case,) = expand(scenario, protocols.NAMES)
    with bench("chat") as run:
        assert run(case).result.outcome == "passed"
    assert (second.requests, list(map(scenario_of, second.found))) == (first.requests, [scenario_of(found)])
    assert exit_code(first) == 1


def test_a_clean_gateway_gives_nothing(tmp_path):
    with bench("chat") as run:
        search = explore(run, tmp_path / "found", ("responses", "chat", "messages"), examples=20, strict=True)
    assert (search.found, exit_code(search)) == ([], 0)
    assert search.judged >= 16 and search.outcomes.keys() <= {"passed", "unsupported"}  # it refuses what Chat lacks
    assert list(tmp_path.iterdir()) == []


def test_generated_conversations_load_and_keep_to_what_vendors_and_the_target_take():
    apis = apis_of(target_of(*protocols.NAMES, unsupported=["images", "parallel-calls"]))
    cases = [case_of(draft, yaml_text(document(draft))) for draft in islice(generate(apis, 2, odd=False), 24)]
    assert {case.protocol.name for case in cases} == set(protocols.NAMES)
    assert len({case.scenario.digest for case in cases}) == len(cases)
    for case in cases:
        assert not case.features & {"images", "parallel-calls"}
        assert not case.delivery.nonstandard_on
        for turn in (turn for turn in case.scenario.turns if turn.output):
            assert not isinstance(turn.output[-1], Reasoning)
            mode = turn.options.tool_choice and turn.options.tool_choice.mode
            assert mode in (None, "auto") or bool(turn.calls) == (mode != "none")


def test_a_value_is_shrunk_to_the_part_that_matters(given_drafts, tmp_path):
    arguments = (Argument("city", "Oslo"), Argument("id", {"a": [True, 10**22 + 1], "b": None}, "ref"))
    examples = given_drafts([TurnDraft(output=(Say((" 東京",)), ToolUse("notify", arguments=arguments))), TurnDraft()])
    with bench("responses", ["big-integer-rounded"]) as run:
        (found,) = explore(run, tmp_path, examples=examples, strict=True).found
    assert scenario_of(found)[-5:] == [
        "  - user: Question 1.",
        "    model:",
        "      - call: notify",
        "        as: c1",
        "        arguments: {id: 10000000000000000000001}",
    ]


# Each of these loses an item of another kind, so both break one rule.
LOSSES = ["stored-system-message-lost", "instructions-dropped"]
BOTH_LOSSES = [TurnDraft(system=()), TurnDraft(instructions=())]


@pytest.mark.parametrize(
    ("listed", "new"),
    [
        ("rehydration/system-item[responses-plain-chained]", [("history.item-lost", "instructions")]),
        ("*", []),
        ("a-scenario-of-our-own[responses-plain-chained]", []),
    ],
)
def test_known_failures_are_passed_over_by_their_cause(listed, new, given_drafts, tmp_path):
    known = [Known("history.item-lost", (listed,), "Accepted.")]
    with bench("chat", LOSSES) as run:
        search = explore(run, tmp_path, examples=given_drafts(BOTH_LOSSES), known=known)
    assert (causes(search), len(search.passed_over)) == (new, 2 - len(new))


def test_should_findings_count_only_when_strict(given_drafts, tmp_path):
    examples = given_drafts([TurnDraft(upstream=400)])
    with bench("chat", ["cause-swallowed"]) as run:
        lax, strict = (explore(run, tmp_path, examples=examples, strict=strict) for strict in (False, True))
    assert (causes(lax), [found.finding.rule for found in strict.found]) == ([], ["error.cause-lost"])


def test_two_faults_with_one_rule_and_cause_get_a_file_each(given_drafts, tmp_path):
    examples = given_drafts(
        [TurnDraft(output=(ToolUse(), ToolUse()))], [TurnDraft(output=(ToolUse(image=True),)), TurnDraft()]
    )
    with bench("chat", ["instructions-dropped"]) as run:
        lost = run(case_of(draft := Draft(API, (TurnDraft(instructions=()),)), yaml_text(document(draft)))).result

    def faulty(case):
        return Ran(lost if case.features & {"parallel-calls", "result-images"} else replace(lost, findings=()))

    search = explore(faulty, tmp_path, examples=examples)
    needs = [load_scenario(found.path).features for found in search.found]
    assert needs == [{"parallel-calls"}, {"result-images"}]


@pytest.mark.parametrize("ending", ["interrupt", "halt", "flaky"])
def test_a_finding_is_kept_however_the_run_ends(ending, given_drafts, tmp_path):
    examples, results = given_drafts(BOTH_LOSSES), []
    (tmp_path / "history-item-lost-instructions.yaml").write_text("# Mine.\n")
    with bench("chat", ["instructions-dropped"]) as run:

        def once(case):
            if not results:
                results.append(run(case).result)
                return Ran(results[0])
            if ending == "interrupt":
                raise KeyboardInterrupt
            return Ran(replace(results[0], findings=(), reason="Down."), halted="first" if ending == "halt" else None)

        search = explore(once, tmp_path, examples=examples)
    (found,) = search.found
    assert (search.interrupted, search.halted) == (ending == "interrupt", "Down." if ending == "halt" else None)
    assert ("did not happen again" if ending == "flaky" else "before this was fully shrunk") in found.path.read_text()
    assert len(load_scenario(found.path).turns) == 2
    assert (tmp_path / "history-item-lost-instructions.yaml").read_text() == "# Mine.\n"


def test_unusual_kinds_served_calls_and_concurrent_turns_are_generated_and_pass_on_a_correct_gateway():
    drafts = islice(generate(apis_of(target_of("responses", "messages", "chat")), 4, odd=False), 120)
    cases = [case_of(draft, yaml_text(document(draft))) for draft in drafts]
    sorts = {
        "unusual": [case for case in cases if case.scenario.raw_protocol],
        "served": [case for case in cases if "mcp" in case.features],
        "at once": [case for case in cases if any(len(batch) > 1 for batch in case.scenario.batches)],
    }
    assert {case.protocol.name for case in sorts["unusual"]} == {"responses", "messages", "chat"}
    with bench("pass") as run:
        for sort, chosen in sorts.items():
            assert {(ran.result.outcome, ran.result.findings) for ran in map(run, chosen)} == {("passed", ())}, sort


@pytest.mark.parametrize("protocol", ["responses", "messages", "chat"])
def test_each_sample_fits_between_generated_turns(protocol):
    with bench("pass") as run:
        for number in range(len(samples_of(protocol))):
            steps = (TurnDraft(), TurnDraft(sample=number, output=(ToolUse(),)), TurnDraft())
            draft = Draft(TargetApi(None, protocol), steps, stream=True)
            result = run(case_of(draft, yaml_text(document(draft)))).result
            assert (result.outcome, result.findings) == ("passed", ()), number


def test_a_fault_in_served_calls_is_shrunk_to_one_call(given_drafts, tmp_path):
    examples = given_drafts(
        [TurnDraft(), TurnDraft(served=((ToolUse(), ToolUse("notify")), (ToolUse(),))), TurnDraft()]
    )
    with bench("chat", ["tool-called-twice"]) as run:
        (found,) = explore(run, tmp_path, examples=examples).found
    (turn,) = load_scenario(found.path).turns
    assert (found.finding.rule, len(turn.runs)) == ("tool.ran-again", 1)

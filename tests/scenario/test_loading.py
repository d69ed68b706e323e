import json
import re

import jsonschema
import pytest

from servers import scenario
from support import suite
from turnproof import protocols
from turnproof.conversation import Call, Message, Result
from turnproof.errors import InputError
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import SCHEMA, find_scenarios, load_scenario, scenario_id

ASK = """\
tools:
  get_status:
    parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
turns:
  - id: ask
    user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
"""
BRANCH = f"""{ASK}\
  - results: {{get_status: failed}}
    model:
      - say: It failed.
  - after: ask
    results: {{get_status: running}}
    user: Answer in one word.
    model:
      - say: Running.
"""


def variants(text, names=protocols.NAMES):
    return [case.variant for case in expand(scenario(text), names)]


def test_turns_form_a_tree_and_results_find_their_calls():
    ask, first, second = scenario(BRANCH).turns
    assert (ask.parent, first.parent, second.parent) == (None, 1, 1)
    assert ask.output == (Call("1.0", "get_status", '{"job": 382}'),)
    assert second.inputs == (Result("1.0", "running"), Message("user", "Answer in one word."))
    assert [turn.line for turn in (ask, first, second)] == [5, 10, 13]


def test_a_scenario_is_multiplied_by_what_each_protocol_can_do():
    assert variants(BRANCH, ["responses", "chat"]) == [
        "responses-stream-chained",
        "responses-stream-resent",
        "responses-plain-chained",
        "responses-plain-resent",
        "chat-stream-resent",
        "chat-plain-resent",
    ]
    assert variants("turns: [{id: a, user: Hi}, {fetch: a}]") == [
        f"{protocol}-{mode}-chained" for protocol in ("responses", "interactions") for mode in ("stream", "plain")
    ]
    assert variants(f"modes: [stream]\ndeliveries: [default, crlf]\n{ASK}", ["chat"]) == [
        "chat-stream-resent",
        "chat-stream-resent-crlf",
    ]


def test_the_turn_after_a_refused_one_continues_its_parent():
    refused = "  - results: [{call: get_status, output: a}, {call: {unknown: true}, output: b}]\n"
    text = f"{ASK}{refused}    expect: {{rejected: true}}\n  - results: {{get_status: c}}\n"
    assert [(turn.parent, turn.flaw) for turn in scenario(text).turns] == [(None, None), (1, "unknown-call"), (1, None)]


def test_concurrent_copies_run_in_batches_and_differ():
    text = "turns:\n- user: Hi\n- concurrently: 3\n  turns:\n  - user: First\n  - user: Second\n- user: Last"
    _, firsts, seconds, (last,) = scenario(text).batches
    assert [(turn.parent, turn.inputs[0].text) for turn in firsts] == [(1, f"First #{n}") for n in (1, 2, 3)]
    assert [turn.parent for turn in seconds] == [turn.number for turn in firsts]
    assert last.parent == 1


TWICE = ASK + "      - call: get_status\n        arguments: {job: 7}\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: x\nturn: []", ":2: unknown key `turn`. Did you mean `turns`?"),
        ("title: x", ":1: the file needs `turns`"),
        ("- user: Hi", ":1: the file has to be a mapping"),
        ("format: 2\nsteps: []", ":1: this is format 2, and this turnproof reads up to 1. Upgrade"),
        ("modes: [streamed]\n" + ASK, ":1: an entry of `modes` cannot be `streamed`. Did you mean `stream`?"),
        ("deliveries: [clrf]\n" + ASK, ":1: there is no delivery `clrf`. Did you mean `crlf`?"),
        (ASK.replace("call: get_status", "call: get_stats"), ":8: there is no tool `get_stats`. Did you mean"),
        (ASK.replace("job: 382", "job: soon"), ":9: the arguments do not fit the schema of `get_status`: at `job`"),
        (ASK + "        say: Hello", ":8: an item of the model has one of"),
        (ASK + "  - {after: aks, user: Hi}", ":10: no earlier turn has the id `aks`. Did you mean `ask`?"),
        (ASK + "  - {id: ask, after: null, user: Hi}", ":10: `ask` is already used on line 5"),
        (ASK + "  - results: {status: x}", ":10: no earlier call is named `status`. Did you mean `get_status`?"),
        (TWICE + "  - results: {get_status: x}", ":12: `get_status` was called 2 times. Label each call with `as:`"),
        (ASK + "  - user: Well?", ":10: the call to `get_status` has no result. Mend that, or add `expect:"),
        (
            ASK + "  - {results: [{call: {unknown: true}, output: x}], expect: {rejected: true}}",
            ":10: a turn that is refused holds exactly one fault, and this has 2",
        ),
        (ASK + "  - {results: {get_status: x}, expect: {rejected: true}}", ":10: nothing is wrong with this turn"),
        (ASK + "  - model: [{say: Hi}]", ":10: this turn sends nothing"),
        (ASK + "  - {fetch: ask, user: Hi}", ":10: `user` cannot stand beside `fetch`"),
        (ASK + "    upstream: {fault: reset, in: text}", ":10: the model gives no text"),
        ("tools: {a: {from: absent.yaml}}\nturns: [{user: Hi}]", ":1: there is no file absent.yaml"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_wrong_scenario_gives_file_line_and_a_way_out(text, message):
    with pytest.raises(InputError, match=re.escape(f"example.yaml{message}")):
        scenario(text)


def test_a_remote_reference_in_a_tool_is_left_unfetched():
    tool = "tools: {t: {parameters: {$ref: 'http://127.0.0.1:9/schema'}}}\n"
    assert scenario(tool + "turns: [{user: Hi, model: [{call: t, arguments: {a: 1}}]}]").turns[0].calls


def test_the_digest_follows_what_is_sent_and_nothing_else():
    digest = scenario(BRANCH).digest
    assert scenario(f"# A comment\ntitle: Other\ntags: [x]\nmodes: [plain]\n{BRANCH}").digest == digest
    assert scenario(BRANCH.replace("It failed.", "It broke.")).digest != digest
    assert scenario(BRANCH.replace("type: integer", "type: number")).digest != digest


def test_a_folder_yields_its_scenarios_and_no_other_yaml(tmp_path):
    files = {"a.yml": ASK, "b/c.yaml": "titel: x\nturns: []", "_tools.yaml": "tools: {}", "target.yaml": "url: x"}
    (tmp_path / "b").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert [scenario_id(path, tmp_path) for path in find_scenarios(tmp_path)] == ["a", "b/c"]
    assert load_scenario(tmp_path / "a.yml", tmp_path).id == "a"


def test_the_schema_is_one_that_editors_can_use():
    jsonschema.Draft202012Validator.check_schema(json.loads(SCHEMA.read_text()))


def test_built_in_ids_are_unique_and_hold_no_word_that_selects_a_dimension():
    ids = [case.id for each in suite() for case in expand(each, protocols.NAMES)]
    assert len(set(ids)) == len(ids)
    assert all(expand(each, protocols.NAMES) for each in suite())
    words = ("stream", "plain", "chained", "resent", *protocols.NAMES)
    assert [each.id for each in suite() if any(word in each.id for word in words)] == []


def test_the_turns_of_conversations_together_go_in_batches():
    long = "[{user: A1, model: [{say: a}]}, {user: A2, model: [{say: a}]}]"
    loaded = scenario(f"turns: [{{together: [{{turns: {long}}}, {{turns: [{{user: B1, model: [{{say: b}}]}}]}}]}}]")
    said = {turn.number: turn.inputs[0].text for turn in loaded.turns}
    batches = [[(said[turn.number], said.get(turn.parent)) for turn in batch] for batch in loaded.batches]
    assert batches == [[("A1", None), ("B1", None)], [("A2", "A1")]]

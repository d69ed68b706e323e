"""A title tells the bug by itself: it has the characters that trigger it, and the difference or the error."""

import pytest

from diagnosis.planted import cases_in, diagnosed_with
from faults.bench import bench, cases_of
from faults.causes import diagnose, whole_run
from gateway.core import ApiError
from gateway.switch import Switch
from support import cases
from turnproof.diagnosis.absences import ADDITIONS
from turnproof.diagnosis.places import ProtocolsInUse, place_of
from turnproof.diagnosis.quoting import quote_of
from turnproof.diagnosis.specifics import specific_clauses
from turnproof.diagnosis.titles import Details, title_of
from turnproof.judge.findings import Finding
from turnproof.report.loading import load_report
from turnproof.report.saving import save_report
from turnproof.results import CaseResult, Pattern, Reproducer

ONE_CALL = """
tools: {lookup: {}}
turns:
  - user: Look it up.
    model: [{call: lookup, arguments: {query: "the list [a, b] and {braces} too"}}]
  - results: {lookup: found it}
    model: [{say: Done.}]
"""


def only_cause(hook, point="ask"):
    plain = [case for case in cases_in(ONE_CALL) if "-plain-" in case.id]
    run = diagnosed_with([Switch({point: hook})], plain)
    (cause,) = run.causes
    return cause, run


def failing_with(message, is_met=lambda ask: True):
    def fail(ask, turn):
        if is_met(ask):
            raise ApiError(500, message)

    return fail


def test_a_title_has_the_characters_that_an_argument_needs(tmp_path):
    def has_bracket(ask):
        return any("]" in item.text for item in ask.items if item.kind == "call")

    cause, run = only_cause(failing_with("Internal Server Error", has_bracket))
    assert "an argument holds `]`" in cause.title
    assert "braces" not in cause.reproducer.scenario
    save_report(run, tmp_path)
    assert load_report(tmp_path).causes[0].reproducer.odd_text == "an argument holds `]`"


@pytest.mark.parametrize(
    ("message", "ending"),
    [
        ("KeyError: 'properties' is missing", ": `'properties' is missing`"),
        ("no call req_0123456789abcdef0123 here", ": `no call … here`"),
        ("Internal Server Error", "when the request has a tool"),
        ("500 Internal Server Error Server got itself in trouble", "when the request has a tool"),
    ],
)
def test_a_title_quotes_a_telling_error_without_its_ids_and_the_id_does_not_depend_on_it(message, ending):
    cause, _ = only_cause(failing_with(message, lambda ask: ask.tools))
    assert cause.title.endswith(ending)
    assert cause.id == only_cause(failing_with("other words", lambda ask: ask.tools))[0].id


def test_a_title_quotes_what_a_text_becomes():
    def shout(ask, turn):
        for item in ask.items:
            if item.kind == "result":
                item.text = "[object Object]"

    cause, _ = only_cause(shout)
    assert cause.title.endswith('becomes `"[object Object]"`')


def test_a_title_names_the_protocol_only_if_the_bug_spares_another_that_was_tested():
    def fail_on_messages(ask, turn):
        if ask.tools and turn.client == "messages":
            raise ApiError(500, "Internal Server Error")

    def title_with(chosen):
        with bench("chat", [Switch({"ask": fail_on_messages})]) as run_case:
            run, _ = diagnose(run_case.__self__, whole_run(run_case.__self__, chosen), chosen)
        (cause,) = run.causes
        return cause.id, cause.title

    messages = cases_in(ONE_CALL, "messages")
    alone, beside_chat = title_with(messages), title_with(messages + cases_in(ONE_CALL, "chat"))
    assert alone[1] == "The request gets HTTP 500 when the request has a tool"
    assert beside_chat == (alone[0], "From Messages: the request gets HTTP 500 when the request has a tool")


LATE_SYSTEM = """
turns:
  - user: Hello.
    model: [{say: Good day.}]
  - system: Answer in French.
    user: And now?
    model: [{say: Bonjour.}]
"""


def test_a_title_says_that_a_system_message_comes_late():
    def fail(ask, turn):
        if any(item.kind == "system" for item in ask.items[1:]):
            raise ApiError(500, "Internal Server Error")

    (cause,) = diagnosed_with([Switch({"ask": fail})], cases_in(LATE_SYSTEM)).causes
    assert cause.title.endswith("when a system message stands in the middle of the conversation")


def test_a_list_in_reverse_order_is_called_so():
    def reverse(document, turn):
        if "has_more" in document and "limit" not in turn.request.query:
            document["data"].reverse()

    case = cases_of("responses")["conversation/items[responses-plain-conversation]"]
    with bench("chat", [Switch({"document": reverse})]) as run_case:
        run, _ = diagnose(run_case.__self__, whole_run(run_case.__self__, [case]), [case])
    (cause,) = run.causes
    assert "in reverse order" in cause.title


def cause_among_ordinary_cases(is_met, tool):
    own = cases_in(f"mock: required\ntools: {{odd: {tool}}}\nturns: [{{user: Hello., model: [{{say: Good day.}}]}}]")
    ordinary = [case for case in cases(["chat"]) if "core" in case.scenario.tags and not case.stream]
    (cause,) = diagnosed_with([Switch({"ask": failing_with("Internal Server Error", is_met)})], own + ordinary).causes
    return cause


def test_a_title_says_that_a_tool_has_no_schema():
    def has_no_schema(ask):
        return any(not tool.fields.get("parameters") for tool in ask.tools)

    cause = cause_among_ordinary_cases(has_no_schema, "{chat: {type: function, function: {name: odd}}}")
    assert cause.title.endswith("when a tool has no `parameters`")


def test_a_bug_that_needs_what_no_condition_names_is_no_fault_of_ordinary_loops():
    cause = cause_among_ordinary_cases(lambda ask: any(tool.name == "odd" for tool in ask.tools), "{}")
    assert (cause.impact, cause.trigger[0]) == ("rare", "unnamed")


def test_a_title_names_only_the_parameter_that_is_stripped():
    def strip(ask, turn):
        for tool in ask.tools:
            tool.fields["parameters"]["properties"].pop("strict", None)

    schema = "{type: object, properties: {strict: {type: boolean}, title: {type: string}}}"
    scenario = f"tools: {{publish: {{parameters: {schema}}}}}\nturns: [{{user: Hello., model: [{{say: Good day.}}]}}]"
    (cause,) = diagnosed_with([Switch({"ask": strip})], cases_in(scenario)).causes
    assert cause.title.endswith("when a parameter is named `strict`: `properties.strict`")


def test_a_title_says_that_the_model_calls_a_tool_that_was_not_offered():
    def drop_unknown(document, turn):
        offered = [tool.name for tool in turn.ask.tools]
        for choice in document.get("choices", ()):
            if any(call["function"]["name"] not in offered for call in choice["message"].get("tool_calls", ())):
                raise ApiError(500, "Internal Server Error")

    turn = "{user: Hello., model: [{call: made_up, undeclared: true}]}"
    chosen = cases_in(f"mock: required\nmodes: [plain]\ntools: {{notify: {{}}}}\nturns: [{turn}]")
    (cause,) = diagnosed_with([Switch({"document": drop_unknown})], chosen).causes
    assert cause.title.endswith("HTTP 500 when the model calls a tool that was not offered")


def test_a_title_says_that_a_parameter_has_no_type():
    def has_untyped(ask):
        return any({} in tool.fields["parameters"]["properties"].values() for tool in ask.tools)

    def fail_on_its_call(document, turn):
        if has_untyped(turn.ask) and "priority" in str(document):
            raise ApiError(500, "Internal Server Error")

    tools = "{plan: {parameters: {type: object, properties: {priority: {}}}}}"
    turn = "{user: Hello., model: [{call: plan, arguments: {priority: 20}}]}"
    chosen = cases_in(f"modes: [plain]\ntools: {tools}\nturns: [{turn}]")
    (cause,) = diagnosed_with([Switch({"document": fail_on_its_call})], chosen).causes
    assert "a parameter has no `type`" in cause.title


def test_a_quote_takes_the_place_of_a_vague_trigger():
    pattern = Pattern("turn.failed", "", "HTTP 500", "server", ("history brought along",))
    assert title_of([pattern], pattern.trigger, Details()).endswith(
        "when the history holds items that this server did not write"
    )
    quoting = title_of([pattern], pattern.trigger, Details(quote="`id too long`"))
    assert quoting == "The request gets HTTP 500: `id too long`"


def test_a_title_has_the_value_of_a_field_that_the_bug_needs():
    def fail(ask, turn):
        if "service_tier" in turn.body:
            raise ApiError(500, "Internal Server Error")

    turn = "{user: Hello., raw: {chat: {service_tier: flex}}, model: [{say: Good day.}]}"
    (cause,) = diagnosed_with([Switch({"ask": fail})], cases_in(f"turns: [{turn}]")).causes
    assert cause.title.endswith("when the request has `service_tier: flex`")


@pytest.mark.parametrize(
    ("condition", "item", "clause"),
    [
        ("broken call", "say: $model.unclosed_call", "the model writes a call without its closing marker"),
        (
            "reasoning marker",
            "say: a $model.think_open",
            "the model's text holds the model's marker that opens reasoning",
        ),
        (
            "call marker",
            "call: f, arguments: {text: $model.call_close}",
            "an argument holds the model's marker that closes a call",
        ),
        ("line break", 'think: "one\\ntwo"', "the model's reasoning has a line break"),
        ("empty text", 'responses: {role: assistant, content: ""}', "an assistant message is empty"),
        ("field: refusal", "chat: {role: assistant, refusal: I may not.}", "the model's reply has the field `refusal`"),
        ("argument named like a key", "call: f, arguments: {name: x}", "the arguments have the key `name`"),
        (
            "argument: an object",
            "call: f, arguments: {a: {b: {c: 4}}}",
            'an argument is an object that holds another object, as in `{"a":{"b":{"c":4}}}`',
        ),
        ("argument: an object", "call: f, arguments: {a: {b: 4}}", 'an argument is an object, as in `{"a":{"b":4}}`'),
    ],
)
def test_a_title_says_which_item_has_a_condition_and_in_what_form(condition, item, clause):
    case = CaseResult(id="own", protocol="chat", outcome="failed")
    reproducer = Reproducer(f"turns: [{{user: Hello., model: [{{{item}}}]}}]", case)
    assert specific_clauses(reproducer, [condition]) == {condition: clause}


@pytest.mark.parametrize(
    ("evidence", "quote"),
    [
        (("- call      a {}", "  call      b {}", "+ call      a {}"), "two tool calls change places"),
        (('- assistant "Hi"', "  call      a {}", '+ assistant "Hi"'), "the text arrives after a tool call"),
        (("+ call      a {}", '  reasoning "Hm"', "- call      a {}"), "a tool call arrives before the reasoning"),
        (("- call      a {}", "- call      b {}", '  reasoning "Hm"', "+ call      a {}", "+ call      b {}"), ""),
        (("- call      a {}", "+ call      a {}"), ""),
        (('  reasoning "Hm"', "+ call      a {}"), ""),
    ],
)
def test_a_title_says_what_changes_places(evidence, quote):
    assert quote_of(Finding("reply.reordered", "must", 1, "Moved.", evidence=evidence, change="moved")) == quote


def test_a_long_error_keeps_the_reason_at_its_end():
    message = f"Unable to answer. {'Another layer has wrapped the error. ' * 6}The id must have nine letters"
    cause, _ = only_cause(failing_with(message, lambda ask: ask.tools))
    assert "`Unable to answer." in cause.title
    assert cause.title.endswith("The id must have nine letters`")


@pytest.mark.parametrize(("character", "words"), [("-", "a dash"), ("J", "capitals"), ("__", "`__`")])
def test_a_title_names_only_that_of_a_tools_name_which_the_bug_needs(character, words):
    fail = failing_with("Internal Server Error", lambda ask: any(character in tool.name for tool in ask.tools))
    scenario = "tools: {mcp__Jobs__get-status: {}}\nturns: [{user: Hello., model: [{say: Good day.}]}]"
    (cause,) = diagnosed_with([Switch({"ask": fail})], cases_in(scenario)).causes
    assert cause.title.endswith(f"when a tool's name has {words}")


def test_a_bug_that_any_second_call_meets_is_not_blamed_on_the_calls_being_alike():
    fail = failing_with("Internal Server Error", lambda ask: sum(item.kind == "call" for item in ask.items) > 1)
    scenario = """
tools: {lookup: {}}
turns:
  - user: Look it up twice.
    model: [{call: lookup, as: a, arguments: {job: 1}}, {call: lookup, as: b, arguments: {job: 1}}]
  - results: {a: running, b: failed}
    model: [{say: Done.}]
"""
    (cause,) = diagnosed_with([Switch({"ask": fail})], cases_in(scenario)).causes
    assert ("parallel calls" in cause.trigger, "repeated call" in cause.trigger) == (True, False)


def test_a_title_tells_cached_tokens_from_reasoning_tokens():
    def leave_out_cached(document, turn):
        if usage := document.get("usage"):
            cached = usage["prompt_tokens_details"]["cached_tokens"]
            usage.update(prompt_tokens=usage["prompt_tokens"] - cached, total_tokens=usage["total_tokens"] - cached)

    turn = "{user: Hello., usage: {input: 1500, output: 90, cached: 24, reasoning: 64}, model: [{say: Good day.}]}"
    chosen = cases_in(f"mock: required\nmodes: [plain]\nturns: [{turn}]")
    (cause,) = diagnosed_with([Switch({"document": leave_out_cached})], chosen).causes
    assert "count of input tokens than the model reported when the upstream reports cached input" in cause.title


@pytest.mark.parametrize(
    ("rule", "subject", "change", "evidence", "quote"),
    [
        ("call.arguments-not-json", "", "malformed", ('{"job": 38',), '`{"job": 38`'),
        ("call.arguments-not-json", "", "malformed", ("(the empty string)",), "they are empty"),
        (
            "reply.item-altered",
            "call",
            "with an argument missing",
            ('+ assistant "<calls>"', '- call      f {"a": 1}', "+ call      f {}"),
            '`{"a": 1}` becomes `{}`',
        ),
        (
            "history.item-added",
            "call",
            "added",
            ("+ call      f {}", '+ result    f "no such tool"'),
            '`f {}`, with the result `"no such tool"`',
        ),
    ],
)
def test_a_title_quotes_the_item_that_its_finding_is_about(rule, subject, change, evidence, quote):
    assert quote_of(Finding(rule, "must", 1, "", evidence=evidence, subject=subject, change=change)) == quote


def test_a_title_names_a_refused_item_by_its_type_and_not_by_its_place():
    message, evidence = "OpenAI would refuse it: `input[1].id` is too long.", ('  input[1]  {"type": "function_call"}',)
    finding = Finding("upstream.request-invalid", "must", 1, message, evidence=evidence)
    assert quote_of(finding) == "`function_call.id` is too long"


TWO_CALLS = """
modes: [plain]
tools: {lookup: {}}
turns:
  - user: Look both up.
    model: [{call: lookup, as: a, arguments: {job: 1}}, {call: lookup, as: b, arguments: {job: 2}}]
  - results: {a: running, b: failed}
    model: [{say: Done.}]
"""


def kinds_in(ask):
    return [item.kind for item in ask.items]


def calls_one_tool_twice(ask):
    names = [item.name for item in ask.items if item.kind == "call"]
    return len(set(names)) < len(names)


@pytest.mark.parametrize(
    ("is_met", "absences", "words"),
    [
        (lambda ask: ask.tools and "system" not in kinds_in(ask), ["no system prompt"], "has no system prompt"),
        (lambda ask: "call" in kinds_in(ask) and "assistant" not in kinds_in(ask), ["no text"], "reply has no text"),
        (calls_one_tool_twice, ["same tool"], "calls the same tool twice"),
        (lambda ask: kinds_in(ask).count("call") > 1, [], "several tool calls at once"),
    ],
)
def test_a_title_says_what_a_bug_needs_to_be_absent(is_met, absences, words):
    fail = failing_with("Internal Server Error", is_met)
    (cause,) = diagnosed_with([Switch({"ask": fail})], cases_in(TWO_CALLS)).causes
    assert [each for each in cause.trigger if each in ADDITIONS] == absences
    assert words in cause.title


def test_an_addition_that_only_changes_the_fault_is_no_control():
    def fail(ask, turn):
        if ask.tools:
            raise ApiError(503 if "system" in kinds_in(ask) else 500, "Internal Server Error")

    (cause,) = diagnosed_with([Switch({"ask": fail})], cases_in(TWO_CALLS)).causes
    assert cause.trigger == ("tool",)


@pytest.mark.parametrize(("protocol", "name"), [("chat", "stop"), ("messages", "stop_sequences")])
def test_a_title_has_the_name_under_which_the_client_sent_an_option(protocol, name):
    scenario = "turns: [{user: Hello., request: {stop: [END]}, model: [{say: Good day.}]}]"
    (cause,) = diagnosed_with(["stop-sequences-dropped"], cases_in(scenario, protocol)).causes
    assert cause.title == f"The model does not get the list of stop sequences (`{name}`)"


def test_a_title_names_the_protocol_that_is_on_one_side_of_every_route():
    def on(client, upstream):
        return CaseResult(id="own", protocol=client, upstream=upstream, outcome="failed")

    names = ["chat", "messages", "responses", "gemini"]
    everywhere = [on(client, upstream) for client in names for upstream in names]
    tested = ProtocolsInUse.of(everywhere)
    with_gemini = [case for case in everywhere if "gemini" in (case.protocol, case.upstream)]
    assert (place_of(with_gemini, tested), place_of(everywhere, tested)) == ("From or to Gemini", "")


def test_a_title_shows_a_call_as_the_template_has_written_it():
    evidence = ('given   call      f {"city":"Oslo"}', 'prompt  "<|start|>\\n[f(city=Oslo)]<|end|>"')
    finding = Finding("template.call-altered", "must", 1, "", evidence=evidence)
    assert quote_of(finding) == '`{"city":"Oslo"}` is shown as `[f(city=Oslo)]`'


def test_a_title_quotes_a_short_json_result():
    case = CaseResult(id="own", protocol="chat", outcome="failed")
    reproducer = Reproducer('turns: [{results: {c1: "null"}, model: [{say: Done.}]}]', case)
    assert specific_clauses(reproducer, ["JSON result"]) == {"JSON result": "a tool result is `null`"}

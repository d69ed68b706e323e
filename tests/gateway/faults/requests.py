"""Faults in the tools and options that reach the model."""

from gateway.core import ApiError
from gateway.switch import Switches

FAULTS = Switches()
at = FAULTS.at


def _known_keywords(schema):
    kept = {key: schema[key] for key in ("type", "description", "enum", "required") if key in schema}
    if isinstance(schema.get("items"), dict):
        kept["items"] = _known_keywords(schema["items"])
    if "properties" in schema:
        kept["properties"] = {name: _known_keywords(inner) for name, inner in schema["properties"].items()}
    return kept


@at("ask")
def req_schema_keywords_stripped(ask, turn):
    for tool in ask.tools:
        if "parameters" in tool.fields:
            tool.fields["parameters"] = _known_keywords(tool.fields["parameters"])


@at("ask")
def strict_flag_dropped(ask, turn):
    for tool in ask.tools:
        tool.fields.pop("strict", None)


@at("ask")
def tools_dropped_after_results(ask, turn):
    if ask.items and ask.items[-1].kind == "result":
        ask.tools = []


@at("ask")
def custom_tool_dropped(ask, turn):
    ask.tools = [tool for tool in ask.tools if tool.kind != "custom"]


@at("ask")
def req_unsupported_tool_silent(ask, turn):
    ask.tools = [tool for tool in ask.tools if tool.kind in ("function", "custom")]


@at("ask")
def allowed_tools_become_auto(ask, turn):
    if ask.chosen and ask.choice != "named":
        ask.choice, ask.chosen = "auto", []


@at("upstream_body")
def req_named_choice_unconverted(body, turn):
    if turn.ask.choice == "named":
        body["tool_choice"] = turn.body["tool_choice"]


@at("ask")
def required_choice_becomes_auto(ask, turn):
    ask.choice = "auto" if ask.choice == "required" else ask.choice


@at("ask")
def choice_none_dropped(ask, turn):
    ask.choice = None if ask.choice == "none" else ask.choice


@at("ask")
def req_parallel_flag_dropped(ask, turn):
    ask.parallel = None


@at("ask")
def parallel_calls_switched_off(ask, turn):
    ask.parallel = bool(ask.parallel) if ask.tools else None


@at("ask")
def token_limit_dropped(ask, turn):
    ask.limit = None


@at("ask")
def zero_temperature_dropped(ask, turn):
    ask.sampling = {name: value for name, value in ask.sampling.items() if value}


@at("ask")
def instructions_dropped(ask, turn):
    ask.instructions = None


@at("upstream_body")
def upstream_parts_untranslated(body, turn):
    for message in body["messages"]:
        if message["role"] == "user":
            message["content"] = [{"type": "input_text", "text": message["content"]}]


@at("error")
def bad_tool_gives_500(error, turn):
    return ApiError(500, "Internal Server Error") if error.param in ("tools", "tool_choice") else None


@at("side_requests")
def title_generated_on_the_side(bodies, turn):
    if turn.ask.parent:
        question = {"role": "user", "content": f"Write a title for a chat that begins: {turn.earlier[0].text}"}
        bodies.append({"model": turn.ask.model, "messages": [question]})


@at("ask")
def stop_sequences_dropped(ask, turn):
    ask.stop = None


@at("ask")
def response_schema_dropped(ask, turn):
    ask.schema = None


@at("ask")
def reasoning_effort_dropped(ask, turn):
    ask.effort = None


@at("upstream_body")
def empty_list_of_calls_upstream(body, turn):
    for message in body["messages"]:
        if message["role"] == "assistant":
            message.setdefault("tool_calls", [])

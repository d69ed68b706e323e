"""Whether the client's limits, sampling options and demands on the reply reach the model."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping

from turnproof.conversation import Options, Request, Usage, is_system, words_of
from turnproof.jsonio import Json, as_list, as_object, quote, write
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.tool_choice import callable_names
from turnproof.judge.checks.tool_definitions import lost_within_subset
from turnproof.judge.context import TurnContext
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import value_lines
from turnproof.transcript.turns import ModelRequest

_COMMON_EFFORTS = {"low", "medium", "high"}


@check(
    "request.option-lost",
    "request.option-added",
    "request.detail-dropped",
    needs=["model-requests", "history"],
    when=VALID_COURSES,
)
def options_at_model(context: TurnContext) -> Iterator[Breach]:
    if context.turn.flaw == "request" or context.template_failure:
        return
    sent = context.turn.request.options
    for view in context.views:
        yield from _numeric_options(sent, view)
        yield from _parallel_tool_calls(sent, view)
        yield from _stop_sequences(sent, view)
        yield from _response_schema(sent, view)
        yield from _reasoning_effort(sent, view)
    request = context.turn.attempt.at_engine
    if request and request.is_prompt_only:
        yield from _options_at_engine(sent, request, context.turn.reply.usage)


def _options_at_engine(sent: Options, request: ModelRequest, usage: Usage | None) -> Iterator[Breach]:
    """Such an engine shows only some options. If the token limit is not among them, the reply's length shows it."""
    body, limit = request.hop.body, sent.max_output_tokens
    asked = {"max_tokens": limit, "temperature": sent.temperature, "top_p": sent.top_p}
    for field, value in asked.items():
        if value is not None and field in body and body[field] != value:
            name = "max_output_tokens" if field == "max_tokens" else field
            message = f"The client set `{name}` to {value}, and the model got {quote(body[field])}."
            yield Breach("request.option-lost", message, value_lines(name, value, body[field]), name)
    if "max_tokens" not in body and limit and usage and usage.output > limit:
        message = f"The client set `max_output_tokens` to {limit}, and the model gave {usage.output} tokens."
        yield Breach("request.option-lost", message, subject="max_output_tokens")
    if sent.stop and "stop" in body and not set(sent.stop).issubset(as_list(body["stop"])):
        message = "The client's stop sequences did not reach the model."
        yield Breach("request.option-lost", message, value_lines("stop", sent.stop, body["stop"]), "stop")


def _numeric_options(sent: Options, view: ModelView) -> Iterator[Breach]:
    for name in ("max_output_tokens", "temperature", "top_p"):
        asked, got = getattr(sent, name), getattr(view.shown.options, name)
        if asked is None or asked == got:
            continue
        if name == "max_output_tokens" and view.pass_number and got is not None and got < asked:
            continue  # in a later pass, the limit may be what the earlier ones have left
        message = f"The client set `{name}` to {asked}, and the model got {'none' if got is None else got}."
        yield Breach("request.option-lost", message, value_lines(name, asked, got), name)


def _parallel_tool_calls(sent: Options, view: ModelView) -> Iterator[Breach]:
    shown = view.shown
    if "parallel-flag" not in view.upstream.features or not callable_names(shown.options.tool_choice, shown.offered):
        return
    asked, got = sent.parallel_tool_calls, shown.options.parallel_tool_calls
    model_may_call_several = got is not False  # that is the default
    lines = value_lines("parallel_tool_calls", asked, got)
    if asked is None and not model_may_call_several:
        message = "The model was told `parallel_tool_calls: false`, although the client left that open."
        yield Breach("request.option-added", message, lines, "parallel_tool_calls")
    elif asked is not None and asked != model_may_call_several:
        message = f"The client's `parallel_tool_calls: {quote(asked)}` did not reach the model."
        yield Breach("request.option-lost", message, lines, "parallel_tool_calls")


def _stop_sequences(sent: Options, view: ModelView) -> Iterator[Breach]:
    if not sent.stop or "stop-sequences" not in view.upstream.features:
        return
    got = view.shown.options.stop
    if not set(sent.stop).issubset(got or ()):
        message = "The client's stop sequences did not reach the model."
        yield Breach("request.option-lost", message, value_lines("stop", sent.stop, got), "stop")


def _reasoning_effort(sent: Options, view: ModelView) -> Iterator[Breach]:
    """Vendors grade effort differently, so only a change from one common grade to another counts as a change."""
    asked, got = sent.reasoning_effort, view.shown.options.reasoning_effort
    if asked in (None, "none"):
        return
    # Older Anthropic models take a budget for thinking in place of an effort.
    has_budget = "signed-reasoning" in view.upstream.features and view.shown.wants_reasoning
    if asked != got and asked in _COMMON_EFFORTS and got in _COMMON_EFFORTS:
        rule, instead = "request.option-lost", f"`{got}`"
    elif got in (None, "", "none") and not has_budget:
        # Many models refuse an effort, so a gateway that translates may have a reason to leave it out.
        rule = "request.option-lost" if view.same_protocol else "request.detail-dropped"
        instead = "none"
    else:
        return
    message = f"The client set the reasoning effort to `{asked}`, and the model got {instead}."
    yield Breach(rule, message, value_lines("reasoning_effort", asked, got), "reasoning_effort")


def _response_schema(sent: Options, view: ModelView) -> Iterator[Breach]:
    schema = sent.response_schema
    if not schema or "template" in view.upstream.features:
        return  # behind an engine, `engine.demands_enforced` checks the constraint instead
    if not (_is_in_system_text(schema, view.shown) or _is_given_as_schema(schema, view)):
        lines = value_lines("schema", schema, view.shown.options.response_schema)
        message = "The client's schema for the reply did not reach the model."
        yield Breach("request.option-lost", message, lines, "response_schema")


def _is_given_as_schema(schema: Mapping[str, Json], view: ModelView) -> bool:
    """A gateway may give it to the model as the schema for the reply, or as the parameters of a tool."""
    candidates = [view.shown.options.response_schema, *(tool.parameters for tool in view.shown.tools)]
    return any(each and not lost_within_subset(schema, each, view.upstream) for each in candidates)


def _is_in_system_text(schema: Mapping[str, Json], shown: Request) -> bool:
    """Whether the system text has all the schema's names as JSON strings, with or without Unicode escapes."""
    system_messages = [words_of(item) for item in shown.items if is_system(item)]
    text = "\n".join([shown.instructions or "", *system_messages])
    names = list(_names_and_choices(schema))
    return bool(names) and all(write(name) in text or json.dumps(name) in text for name in names)


def _names_and_choices(schema: Json) -> Iterator[Json]:
    """The names of the properties and the values to choose from, at any depth."""
    fields = as_object(schema)
    yield from as_list(fields.get("enum"))
    for name, inner in as_object(fields.get("properties")).items():
        yield name
        yield from _names_and_choices(inner)
    if "items" in fields:
        yield from _names_and_choices(fields["items"])

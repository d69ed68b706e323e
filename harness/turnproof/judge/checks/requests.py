"""Whether the client's limits, sampling options and demands on the reply reach the model."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping

from turnproof.conversation import Request, is_system, words_of
from turnproof.jsonio import Json, as_list, as_object, quote, write
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.checks.tool_choice import callable_names
from turnproof.judge.checks.tool_definitions import lost_within_subset
from turnproof.judge.context import TurnContext
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.excerpts import value_lines

_COMMON_EFFORTS = {"low", "medium", "high"}


@check(
    "request.option-lost",
    "request.option-added",
    "request.detail-dropped",
    needs=["model-requests", "history"],
    when=VALID,
)
def options_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views if context.turn.flaw != "request" and not context.template_failure else ():
        yield from _options(context.turn.request, view.upstream, view.shown, is_first=not view.pass_number)
        yield from _reply_options(context.turn.request, view.upstream, view.shown)
        yield from _effort(context.turn.request, view)


def _options(sent: Request, upstream: Protocol, shown: Request, *, is_first: bool) -> Iterator[Breach]:
    """In a later pass, the token limit may be what the earlier ones have left."""
    for name in ("max_output_tokens", "temperature", "top_p"):
        asked, got = getattr(sent.options, name), getattr(shown.options, name)
        is_rest = name == "max_output_tokens" and not is_first and None not in (asked, got) and got < asked
        if asked is not None and asked != got and not is_rest:
            message = f"The client set `{name}` to {asked}, and the model got {'none' if got is None else got}."
            yield Breach("request.option-lost", message, value_lines(name, asked, got), name)
    if "parallel-flag" in upstream.features and callable_names(shown.options.tool_choice, shown.offered):
        asked, got = sent.options.parallel_tool_calls, shown.options.parallel_tool_calls
        lines = value_lines("parallel_tool_calls", asked, got)
        if asked is None and got is False:
            message = "The model was told `parallel_tool_calls: false`, although the client left that open."
            yield Breach("request.option-added", message, lines, "parallel_tool_calls")
        elif asked is not None and asked != (got is not False):
            message = f"The client's `parallel_tool_calls: {quote(asked)}` did not reach the model."
            yield Breach("request.option-lost", message, lines, "parallel_tool_calls")


def _reply_options(sent: Request, upstream: Protocol, shown: Request) -> Iterator[Breach]:
    """Those that say what the reply is to be like, each of which has several forms."""
    asked, got = sent.options, shown.options
    if asked.stop and "stop-sequences" in upstream.features and not set(asked.stop) <= set(got.stop or ()):
        lines = value_lines("stop", asked.stop, got.stop)
        yield Breach("request.option-lost", "The client's stop sequences did not reach the model.", lines, "stop")
    if (
        asked.response_schema
        and "template" not in upstream.features
        and not _shows_schema(shown, asked.response_schema, upstream)
    ):
        lines = value_lines("schema", asked.response_schema, got.response_schema)
        message = "The client's schema for the reply did not reach the model."
        yield Breach("request.option-lost", message, lines, "response_schema")


def _effort(sent: Request, view: ModelView) -> Iterator[Breach]:
    """Vendors grade effort differently, and older Anthropic models take a budget for thinking in its place."""
    asked, got = sent.options.reasoning_effort, view.shown.options.reasoning_effort
    if asked in (None, "none"):
        return
    thinks = "signed-reasoning" in view.upstream.features and view.shown.wants_reasoning
    is_dropped = got in (None, "", "none") and not thinks
    is_changed = len({asked, got} & _COMMON_EFFORTS) == 2
    if not (is_dropped or is_changed):
        return
    instead = f"`{got}`" if is_changed else "none"
    message = f"The client set the reasoning effort to `{asked}`, and the model got {instead}."
    # Many models refuse an effort, so a gateway that translates may have a reason to leave it out.
    rule = "request.option-lost" if is_changed or view.same_protocol else "request.detail-dropped"
    yield Breach(rule, message, value_lines("reasoning_effort", asked, got), "reasoning_effort")


def _shows_schema(shown: Request, schema: Mapping[str, Json], upstream: Protocol) -> bool:
    """A gateway may also offer it as a tool's, or spell it out in the system text."""
    schemas = (shown.options.response_schema, *(tool.parameters for tool in shown.tools))
    told = "\n".join([shown.instructions or "", *map(words_of, filter(is_system, shown.items))])
    names = list(_names_and_choices(schema))
    is_told = bool(names) and all(write(name) in told or json.dumps(name) in told for name in names)
    return is_told or any(each and not lost_within_subset(schema, each, upstream) for each in schemas)


def _names_and_choices(schema: Json) -> Iterator[Json]:
    """The names of the properties and the values to choose from, at any depth."""
    fields = as_object(schema)
    yield from as_list(fields.get("enum"))
    for name, inner in as_object(fields.get("properties")).items():
        yield name
        yield from _names_and_choices(inner)
    if "items" in fields:
        yield from _names_and_choices(fields["items"])

"""Whether the client's limits, sampling options and demands on the reply reach the model."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping

from turnproof.conversation import Request, is_system, words_of
from turnproof.jsonio import Json, as_list, as_object, quote, write
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.checks.offers import callable_names, lost_within_subset
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach, Protocol

_COMMON_EFFORTS = {"low", "medium", "high"}


@check("request.option-lost", "request.option-added", needs=["model-requests", "history"], when=VALID)
def options_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views if context.turn.flaw != "request" and not context.template_failure else ():
        yield from _options(context.turn.request, view.upstream, view.shown, is_first=not view.pass_number)
        yield from _reply_options(context.turn.request, view.upstream, view.shown)


def _options(sent: Request, upstream: Protocol, shown: Request, *, is_first: bool) -> Iterator[Breach]:
    """In a later pass, the token limit may be what the earlier ones have left."""
    for name in ("max_output_tokens", "temperature", "top_p"):
        asked, got = getattr(sent.options, name), getattr(shown.options, name)
        is_rest = name == "max_output_tokens" and not is_first and None not in (asked, got) and got < asked
        if asked is not None and asked != got and not is_rest:
            message = f"The client set `{name}` to {asked}, and the model got {'none' if got is None else got}."
            yield Breach("request.option-lost", message, subject=name)
    if "parallel-flag" in upstream.features and callable_names(shown.options.tool_choice, shown.offered):
        asked, got = sent.options.parallel_tool_calls, shown.options.parallel_tool_calls
        if asked is None and got is False:
            message = "The model was told `parallel_tool_calls: false`, although the client left that open."
            yield Breach("request.option-added", message, subject="parallel_tool_calls")
        elif asked is not None and asked != (got is not False):
            message = f"The client's `parallel_tool_calls: {quote(asked)}` did not reach the model."
            yield Breach("request.option-lost", message, subject="parallel_tool_calls")


def _reply_options(sent: Request, upstream: Protocol, shown: Request) -> Iterator[Breach]:
    """Those that say what the reply is to be like, each of which has several forms."""
    asked, got = sent.options, shown.options
    if asked.stop and "stop-sequences" in upstream.features and not set(asked.stop) <= set(got.stop or ()):
        lines = (f"- stop  {quote(asked.stop)}", f"+ stop  {quote(got.stop)}")
        yield Breach("request.option-lost", "The client's stop sequences did not reach the model.", lines, "stop")
    if (
        asked.response_schema
        and "template" not in upstream.features
        and not _shows_schema(shown, asked.response_schema, upstream)
    ):
        lines = (f"- schema  {quote(asked.response_schema, 200)}", f"+ schema  {quote(got.response_schema, 200)}")
        message = "The client's schema for the reply did not reach the model."
        yield Breach("request.option-lost", message, lines, "response_schema")
    # Vendors grade effort differently, and older Anthropic models take a budget for thinking in its place.
    thinks = "signed-reasoning" in upstream.features and shown.wants_reasoning
    if asked.reasoning_effort in (None, "none"):
        return
    is_dropped = got.reasoning_effort in (None, "", "none") and not thinks
    is_changed = len({asked.reasoning_effort, got.reasoning_effort} & _COMMON_EFFORTS) == 2
    if is_dropped or is_changed:
        instead = f"`{got.reasoning_effort}`" if is_changed else "none"
        message = f"The client set the reasoning effort to `{asked.reasoning_effort}`, and the model got {instead}."
        yield Breach("request.option-lost", message, subject="reasoning_effort")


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

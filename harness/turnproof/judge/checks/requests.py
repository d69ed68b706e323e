"""Whether all that the client asks for, besides its history, reaches the model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from turnproof.conversation import Request, Tool, ToolChoice, is_system, words_of
from turnproof.jsonio import Json, as_object, differences, is_rounded, quote
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach, Protocol
from turnproof.transcript.script import unmarked

_AUTO = ToolChoice("auto")


@check(
    *("request.tool-lost", "request.tool-altered", "request.option-lost", "request.option-added"),
    "value.number-rounded",
    needs=["model-requests", "history"],
    when=VALID,
)
def settings_at_model(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    if not context.asks_for_reply or turn.flaw == "request" or turn.plan.raw:
        return  # the neutral request is not the whole story
    for asked in context.model_requests:
        for compare in (_tools, _choice, _options, _reply_options):
            yield from compare(turn.request, asked.protocol, asked.shown) if asked.shown else ()


def _callable(request: Request) -> set[str]:
    """The tools that a request lets the model call."""
    choice = request.options.tool_choice or _AUTO
    return set() if choice.mode == "none" else set(choice.names or (tool.name for tool in request.tools))


def _tools(sent: Request, upstream: Protocol, shown: Request) -> Iterator[Breach]:
    arrived, needed = {tool.name: tool for tool in shown.tools}, _callable(sent)
    for tool in sent.tools:
        if tool.kind not in ("function", "custom"):
            # A gateway may run a hosted tool itself, and offer it to the model under any name.
            if len(shown.tools) < len(sent.tools):
                yield Breach(
                    "request.tool-lost", f"The `{tool.kind}` tool was dropped without an error.", cause="hosted"
                )
        elif tool.name in arrived:
            yield from _altered(tool, arrived[tool.name], upstream)
        elif tool.name in needed:  # leaving out what may not be called is one way to honour `tool_choice`
            offered = f"offered  {', '.join(arrived) or 'no tools'}"
            yield Breach("request.tool-lost", f"The model was not offered `{tool.name}`.", (offered,), tool.kind)


def _altered(sent: Tool, shown: Tool, upstream: Protocol) -> Iterator[Breach]:
    subject = f"The model was offered `{sent.name}`"
    if sent.description.strip() not in shown.description:
        lines = (f"- {quote(unmarked(sent.description))}", f"+ {quote(unmarked(shown.description))}")
        yield Breach("request.tool-altered", f"{subject} with another description.", lines, "description")
    if sent.kind != "function":
        return
    lost = _lost_keywords(sent.parameters, shown.parameters)
    if lost and (shown.parameters or (sent.parameters or {}).get("properties")):
        evidence = tuple(f"{place}: {quote(before, 60)} became {quote(after, 60)}" for place, before, after in lost[:8])
        if all(is_rounded(before, after) for _, before, after in lost):
            yield Breach("value.number-rounded", f"{subject} with a large number rounded.", evidence)
        else:
            yield Breach("request.tool-altered", f"{subject} with another schema.", evidence, "schema")
    if sent.strict and not shown.strict and "custom-tools" in upstream.features:
        yield Breach("request.tool-altered", f"{subject} without `strict`.", cause="strict")


def _lost_keywords(sent: Json, shown: Json) -> list[tuple[str, Json, Json]]:
    """Added keywords are forgiven: some upstreams demand `additionalProperties` or `required`."""
    return [found for found in differences(sent or {}, shown or {}) if found[1] not in (..., {}, [])]


def _choice(sent: Request, upstream: Protocol, shown: Request) -> Iterator[Breach]:
    asked, got = sent.options.tool_choice or _AUTO, shown.options.tool_choice or _AUTO
    lines = (f"- tool_choice  {_spelt(asked)}", f"+ tool_choice  {_spelt(got)}")
    if asked == _AUTO:
        if got != _AUTO and sent.tools:
            yield Breach(
                "request.option-added", "The model got a `tool_choice` that nobody gave.", lines, "tool_choice"
            )
        return
    forced = asked.mode in ("required", "named"), got.mode in ("required", "named")
    narrowed = _callable(shown) <= _callable(sent) or (asked.mode == "required" and not asked.names)
    inexpressible = asked.mode == "named" and "named-choice" not in upstream.features
    if forced[0] != forced[1] or not (narrowed or inexpressible):
        cause = "allowed tools" if asked.names and asked.mode != "named" else f"tool_choice {asked.mode}"
        yield Breach("request.option-lost", "The client's `tool_choice` did not reach the model.", lines, cause)


def _spelt(choice: ToolChoice) -> str:
    return f"{choice.mode} ({', '.join(choice.names)})" if choice.names else choice.mode


def _options(sent: Request, upstream: Protocol, shown: Request) -> Iterator[Breach]:
    for name in ("max_output_tokens", "temperature", "top_p"):
        asked, got = getattr(sent.options, name), getattr(shown.options, name)
        if asked is not None and asked != got:
            message = f"The client set `{name}` to {asked}, and the model got {'none' if got is None else got}."
            yield Breach("request.option-lost", message, cause=name)
    if "parallel-flag" in upstream.features and _callable(shown):
        asked, got = sent.options.parallel_tool_calls, shown.options.parallel_tool_calls
        if asked is None and got is False:
            message = "The model was told `parallel_tool_calls: false`, although the client left that open."
            yield Breach("request.option-added", message, cause="parallel_tool_calls")
        elif asked is not None and asked != (got is not False):
            message = f"The client's `parallel_tool_calls: {quote(asked)}` did not reach the model."
            yield Breach("request.option-lost", message, cause="parallel_tool_calls")


def _reply_options(sent: Request, upstream: Protocol, shown: Request) -> Iterator[Breach]:
    """Those that say what the reply is to be like, each of which has several forms."""
    asked, got = sent.options, shown.options
    if asked.stop and "stop-sequences" in upstream.features and not set(asked.stop) <= set(got.stop or ()):
        lines = (f"- stop  {quote(asked.stop)}", f"+ stop  {quote(got.stop)}")
        yield Breach("request.option-lost", "The client's stop sequences did not reach the model.", lines, "stop")
    if asked.response_schema and not _shows_schema(shown, asked.response_schema):
        lines = (f"- schema  {quote(asked.response_schema, 200)}", f"+ schema  {quote(got.response_schema, 200)}")
        message = "The client's schema for the reply did not reach the model."
        yield Breach("request.option-lost", message, lines, "response_schema")
    # Vendors grade effort differently, and older Anthropic models take a budget for thinking in its place.
    thinks = "signed-reasoning" in upstream.features and shown.wants_reasoning
    if asked.reasoning_effort not in (None, "none") and not (got.reasoning_effort or thinks):
        message = f"The client set the reasoning effort to `{asked.reasoning_effort}`, and the model got none."
        yield Breach("request.option-lost", message, cause="reasoning_effort")


def _shows_schema(shown: Request, schema: Mapping[str, Json]) -> bool:
    """A gateway may also offer it as a tool's, or spell it out in the system text."""
    schemas = (shown.options.response_schema, *(tool.parameters for tool in shown.tools))
    told = "\n".join([shown.instructions or "", *map(words_of, filter(is_system, shown.items))])
    names = as_object(schema.get("properties"))
    is_told = bool(names) and all(quote(name) in told for name in names)
    return is_told or any(each and not _lost_keywords(schema, each) for each in schemas)

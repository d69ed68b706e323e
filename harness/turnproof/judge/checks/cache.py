"""Whether a party keeps the prompt cache of use: if what it received extends the turn before, so does what it sends on.

`judge/prompts.py` reads a request as a cache does, and `judge/prefixes.py` finds the first difference between two.

- A gateway is seen from both sides. If the client's request extends its last one, any difference is the gateway's.
- A model server is held to the same, by the prompts that it rendered; see `judge/rendered_prefix.py`.
- Nobody sees what a client's user asked of it. So a client is charged only with a needless difference.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Item, Request, kind_of, offered
from turnproof.jsonio import as_text, quote
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import ClientContext, TurnContext, own_model_requests
from turnproof.judge.prefixes import NEEDLESS, Break, extends, find_break, late_system_texts
from turnproof.judge.prompts import Block, blocks_of
from turnproof.judge.rendered_prefix import OLD_REASONING, find_rendered_break, written_in
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import clip_both
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ModelRequest, ObservedTurn

RULE = "cache.prefix-broken"
_PLACES = {
    "tool order": "the tools, which have another order",
    "tool schema": "the schema of a tool, whose keys have another order",
    "arguments": "the arguments of an earlier call, which are spelt otherwise",
    "call id": "an earlier call, which has a new id",
    "time": "the system text, which has another time",
    "system place": "a system message, which has moved",
    "tool": "the definition of a tool",
    "system": "the system text",
    "user": "an earlier user message",
    "assistant": "earlier assistant text",
    "call": "an earlier call",
    "result": "an earlier result",
    "item": "an earlier item",
    "prompt": "the rendered text",
    "tool place": "the tools, which have moved",
    "generation prompt": "the text that opened the model's turn",
    "reply": "what the model wrote",
    "reasoning": "the reasoning of this tool loop, or the marks around it",
    OLD_REASONING: "the reasoning before the new message",
}
_CACHE_STEP = 128  # tokens; OpenAI counts cached tokens in steps of this size


@check(RULE, needs=["model-requests", "history"], unless="engine", when=VALID_COURSES)
def prefix_at_model(context: TurnContext) -> Iterator[Breach]:
    turn, parent = context.turn, context.turn.parent
    if parent is None:
        return
    earlier, later = _first_answered(parent), _first_answered(turn)
    if not (earlier and earlier.shown and later and later.shown):
        return
    if earlier.protocol is not later.protocol or earlier.shown.model != later.shown.model:
        return  # each model has a cache of its own
    blocks = blocks_of(earlier.shown, earlier.protocol), blocks_of(later.shown, later.protocol)
    if extends(*blocks) or not _client_only_added(parent, turn):
        return
    if found := find_break(*blocks, late_system_texts(_sent_by_client(turn))):
        yield _breach("The server's request to the model", found, parent)


@check(RULE, needs=["engine", "history"], when=VALID_COURSES)
def prefix_at_engine(context: TurnContext) -> Iterator[Breach]:
    turn, parent = context.turn, context.turn.parent
    if parent and parent.attempt.at_engine and turn.attempt.at_engine:
        earlier = as_text(parent.attempt.at_engine.hop.body.get("prompt"))
        later = as_text(turn.attempt.at_engine.hop.body.get("prompt"))
        # A syntax that a target file spells out need not be the template's.
        written = "" if context.transcript.facts.syntax.has_calls else written_in(parent, turn)
        yield from _compare_rendered(parent, turn, earlier, later, written)


@check(RULE, needs=["prompt", "history"], unless="engine", when=VALID_COURSES)
def prefix_in_shown_prompt(context: TurnContext) -> Iterator[Breach]:
    turn, parent = context.turn, context.turn.parent
    if parent:
        earlier, later = context.prompt_of(parent.attempt), context.prompt_of(turn.attempt)
        yield from _compare_rendered(parent, turn, earlier or "", later or "")


@check(RULE)
def prefix_kept_by_client(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and source.attempt.readable and turn.attempt.readable):
        return
    if source.protocol is not turn.protocol or source.request.model != turn.request.model:
        return
    found = find_break(_sent_by_client(source), _sent_by_client(turn))
    if found is None or found.subject not in NEEDLESS:
        return
    if context.of_server.script or not _usage_shows_reuse(source, turn):
        yield _breach("The client's request", found, source)


def _first_answered(turn: ObservedTurn) -> ModelRequest | None:
    """Any later request of the turn holds calls that the server ran itself, which the client's history may not."""
    for asked in own_model_requests(turn):
        if asked.exchange.ok:
            return asked
    return None


def _sent_by_client(turn: ObservedTurn) -> list[Block]:
    return blocks_of(replace(turn.request, items=turn.history), turn.protocol)


def _client_only_added(parent: ObservedTurn, turn: ObservedTurn) -> bool:
    if parent.flaw or turn.flaw or parent.request.compact or turn.request.compact:
        return False
    if _settings(parent.request) != _settings(turn.request):
        return False
    if offered(parent.request.tools, parent.history) != offered(turn.request.tools, turn.history):
        return False
    if any(kind_of(item) == "compaction" for item in turn.history[len(parent.history) :]):
        return False
    reasoning = _of_kind("reasoning", parent.history)  # blocks leave it out, but a server may show it in some form
    if _of_kind("reasoning", turn.history)[: len(reasoning)] != reasoning:
        return False
    return extends(_sent_by_client(parent), _sent_by_client(turn))


def _of_kind(kind: str, history: Sequence[Item]) -> list[Item]:
    return [item for item in history if kind_of(item) == kind]


def _settings(request: Request) -> tuple[object, ...]:
    """What a server may have to put into the prompt, where its model has no option for it."""
    options = request.options
    return (
        request.model,
        options.tool_choice,
        options.parallel_tool_calls,
        options.response_schema,
        options.reasoning_effort,
    )


def _usage_shows_reuse(earlier: ObservedTurn, later: ObservedTurn) -> bool:
    """A vendor that counts the whole earlier prompt as cached has not seen the difference."""
    before, after = earlier.reply.usage, later.reply.usage
    if not (before and after and after.cached):
        return False
    return after.cached > before.input - _CACHE_STEP


def _compare_rendered(
    parent: ObservedTurn, turn: ObservedTurn, earlier: str, later: str, written: str = ""
) -> Iterator[Breach]:
    found = find_rendered_break(parent, turn, earlier, later, written) if earlier and later else None
    if found and _client_only_added(parent, turn):
        yield _breach("The rendered prompt", found, parent)


def _breach(what: str, found: Break, earlier: ObservedTurn) -> Breach:
    percent = max(1, round(100 * found.share))
    message = (
        f"{what} does not begin with that of turn {earlier.number}. They first differ in {_PLACES[found.subject]}. "
        f"About {percent}% of the earlier prompt is paid for again."
    )
    before, after = clip_both(_content(found.before), _content(found.after))
    evidence = (f"- {found.before.kind:9} {before}", f"+ {found.after.kind:9} {after}".rstrip())
    change = NEEDLESS.get(found.subject, "")
    return Breach(RULE, message, evidence, found.subject, change=change, origin=earlier.number)


def _content(block: Block) -> str:
    """On one line, and otherwise as it was spelt."""
    text = unmarked(block.text)
    if block.kind not in ("tool", "call", "item") or "\n" in text:
        text = quote(text, limit=10 * len(text) + 2)
    words = [block.name, text, *(f"image {image}" for image in block.images)]
    if block.call_id:
        words.append(f"id {quote(block.call_id)}")
    return " ".join(filter(None, words))

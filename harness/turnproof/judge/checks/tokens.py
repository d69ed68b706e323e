"""Whether the history reaches the model, as far as token counts show it."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof import protocols
from turnproof.conversation import Reasoning, Unknown
from turnproof.jsonio import Object
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import ObservedTurn

# Request fields that add nothing to the prompt, or are the history itself.
_IGNORED_FIELDS = {
    *("input", "inputs", "conversation", *protocols.parent_fields()),
    *("stream", "store", "metadata", "temperature", "top_p", "max_output_tokens", "user"),
}


@check("history.tokens-differ", needs=["token-counts"], unless="model-requests", when=["answered"])
def chained_against_resent(context: TurnContext) -> Iterator[Breach]:
    """The same turn was sent both ways, and has to cost about as many input tokens in each."""
    turn, expected = context.turn, context.expected
    assert turn.reply.usage and turn.token_check and turn.token_check.reply.usage
    chained, resent = turn.reply.usage.input, turn.token_check.reply.usage.input
    # Stored and resent items may be framed a little differently. Any lost item costs more than this.
    slack = 2 + len(expected) // 2
    # The resent history leaves reasoning out, and a server may keep it or not.
    may_be_longer = any(isinstance(entry.item, Reasoning) or entry.optional for entry in expected)
    if chained < resent - slack:
        amount = "less"
    elif chained > resent + slack and not may_be_longer:
        amount = "more"
    else:
        return
    message = f"The model was shown {amount} when the history was chained than when it was resent."
    history = [entry.item for entry in expected]
    lines = [f"  {line}" for line in item_lines(history)[-8:]]
    lines.append(f"input tokens: {chained} chained, {resent} with the history resent")
    yield Breach("history.tokens-differ", message, tuple(lines), amount)


@check("history.tokens-differ", needs=["history"], unless="script", when=["answered"])
def chain_never_shrinks(context: TurnContext) -> Iterator[Breach]:
    turn, parent = context.turn, context.turn.parent
    if not (parent and turn.request.continues and turn.settled):
        return
    before, after = parent.reply.usage, turn.reply.usage
    if before and after and 0 < after.input < before.input and _prompt_only_grows(turn, parent):
        message = f"The turn has fewer input tokens than turn {parent.number}, all of whose input it continues."
        lines = (f"turn {parent.number}  {before.input} tokens", f"turn {turn.number}  {after.input} tokens")
        yield Breach("history.tokens-differ", message, lines, "less")


def _prompt_only_grows(turn: ObservedTurn, parent: ObservedTurn) -> bool:
    """Whether nothing but a fault could make the turn's prompt shorter than its parent's."""
    if _prompt_settings(turn) != _prompt_settings(parent) or "sticky" in turn.protocol.features:
        return False
    if any(tool.kind not in ("function", "custom") for tool in turn.request.tools):
        return False  # a vendor counts the input of each pass of a tool that it runs itself
    if any(isinstance(item, Unknown) for item in turn.history):
        return False
    return not _has_earlier_reasoning(parent)  # vendors drop that from later prompts


def _prompt_settings(turn: ObservedTurn) -> Object:
    return {name: value for name, value in turn.attempt.hop.body.items() if name not in _IGNORED_FIELDS}


def _has_earlier_reasoning(turn: ObservedTurn) -> bool:
    if any(isinstance(item, Reasoning) for item in turn.history):
        return True
    _, *earlier_turns = turn.chain()
    return any(earlier.reply.usage and earlier.reply.usage.reasoning for earlier in earlier_turns)

"""Fidelity by token counts, where nothing shows what the model was given."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Reasoning, Unknown
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import ObservedTurn

# Request fields that add nothing to the prompt, or are the history itself.
_BESIDE_PROMPT = {
    *("input", "inputs", "previous_response_id", "conversation"),
    *("stream", "store", "metadata", "temperature", "top_p", "max_output_tokens", "user"),
}


@check("history.tokens-differ", needs=["token-counts"], unless="model-requests", when=["answered"])
def chained_against_resent(context: TurnContext) -> Iterator[Breach]:
    turn, expected = context.turn, context.expected
    assert turn.reply.usage and turn.token_check and turn.token_check.reply.usage
    chained, resent = turn.reply.usage.input, turn.token_check.reply.usage.input
    # Stored and resent items may be framed a little differently. Any lost item costs more than this.
    slack = 2 + len(expected) // 2
    # The token check leaves reasoning out, and a server may keep it or not.
    may_be_longer = any(isinstance(entry.item, Reasoning) or entry.optional for entry in expected)
    if chained < resent - slack or (chained > resent + slack and not may_be_longer):
        what = "less" if chained < resent else "more"
        message = f"The model was shown {what} when the history was chained than when it was resent."
        counts = f"input tokens: {chained} chained, {resent} with the history resent"
        lines = [f"  {line}" for line in item_lines([entry.item for entry in expected])[-8:]]
        yield Breach("history.tokens-differ", message, (*lines, counts), what)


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
    """Vendors drop earlier reasoning, and count each pass of a tool that they run themselves."""
    bodies = (each.attempt.hop.body for each in (parent, turn))
    first, second = ({key: body[key] for key in body.keys() - _BESIDE_PROMPT} for body in bodies)
    thought = any(earlier.reply.usage and earlier.reply.usage.reasoning for earlier in list(parent.chain())[1:])
    return (
        first == second
        and not thought
        and "sticky" not in turn.protocol.features
        and all(tool.kind in ("function", "custom") for tool in turn.request.tools)
        and not any(isinstance(item, Reasoning) for item in parent.history)
        and not any(isinstance(item, Unknown) for item in turn.history)
    )

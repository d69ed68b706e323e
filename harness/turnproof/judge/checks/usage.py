"""Whether the client gets the token counts that the model reported."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Usage
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach


@check(
    "reply.usage-altered",
    "reply.usage-details-lost",
    "tool.usage-not-summed",
    needs=["model-requests", "scripted-reply"],
    when=["answered"],
)
def usage_at_client(context: TurnContext) -> Iterator[Breach]:
    """After a retry the client may get the last counts or the sum. After passes with tools it should get the sum."""
    turn = context.turn
    reported = [request.reply.usage for request in context.model_requests if request.reply.usage]
    if not (reported and turn.request.wants_usage and context.asks_for_reply):
        return
    last = reported[-1]
    total = sum(reported, Usage())
    got = turn.reply.usage or Usage()
    evidence = (_line("model", last), _line("client", got))

    if (got.input, got.output) not in ((last.input, last.output), (total.input, total.output)):
        change = "in the output" if got.input in (last.input, total.input) else "in the input"
        message = "The client got other token counts than the model reported."
        yield Breach("reply.usage-altered", message, evidence, change=change)
        return

    had_several_passes = bool(context.views) and context.views[-1].pass_number > 0 and len(reported) > 1
    if had_several_passes and got.output == last.output:
        message = f"The client got the token counts of the last of {len(reported)} passes of the model."
        yield Breach("tool.usage-not-summed", message, (_line("all", total), _line("client", got)))
        return

    lost_cached = got.cached < last.cached and "cached-usage" in turn.protocol.features
    lost_reasoning = got.reasoning < last.reasoning and "reasoning-usage" in turn.protocol.features
    if lost_cached or lost_reasoning:
        yield Breach("reply.usage-details-lost", "The counts of cached or reasoning tokens were lost.", evidence)


def _line(label: str, usage: Usage) -> str:
    return f"{label:8}{usage.input} in ({usage.cached} cached), {usage.output} out ({usage.reasoning} reasoning)"

"""What a server owes its client when the model is its own: obeying the options, and telling of the token limit."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Call, Options
from turnproof.judge.checks.base import check
from turnproof.judge.checks.replies import STOPS
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach
from turnproof.scenario.model import is_malformed
from turnproof.transcript.turns import Attempt


def _out_of_tokens(attempt: Attempt) -> bool:
    usage, limit = attempt.reply.usage, attempt.request.options.max_output_tokens
    return bool(limit and usage and usage.output >= limit)


@check("request.option-ignored", needs=["real-model"], unless="model-requests", when=["answered"])
def options_obeyed(context: TurnContext) -> Iterator[Breach]:
    """The options are those that the scenario itself sets. Steering is never held against a server."""
    turn = context.turn
    if turn.flaw == "request" or not context.asks_for_reply:
        return  # options that make no sense cannot be obeyed
    for attempt in (*turn.discarded, turn.attempt):
        yield from _ignored_options(turn.plan.options, attempt) if attempt.reply.finished else ()


def _ignored_options(options: Options, attempt: Attempt) -> Iterator[Breach]:
    reply = attempt.reply
    names = [call.name for call in reply.calls]
    choice, limit = options.tool_choice, options.max_output_tokens
    chose_to_end = reply.stop == "end" and not _out_of_tokens(attempt)
    got = tuple(f"got  {item_line(item)}" for item in reply.items[:6])

    def ignored(option: str, subject: str) -> Breach:
        return Breach("request.option-ignored", f"The reply does not obey {option}.", got, subject)

    if choice and choice.mode == "none" and names:
        yield ignored("`tool_choice: none`", "tool_choice none")
    elif choice and choice.names and not set(names) <= set(choice.names):
        yield ignored(f"a `tool_choice` that allows only {', '.join(choice.names)}", f"tool_choice {choice.mode}")
    elif choice and choice.mode in ("required", "named") and not names and chose_to_end:
        yield ignored("a `tool_choice` that demands a call", f"tool_choice {choice.mode}")
    if options.parallel_tool_calls is False and len(names) > 1:
        yield ignored("`parallel_tool_calls: false`", "parallel_tool_calls")
    if limit and reply.usage and reply.usage.output > limit + 8:  # some servers count a few framing tokens
        yield ignored(f"a limit of {limit} output tokens: it has {reply.usage.output}", "max_output_tokens")


@check("reply.stop-wrong", needs=["real-model"], unless="model-requests", when=["answered"])
def limit_told(context: TurnContext) -> Iterator[Breach]:
    """A call that is broken off or still owed where the tokens ran out was cut off, whatever the reply says."""
    turn = context.turn
    reply, limit = turn.reply, turn.request.options.max_output_tokens
    if not (_out_of_tokens(turn.attempt) and reply.stop in ("end", "calls")):
        return
    last = reply.items[-1] if reply.items else None
    choice = turn.plan.options.tool_choice
    owes_call = choice is not None and choice.mode in ("required", "named") and not reply.calls
    if is_malformed(last) if isinstance(last, Call) else owes_call or turn.plan.upstream.fault == "token-limit":
        message = f"The turn used all of its {limit} tokens, and the client was told that it {STOPS[reply.stop]}."
        yield Breach("reply.stop-wrong", message, tuple(map(item_line, reply.items[-3:])), "limit")

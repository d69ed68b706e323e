"""What a server owes its client when the model is a real one: to obey the options, and to tell of the token limit."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Call, Options, ToolChoice
from turnproof.judge.checks.base import check
from turnproof.judge.checks.replies import STOPS
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach
from turnproof.scenario.model import is_malformed
from turnproof.transcript.turns import Attempt, ObservedTurn

_FRAMING_TOKENS = 8  # some servers count a few tokens beyond the limit


@check("request.option-ignored", needs=["real-model"], unless="model-requests", when=["answered"])
def options_obeyed(context: TurnContext) -> Iterator[Breach]:
    """The options are those that the scenario itself sets. Steering is never held against a server."""
    turn = context.turn
    if turn.flaw == "request" or not context.asks_for_reply:
        return  # options that make no sense cannot be obeyed
    for attempt in (*turn.discarded, turn.attempt):
        if attempt.reply.finished:
            yield from _ignored_options(turn.plan.options, attempt)


def _ignored_options(options: Options, attempt: Attempt) -> Iterator[Breach]:
    reply, choice, limit = attempt.reply, options.tool_choice, options.max_output_tokens
    lines = tuple(f"got  {item_line(item)}" for item in reply.items[:6])

    def ignored(option: str, subject: str) -> Breach:
        return Breach("request.option-ignored", f"The reply does not obey {option}.", lines, subject)

    if choice and (option := _ignored_choice(choice, attempt)):
        yield ignored(option, f"tool_choice {choice.mode}")
    if options.parallel_tool_calls is False and len(reply.calls) > 1:
        yield ignored("`parallel_tool_calls: false`", "parallel_tool_calls")
    if limit and reply.usage and reply.usage.output > limit + _FRAMING_TOKENS:
        yield ignored(f"a limit of {limit} output tokens: it has {reply.usage.output}", "max_output_tokens")


def _ignored_choice(choice: ToolChoice, attempt: Attempt) -> str | None:
    """The `tool_choice` in words, if the reply does not obey it."""
    called = {call.name for call in attempt.reply.calls}
    if choice.mode == "none" and called:
        return "`tool_choice: none`"
    if choice.names and not called.issubset(choice.names):
        return f"a `tool_choice` that allows only {', '.join(choice.names)}"
    chose_to_end = attempt.reply.stop == "end" and not _is_out_of_tokens(attempt)
    if _demands_call(choice) and not called and chose_to_end:
        return "a `tool_choice` that demands a call"
    return None


def _demands_call(choice: ToolChoice | None) -> bool:
    return choice is not None and choice.mode in ("required", "named")


def _is_out_of_tokens(attempt: Attempt) -> bool:
    usage, limit = attempt.reply.usage, attempt.request.options.max_output_tokens
    return bool(limit and usage and usage.output >= limit)


@check("reply.stop-wrong", needs=["real-model"], unless="model-requests", when=["answered"])
def limit_told(context: TurnContext) -> Iterator[Breach]:
    """A reply that is unfinished where the tokens ran out was cut off, whatever its stop reason says."""
    turn = context.turn
    reply, limit = turn.reply, turn.request.options.max_output_tokens
    if reply.stop in ("end", "calls") and _is_out_of_tokens(turn.attempt) and _is_unfinished(turn):
        message = f"The turn used all of its {limit} tokens, and the client was told that it {STOPS[reply.stop]}."
        yield Breach("reply.stop-wrong", message, tuple(map(item_line, reply.items[-3:])), "limit")


def _is_unfinished(turn: ObservedTurn) -> bool:
    last = turn.reply.items[-1] if turn.reply.items else None
    if isinstance(last, Call):
        return is_malformed(last)
    owes_call = _demands_call(turn.plan.options.tool_choice) and not turn.reply.calls
    return owes_call or turn.plan.upstream.fault == "token-limit"

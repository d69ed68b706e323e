"""Judging a server with a real model inside, where no mock sees the history."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Reasoning, Reply
from turnproof.judge.checks.prompt import prompt_breaches
from turnproof.judge.checks.replies import STOPS
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import item_line, item_lines
from turnproof.protocols.base import Breach
from turnproof.scenario.model import Turn, is_malformed
from turnproof.transcript.model import Attempt, PlayedTurn, Transcript, dig


def live_history(transcript: Transcript, played: PlayedTurn, expected: Sequence[ExpectedItem]) -> list[Breach] | None:
    """The breaches of fidelity, or None if this turn is chained and neither prompt nor usage can tell."""
    path = transcript.setting.prompt_path
    prompt = dig(played.attempt.reading.document, path) if path else None
    counted = token_breaches(played, expected)
    if not isinstance(prompt, str):
        return counted if played.attempt.request.continues else []
    seen = prompt_breaches(transcript, played, expected, prompt)
    if seen and counted:  # one fault, with two witnesses
        seen[-1] = replace(seen[-1], evidence=(*seen[-1].evidence, counted[0].evidence[-1]))
    return seen or counted or []


def token_breaches(played: PlayedTurn, expected: Sequence[ExpectedItem]) -> list[Breach] | None:
    chained, resent = played.attempt.reply.usage, played.token_check.reply.usage if played.token_check else None
    if not (chained and resent and chained.input and resent.input):
        return None
    # Stored and resent items may be framed a little differently. Any lost item costs more than this.
    slack = 2 + len(expected) // 2
    gap = chained.input - resent.input
    # The token check leaves reasoning out, and a server may keep it or not.
    may_be_longer = any(isinstance(entry.item, Reasoning) or entry.optional for entry in expected)
    if gap < -slack or (gap > slack and not may_be_longer):
        what = "less" if gap < 0 else "more"
        message = f"The model was shown {what} when the history was chained than when it was resent."
        counts = f"input tokens: {chained.input} chained, {resent.input} with the history resent"
        lines = [f"  {line}" for line in item_lines([entry.item for entry in expected])[-8:]]
        return [Breach("history.tokens-differ", message, (*lines, counts), what)]
    return []


def _out_of_tokens(attempt: Attempt) -> bool:
    usage, limit = attempt.reply.usage, attempt.request.options.max_output_tokens
    return bool(limit and usage and usage.output >= limit)


def option_breaches(turn: Turn, attempt: Attempt) -> Iterator[Breach]:
    """Whether the options that the scenario itself sets were obeyed. Steering is never held against a server."""
    if turn.flaw == "request":
        return  # options that make no sense cannot be obeyed
    reply = attempt.reply
    options, names = turn.options, [call.name for call in reply.calls]
    choice, limit = options.tool_choice, options.max_output_tokens
    chose_to_end = reply.stop == "end" and not _out_of_tokens(attempt)
    got = tuple(f"got  {item_line(item)}" for item in reply.items[:6])

    def ignored(option: str, cause: str) -> Breach:
        return Breach("request.option-ignored", f"The reply does not obey {option}.", got, cause)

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


def limit_breaches(played: PlayedTurn) -> Iterator[Breach]:
    """A call that is broken off or still owed where the tokens ran out was cut off, whatever the reply says."""
    reply, limit = played.attempt.reply, played.attempt.request.options.max_output_tokens
    if not (_out_of_tokens(played.attempt) and reply.stop in ("end", "calls")):
        return
    last = reply.items[-1] if reply.items else None
    choice = played.turn.options.tool_choice
    owes_call = choice is not None and choice.mode in ("required", "named") and not reply.calls
    if is_malformed(last) if isinstance(last, Call) else owes_call or played.turn.upstream.fault == "token-limit":
        message = f"The turn used all of its {limit} tokens, and the client was told that it {STOPS[reply.stop]}."
        yield Breach("reply.stop-wrong", message, tuple(map(item_line, reply.items[-3:])), "limit")


def passes_malformed_on(said: Reply, got: Reply) -> bool:
    """A tool parser cannot tell where malformed arguments end. It may give text, or take in what follows them."""
    return not got.calls or (
        len(said.calls) == len(got.calls)
        and all(
            a.name == b.name and is_malformed(a) and is_malformed(b) and b.arguments.startswith(a.arguments)
            for a, b in zip(said.calls, got.calls, strict=True)
        )
    )

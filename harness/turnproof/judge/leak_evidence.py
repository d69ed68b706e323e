"""A leak in words: what each of the two conversations sent, and where the leaked text turned up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from turnproof.conversation import words_of
from turnproof.jsonio import clip, quote
from turnproof.judge.hop_texts import received_body, received_texts, written_texts
from turnproof.judge.leaks import Leak
from turnproof.protocols.base import Breach
from turnproof.transcript.model import Hop, Transcript

LEAKED = "conversation.leaked"

_RECEIVERS = {"server": "client", "model": "model", "tool": "tool"}  # by the callee of a hop
_WIDTH = 170  # of each line of evidence


def breach_of(leak: Leak, transcript: Transcript) -> Breach:
    receiver = _RECEIVERS[leak.hop.callee]
    lines = []
    for hop in transcript.hops:
        if hop.callee == "server" and hop.turn == leak.hop.turn:
            lines.append(f"  this conversation sent  {_request_line(hop)}")
            break
    holder = _text_with(leak.sign, received_texts(leak.hop)) or received_body(leak.hop).decode(errors="replace")
    lines.append(f"+ the {receiver} got  {_excerpt(leak.sign, holder)}")
    if leak.source:
        lines.append(f"  the other conversation sent  {_request_line(leak.source[0])}")
        lines += _where_written(leak.sign, leak.source)
    else:
        lines.append(f"  {leak.sign} marks the texts of another case, whose traffic is no longer at hand")
    message = f"The {receiver} got a part of another conversation."
    return Breach(LEAKED, message, tuple(lines), subject=f"at the {receiver}")


def _where_written(sign: str, source: Sequence[Hop]) -> list[str]:
    for hop in source:
        if holder := _text_with(sign, written_texts(hop)):
            writer = "request" if hop.callee == "server" else "model's reply"
            return [f"  and its {writer} has  {_excerpt(sign, holder)}"]
    return []


def _request_line(hop: Hop) -> str:
    """The route, the tools and the newest input."""
    line = f"{hop.exchange.method} {hop.exchange.path}"
    if hop.protocol and hop.request.offered:
        line += f" with the tools {', '.join(tool.name for tool in hop.request.offered)}"
    if hop.protocol and hop.request.items:
        line += f": {quote(words_of(hop.request.items[-1]), 80)}"
    return clip(line, _WIDTH)


def _text_with(sign: str, texts: Iterable[str]) -> str | None:
    return next((text for text in texts if sign in text), None)


def _excerpt(sign: str, holder: str) -> str:
    """The sign, with a little of the text that holds it."""
    start = holder.find(sign)
    return quote(holder[max(0, start - 60) : start + len(sign) + 30], _WIDTH)

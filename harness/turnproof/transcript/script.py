"""The script of a case: its scenario, the marker that tells its requests apart, and what the model is to say."""

from __future__ import annotations

import base64
import hashlib
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Item, Message, Options, Reasoning, Reply, Result, Stop, is_system
from turnproof.jsonio import clip
from turnproof.protocols.spelling import with_ids
from turnproof.scenario.cases import Case
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Turn
from turnproof.scenario.playing import with_recovery

# Headers and metadata rarely survive a gateway, so a case's marker rides in its texts and tool descriptions.
MARKER = re.compile(rb"tp[0-9a-f]{12}x")
TOOL_CREDENTIAL = re.compile(r"(?:Bearer )?tk[0-9a-f]{12}x")
NO_TURN = 0  # the turn of a real client's request that fits none of the scenario's
NO_SUCH_TURN = "No scripted turn has this history."  # how the refusal of such a request begins
PLAINEST = Turn(
    number=1,
    inputs=(Message("user", "Say OK."),),
    output=(Message("assistant", "OK."),),
    options=Options(max_output_tokens=16),
)
_MOST_LINES = 20
_MOST_ORDINARY_TURNS = 20
_MARK = re.compile(r" ?\(ref tp[0-9a-f]{12}x\)")


@dataclass(frozen=True, slots=True)
class Exit:
    """How the process of a real client ended."""

    status: int | None  # None: it had to be stopped
    output: str = ""
    errors: str = ""
    prints_answer: bool = True

    @property
    def last_lines(self) -> tuple[str, ...]:
        all_lines = self.output.splitlines() + self.errors.splitlines()
        lines = [line for line in all_lines if line.strip()]
        return tuple(f"  | {clip(line, 300)}" for line in lines[-_MOST_LINES:])


@dataclass(frozen=True, slots=True)
class RealClient:
    """Somebody else's client, in place of the scripted one. Each of its hops has the turn that it was placed at."""

    direct: bool  # it called the mock itself, so no server is under test
    exit: Exit | None = None  # None: turnproof did not start it
    alone: Sequence[str] | None = None  # the rules that it also broke when the case was run again without the server


@dataclass(frozen=True, slots=True)
class Script:
    case: Case
    marker: str = ""  # empty where the model is real
    probe: bool = False  # the case only probes the target, so a real model may say what it likes
    client: RealClient | None = None

    @property
    def turns(self) -> list[Turn]:
        """The turns that a real client's requests are placed at."""
        if self.case.played is None:
            return []
        turns = list(all_turns(self.case.played))
        return with_recovery(turns) if self.case.client else turns

    @property
    def given_history(self) -> list[Item]:
        """What a real client starts from: the `given` turns, and the results of their last calls."""
        items: list[Item] = []
        for turn in self.turns:
            if not turn.given:
                items += [item for item in turn.inputs if isinstance(item, Result)]
                break
            items += [item for item in turn.items if not (is_system(item) or isinstance(item, Reasoning))]
        return items

    @property
    def is_long(self) -> bool:
        """Whether a real client may well compact the session, or end it at a limit of its own."""
        return len(self.case.scenario.turns) > _MOST_ORDINARY_TURNS


def new_marker() -> str:
    return f"tp{secrets.token_hex(6)}x"


def marked(text: str, marker: str) -> str:
    """White space at the end of the text stays at the end."""
    words = text.rstrip()
    return f"{words} (ref {marker}){text[len(words) :]}" if words else f"(ref {marker}){text}"


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def real_id(stand_in: str, marker: str) -> str:
    """The id of an item that a scenario spells out. No other case has it, since a server may store items by id."""
    return f"{stand_in}_{marker}" if marker else stand_in


def tool_credential(marker: str) -> str:
    """What the client gives a server for its tool servers. It is made up, so it stays in cassettes and reports."""
    return f"tk{hashlib.sha256(marker.encode()).hexdigest()[:12]}x"


def tool_path(marker: str, label: str) -> str:
    return f"/mcp/{marker}/{label}"


def fault_message(marker: str) -> str:
    """What the mock model says when it is told to fail, so that the client's error can be searched for it."""
    return f"The model failed on purpose, with cause {marker[2:-1]}."


def scripted_output(turn: Turn) -> tuple[Item, ...]:
    if turn.output is None:
        return (Message("assistant", f"This is the reply of turn {turn.number}."),)
    return turn.output


def scripted_reply(turn: Turn, marker: str) -> Reply:
    """What the model says in a turn."""
    output = with_ids(scripted_output(turn), lambda stand_in: real_id(stand_in, marker))
    items = []
    for index, item in enumerate(output):
        if isinstance(item, Reasoning) and item.signature and not item.raw_protocol:
            item = replace(item, signature=signature_for(marker, turn.number, index))
        items.append(item)
    if turn.upstream.cuts:
        items = _cut(items, turn.upstream.where)
    return Reply(items=tuple(items), stop=_stop(turn, items), usage=turn.usage)


def _stop(turn: Turn, items: Sequence[Item]) -> Stop:
    if turn.upstream.fault == "token-limit":
        return "limit"
    return "calls" if any(isinstance(item, Call) for item in items) else "end"


def signature_for(marker: str, turn: int, index: int) -> str:
    return base64.b64encode(hashlib.sha384(f"{marker} {turn} {index}".encode()).digest()).decode()


def _cut(items: list[Item], where: str) -> list[Item]:
    """End the reply half way through its last call or its last text."""
    kind = Call if where == "arguments" else Message
    last = max(index for index, item in enumerate(items) if isinstance(item, kind))
    item = items[last]
    if isinstance(item, Call):
        return [*items[:last], replace(item, arguments=_first_half(item.arguments))]
    assert isinstance(item, Message)
    return [*items[:last], replace(item, text=_first_half(item.text))]


def _first_half(text: str) -> str:
    return text[: len(text) // 2]

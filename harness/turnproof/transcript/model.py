"""A transcript: all that crossed the wire in one case, on the client's side and the model's."""

from __future__ import annotations

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from turnproof.conversation import Item, Reply, Request, carried
from turnproof.protocols.base import Reading
from turnproof.scenario.cases import Case
from turnproof.scenario.model import LoopEnd, StorageStep, Turn
from turnproof.wire import Exchange

# Who plays the model: the mock, a real model that is forced to follow the script, or one that is only steered.
ModelControl = Literal["mock", "forced", "steered"]

# The `detail` of a slow reply that the mock finished without the client having seen or left it.
NEVER_RELEASED = "the model finished before the client saw or left the stream"

# Headers and metadata rarely survive a gateway, so a case's marker rides in its texts and tool descriptions.
MARKER = re.compile(rb"tp[0-9a-f]{12}x")
_MARK = re.compile(r" ?\(ref tp[0-9a-f]{12}x\)")


def new_marker() -> str:
    return f"tp{secrets.token_hex(6)}x"


def marked(text: str, marker: str) -> str:
    return f"{text} (ref {marker})" if text else f"(ref {marker})"


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def fault_message(marker: str) -> str:
    """What the mock model says when it is told to fail, so that the client's error can be searched for it."""
    return f"The model failed on purpose, with cause {marker[2:-1]}."


@dataclass(frozen=True, slots=True)
class Attempt:
    """One request of the client, and what it caused."""

    request: Request
    exchange: Exchange
    reading: Reading
    model_requests: tuple[Exchange, ...] = ()  # the requests that reached the mock model
    control: ModelControl = "mock"
    fresh_on_socket: bool = False  # its parent was the last reply on the WebSocket that carried it

    @property
    def reply(self) -> Reply:
        return self.reading.reply


@dataclass(frozen=True, slots=True)
class PlayedTurn:
    turn: Turn
    inputs: tuple[Item, ...]  # the turn's new items, as sent
    script: Reply | None  # what the model was to say
    attempt: Attempt
    discarded: tuple[Attempt, ...] = ()  # earlier tries, in which a real model did something else
    token_check: Attempt | None = None  # the same turn with its history resent, to count its tokens
    missed: str | None = None  # how a real model departed from the script, in the last try too


@dataclass(frozen=True, slots=True)
class PlayedStorageStep:
    storage_step: StorageStep
    exchanges: tuple[Exchange, ...]  # one for each page
    absent: bool = False  # the route failed on its plainest use too, so the target does not have it


@dataclass(frozen=True, slots=True)
class Setting:
    """What the judge has to know about the target."""

    marker: str = ""  # empty where the model is real
    system_prompt: str | bool = False  # what the target declares that it adds; True for any text
    socket_wants_model: bool = False  # the upgrade is refused unless the URL names the model
    prompt_path: tuple[str | int, ...] = ()  # where a reply shows the rendered prompt


@dataclass(slots=True)
class Transcript:
    case: Case
    setting: Setting
    turns: dict[int, PlayedTurn] = field(default_factory=dict)  # by number, in the order of play
    storage_steps: list[PlayedStorageStep] = field(default_factory=list)
    loop_ends: dict[int, tuple[LoopEnd, int]] = field(default_factory=dict)  # what ended each loop, and at which turn
    unplaced: tuple[Exchange, ...] = ()  # requests to the mock that had this case's marker and fitted no turn

    removed: dict[int, Item] = field(default_factory=dict)  # the items deleted from conversations, by step

    def is_removed(self, item: Item, before: int) -> bool:
        return bool(self.removed) and any(gone is item and step < before for step, gone in self.removed.items())

    def resent(self, turn: Turn) -> list[tuple[Item, int]]:
        """The history that a client keeps up to a turn, with the turn that each item is from."""
        history: list[tuple[Item, int]] = []
        for played in self.path_to(turn):
            reply, number = played.attempt.reply, played.turn.number
            if played.turn.compact:
                history = [(item, number) for item in reply.items]
            else:
                history += ((item, number) for item in (*played.inputs, *carried(reply)))
        return [pair for pair in history if not self.is_removed(pair[0], turn.number)]

    def path_to(self, turn: Turn) -> list[PlayedTurn]:
        """The ancestors of a turn, from the first."""
        path, parent = [], turn.parent
        while parent is not None:
            path.append(self.turns[parent])
            parent = path[-1].turn.parent
        return path[::-1]


def dig(document: Mapping[str, object], path: tuple[str | int, ...]) -> object:
    """The value at `path` in a JSON document, or None."""
    value: object = document
    for key in path:
        if isinstance(value, Mapping):
            value = value.get(key)
        else:
            value = value[key] if isinstance(value, list) and isinstance(key, int) and key < len(value) else None
    return value

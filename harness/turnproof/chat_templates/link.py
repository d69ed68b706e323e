"""A link that leads to a chat template, and to no server.

It stands in for a faultless engine on Chat. It renders each request, and gives the client the scripted reply. Its hops
are those that an engine would leave, so the judge finds only what the template does.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from turnproof import jsonio, protocols
from turnproof.chat_templates.inputs import InputForm
from turnproof.chat_templates.sandbox import NOON, Rendering, Sandbox
from turnproof.conversation import Call, Failure, Reasoning, Reply, Usage
from turnproof.jsonio import Object
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Outgoing
from turnproof.protocols.delivery import DEFAULT
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange, Watcher

PROTOCOL = protocols.by_name("chat")
_REASONING_CLOSED = re.compile(r"(</[^<>]*think>|<channel\|>|\[/THINK\])\s*\Z")
_TIME_OF_A_TURN = timedelta(hours=1, minutes=1, seconds=1)  # so that any time of day in a prompt changes


class TemplateLink:
    def __init__(self, sandbox: Sandbox, form: InputForm, *, reasons: bool) -> None:
        self._render = partial(sandbox.render, reasons=reasons)
        self._form = form
        self._calls = 0

    async def send(
        self, number: int, outgoing: Outgoing, turn_script: TurnScript | None = None, watcher: Watcher | None = None
    ) -> list[Hop]:
        assert turn_script and outgoing.body
        asked = Exchange("POST", PROTOCOL.root + outgoing.path, jsonio.encode(outgoing.body))
        messages, tools = self._form.of(outgoing.body["messages"]), outgoing.body.get("tools")
        now = NOON + (number % 10) * _TIME_OF_A_TURN
        rendering = self._render(messages, tools, opens_reply=True, now=now)
        given = {"messages": messages, "tools": tools}
        if rendering.error:
            return _failed(number, asked, given, rendering)

        reply = self._reply(turn_script, can_reason=not _REASONING_CLOSED.search(rendering.prompt))
        document = PROTOCOL.model_side.write_reply(reply, Hop(asked).request, DEFAULT)
        answered = [*messages, *self._form.of([document["choices"][0]["message"]])]
        whole = self._render(answered, tools, opens_reply=False, now=now).prompt
        # What a model would write is what the template adds for its reply.
        written = whole.removeprefix(rendering.prompt) if whole.startswith(rendering.prompt) else ""
        at_engine = _engine_exchange({**given, "prompt": rendering.prompt}, written)
        return [Hop(_answered(asked, 200, document), "server", number), Hop(at_engine, "model", number)]

    def _reply(self, turn_script: TurnScript, *, can_reason: bool) -> Reply:
        items = []
        for item in turn_script.script.items:
            if isinstance(item, Reasoning) and not can_reason:
                continue
            if isinstance(item, Call):
                self._calls += 1
                item = replace(item, call_id=f"call{self._calls:05}")  # Mistral's templates want nine characters
            items.append(item)
        return replace(turn_script.script, id=f"chatcmpl-{turn_script.number}", items=tuple(items), usage=Usage(1, 1))

    def tool_url(self, marker: str, label: str) -> str:
        return ""

    async def release_slow_reply(self, turn_script: TurnScript) -> None:
        """No reply is slow."""

    async def restart(self) -> None:
        """A template keeps no state."""

    async def reconnect(self) -> None:
        """There is no connection."""

    async def tidy_up(self, hops: Sequence[Hop]) -> None:
        """Nothing is stored."""

    async def close(self, marker: str) -> list[Hop]:
        return []


def _failed(number: int, asked: Exchange, given: Object, rendering: Rendering) -> list[Hop]:
    error = PROTOCOL.model_side.write_error(Failure(rendering.error, 400))
    at_engine = _engine_exchange({**given, "failure": {"message": rendering.error, "meant": rendering.is_refusal}}, "")
    return [Hop(_answered(asked, 400, error), "server", number), Hop(at_engine, "model", number)]


def _answered(asked: Exchange, status: int, document: Object) -> Exchange:
    return replace(
        asked, status=status, chunks=(jsonio.encode(document),), headers={"content-type": "application/json"}
    )


def _engine_exchange(body: Object, written: str) -> Exchange:
    """As `protocols/engine` has it. There is no tokenizer, so prompt and reply count as one token each."""
    events = [{"text": written, "prompt_tokens": 1}, {"tokens": [0], "finish": "stop"}]
    chunks = tuple(b"data: " + jsonio.encode(event) + b"\n\n" for event in events)
    headers = {"content-type": "text/event-stream"}
    return Exchange("POST", "/engine/generate", jsonio.encode(body), 200, chunks, headers=headers)

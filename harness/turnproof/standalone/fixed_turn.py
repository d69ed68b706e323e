"""The last turn of a script as a correct server would have made it, written with the mock's own writers.

A script whose check does not pass on this turn could never exit with 0.
"""

from __future__ import annotations

import json
from dataclasses import replace

from turnproof import jsonio
from turnproof.conversation import Call, Item, Reply, Request, Unknown, Usage
from turnproof.standalone.fragments.turns import Turn
from turnproof.standalone.scene import Scene
from turnproof.standalone.steps import written_reply
from turnproof.transcript.turns import ObservedTurn


def fixed_turn(scene: Scene) -> Turn:
    if scene.finding.stage == "request":
        return replace(scene.recorded_turn, upstream_requests=_correct_upstream_requests(scene))
    turn = scene.turn
    written = written_reply(turn.protocol, turn.request, _correct_reply(turn), turn.exchange.url)
    body = b"".join(written.chunks)
    return replace(scene.recorded_turn, status=200, content_type=written.content_type, body=body, is_cut=False)


def _correct_reply(turn: ObservedTurn) -> Reply:
    said = turn.said or turn.reply
    items = []
    for place, item in enumerate(said.items):
        if isinstance(item, Call):
            item = replace(item, call_id=f"call_{place}")
        items.append(item)
    return Reply("fixed", tuple(items), said.stop or "end", said.usage or Usage(1, 1))


def _correct_upstream_requests(scene: Scene) -> list[object]:
    requests = []
    for asked in scene.turn.attempt.model_requests:
        request = Request(asked.hop.request.model, _correct_history(scene), scene.turn.request.instructions)
        requests.append(json.loads(jsonio.encode(asked.protocol.client_side.write_request(request).body)))
    return requests


def _correct_history(scene: Scene) -> tuple[Item, ...]:
    items = []
    for entry in scene.context.expected:
        if not entry.optional and not isinstance(entry.item, Unknown):
            items.append(replace(entry.item, group=None))
    return tuple(items)

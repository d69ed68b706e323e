"""The last turn of a script as a correct server would have made it, written with the mock's own writers.

A check that does not pass on this could never exit with 0.
"""

from __future__ import annotations

import json
from dataclasses import replace

from turnproof import jsonio
from turnproof.conversation import Call, Item, Reply, Request, Unknown, Usage
from turnproof.standalone.fragments.turns import Turn
from turnproof.standalone.scene import Scene
from turnproof.standalone.steps import written_reply


def mended_turn(scene: Scene) -> Turn:
    recorded = scene.steps[-1].recorded
    if scene.finding.stage == "request":
        return replace(recorded, upstream_requests=_requests(scene))
    turn = scene.turn
    said = turn.said or replace(turn.reply, failure=None)
    items = tuple(_with_id(item, place) for place, item in enumerate(said.items))
    reply = Reply("mended", items, said.stop or "end", said.usage or Usage(1, 1))
    written = written_reply(turn.protocol, turn.request, reply, turn.exchange.url)
    return replace(recorded, status=200, content_type=written.content_type, body=b"".join(written.chunks), is_cut=False)


def _with_id(item: Item, place: int) -> Item:
    return replace(item, call_id=f"call_{place}") if isinstance(item, Call) else item


def _requests(scene: Scene) -> list[object]:
    requests = []
    for asked in scene.turn.attempt.model_requests:
        items = [entry.item for entry in scene.context.expected if not entry.optional]
        known = tuple(replace(item, group=None) for item in items if not isinstance(item, Unknown))
        request = Request(asked.hop.request.model, known, scene.turn.request.instructions)
        requests.append(json.loads(jsonio.encode(asked.protocol.write_request(request).body)))
    return requests

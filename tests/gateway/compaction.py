"""`POST /v1/responses/compact`."""

import time
from copy import deepcopy
from dataclasses import replace

from gateway import responses, sealing, translate, wire
from gateway.core import Item, Usage, new_id

_PROMPT = "Sum up the conversation so far, for a colleague who will take it over."


async def compact(turn):
    turn.ask = translate.read_ask(turn)
    items, compactor = translate.history(turn), turn.apply("compactor", "model")
    if compactor == "upstream":
        body = responses.write_request(turn.ask, items)
        body = {key: body[key] for key in ("model", "instructions", "input") if key in body}
        async with wire.call_upstream(turn, "POST", f"{responses.PATH}/compact", body) as response:
            await wire.raise_for_status(response)
            return wire.json_response(turn, await wire.read_json(response))
    if compactor == "model":
        summary, usage = await _summarise(turn, items)
        window = [*(item for item in items if item.kind == "user"), sealing.seal([Item("assistant", summary)])]
    else:
        window, usage = [sealing.seal(sealing.unsealed([*turn.earlier, *turn.ask.items]))], Usage()
    window = turn.apply("window", window)
    for item in window:
        responses.name_item(item)
    document = {"id": new_id("resp_"), "object": "response.compaction", "created_at": int(time.time())}
    output = [responses.write_item(item) for item in window]
    return wire.json_response(turn, {**document, "output": output, "usage": responses.write_usage(usage)})


async def _summarise(turn, items):
    upstream = translate.PROTOCOLS[turn.upstream]
    body = deepcopy(upstream.write_request(replace(turn.ask, stream=False), [*items, Item("user", _PROMPT)]))
    async with wire.call_upstream(turn, "POST", upstream.PATH, body) as response:
        await wire.raise_for_status(response)
        events = list(upstream.read_reply(await wire.read_json(response)))
    usage = next((event.value for event in events if event.kind == "usage"), Usage())
    return "".join(event.value for event in events if event.kind == "text"), usage

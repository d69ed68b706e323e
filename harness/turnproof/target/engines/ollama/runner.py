"""What Ollama takes for its runner: the process that has the model, and gives raw text for a prompt.

This interface is private to Ollama. Its server renders the prompt and parses the text itself.
"""

from __future__ import annotations

import codecs
import json
from collections.abc import Sequence
from contextlib import aclosing
from functools import partial

from aiohttp import web

from turnproof.jsonio import Json, Object, as_object, parse_or_none
from turnproof.protocols.shapes import argument_problem
from turnproof.target.engines.bridge import Bridge
from turnproof.target.engines.gguf import CONTEXT

_READY, _LAUNCHED = 0, 2  # the states of a runner
_COMMIT = 2  # the last operation of loading
_DONE_REASONS = {"stop": 0, "length": 1}


class Runner:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._vocabulary = bridge.vocabulary
        self._status = _LAUNCHED

    async def handle(self, request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        document = {key.lower(): value for key, value in as_object(parse_or_none(body)).items()}
        if path == "/health":
            return web.json_response({"status": self._status, "progress": 1})
        if path == "/load":
            if document.get("operation") == _COMMIT:
                self._status = _READY
            return web.json_response({"Success": True, "Memory": {}})
        if path == "/completion":
            return await self._complete(request, document)
        return web.Response(status=404)

    async def _complete(self, request: web.BaseRequest, completion: Object) -> web.StreamResponse:
        asked = self._engine_request(completion)
        response = web.StreamResponse()
        await response.prepare(request)

        async def send(line: Object) -> None:
            await response.write(json.dumps(line).encode() + b"\n")

        decoder = codecs.getincrementaldecoder("utf-8")("replace")  # a runner holds half a character back
        count = 0
        admits = partial(self._fits_format, completion.get("format"))
        async with aclosing(self._bridge.steps(asked, admits)) as steps:
            async for step in steps:
                count += len(step.tokens)
                shown = step.tokens[:-1] if step.finish == "stop" else step.tokens  # the token that ends a turn is not
                if text := decoder.decode(self._vocabulary.bytes_of(shown)):
                    await send({"content": text})
                if step.finish in _DONE_REASONS:
                    counts = {"prompt_eval_count": asked["prompt_tokens"], "eval_count": count}
                    await send({"done": True, "done_reason": _DONE_REASONS[step.finish], **counts})
                elif step.finish:  # a runner writes its error into the stream as plain text
                    await response.write(b"The runner has failed.\n")
        return response

    def _engine_request(self, completion: Object) -> Object:
        prompt, options = completion["prompt"], as_object(completion.get("options"))
        limit = options.get("num_predict", 0)
        asked = {
            "prompt": prompt,
            "prompt_tokens": len(prompt.encode(errors="replace")),
            "max_tokens": limit if 0 < limit <= CONTEXT else None,  # with no limit, Ollama gives 10 contexts
            "temperature": options.get("temperature", 0),  # Go leaves out a zero
            "top_p": options.get("top_p", 0),
            "stop": options.get("stop"),
        }
        if completion.get("grammar"):
            asked["constraint"] = {"kind": "json", "rules": json.dumps(completion.get("format"))}
        return asked

    async def _fits_format(self, schema: Json, free: Sequence[int], bound: Sequence[int]) -> bool:
        """A runner's grammar is made of this schema, and binds from the first token on."""
        value = parse_or_none(self._vocabulary.decode([*free, *bound[:-1]]))
        return value is not None and not argument_problem(as_object(schema), value)

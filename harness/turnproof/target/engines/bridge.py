"""The mock's partner for an engine that hands over only its prompt, and asks for tokens.

It answers the mock's questions of `protocols/engine/` in the engine's place. Texts are spelt in the stand-in
vocabulary. The samples that show the model's syntax are rendered with its maker's template, as transformers does it.
So the engine's own renderer has no say in what the model writes, and cannot hide a fault of its parser.
"""

from __future__ import annotations

import json
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

import aiohttp
import jinja2

from turnproof.chat_templates.renderer import compile_template
from turnproof.jsonio import Object, as_object, objects, parse_or_none
from turnproof.target.engines.base import RouteError
from turnproof.target.engines.settings import markers_of, model_of
from turnproof.target.engines.vocabulary import END, Vocabulary
from turnproof.target.model import Route

# Whether the request's constraint admits a reply, from the tokens of its reasoning and those of the rest.
Admits = Callable[[Sequence[int], Sequence[int]], Awaitable[bool]]


@dataclass(frozen=True, slots=True)
class Step:
    tokens: list[int]
    finish: str | None  # `stop`, `length` or `error`


def new_session() -> aiohttp.ClientSession:
    """For the bridges of one run. A reply may be slow on purpose."""
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(), read_bufsize=2**24)


class Bridge:
    def __init__(self, route: Route, mock_url: str, session: aiohttp.ClientSession) -> None:
        model = model_of(route)
        self.template_text = model.template_text()
        self.vocabulary = Vocabulary(markers_of(route, self.template_text), model.special_tokens)
        self._url = f"{mock_url}/engine/generate"
        self._session = session
        try:
            self._template = compile_template(self.template_text)
        except jinja2.TemplateSyntaxError as error:
            raise RouteError(f"{model.template}:{error.lineno}: this is not valid Jinja: {error.message}") from None
        self._render_once = lru_cache(maxsize=256)(self._render)

    async def steps(self, request: Object, admits: Admits) -> AsyncGenerator[Step]:
        """`request` has the `prompt`, the `constraint`, and those sampling options that the engine shows."""
        asked = {**request, "end": END}
        while True:
            async with self._session.post(self._url, json=asked) as reply:
                if reply.content_type == "text/event-stream":
                    async for line in reply.content:
                        event = as_object(parse_or_none(line.removeprefix(b"data:")))
                        if "tokens" in event:
                            yield Step(event["tokens"], event.get("finish"))
                    return
                question = await reply.json()
            if "render" in question:
                samples = question["render"].items()
                asked["rendered"] = {name: self._render_once(json.dumps(messages)) for name, messages in samples}
            elif "spell" in question:
                texts = question["spell"].items()
                asked["spelt"] = {name: await self._spell(text, asked, admits) for name, text in texts}
            else:  # the mock knows no such turn
                yield Step([], "error")
                return

    def _render(self, sample: str) -> str | None:
        messages = [_as_transformers_takes_it(message) for message in json.loads(sample)]
        with suppress(Exception):  # the template's own; the mock then does without
            return self._template.render(
                messages=messages,
                tools=None,
                add_generation_prompt=messages[-1]["role"] != "assistant",
                bos_token=END,
                eos_token=END,
                enable_thinking=True,
                thinking=True,
                strftime_now=datetime.now().strftime,
            )
        return None

    async def _spell(self, text: Object, asked: Object, admits: Admits) -> Object:
        free = self.vocabulary.encode("".join(text["free"]), split=text["split"])
        bound = self.vocabulary.encode("".join(text["bound"]), split=text["split"])
        if text["ends"]:
            bound.append(self.vocabulary.id_of(text["end"]))
        tokens = (free + bound)[: text["limit"]]
        return {
            "tokens": tokens,
            "text": self.vocabulary.decode(tokens),
            "whole": len(tokens) == len(free + bound),
            "admitted": not asked.get("constraint") or await admits(free, bound),
        }


def _as_transformers_takes_it(message: Object) -> Object:
    """Arguments are an object there, and each maker has a name of its own for reasoning."""
    for call in objects(message.get("tool_calls")):
        call["function"]["arguments"] = parse_or_none(call["function"]["arguments"])
    if thought := message.get("reasoning"):
        return {**message, "reasoning_content": thought, "thinking": thought}
    return message

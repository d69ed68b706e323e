"""An engine core for vLLM that has no model, and asks turnproof's mock for each token. It runs in vLLM's environment.

It builds on private interfaces of vLLM. `protocols/engine` describes what it sends and receives.
"""

from __future__ import annotations

import asyncio
import json
import os
import traceback
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from types import SimpleNamespace
from typing import Any

import aiohttp
import numpy
from vllm.entrypoints.launchers.api_server.entry import main as serve  # noqa: F401 - for the launcher
from vllm.platforms import current_platform
from vllm.v1.engine import EngineCoreOutput, EngineCoreOutputs, FinishReason
from vllm.v1.engine.core_client import EngineCoreClient
from vllm.v1.outputs import LogprobsLists
from vllm.v1.structured_output import StructuredOutputManager
from vllm.v1.structured_output.request import StructuredOutputRequest, get_structured_output_key

_FINISHES = {"stop": FinishReason.STOP, "length": FinishReason.LENGTH, "error": FinishReason.ERROR}
_MOST_REMEMBERED = 256  # prompts that were rendered, and have not reached the engine yet
_TURNS_OF_THE_LOOP = 8  # that the API server gets to take a step, since it merges those that are waiting


def install() -> None:
    """Put the scripted core in place of the real one."""
    for owner, name, stand_in in (
        (EngineCoreClient, "make_async_mp_client", staticmethod(ScriptedCore)),
        (type(current_platform), "check_and_update_config", classmethod(lambda *_: None)),  # it looks for kernels
    ):
        getattr(owner, name)  # raises if it is gone
        setattr(owner, name, stand_in)


class ScriptedCore:
    def __init__(self, vllm_config: Any, renderer: Any, **_: Any) -> None:
        self.resources = SimpleNamespace(engine_dead=False, stop_requested=False)
        self.engine_ranks_managed = [0]
        self._config, self._renderer, self._tokenizer = vllm_config, renderer, renderer.get_tokenizer()
        self._special = dict(zip(self._tokenizer.all_special_tokens, self._tokenizer.all_special_ids, strict=True))
        self._render_chat, renderer.render_chat_async = renderer.render_chat_async, self._render_and_remember
        self._rendered: dict[tuple[int, ...], tuple[Any, Any]] = {}  # what the template was given, by the prompt
        self._outputs: asyncio.Queue[Any] = asyncio.Queue()
        self._playing: dict[str, asyncio.Task[None]] = {}

    # What vLLM's API server calls.

    async def add_request_async(self, request: Any) -> None:
        self._playing[request.request_id] = task = asyncio.create_task(self._play_or_fail(request))
        task.add_done_callback(lambda _: self._playing.pop(request.request_id))

    async def get_output_async(self) -> Any:
        return await self._outputs.get()

    async def abort_requests_async(self, request_ids: list[str]) -> None:
        for task in filter(None, map(self._playing.get, request_ids)):
            task.cancel()

    async def get_supported_tasks_async(self) -> tuple[str, ...]:
        return ("generate",)

    async def reset_mm_cache_async(self) -> None:
        """There is none."""

    def get_kv_event_sources(self) -> dict[int, Any]:
        return {}

    def shutdown(self, timeout: float | None = None) -> None:
        """The launcher kills the whole server."""

    # Watching the chat template.

    async def _render_and_remember(self, conversations: Any, params: Any, *rest: Any, **named: Any) -> Any:
        try:
            given, prompts = await self._render_chat(conversations, params, *rest, **named)
        except Exception as error:
            if failure := _failure_of_template(error):
                async with self._post({**_template_input(conversations[0], params), "failure": failure}) as reply:
                    await reply.read()
            raise
        for messages, prompt in zip(given, prompts, strict=True):
            self._rendered[tuple(map(int, prompt["prompt_token_ids"]))] = messages, params
        while len(self._rendered) > _MOST_REMEMBERED:
            del self._rendered[next(iter(self._rendered))]
        return given, prompts

    # Playing a request.

    async def _play_or_fail(self, request: Any) -> None:
        try:
            await self._play(request)
        except Exception:
            traceback.print_exc()
            self._outputs.put_nowait(_step(request, [], FinishReason.ERROR))

    async def _play(self, request: Any) -> None:
        prompt, sampling = list(map(int, request.prompt_token_ids)), request.sampling_params
        messages, params = self._rendered.get(tuple(prompt), (None, None))  # gpt-oss has no template
        kind, rules = get_structured_output_key(sampling.structured_outputs) if _is_bound(sampling) else (None, "")
        asked = {
            **(_template_input(messages, params) if params else {}),
            **{name: getattr(sampling, name) for name in ("max_tokens", "temperature", "top_p", "stop")},
            "prompt": self._decode(prompt),
            "prompt_tokens": len(prompt),
            "end": self._decode([self._tokenizer.eos_token_id]),
            "constraint": kind and {"kind": kind.name.lower(), "rules": rules},
        }
        while True:
            async with self._post(asked) as reply:
                reply.raise_for_status()
                if reply.content_type == "text/event-stream":
                    return await self._take_steps(request, reply)
                question = await reply.json()
            if "render" in question:
                asked["rendered"] = {
                    name: await self._render(turn, params) for name, turn in question["render"].items()
                }
            else:
                grammar = kind and await self._compile(request)
                asked["spelt"] = {
                    name: self._spell(text, grammar, sampling.max_tokens) for name, text in question["spell"].items()
                }

    async def _take_steps(self, request: Any, reply: aiohttp.ClientResponse) -> None:
        async for line in reply.content:
            step = json.loads(line.removeprefix(b"data:")) if line.strip() else {}
            if "tokens" in step:
                tokens, finish = step["tokens"], _FINISHES.get(step.get("finish", ""))
                self._outputs.put_nowait(_step(request, tokens, finish))
                for _ in range(_TURNS_OF_THE_LOOP):
                    await asyncio.sleep(0)

    def _post(self, body: dict[str, Any]) -> Any:
        data = json.dumps(body, default=_as_json)
        return self._session.post(f"{os.environ['UPSTREAM_URL']}/engine/generate", data=data)

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(headers={"content-type": "application/json"}, read_bufsize=2**24)

    # Answering the mock's questions.

    async def _render(self, messages: list[Any], params: Any) -> str | None:
        is_open = messages[-1]["role"] != "assistant"
        options = {**params.chat_template_kwargs, "add_generation_prompt": is_open}
        with suppress(Exception):  # the template's own; the mock then does without
            _, prompt = await self._renderer.render_messages_async(
                messages, replace(params, chat_template_kwargs=options)
            )
            return str(prompt["prompt"]) if "prompt" in prompt else self._decode(prompt["prompt_token_ids"])
        return None

    def _spell(self, text: dict[str, Any], grammar: Any, limit: int | None) -> dict[str, Any]:
        free, bound = (self._encode(text[part], split=text["split"]) for part in ("free", "bound"))
        bound += [self._markers.get(text["end"], self._tokenizer.eos_token_id)] if text["ends"] else []
        tokens = (free + bound)[:limit]
        return {
            "tokens": tokens,
            "text": self._decode(tokens),
            "whole": len(tokens) == len(free + bound),
            "admitted": grammar is None or len(grammar.validate_tokens(bound)) == len(bound),
        }

    def _encode(self, parts: Sequence[str], *, split: bool) -> list[int]:
        """Mistral's tokenizers never make a control token from its text, so a part that is one is looked up."""
        tokens: list[int] = []
        for part in parts:
            known = self._special.get(part)
            tokens += self._tokenizer.encode(part, add_special_tokens=False) if known is None else [known]
        return self._split(tokens) if split else tokens

    def _split(self, tokens: Sequence[int]) -> list[int]:
        """A lone word beside markers keeps its tokens, since it may be a part of them: `<|close|>think<|sep|>`."""
        pieces: list[int] = []
        for are_markers, group in groupby(tokens, key=set(self._markers.values()).__contains__):
            run = list(group)
            if are_markers or self._decode(run).isalpha():
                pieces += run
            else:
                pieces += [piece for token in run for piece in self._characters(token)]
        return pieces

    def _characters(self, token: int) -> list[int]:
        text = self._decode([token])
        if not text.isascii():
            return [token]
        pieces = [piece for character in text for piece in self._tokenizer.encode(character, add_special_tokens=False)]
        return pieces if self._decode(pieces) == text else [token]

    @cached_property
    def _markers(self) -> dict[str, int]:
        return {**self._special, **self._tokenizer.get_added_vocab()}

    def _decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(map(int, tokens)), skip_special_tokens=False))

    async def _compile(self, request: Any) -> Any:
        """The request's constraint as a grammar, by the backend that vLLM has chosen for it."""
        constraint = StructuredOutputRequest.from_sampling_params(request.sampling_params)
        stand_in = SimpleNamespace(
            request_id=request.request_id, sampling_params=request.sampling_params, structured_output_request=constraint
        )
        await asyncio.to_thread(self._grammars.grammar_init, stand_in)
        while not constraint.is_grammar_ready:
            await asyncio.sleep(0.002)
        if isinstance(constraint.grammar, Exception):
            raise constraint.grammar
        return constraint.grammar

    @cached_property
    def _grammars(self) -> Any:
        """The model's stand-in claims a larger vocabulary than its tokenizer has, and a grammar needs the real one."""
        config = copy(self._config)
        config.model_config = copy(config.model_config)
        config.model_config.get_vocab_size = lambda: len(self._tokenizer)
        return StructuredOutputManager(config)


def _step(request: Any, tokens: list[int], finish: Any) -> Any:
    """One step of the engine. From vLLM 0.36 on, its log probabilities stand beside the outputs, and not in each."""
    output = EngineCoreOutput(request.request_id, tokens, finish_reason=finish)
    step = EngineCoreOutputs(outputs=[output])
    logprobs = _certain(tokens, request.sampling_params.logprobs)
    if hasattr(step, "packed_logprobs"):
        step.packed_logprobs = logprobs and logprobs._replace(cu_num_generated_tokens=[0, len(tokens)])
    else:
        output.new_logprobs = logprobs
    return step


def _certain(tokens: list[int], alternatives: int | None) -> Any:
    """Log probabilities, where they are asked for. Each token is certain, and the alternatives are made up."""
    if alternatives is None or not tokens:
        return None
    ids = numpy.array([[token, token, *range(alternatives)][: alternatives + 1] for token in tokens])
    return LogprobsLists(ids, numpy.where(ids == ids[:, :1], 0.0, -30.0), numpy.ones(len(tokens), dtype=int))


def _is_bound(sampling: Any) -> bool:
    return bool(sampling.structured_outputs) and not sampling.structured_outputs.all_constraints_none()


def _template_input(messages: Any, params: Any) -> dict[str, Any]:
    options = dict(params.chat_template_kwargs)
    return {"messages": messages, "tools": options.pop("tools", None), "template_options": options}


def _failure_of_template(error: BaseException) -> dict[str, Any] | None:
    """vLLM raises an error of its own from the template's."""
    if (cause := error.__cause__) is None:
        return None
    is_meant = type(cause).__name__ == "TemplateError" or type(cause).__module__.startswith("mistral_common")
    return {"message": f"{type(cause).__name__}: {cause}", "meant": is_meant}


def _as_json(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    return list(value) if hasattr(value, "__iter__") else str(value)

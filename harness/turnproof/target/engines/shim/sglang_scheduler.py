"""A scheduler for SGLang that has no model, and takes each token from turnproof. It runs in SGLang's environment.

SGLang's HTTP server renders the prompt and sends its tokens here. The reply's tokens go to its detokenizer, and from
there to its parsers. The messages between them are private to SGLang. `relay.py` describes the talk with turnproof.
"""

from __future__ import annotations

import asyncio
import json
import multiprocessing
import sys
import traceback
from array import array
from concurrent.futures import Future
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

import transformers
import zmq.asyncio


class _AbsentTorchvision:
    """SGLang always imports torchvision, for images. None fits a build of PyTorch for CPUs alone."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_for_images = name.partition(".")[0] == "torchvision" or name.endswith(".exact_gpu_image_preprocess")
        return ModuleSpec(name, self, is_package=True) if is_for_images else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> Any:
        return MagicMock(name=spec.name)

    def exec_module(self, module: Any) -> None:
        """It has no code."""


if find_spec("torchvision") is None:
    transformers.utils.is_torchvision_available()  # it remembers the answer
    sys.meta_path.insert(0, _AbsentTorchvision())

from sglang.srt.constrained.base_grammar_backend import InvalidGrammarObject, create_grammar_backend  # noqa: E402
from sglang.srt.entrypoints.http_server import launch_server  # noqa: E402
from sglang.srt.managers import io_struct  # noqa: E402
from sglang.srt.managers.incremental_detokenize import DetokenizeHeader  # noqa: E402
from sglang.srt.parser.reasoning_parser import ReasoningParser  # noqa: E402
from sglang.srt.runtime_context import publish  # noqa: E402
from sglang.srt.server_args import prepare_server_args  # noqa: E402
from sglang.srt.utils import kill_itself_when_parent_died  # noqa: E402
from sglang.srt.utils.network import get_zmq_socket  # noqa: E402

_CONSTRAINTS = {"json": "json_schema", "regex": "regex", "ebnf": "ebnf", "structural_tag": "structural_tag"}
_FAILURE = {"type": "abort", "message": "The engine has failed.", "status_code": 500, "err_type": "InternalServerError"}
_SECONDS_BETWEEN_STEPS = 0.001  # or the server would merge them


def install() -> None:
    """SGLang spawns its processes, for CUDA's sake. A fork need not import it all again."""
    multiprocessing.set_start_method("fork", force=True)
    multiprocessing.set_start_method = lambda *_, **__: None


def serve() -> None:
    launch_server(prepare_server_args(sys.argv[1:]), run_scheduler_process_func=_run_scheduler)


def _run_scheduler(server_args: Any, port_args: Any, *rest: Any, **_: Any) -> None:
    kill_itself_when_parent_died()
    publish(server_args, role="detokenizer")  # which, like this, has the settings and no device
    ready_pipe = next(each for each in rest if hasattr(each, "send"))
    asyncio.run(_Scheduler(server_args, port_args).run(ready_pipe))


class _Scheduler:
    def __init__(self, server_args: Any, port_args: Any) -> None:
        folder = Path(server_args.model_path)
        self._config = json.loads((folder / "config.json").read_bytes())
        self._relay_port = int((folder / "relay-port").read_text())
        self._requests = get_zmq_socket(zmq.asyncio.Context(), zmq.PULL, port_args.scheduler_input_ipc_name, False)
        self._outputs = get_zmq_socket(zmq.Context(), zmq.PUSH, port_args.detokenizer_ipc_name, False)
        self._grammars = _grammar_backend(server_args, self._config)
        self._playing: dict[str, asyncio.Task[None]] = {}

    async def run(self, ready_pipe: Any) -> None:
        context = self._config["max_position_embeddings"]
        limits = dict.fromkeys(("max_total_num_tokens", "max_req_len", "max_req_input_len"), context)
        ready_pipe.send({"status": "ready", "startup_time": None, **limits})
        while True:
            message = await io_struct.async_sock_recv(self._requests)
            if isinstance(message, io_struct.TokenizedGenerateReqInput):
                self._playing[message.rid] = asyncio.create_task(self._play_or_fail(_Reply(message, self._outputs)))
            elif isinstance(message, io_struct.AbortReq):
                for name in filter(message.matches, self._playing):
                    self._playing[name].cancel()

    async def _play_or_fail(self, reply: _Reply) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._relay_port, limit=2**26)
        try:
            await self._play(reply, reader, writer)
        except asyncio.CancelledError:
            reply.send([], {"type": "abort", "message": "Aborted", "status_code": None, "err_type": None})
        except Exception:
            traceback.print_exc()
            reply.send([], _FAILURE)
        finally:
            writer.close()
            del self._playing[reply.request.rid]

    async def _play(self, reply: _Reply, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request, sampling = reply.request, reply.request.sampling_params
        constraint = _constraint_of(sampling)
        asked = {
            "tokens": list(request.input_ids),
            "max_tokens": sampling.max_new_tokens,
            "stop": sampling.stop_strs,
            "top_p": sampling.top_p,
            "temperature": 0 if sampling.top_k == 1 else sampling.temperature,  # as SGLang writes a temperature of 0
            "constraint": constraint,
        }
        writer.write(json.dumps(asked).encode() + b"\n")
        while True:
            word, *numbers = (await reader.readline()).decode().split()
            tokens = list(map(int, numbers))
            if word == "try":
                writer.write(b"yes\n" if await self._admits(request, constraint, tokens[1:]) else b"no\n")
            elif word == "say":
                reply.send(tokens, None)
                await asyncio.sleep(_SECONDS_BETWEEN_STEPS)
            elif word == "stop":
                # The detokenizer keeps the token that ends a call of gpt-oss, and knows it by its real id.
                is_kept = tokens[-1] == self._config["end_of_call_id"]
                return reply.send(tokens, {"type": "stop", "matched": None if is_kept else tokens[-1]})
            elif word == "length":
                return reply.send(tokens, {"type": "length", "length": reply.length + len(tokens)})
            else:
                return reply.send([], _FAILURE)

    async def _admits(self, request: Any, constraint: Any, tokens: list[int]) -> bool:
        """SGLang's own grammar is asked, which also knows where the reasoning ends."""
        kind = "full_assistant_ebnf" if request.sampling_params.ebnf_full_assistant else constraint["kind"]
        key = self._grammars.get_request_grammar_key(
            (kind, constraint["rules"]), input_ids=request.input_ids, thinking_budget=None
        )
        grammar, _ = self._grammars.get_cached_or_future_value(key, request.require_reasoning)
        if isinstance(grammar, Future):
            grammar = await asyncio.wrap_future(grammar)
            if isinstance(grammar, InvalidGrammarObject):
                raise ValueError(grammar.error_message)
            self._grammars.set_cache(key, grammar.copy())
        try:
            for token in tokens:
                grammar.accept_token(token)
        except ValueError:
            return False
        return True


def _constraint_of(sampling: Any) -> dict[str, str] | None:
    for kind, field in _CONSTRAINTS.items():
        if (rules := getattr(sampling, field)) is not None:
            return {"kind": kind, "rules": rules}
    return None


def _grammar_backend(server_args: Any, config: dict[str, Any]) -> Any:
    tokenizer = transformers.AutoTokenizer.from_pretrained(server_args.model_path)
    think_end = None
    if server_args.reasoning_parser:
        parser = ReasoningParser(model_type=server_args.reasoning_parser, stream_reasoning=False, tokenizer=tokenizer)
        think_end = parser.detector.get_think_end_token_ids(tokenizer)
    return create_grammar_backend(server_args, tokenizer, config["vocab_size"], set(config["eos_token_id"]), think_end)


class _Reply:
    """The steps of one request, as the detokenizer takes them."""

    def __init__(self, request: Any, outputs: Any) -> None:
        self.request, self._outputs = request, outputs
        self.length = 0

    def send(self, tokens: list[int], finish: dict[str, Any] | None) -> None:
        request, sampling = self.request, self.request.sampling_params
        header = DetokenizeHeader(
            prompt_tail_ids=array("q", request.input_ids[-5:]),
            skip_special_tokens=sampling.skip_special_tokens,
            spaces_between_special_tokens=sampling.spaces_between_special_tokens,
            no_stop_trim=sampling.no_stop_trim,
            http_worker_ipc=request.http_worker_ipc,
        )
        counts = dict.fromkeys(("cached_tokens", "retraction_count", "image_tokens", "audio_tokens", "video_tokens"), 0)
        stats = io_struct.RequestOutputStats(
            prompt_tokens=len(request.input_ids), cached_tokens_details=None, time_stats=None, **counts
        )
        fields = dict.fromkeys(io_struct.BatchTokenIDOutput.__struct_fields__) | {
            "rids": [request.rid],
            "finished_reasons": [finish],
            "output_ids_flat": array("q", tokens),
            "output_ids_offsets": [0, len(tokens)],
            "detokenize_headers": None if self.length else [header],
            "request_stats": [stats],
            "reasoning_tokens": [0],
            "completion_tokens": [self.length + len(tokens)],
        }
        self.length += len(tokens)
        io_struct.sock_send(self._outputs, io_struct.BatchTokenIDOutput(**fields))

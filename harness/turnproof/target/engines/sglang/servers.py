"""The servers of a scripted SGLang."""

from __future__ import annotations

import json
import re
from pathlib import Path

from turnproof.files import write_atomically
from turnproof.jsonio import Object
from turnproof.net.http import Client
from turnproof.target.engines.base import advice_on_version
from turnproof.target.engines.bridge import Bridge, new_session
from turnproof.target.engines.forks import TINY_LLAMA, ForkedServers, added_token, tokenizer_config
from turnproof.target.engines.programs import find_program, python_of, run_python
from turnproof.target.engines.relay import Relay
from turnproof.target.engines.settings import model_of
from turnproof.target.engines.sglang.installing import KNOWN_TO_WORK
from turnproof.target.engines.vocabulary import END, Vocabulary
from turnproof.target.model import Route, Target

_VERSION = "import importlib.metadata; print(importlib.metadata.version('sglang'))"
_SETTINGS = {
    "HF_HUB_OFFLINE": "1",
    "SGLANG_HOST_IP": "127.0.0.1",
    "SPT_NOENV": "1",  # or naming a process would overwrite the mark by which it is ended
    "TMPDIR": "$SCRATCH",  # for its sockets
}


class SglangServers(ForkedServers):
    title = "SGLang"
    unknown_parser = re.compile(r"-parser: invalid choice")

    def __init__(self, target: Target, mock_url: str, client: Client) -> None:
        python = python_of(find_program("sglang", "sglang"))
        self.version = run_python(python, "ask SGLang for its version", _VERSION)
        self.advice = advice_on_version(self.title, self.version, KNOWN_TO_WORK)
        self._mock_url = mock_url
        self._relays: dict[str, Relay] = {}
        super().__init__(target, mock_url, client, python=python, core="sglang_scheduler", env=_SETTINGS)

    async def open(self) -> None:
        self._session = new_session()
        await super().open()

    async def arguments_for(self, route: Route, folder: Path) -> list[str]:
        model = model_of(route)
        bridge = Bridge(route, self._mock_url, self._session)
        relay = self._relays[route.name or ""] = Relay(bridge)
        write_atomically(folder / "relay-port", str(await relay.start()))
        write_atomically(folder / "chat_template.jinja", bridge.template_text)
        for name, document in _model_files(bridge.vocabulary, harmony=route.syntax.harmony).items():
            write_atomically(folder / name, json.dumps(document))
        arguments = [f"--model-path={folder}", f"--tool-call-parser={model.parser}"]
        if model.reasoning_parser:
            arguments.append(f"--reasoning-parser={model.reasoning_parser}")
        return [*arguments, "--device=cpu", "--skip-server-warmup", "--log-level=warning", *model.args]

    async def stop(self, route_name: str) -> None:
        await super().stop(route_name)
        await self._relays.pop(route_name).stop()

    async def close(self) -> None:
        await super().close()
        for relay in self._relays.values():
            await relay.stop()
        await self._session.close()


def _model_files(vocabulary: Vocabulary, *, harmony: bool) -> dict[str, Object]:
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": True}
    ids = {text: token for token, text in enumerate(vocabulary.plain_tokens())}
    added = [
        added_token(vocabulary.id_of(each), each, special=each in vocabulary.special) for each in vocabulary.markers
    ]
    ends = [END, "<|return|>", "<|call|>"] if harmony else [END]
    config = {
        **TINY_LLAMA,
        "vocab_size": len(vocabulary),
        "eos_token_id": [vocabulary.id_of(end) for end in ends],
        "end_of_call_id": vocabulary.id_of("<|call|>") if harmony else None,
    }
    return {
        "config.json": config,
        "tokenizer_config.json": tokenizer_config(END),
        "tokenizer.json": {
            "model": {"type": "BPE", "vocab": ids, "merges": []},
            "added_tokens": added,
            "pre_tokenizer": byte_level,
            "decoder": byte_level,
        },
    }

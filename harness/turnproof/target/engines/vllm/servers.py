"""The servers of a scripted vLLM."""

from __future__ import annotations

import asyncio
import re
from functools import cache, partial
from pathlib import Path

from turnproof.net.http import Client
from turnproof.target.engines.base import advice_on_version
from turnproof.target.engines.forks import ForkedServers
from turnproof.target.engines.programs import own_folder
from turnproof.target.engines.vllm.environment import KNOWN_TO_WORK, find_environment, stand_in_tokenizer
from turnproof.target.engines.vllm.models import arguments_for
from turnproof.target.model import Route, Target

_SETTINGS = {
    "VLLM_TARGET_DEVICE": "cpu",
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_ENABLE_RESPONSES_API_STORE": "1",
    "VLLM_LOGGING_LEVEL": "WARNING",
}


class VllmServers(ForkedServers):
    title = "vLLM"
    unknown_parser = re.compile(
        r"invalid (tool call|reasoning) parser|(Tool|Reasoning) parser '.*' not found|not been registered"
    )

    def __init__(self, target: Target, mock_url: str, client: Client) -> None:
        self._vllm = find_environment()
        self.version = self._vllm.version
        self.advice = advice_on_version(self.title, self.version, KNOWN_TO_WORK)
        self._stand_in = cache(partial(stand_in_tokenizer, self._vllm.python))
        env = {**_SETTINGS, "VLLM_CACHE_ROOT": str(own_folder("vllm") / "cache")}
        super().__init__(target, mock_url, client, python=self._vllm.python, core="vllm_core", env=env)

    async def arguments_for(self, route: Route, folder: Path) -> list[str]:
        return await asyncio.to_thread(arguments_for, route, folder, self._vllm, self._stand_in)

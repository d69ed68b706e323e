"""Rendering a template, which is a stranger's code: in Jinja's sandbox, in a process of its own, and within limits."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

from turnproof.chat_templates.finding import ChatTemplate, Source
from turnproof.errors import TargetError
from turnproof.jsonio import Object

SECONDS = 2  # on the CPU, for one rendering
SECONDS_IN_ALL = 60  # for all renderings of one template
MOST_CHARACTERS = 200_000  # of a prompt
MOST_MEGABYTES = 512
NOON = datetime(2026, 1, 15, 12)  # what `strftime_now` tells by default, so that each check is the same
_LIMITS = {
    "characters": f"it made a prompt of over {MOST_CHARACTERS:,} characters from a short conversation",
    "memory": f"it took over {MOST_MEGABYTES} MB of memory",
}


class Unrenderable(TargetError):
    """The template does not compile, or has passed a limit."""


@dataclass(frozen=True, slots=True)
class Rendering:
    prompt: str = ""
    error: str = ""  # what the template raised, with its line
    is_refusal: bool = False  # it raised on purpose


class Sandbox:
    def __init__(self, template: ChatTemplate) -> None:
        self._template = template
        self._processes: dict[Source, _Process] = {}
        self._seconds = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.stop()

    def render(
        self,
        messages: Sequence[Object],
        tools: Sequence[Object] | None,
        *,
        opens_reply: bool,
        reasons: bool = False,
        now: datetime = NOON,
    ) -> Rendering:
        """If the model `reasons`, that is switched on. Otherwise the template has its own default."""
        source = self._template.source_for(has_tools=tools is not None)
        if source not in self._processes:
            self._processes[source] = _Process(source)
            self._processes[source].compile()
        variables = {"messages": messages, "tools": tools, "documents": None, "add_generation_prompt": opens_reply}
        if reasons:
            variables |= {"enable_thinking": True, "thinking": True}  # templates know it by one name or the other
        began = time.monotonic()
        answer = self._processes[source].ask({"variables": self._template.tokens | variables, "now": now.isoformat()})
        self._seconds += time.monotonic() - began
        if self._seconds > SECONDS_IN_ALL:
            raise Unrenderable(f"{source.place}: its renderings took over {SECONDS_IN_ALL} s in all.")
        if failure := answer.get("failure"):
            line = f" (line {failure['line']})" if failure["line"] else ""
            return Rendering(error=failure["message"] + line, is_refusal=failure["meant"])
        return Rendering(answer["prompt"])


class _Process:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-S", Path(__file__).with_name("renderer.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            text=True,
        )

    def compile(self) -> None:
        limits = {"seconds": SECONDS, "characters": MOST_CHARACTERS, "bytes": MOST_MEGABYTES * 2**20}
        if failure := self.ask({"source": self._source.text, **limits}).get("failure"):
            line = f", line {failure['line']}" if failure["line"] else ""
            raise Unrenderable(f"{self._source.place}{line}: this is not valid Jinja: {failure['message']}")

    def ask(self, request: Object) -> Object:
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):  # then no answer comes either
            print(json.dumps(request), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            status = self._process.wait()
            why = f"it took over {SECONDS} s" if status == -signal.SIGPROF else f"its process ended with {status}"
            raise Unrenderable(f"{self._source.place}: the template was stopped, since {why}.")
        answer: Object = json.loads(line)
        if "limit" in answer:
            raise Unrenderable(f"{self._source.place}: the template was stopped, since {_LIMITS[answer['limit']]}.")
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.communicate()


def _environment() -> dict[str, str]:
    """What Python needs to start and to find Jinja, and none of the user's keys."""
    needed = {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "PYTHONHOME") if name in os.environ}
    return needed | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}

"""A program that renders one chat template as transformers does. It imports nothing of turnproof.

Each line on its input is JSON, and gets one line of JSON in answer. The first has the template's `source` and the
limits. Each further one has the `variables` of a rendering and the time `now`. An answer has the `prompt`, or else a
`failure` of the template or the `limit` that it passed. A rendering that takes too long ends the process.
"""

from __future__ import annotations

import json
import resource
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

_LONGEST_MESSAGE = 500


class Refusal(jinja2.TemplateError):
    """The template's own `raise_exception`."""


class GenerationTag(Extension):
    """`{% generation %}` marks the model's tokens for training, and changes no text."""

    tags = {"generation"}  # noqa: RUF012 - as Jinja declares it

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        body = parser.parse_statements(("name:endgeneration",), drop_needle=True)
        return nodes.CallBlock(self.call_method("body"), [], [], body, lineno=line)

    def body(self, caller: Callable[[], str]) -> str:
        return caller()


def raise_exception(message: object) -> NoReturn:
    raise Refusal(str(message))


def tojson(
    value: Any, ensure_ascii: bool = False, indent: Any = None, separators: Any = None, sort_keys: bool = False
) -> str:
    """Jinja's own would sort the keys, and escape for HTML."""
    return json.dumps(value, ensure_ascii=ensure_ascii, indent=indent, separators=separators, sort_keys=sort_keys)


def compile_template(source: str) -> jinja2.Template:
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=[GenerationTag, loopcontrols]
    )
    environment.filters["tojson"] = tojson
    environment.globals["raise_exception"] = raise_exception
    return environment.from_string(source)


def render(template: jinja2.Template, request: dict[str, Any], most_characters: int) -> dict[str, Any]:
    now = datetime.fromisoformat(request["now"])
    pieces, length = [], 0
    try:
        for piece in template.generate(request["variables"], strftime_now=lambda format: now.strftime(format)):
            pieces.append(piece)
            length += len(piece)
            if length > most_characters:
                return {"limit": "characters"}
    except Exception as error:
        return answer_to(error)
    return {"prompt": "".join(pieces)}


def answer_to(error: Exception) -> dict[str, Any]:
    if isinstance(error, MemoryError):
        return {"limit": "memory"}
    # Jinja puts the template's own lines into the traceback.
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"]
    if isinstance(error, jinja2.TemplateSyntaxError):
        lines.append(error.lineno)
    words = error.message if isinstance(error, jinja2.TemplateError) else str(error)
    message = words if isinstance(error, Refusal | jinja2.TemplateSyntaxError) else f"{type(error).__name__}: {words}"
    failure = {"message": str(message)[:_LONGEST_MESSAGE], "meant": isinstance(error, Refusal)}
    return {"failure": {**failure, "line": lines[-1] if lines else None}}


def main() -> None:
    setup = json.loads(input())
    with suppress(ValueError, OSError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (setup["bytes"], setup["bytes"]))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The timer counts time on the CPU, and its signal ends the process even within one long operation.
    signal.setitimer(signal.ITIMER_PROF, setup["seconds"])
    try:
        template = compile_template(setup["source"])
    except Exception as error:
        print(json.dumps(answer_to(error)), flush=True)
        return
    print("{}", flush=True)
    for line in sys.stdin:
        signal.setitimer(signal.ITIMER_PROF, setup["seconds"])
        print(json.dumps(render(template, json.loads(line), setup["characters"])), flush=True)


if __name__ == "__main__":
    main()

"""How a target's server is installed, configured and started, as text for a bug report."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from string import Template

from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import MASK, is_sensitive
from turnproof.documents import read_text
from turnproof.errors import InputError
from turnproof.target.loading import BUILT_IN
from turnproof.target.model import Start, Target
from turnproof.target.secrets import secrets_of

_LONGEST_FILE = 8_000  # characters
_VARIABLES = {
    "UPSTREAM_URL": "the upstream, which is http://127.0.0.1:8900 for a script",
    "PORT": "a free port",
    "SCRATCH": "an empty folder",
    "SERVER_FOLDER": "the folder that the server is installed in",
    "SECRET": "any made-up key",
}
# A setting in a file or on a command line, such as `api_key: VALUE`, `KEY=VALUE` or `--token VALUE`.
_SETTING = re.compile(
    r"""(?P<name>--[\w-]+(?= +[^-\s])|[\w-]+(?=["']? *[:=]))["']?[ :=]+"""
    r"""(?P<value>"[^"\n]*"|'[^'\n]*'|(?:Bearer |Basic )?[^\s"',{\[][^\s,]*)"""
)
# A path from the root, but not that of a URL or one after a variable.
_FOLDERS = re.compile(r"""(?<![^\s"'=:,])(?:/[^\s"'/:,]+)+/""")


def setup_of(target: Target) -> str:
    """Empty for a server that turnproof does not start. Variables stay unfilled."""
    start = target.start
    if start is None:
        return ""
    text = "\n\n".join(_sections(start))
    if not _is_built_in(start):  # those have only made-up keys, which a reader needs
        text = _without_secrets(text, target, start)
    named = set(Template(text).get_identifiers())
    meanings = [f"# ${name} is {meaning}." for name, meaning in _VARIABLES.items() if name in named]
    return "\n\n".join(filter(None, ["\n".join(meanings), text]))


def _is_built_in(start: Start) -> bool:
    return start.folder == BUILT_IN.resolve()


def _sections(start: Start) -> Iterator[str]:
    command = start.command if isinstance(start.command, str) else " ".join(map(_quoted, start.command))
    if start.install:
        yield f"# Install it:\n{start.install.strip()}"
    for name in start.templates:
        yield from _file(start.folder / name, f"$SCRATCH/{Path(name).name}, with the variables filled in")
    if _is_built_in(start):
        for name in re.findall(r"configs/[\w.-]+", command):
            yield from _file(start.folder / name, name)
    exports = [f"export {name}={_quoted(value)}" for name, value in start.env.items()]
    yield "\n".join(["# Start it:", *exports, command.strip().removeprefix("exec ")])


def _quoted(word: str) -> str:
    """For a shell, which is still to fill in its variables."""
    return '"' + re.sub(r'(["`\\])', r"\\\1", word) + '"' if "$" in word else shlex.quote(word)


def _file(path: Path, where: str) -> Iterator[str]:
    with suppress(InputError):  # a replay may lack the file
        text = read_text(path).strip()
        yield f"# Save this as {where}:\n{text if len(text) <= _LONGEST_FILE else '# (too long to show)'}"


def _without_secrets(text: str, target: Target, start: Start) -> str:
    """Also without the folders of this machine."""
    spelt_out = {name: value for name, value in start.env.items() if "$" not in value}
    text = Redactor(secrets_of(target, {**os.environ, **spelt_out})).text(text)
    return _FOLDERS.sub(_without_local_folder, _SETTING.sub(_masked, text))


def _masked(setting: re.Match[str]) -> str:
    value = setting["value"]
    if not is_sensitive(setting["name"].lstrip("-")) or re.fullmatch(r"""["']?[\w -]{0,7}\$\{?\w+\}?["']?""", value):
        return setting[0]
    quote = value[0] if value[0] in "\"'" else ""
    return setting[0].removesuffix(value) + quote + MASK + quote


def _without_local_folder(found: re.Match[str]) -> str:
    """A route such as /v1/models is no folder here, and stays."""
    top = Path(*Path(found[0]).parts[:2])
    return ".../" if top.is_dir() else found[0]

"""Running a real client once, in a scratch folder with a scratch home, and with nothing of the user's environment."""

from __future__ import annotations

import asyncio
import base64
import os
import re
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from string import Template

from turnproof import jsonio
from turnproof.clients.link import CaseError
from turnproof.clients.real.installing import folder_of
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.real.task import task_of
from turnproof.target.processes import Workspace, arguments_of
from turnproof.transcript.script import Exit, Script

_KEY = "made-up"
_BYTES_KEPT = 20_000  # of the end of each output
_LARGEST_OUTPUT = 100_000_000  # a client that writes more is stopped
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


async def run_client(client: ClientFile, script: Script, url: str, model: str, is_over: Callable[[], bool]) -> Exit:
    """It is stopped when its time is up, or once `is_over` says so."""
    workspace = Workspace()
    try:
        scratch = workspace.folder
        env = _prepare(client, script, scratch, url, model)
        arguments = arguments_of(client.command, env)
        stdout, stderr = scratch / "out", scratch / "err"
        try:
            with stdout.open("wb") as out, stderr.open("wb") as err:
                process = workspace.start(arguments, scratch / "work", env, out, err)
        except (OSError, ValueError) as error:
            raise CaseError(f"The command of the client `{client.name}` cannot be run.", f"{error}.") from None

        give_up = time.monotonic() + client.timeout * max(1, len(script.turns) // 10)
        while (status := process.poll()) is None:
            writes_too_much = max(stdout.stat().st_size, stderr.stat().st_size) > _LARGEST_OUTPUT
            if time.monotonic() >= give_up or is_over() or writes_too_much:
                break
            await asyncio.sleep(0.02)
        workspace.stop(grace=0)

        places = {str(scratch): "$SCRATCH", env["CLIENT_FOLDER"]: "$CLIENT_FOLDER", env["HERE"]: "$HERE"}
        return Exit(status, _end_of(stdout, places), _end_of(stderr, places), client.prints_answer)
    finally:
        workspace.remove(grace=0)


def _prepare(client: ClientFile, script: Script, scratch: Path, url: str, model: str) -> dict[str, str]:
    """Write the client's files, and give its environment."""
    case = script.case
    task = task_of(script)
    installed = folder_of(client)
    for name in ("home", "work", "tmp"):
        (scratch / name).mkdir()
    (scratch / "task.json").write_bytes(jsonio.encode(task))
    for result in task["results"]:
        if client.abilities.image_call and "image" in result:
            (scratch / "work" / "picture.png").write_bytes(base64.b64decode(result["image"].partition("base64,")[2]))
    programs = [installed / "bin", installed / "node_modules" / ".bin", os.environ.get("PATH", os.defpath)]
    env = {
        "PATH": os.pathsep.join(map(str, programs)),
        "NODE_PATH": str(installed / "node_modules"),
        "HOME": str(scratch / "home"),
        "TMPDIR": str(scratch / "tmp"),
        "LANG": "C.UTF-8",
        "NO_COLOR": "1",
        "DO_NOT_TRACK": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
        # A client that honours these reaches no other host, since the relay refuses to be a proxy.
        **dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), url),
        **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1,localhost"),
        **dict.fromkeys(("BASE_URL", "OPENAI_BASE_URL"), f"{url}/v1"),
        **dict.fromkeys(("ROOT_URL", "ANTHROPIC_BASE_URL"), url),
        **dict.fromkeys(("API_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"), _KEY),
        **_variables_of_sdk(case.protocol.vendor, url),
        "MODEL": client.model or model,
        "TASK": task["prompts"][0] if task["prompts"] else "",
        "TASK_FILE": str(scratch / "task.json"),
        "PROTOCOL": case.protocol.name,
        "MODE": "stream" if case.stream else "plain",
        "HISTORY": case.history.value,
        "HERE": str(client.folder),
        "CLIENT_FOLDER": str(installed),
    }
    for name, value in (*client.env.items(), *client.env_for.get(case.protocol.name, {}).items()):
        env[name] = Template(value).safe_substitute(env)
    for name, text in client.files.items():
        path = scratch / "home" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).safe_substitute(env), encoding="utf-8")
    return env


def _variables_of_sdk(vendor: str, url: str) -> dict[str, str]:
    """Only the case's own vendor gets these, since an agent may choose its provider by the keys that it finds."""
    amazon = {"AWS_ACCESS_KEY_ID": _KEY, "AWS_SECRET_ACCESS_KEY": _KEY, "AWS_DEFAULT_REGION": "us-east-1"}
    by_vendor = {
        "google": {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": _KEY},
        "amazon": {"AWS_ENDPOINT_URL": url, **amazon},
        "ollama": {"OLLAMA_HOST": url},
    }
    return by_vendor.get(vendor, {})


def _end_of(output: Path, places: Mapping[str, str]) -> str:
    """With names in place of this machine's folders, so that a report can be published."""
    with output.open("rb") as file:
        file.seek(max(0, output.stat().st_size - _BYTES_KEPT))
        text = _COLOUR.sub("", file.read().decode(errors="replace"))
    for folder, name in places.items():
        text = text.replace(f"{folder}/", f"{name}/")
    return text

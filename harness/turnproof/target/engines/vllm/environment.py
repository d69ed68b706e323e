"""Finding the vLLM that is to be tested: the user's own, or else the one that `turnproof install-vllm` set up."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from turnproof.errors import TargetError
from turnproof.target.launch import servers_folder

KNOWN_TO_WORK = ("0.34.0", "0.35.0", "0.36.0")
INSTALLED_VERSION = "0.35.0"
STAND_IN = "ibm-granite/granite-4.0-350m"  # whose tokenizer stands in where a route names none
QUIET = {"VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}

_DESCRIBE = """
import importlib.metadata, importlib.util, json
folders = [importlib.util.find_spec(name).submodule_search_locations[0] for name in ("vllm", "mistral_common")]
print(json.dumps([importlib.metadata.version("vllm"), *folders]))
"""
_DOWNLOAD = """
import sys, huggingface_hub
try:
    print(huggingface_hub.snapshot_download(sys.argv[1], allow_patterns=sys.argv[2:], local_files_only=True))
except OSError:
    print(huggingface_hub.snapshot_download(sys.argv[1], allow_patterns=sys.argv[2:]))
"""


def own_folder() -> Path:
    return servers_folder() / "vllm-scripted"


@dataclass(frozen=True, slots=True)
class Environment:
    python: Path
    version: str
    package: Path
    mistral_package: Path

    def source_file(self, name: str) -> Path | None:
        """A file of vLLM's source. A wheel has no templates, so there they come from the source that was installed."""
        return next(
            (path for top in (self.package.parent, own_folder() / "source") if (path := top / name).is_file()), None
        )

    def advice(self) -> str:
        """For a failure that may come from a change in vLLM's private interfaces."""
        if self.version in KNOWN_TO_WORK:
            return ""
        return (
            f" This is vLLM {self.version}. The scripted engine builds on private interfaces of vLLM, which may have "
            f"moved. It is known to work with {', '.join(KNOWN_TO_WORK)}."
        )


def find_environment() -> Environment:
    places = [str(Path(sys.executable).parent), os.environ.get("PATH", ""), str(own_folder() / "bin")]
    program = shutil.which("vllm", path=os.pathsep.join(places))
    if program is None:
        raise TargetError(
            "No vLLM is installed. Activate the environment that has yours, or run `turnproof install-vllm`."
        )
    python = _python_of(Path(program))
    version, package, mistral_package = json.loads(run_python(python, "find vLLM's packages", _DESCRIBE))
    return Environment(python, version, Path(package), Path(mistral_package))


def _python_of(program: Path) -> Path:
    """The one beside it, or else the one that its first line names."""
    beside = program.resolve().with_name("python")
    return beside if beside.exists() else Path(program.read_text(errors="replace").splitlines()[0].removeprefix("#!"))


def stand_in_tokenizer(python: Path) -> Path:
    """Its file, which is downloaded once into Hugging Face's cache."""
    purpose = f"download the tokenizer of {STAND_IN}"
    return Path(run_python(python, purpose, _DOWNLOAD, STAND_IN, "tokenizer.json"), "tokenizer.json")


def run_python(python: Path, purpose: str, code: str, *arguments: str) -> str:
    """The last line that the code prints."""
    try:
        done = subprocess.run(
            [python, "-c", code, *arguments],
            cwd=Path(__file__).parent,
            env=os.environ | QUIET,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise TargetError(f"Cannot {purpose}: `{python}` cannot be run: {error.strerror}.") from None
    if done.returncode:
        raise TargetError(f"Cannot {purpose}: {''.join(done.stderr.strip().splitlines()[-1:])}")
    return "".join(done.stdout.splitlines()[-1:])

"""Finding the vLLM that is to be tested: the user's own, or else the one that `turnproof install` set up."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from turnproof.target.engines.programs import find_program, own_folder, python_of, run_python

KNOWN_TO_WORK = ("0.34.0", "0.35.0", "0.36.0")
INSTALLED_VERSION = "0.36.0"
STAND_IN = "ibm-granite/granite-4.0-350m"  # whose tokenizer stands in where a route names none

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


@dataclass(frozen=True, slots=True)
class Environment:
    python: Path
    version: str
    package: Path
    mistral_package: Path

    def source_file(self, name: str) -> Path | None:
        """A file of vLLM's source. A wheel has no templates, so there they come from the source that was installed."""
        for top in (self.package.parent, own_folder("vllm") / "source"):
            if (top / name).is_file():
                return top / name
        return None


def find_environment() -> Environment:
    python = python_of(find_program("vllm", "vllm"))
    version, package, mistral_package = json.loads(run_python(python, "find vLLM's packages", _DESCRIBE))
    return Environment(python, version, Path(package), Path(mistral_package))


def stand_in_tokenizer(python: Path) -> Path:
    """Its file, which is downloaded once into Hugging Face's cache."""
    purpose = f"download the tokenizer of {STAND_IN}"
    return Path(run_python(python, purpose, _DOWNLOAD, STAND_IN, "tokenizer.json"), "tokenizer.json")

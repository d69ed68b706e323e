"""Setting up an SGLang that can run without a GPU, kernels or weights, in a folder that holds nothing else."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path

from turnproof.errors import InputError
from turnproof.target.engines.programs import check_version, installing, is_installed, own_folder, run_installer

KNOWN_TO_WORK = ("1.0.1",)
_PACKAGE = "python/sglang"
# What its HTTP server imports. SGLang's own list has CUDA's packages, which take 10 GB.
_REQUIREMENTS = """
torch==2.13.0 transformers==5.19.0 xgrammar==0.2.9 compressed-tensors==0.18.0 openai==2.8.0 openai-harmony==0.0.4
aiohttp anthropic blake3 dill einops fastapi gguf IPython jsonschema meteorjson mistral_common msgspec orjson
partial_json_parser pillow prometheus-client psutil pybase64 python-multipart pyzmq requests scipy sentencepiece
setproctitle soundfile tiktoken uvicorn uvloop xxhash zstandard
"""


def install(source: str | Path | None, say: Callable[[str], None]) -> Path:
    source = source or KNOWN_TO_WORK[-1]
    folder = own_folder("sglang")
    if isinstance(source, str):
        check_version(source, KNOWN_TO_WORK[-1])
    elif not (source / _PACKAGE).is_dir():
        raise InputError(f"{source} is no checkout of SGLang: it has no {_PACKAGE}.")
    if is_installed(folder, source):
        return folder
    say(f"Installing SGLang {source} in {folder}. That takes a few minutes.")
    package = f"sglang=={source}" if isinstance(source, str) else f"--editable={source / 'python'}"
    with installing(folder, source):
        run_installer(sys.executable, "-m", "venv", folder)
        pip = (folder / "bin" / "python", "-m", "pip", "install", "--quiet")
        run_installer(*pip, "--no-warn-conflicts", *_REQUIREMENTS.split())
        run_installer(*pip, "--no-deps", package)
    return folder

"""Model servers that run without weights, each behind the interface in `base`.

To add one, give it a folder here that exports an `ENGINE` and has a `schema.json` for its key in target files. Name it
in `NAMES`, add a built-in target, and run `python scripts/update_docs.py`.
"""

from __future__ import annotations

from importlib import import_module

from turnproof.target.engines.base import Engine

NAMES = ("vllm", "llama_cpp", "ollama", "sglang")  # each is a folder's name, and a key of target files


def by_name(name: str) -> Engine:
    engine: Engine = import_module(f"{__name__}.{name}").ENGINE
    return engine

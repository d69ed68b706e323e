"""SGLang's own HTTP server and detokenizer, over `shim/sglang_scheduler.py`, a scheduler that plays the mock model."""

from __future__ import annotations

from pathlib import Path

from turnproof.documents import Node
from turnproof.target.engines.base import Engine
from turnproof.target.engines.settings import Model, common_settings, complete_route
from turnproof.target.engines.sglang.installing import install
from turnproof.target.engines.sglang.servers import SglangServers


def read_model(node: Node, folder: Path) -> Model:
    model = Model(parser=node.get("parser"), **common_settings(node, folder))
    if model.template is None:
        raise node.error("the model needs `family` or `template`, or no prompt can be made for it.")
    return model


ENGINE = Engine(
    name="sglang",
    title="SGLang",
    protocols=("responses", "chat", "messages"),
    merges_tokens=True,
    read_model=read_model,
    complete_route=complete_route,
    find_servers=SglangServers,
    install=install,
)

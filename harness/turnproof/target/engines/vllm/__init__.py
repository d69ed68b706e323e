"""vLLM's own API server over `shim/vllm_core.py`, an engine core that plays the mock model."""

from turnproof.target.engines.base import Engine
from turnproof.target.engines.settings import complete_route
from turnproof.target.engines.vllm.installing import install
from turnproof.target.engines.vllm.servers import VllmServers
from turnproof.target.engines.vllm.settings import read_model

ENGINE = Engine(
    name="vllm",
    title="vLLM",
    protocols=("responses", "chat", "messages"),
    merges_tokens=True,
    read_model=read_model,
    complete_route=complete_route,
    find_servers=VllmServers,
    install=install,
)

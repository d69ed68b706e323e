"""vLLM's own API server over an engine core that plays the mock model.

The programs in `shim/` run in vLLM's environment, and import nothing of turnproof.
"""

from turnproof.target.engines.base import Engine
from turnproof.target.engines.vllm.servers import VllmServers
from turnproof.target.engines.vllm.settings import complete_route, read_model

ENGINE = Engine(
    name="vllm",
    title="vLLM",
    protocols=("responses", "chat", "messages"),
    read_model=read_model,
    complete_route=complete_route,
    find_servers=VllmServers,
)

"""Running built-in cases against the test gateway, all in this process."""

import os
import socket
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from gateway import Gateway
from gateway.fake_model import fake_model
from gateway.faults import FAULTS
from gateway.variants import SYSTEM_PROMPT, VARIANTS
from support import suite
from turnproof import protocols
from turnproof.combining.packs import combined_cases
from turnproof.run.session import RunOptions, Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import find_scenarios, load_scenario
from turnproof.target.model import Route, Target

CLIENTS = ("responses", "chat", "messages", "mistral-conversations")
LIVE = "live"
KEY = {"authorization": "Bearer made-up-key-of-the-client"}
# Set it to run every case in every pairing, and to probe each faulty gateway afresh.
THOROUGH = bool(os.environ.get("TURNPROOF_THOROUGH"))


@cache
def cases_of(client):
    """The cases of a protocol by id: the built-in ones, and those of the one scenario that stands for a user's."""
    own = map(load_scenario, find_scenarios(Path(__file__).with_name("scenarios")))
    written = [case for scenario in (*suite(), *own) for case in expand(scenario, [client])]
    return {case.id: case for case in (*written, *combined_cases(protocols.by_name(client)))}


@contextmanager
def bench(
    upstream,
    switches=(),
    *,
    timeout=None,
    without=(),
    probed_as=None,
    clients=(),
    keep_steps=False,
    system_prompt=False,
    reruns=False,
    **route,
):
    """Give a function that runs a case through a gateway with these switches, and returns what the session does.

    With `probed_as`, a protocol, the gateway is taken to answer the first probes as a correct one does.
    With `keep_steps`, findings have their scripts.
    """
    chosen = [{**FAULTS, **VARIANTS}[each] if isinstance(each, str) else each for each in switches]
    options = RunOptions(keep_steps=keep_steps, clients=tuple(clients), reruns=reruns)
    probed = probes_of_correct_gateway(probed_as) if probed_as else None
    # The target needs the gateway's port, and the gateway can start only once the target's session has a mock.
    with reserved_port() as port:
        target = Target(
            name="test-gateway",
            given="test-gateway",
            url=f"http://127.0.0.1:{port}",
            routes=(Route(model="mock-model", protocols=CLIENTS, **{"headers": KEY, **route}),),
            mocked=upstream != LIVE,
            timeout=timeout,
            system_prompt=SYSTEM_PROMPT if "declared-system-prompt" in switches else system_prompt,
        )
        with Session(target, options) as session:
            servers = AsyncExitStack()

            async def start_servers():
                model_url = await session.services.start_mock() or await servers.enter_async_context(fake_model())
                speaks = "chat" if upstream == LIVE else upstream
                await servers.enter_async_context(Gateway(model_url, speaks, chosen, port=port, without=without))
                return model_url

            model_url = session.loop_thread.run(start_servers())
            if probed:
                session.services.assume_endpoint(None, probed_as, replace(probed, url=target.url, mock_url=model_url))
            try:
                yield session.run
            finally:
                session.loop_thread.run(servers.aclose())


@cache
def probes_of_correct_gateway(protocol):
    with bench("pass") as run:
        session = run.__self__
        return session.loop_thread.run(session.services.endpoint(None, protocol))


@contextmanager
def reserved_port():
    """It is bound and not listening, so a server can listen on it, and the system gives it to nobody else."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]

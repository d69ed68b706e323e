"""Running built-in cases against the test gateway, all in this process."""

import os
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from gateway import Gateway
from gateway.fake_model import fake_model
from gateway.faults import FAULTS
from gateway.variants import SYSTEM_PROMPT, VARIANTS
from support import suite
from turnproof.run.session import RunOptions, Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import find_scenarios, load_scenario
from turnproof.target.model import Route, Target

CLIENTS = ("responses", "chat", "messages", "mistral-conversations")
LIVE = "live"
KEY = {"authorization": "Bearer made-up-key-of-the-client"}
# Set it to run every case in every pairing, and to probe each faulty gateway afresh.
THOROUGH = bool(os.environ.get("TURNPROOF_THOROUGH"))
_PROBED = {}  # what the probes found of a correct gateway, by the client's protocol


@cache
def cases_of(client):
    """The cases of a protocol by id: the built-in ones, and those of the one scenario that stands for a user's."""
    own = map(load_scenario, find_scenarios(Path(__file__).with_name("scenarios")))
    return {case.id: case for scenario in (*suite(), *own) for case in expand(scenario, [client])}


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
    if probed_as and probed_as not in _PROBED:
        with bench("pass") as run:
            first = run.__self__
            _PROBED[probed_as] = first.loop_thread.run(first.services.endpoint(None, probed_as))
    target = Target(
        name="test-gateway",
        given="test-gateway",
        url="http://127.0.0.1",  # the gateway's port is known only once the mock has one
        routes=(Route(model="mock-model", protocols=CLIENTS, **{"headers": KEY, **route}),),
        mocked=upstream != LIVE,
        timeout=timeout,
        system_prompt=SYSTEM_PROMPT if "declared-system-prompt" in switches else system_prompt,
    )
    chosen = [{**FAULTS, **VARIANTS}[each] if isinstance(each, str) else each for each in switches]
    with Session(target, RunOptions(keep_steps=keep_steps, clients=tuple(clients), reruns=reruns)) as session:
        stack = AsyncExitStack()

        async def start():
            model = await session.services.start_mock() or await stack.enter_async_context(fake_model())
            speaks = "chat" if upstream == LIVE else upstream
            gateway = await stack.enter_async_context(Gateway(model, speaks, chosen, without=without))
            session.services._target = replace(target, url=gateway.url)
            if probed_as:
                session.services.url = gateway.url
                session.services._endpoints[None, probed_as, None] = replace(
                    _PROBED[probed_as], url=gateway.url, mock_url=model
                )

        session.loop_thread.run(start())
        try:
            yield session.run
        finally:
            session.loop_thread.run(stack.aclose())

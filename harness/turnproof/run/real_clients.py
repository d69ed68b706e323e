"""Playing a case with a real client, such as an SDK or a coding agent.

The client calls a relay, which hands each request on to the target. If the client then breaks a rule, the case is
played again with only the mock behind the relay. That tells the client's own faults from those that the server caused.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from turnproof.clients.link import CaseError
from turnproof.clients.network import NetworkLink
from turnproof.clients.real.loading import ClientFile
from turnproof.clients.real.process import run_client
from turnproof.clients.real.relay import Relay
from turnproof.judge.verdict import judge
from turnproof.net.server import Server
from turnproof.run.services import RunServices
from turnproof.target.model import Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Transcript
from turnproof.transcript.script import Exit, RealClient, Script


class RealClients:
    def __init__(self, clients: Iterable[ClientFile]) -> None:
        self._clients = {client.name: client for client in clients}
        self._mock_alone = RunServices(Target("reference", "reference", mocked=True))
        # By client and protocol: the error of a first run that made no request, or None if it made one.
        self._first_runs: dict[tuple[str, str], CaseError | None] = {}

    async def close(self) -> None:
        await self._mock_alone.close()

    async def play(self, script: Script, facts: TargetFacts, link: NetworkLink, *, direct: bool) -> Transcript:
        """`direct` is whether the link leads straight to the mock, with no server in between."""
        transcript = await self._play_once(script, facts, link, direct=direct)
        if direct or not any(finding.party == "client" for finding in judge(transcript).findings):
            return transcript
        assert transcript.script and transcript.script.client
        broken_alone = await self._rules_broken_alone(script, facts.model, link)
        client = replace(transcript.script.client, alone=broken_alone)
        return replace(transcript, script=replace(script, client=client))

    async def _rules_broken_alone(self, script: Script, model: str, link: NetworkLink) -> list[str]:
        url = await self._mock_alone.start_mock()
        assert url
        to_mock = replace(link, services=self._mock_alone, url=url, headers={}, log=None)
        transcript = await self._play_once(script, TargetFacts(model, mocked=True), to_mock, direct=True)
        return sorted({finding.rule for finding in judge(transcript).findings})

    async def _play_once(self, script: Script, facts: TargetFacts, link: NetworkLink, *, direct: bool) -> Transcript:
        assert script.case.client
        client = self._clients[script.case.client.name]
        key = client.name, script.case.protocol.name
        if error := self._first_runs.get(key):
            raise error  # a client that hangs would cost its whole time in every case
        relay = Relay(script, facts, link)
        server = Server(relay.handle)
        await server.start()
        try:
            end = await run_client(client, script, server.url, facts.model, relay.is_over)
            await relay.wait_until_idle()
        finally:
            await server.stop()
            await relay.close()
            unplaced = await link.close(script.marker)
        if relay.error:
            raise relay.error
        end = replace(end, output=link.redactor.text(end.output), errors=link.redactor.text(end.errors))
        if all(hop.turn is None for hop in relay.hops):
            error = _never_asked(client, end)
            self._first_runs.setdefault(key, error)
            raise error
        self._first_runs[key] = None
        return Transcript((*relay.hops, *unplaced), replace(script, client=RealClient(direct, end)), facts)


def _never_asked(client: ClientFile, end: Exit) -> CaseError:
    how = f"did not end in {client.timeout:g} s" if end.status is None else f"ended with status {end.status}"
    summary = f"The client `{client.name}` {how}, and never asked for the scenario's task."
    if not end.last_lines:
        return CaseError(summary, "It printed nothing.")
    return CaseError(summary, "\n".join(["It printed:", *end.last_lines]))

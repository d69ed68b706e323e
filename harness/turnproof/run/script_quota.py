"""Which findings get a script. A run has thousands of findings, and a report shows few scripts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from turnproof.judge.findings import Finding
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript

_FIRST_SCRIPTS = 2
_MOST_FIRST_TRIES = 6  # a finding that no script can show is not tried in every case


@dataclass(slots=True)
class _Tally:
    tries: int = 0
    scripts: int = 0
    shortest: int = 0  # the size of the shortest case that counts as done

    def has_room_for(self, size: int) -> bool:
        is_among_first = self.scripts < _FIRST_SCRIPTS and self.tries < _MOST_FIRST_TRIES
        return is_among_first or size < self.shortest

    def count(self, size: int, *, has_script: bool) -> None:
        self.tries += 1
        if has_script and not self.scripts:
            self.shortest = size  # shorter cases without a script do not keep a longer one from getting one
        elif has_script or not self.scripts:
            self.shortest = min(size, self.shortest or size)
        self.scripts += has_script


class ScriptQuota:
    """Of the findings with one symptom on one route and transport, the first few get one, and then only shorter ones.

    Each finding of a reproducer gets one.
    """

    def __init__(self, target: Target) -> None:
        self._target = target
        self._tallies: defaultdict[object, _Tally] = defaultdict(_Tally)

    def with_scripts(self, findings: Sequence[Finding], transcript: Transcript, mock_url: str) -> tuple[Finding, ...]:
        return tuple(replace(each, script=self._script(each, transcript, mock_url)) for each in findings)

    def _script(self, finding: Finding, transcript: Transcript, mock_url: str) -> str:
        from turnproof.standalone import script_for  # a run without findings need not load it

        assert transcript.script
        case = transcript.script.case
        if case.client:
            return ""
        if case.scenario.id.startswith("reproducer"):
            return script_for(transcript, finding, self._target, mock_url)
        tally = self._tallies[finding.symptom, case.route, case.protocol.name, case.stream, case.socket]
        size = _size_up_to(finding.turn, transcript)
        if not tally.has_room_for(size):
            return ""
        script = script_for(transcript, finding, self._target, mock_url)
        tally.count(size, has_script=bool(script))
        return script


def _size_up_to(turn: int, transcript: Transcript) -> int:
    """The bytes that a script would hold: what the client sent, and what the model answered."""
    size = 0
    for hop in transcript.hops:
        if hop.turn and hop.turn <= turn:
            size += len(hop.exchange.request_body if hop.callee == "server" else hop.exchange.body)
    return size

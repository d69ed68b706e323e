"""Which findings get a standalone script. A run has thousands of findings, and a report shows few scripts.

Findings are alike if they have one symptom on one route and transport. The first few of those get a script. After
that, one gets a script only if its case is shorter than those before it. Each finding of a reproducer gets one. A whole
combined case gets none, since its script would be long, and show many things at once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from turnproof.combining.features import is_crowded
from turnproof.judge.findings import Finding
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript

_FIRST_SCRIPTS = 2
_MOST_FIRST_ATTEMPTS = 6  # a finding that no script can show is not attempted in every case


@dataclass(slots=True)
class _Tally:
    """What was done for the findings that are alike."""

    attempts: int = 0
    scripts: int = 0
    shortest: int = 0  # the size of the shortest case with a script, or while there is none, of any attempt

    def has_room_for(self, size: int) -> bool:
        is_among_first = self.scripts < _FIRST_SCRIPTS and self.attempts < _MOST_FIRST_ATTEMPTS
        return is_among_first or size < self.shortest

    def count(self, size: int, *, has_script: bool) -> None:
        self.attempts += 1
        if has_script:
            self.shortest = min(size, self.shortest or size) if self.scripts else size
            self.scripts += 1
        elif not self.scripts:
            self.shortest = min(size, self.shortest or size)


class ScriptQuota:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._tallies: defaultdict[object, _Tally] = defaultdict(_Tally)

    def with_scripts(self, findings: Sequence[Finding], transcript: Transcript, mock_url: str) -> tuple[Finding, ...]:
        return tuple(replace(each, script=self._script(each, transcript, mock_url)) for each in findings)

    def _script(self, finding: Finding, transcript: Transcript, mock_url: str) -> str:
        from turnproof.standalone import script_for  # a run without findings need not load it

        assert transcript.script
        case = transcript.script.case
        if case.client or is_crowded(case.scenario.packed or ()):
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
        if not hop.turn or hop.turn > turn:
            continue
        if hop.callee == "server":
            size += len(hop.exchange.request_body)
        else:
            size += len(hop.exchange.body)
    return size

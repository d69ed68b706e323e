"""A recording, or the two of a gateway's two sides, as the one transcript that `check` judges and `import` reads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from turnproof.cassette.about import read_facts
from turnproof.cassette.loading import Malformed, Unreadable
from turnproof.cassette.readers import Recording
from turnproof.cassette.secrets import secrets_in
from turnproof.judge.gaps import Gap
from turnproof.recordings.pairing import AMBIGUOUS, NOT_FOUND, Paired, pair
from turnproof.recordings.scripts import find_script
from turnproof.recordings.sides import Address
from turnproof.report.wording import count, protocol_title, some_of
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.model import Recorder, Transcript
from turnproof.transcript.refused import REFUSED
from turnproof.transcript.turns import Observed

_MOST_TURNS = 8
_TRY_THE_GATEWAY = (
    "If a valid turn was refused through a gateway, capture its other side too, "
    "or play the turn through it with `turnproof import FILE --target=...`."
)


@dataclass(frozen=True, slots=True)
class Capture:
    recordings: dict[Path, Recording]
    paired: Paired
    transcript: Transcript

    @property
    def name(self) -> str:
        return " + ".join(map(str, self.recordings))

    @property
    def joins_files(self) -> bool:
        """Whether its files are the two sides of one gateway, and not recordings that have nothing in common."""
        front, back = ({each.file for each in side} for side in (self.paired.sides.front, self.paired.sides.back))
        return bool(back) and front.isdisjoint(back)

    @property
    def gap(self) -> Gap | None:
        """Why the capture cannot pass, although nothing may be found in it."""
        if self.paired.sides.undecided:
            first, second = self.paired.sides.undecided
            advice = f"Name the gateway with --gateway={first.name} or --gateway={second.name}."
            if first == second:
                advice = 'Give each line a `url`, or a `side` that is "client" or "upstream".'
            summary = "The capture has both sides of a gateway, and nothing in it shows which is which."
            return Gap("history-unseen", summary, advice)
        has_a_pair = any(hop.callee == "model" for hop in self.paired.hops)
        if AMBIGUOUS in self.paired.unseen or (NOT_FOUND in self.paired.unseen and not has_a_pair):
            advice = "A capture with times, such as a HAR file, tells them apart."
            return Gap("history-unseen", "Some turns could not be paired with their requests to the model.", advice)
        return None

    def secrets(self) -> set[str]:
        """Those of the exchanges that are not in the transcript, which one that is may quote."""
        if not self.paired.has_both_sides:
            return set()
        found: set[str] = set()
        for recording in self.recordings.values():
            for hop in recording.hops:
                found |= secrets_in(replace(hop.exchange, headers={}))
        return found

    def notes(self, observed: Observed) -> Iterator[str]:
        """`observed` has the turns of its transcript."""
        paired, sides = self.paired, self.paired.sides
        if sides.alike:
            first, second = (address.name for address in sides.alike)
            yield f"{first} and {second} got the same request. If one is a gateway before the other, add --gateway."
        if not paired.has_both_sides:
            refused = [turn for turn in observed.turns.values() if turn.exchange.status in REFUSED]
            if self.transcript.script is None and any(own_refusal(turn) is None for turn in refused):
                yield _TRY_THE_GATEWAY
            return
        compared = len(observed.turns) - sum(map(len, paired.unseen.values()))
        yield (
            f"Both sides were judged in {compared:,} of {count(len(observed.turns), 'turn')}: "
            f"the gateway is {_named(sides.front)}, and behind it is {_named(sides.back)}."
        )
        numbers = {id(turn.attempt.hop): str(turn.number) for turn in observed.turns.values()}
        for reason, hops in paired.unseen.items():
            if turns := [numbers[id(hop)] for hop in hops if id(hop) in numbers]:
                noun = "turns" if len(turns) > 1 else "turn"
                yield f"Only the client's side was judged in {noun} {some_of(turns, _MOST_TURNS)}: {reason}."
        if paired.left_over:
            yield f"Not judged: {count(paired.left_over, 'request')} to a model, of no known turn of the client."
        if sides.further_back:
            yield f"Not judged: {_named(sides.further_back)}, behind a second gateway. --gateway chooses that one."


def _named(addresses: Iterable[Address]) -> str:
    names = {f"{each.host or each.file.name} ({protocol_title(each.protocol)})" for each in addresses}
    return ", ".join(sorted(names))


def capture_of(recordings: dict[Path, Recording], gateway: str | None = None) -> Capture:
    """Raises Unreadable for a cassette of ours that says something malformed of itself."""
    paired = pair(recordings, gateway)
    formats = [each.format for each in recordings.values()]
    (path, first), *_ = recordings.items()
    is_own = "approach" in first.about and "client" not in first.about
    recorder = Recorder(
        faithful=all(each.faithful for each in formats) and not paired.has_both_sides,
        excerpt=any(each.excerpt for each in formats),
        own_client=is_own or bool(paired.sides.undecided),
        from_production=paired.has_both_sides or all(each.from_production for each in formats),
    )
    try:
        script = None if paired.has_both_sides else find_script(first.about)
        if script is None:
            return Capture(recordings, paired, Transcript(paired.hops, recorder=recorder))
        transcript = Transcript.of_cassette(paired.hops, script, read_facts(first.about))
    except Malformed as error:
        raise Unreadable(path, str(error)) from None
    return Capture(recordings, paired, replace(transcript, recorder=recorder))

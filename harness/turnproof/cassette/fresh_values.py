"""Ids and times that an application makes anew in each run, and that therefore must not break a replay.

    recorded   result   {"refund_id": "b2080bfc", "status": "open"}     reply   "Your refund is b2080bfc."
    sent       result   {"refund_id": "d4dfc7d8", "status": "open"}     reply   "Your refund is d4dfc7d8."

Two requests are compared line by line, as `meaning.py` writes them, and two lines word by word. They match if each
pair of words that differ is one value in two runs. What counts as such a pair depends on where it first appears:

    anywhere            UUIDs, pytest's temporary folders, local ports, the test's own patterns, and today's date
    in a tool's result  also any two times, two words that look like ids, and the values of fields such as `order_id`

The pairs of a request that matched are kept. Later requests may have them anywhere, and a recorded reply gets the new
value in place of the old one, so that the model's next call names the refund that this run has made.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from turnproof import protocols
from turnproof.cassette.deltas import edits_across_deltas
from turnproof.cassette.edits import Edit, apply, apply_to_chunks
from turnproof.cassette.redact import fits_masked
from turnproof.protocols.delivery import DEFAULT
from turnproof.wire import Exchange

_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?(?:Z|[+-]\d\d:?\d\d)?"
_WEEKDAY = r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_DATES = (
    r"\d{4}-\d\d-\d\d",
    r"\d{1,2}/\d{1,2}/\d{4}",
    rf"\d{{1,2}} {_MONTH},? \d{{4}}",
    rf"{_MONTH} +\d{{1,2}},? (?:{_CLOCK} )?\d{{4}}",
    r"datetime\.date(?:time)?\([\d, ]+\d",  # as `str` writes one that is inside a dictionary
)
_TIME = re.compile(rf"{_WEEKDAY}(?:{'|'.join(_DATES)})(?:(?:T|,? | at ){_CLOCK})?|{_CLOCK}")
_EPOCH = re.compile(r"[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?")
_OF_THIS_MACHINE = r"(?:/[\w.-]+)*/pytest-of-[^/\s]+/pytest-\d+(?:/popen-gw\d+)?|(?:127\.0\.0\.1|localhost):\d+"
_UUID = r"[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}"
_WORD = r"\\+[nrt]|\d+\.\d+|[A-Za-z0-9_-]+"  # a line holds JSON, in which a line break is two characters
_NAMES_FRESH_VALUE = re.compile(
    r"(?:^|[_-]|(?<=[a-z])(?=[A-Z]))(?i:id|uuid|pid|token|ref|reference|nonce|etag|timestamp|elapsed|duration|latency)$"
    r"|_at$|[a-z]At$|_ms$"
)
_BEFORE_VALUE = re.compile(r"""[\\"']*\s*[:= ][\s\\"'#]*""")
_NUMBER_WITH_UNIT = re.compile(r"\d+[g-zG-Z][A-Za-z]*")
_SHORTEST_ID = 6  # a shorter word may mean several things in one conversation
_SHORTEST_REPLACED = 3


@dataclass(frozen=True, slots=True)
class _Difference:
    """One word of a line, where the recorded request and the sent one differ."""

    old: str
    new: str
    name: str  # of the field that it is the value of, if any


@dataclass(slots=True)
class Comparison:
    lines: list[str] = field(default_factory=list)  # the sent ones, each as recorded if only fresh values differ
    pairs: list[tuple[str, str]] = field(default_factory=list)  # each old value with its new one


class FreshValues:
    def __init__(self, recorded_on: date, patterns: Sequence[re.Pattern[str]] = ()) -> None:
        """Whatever matches one of the `patterns` is fresh anywhere."""
        self._recorded_on = recorded_on
        self._always_fresh = [*patterns, re.compile(_OF_THIS_MACHINE), re.compile(_UUID)]
        self._word_patterns = [*patterns, re.compile(f"{_OF_THIS_MACHINE}|{_TIME.pattern}|{_WORD}")]
        self._pairs: set[tuple[str, str]] = set()
        self._replacements: dict[str, str] = {}

    def compare(self, recorded: Sequence[str], sent: Sequence[str], handed_out: Container[str]) -> Comparison:
        """The ids in `handed_out` are the server's, and so are the same in every replay."""
        comparison = Comparison()
        is_turn = any(line.startswith("stream ") for line in sent)
        unmatched = [line for line in recorded if line not in sent]
        for number, line in enumerate(sent):
            counterpart = line
            is_output = not is_turn or line.partition(" ")[0].endswith(("result", "_output"))
            for candidate in () if line in recorded else unmatched:
                differences = self._differences(candidate, line)
                if differences is None or any(each.old in handed_out for each in differences):
                    continue
                if self._are_fresh(differences, "\n".join(sent[:number]), comparison.pairs, is_output=is_output):
                    comparison.pairs += [(each.old, each.new) for each in differences]
                    unmatched.remove(candidate)
                    counterpart = candidate
                    break
            comparison.lines.append(counterpart)
        return comparison

    def keep(self, comparison: Comparison, sent: Sequence[str]) -> None:
        """Remember the pairs of a request that matched."""
        text = "\n".join(sent)
        for old, new in set(comparison.pairs) - self._pairs:
            is_still_used = _whole_word(re.escape(old)).search(text)
            if len(old) >= _SHORTEST_REPLACED and not is_still_used:
                self._replacements[old] = new
        self._pairs.update(comparison.pairs)

    def in_reply(self, exchange: Exchange) -> Exchange:
        """The recorded reply with this run's values, also where a stream has cut one in pieces."""
        if not self._replacements:
            return exchange
        framing = protocols.framing_of(exchange.body)
        events = framing.sound_frames(exchange.body) if framing else ()
        if not (framing and events):
            return replace(exchange, chunks=self._in_chunks(exchange.chunks))
        # A binary stream is written anew, since it has lengths and checksums.
        lines = self._in_chunks([f"{event.data}\n".encode() for event in events])
        named = [(line.rstrip(b"\n"), event.name) for line, event in zip(lines, events, strict=True)]
        return replace(exchange, chunks=tuple(framing.each_written(named, DEFAULT)))

    def _in_chunks(self, chunks: Sequence[bytes]) -> tuple[bytes, ...]:
        text = b"".join(chunks).decode(errors="surrogateescape")
        return apply_to_chunks(chunks, text, [*self._edits(text), *edits_across_deltas(text, self._edits)])

    def _edits(self, text: str) -> Iterator[Edit]:
        return _edits(text, self._replacements)

    def _differences(self, recorded: str, sent: str) -> list[_Difference] | None:
        """None if the lines differ in more than single words."""
        old_parts, new_parts = self._split(recorded), self._split(sent)
        if old_parts[::2] != new_parts[::2]:
            return None
        differences = []
        for index in range(1, len(old_parts), 2):
            old, new = old_parts[index], new_parts[index]
            if old != new and not fits_masked(old, new):  # any key stands for one that was redacted
                differences.append(_Difference(old, new, _field_name(old_parts, index)))
        return differences

    def _split(self, line: str) -> list[str]:
        """Its words at the odd indexes, and what stands between them at the even ones."""
        parts = [line]
        for pattern in self._word_patterns:
            finer = []
            for index, part in enumerate(parts):
                finer += [part] if index % 2 else _split_at(pattern, part)
            parts = finer
        return parts

    def _are_fresh(
        self, differences: Sequence[_Difference], earlier: str, pairs: Sequence[tuple[str, str]], *, is_output: bool
    ) -> bool:
        """`earlier` is the request up to this line, and `pairs` are those that were found in it."""
        known = {*self._pairs, *pairs}
        for difference in differences:
            old, new = difference.old, difference.new
            if (old, new) in known or apply(old, self._edits(old)) == new:
                continue
            if _is_time(old) and _is_time(new):
                is_fresh = is_output or (_is_around(old, self._recorded_on) and _is_around(new, date.today()))
            elif _stood_earlier(difference, earlier) or (len(old) >= _SHORTEST_ID and old in dict(known)):
                is_fresh = False  # it is an id, but not the one that the conversation is about
            else:
                is_fresh = self._masked(old) == self._masked(new) or (is_output and _are_ids(difference))
            if not is_fresh:
                return False
            known.add((old, new))
        return True

    def _masked(self, word: str) -> str:
        for pattern in self._always_fresh:
            word = pattern.sub("\0", word)
        return word


def _split_at(pattern: re.Pattern[str], text: str) -> list[str]:
    """As `re.split` does with one group, whatever groups the pattern has."""
    parts, position = [], 0
    for found in pattern.finditer(text):
        parts += [text[position : found.start()], found[0]]
        position = found.end()
    return [*parts, text[position:]]


def _whole_word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]))(?:{pattern})(?![A-Za-z0-9])")


def _edits(text: str, replacements: Mapping[str, str]) -> Iterator[Edit]:
    if not replacements:
        return
    longest_first = sorted(replacements, key=len, reverse=True)
    for found in _whole_word("|".join(map(re.escape, longest_first))).finditer(text):
        yield Edit(*found.span(), replacements[found[0]])


def _field_name(parts: Sequence[str], index: int) -> str:
    """The word before a value. `ticket #4821` counts as an id."""
    if parts[index - 1].endswith("#"):
        return "id"
    return parts[index - 2] if index > 1 and _BEFORE_VALUE.fullmatch(parts[index - 1]) else ""


def _stood_earlier(difference: _Difference, earlier: str) -> bool:
    """A short value, such as 7, counts only under the same name."""
    pattern = re.escape(difference.old)
    if len(difference.old) < _SHORTEST_ID:
        pattern = rf"{re.escape(difference.name)}\W+{pattern}"
    return bool(_whole_word(pattern).search(earlier))


def _is_time(word: str) -> bool:
    return bool(_TIME.fullmatch(word) or _EPOCH.fullmatch(word))


def _is_around(time: str, day: date) -> bool:
    """Whether a time is on this day, in any time zone."""
    numbers = {int(number) for number in re.findall(r"\d+", re.sub(_CLOCK, "", time))}
    for offset in (-1, 0, 1):
        near = day + timedelta(days=offset)
        if {near.year, near.day} <= numbers and (near.month in numbers or f"{near:%b}" in time):
            return True
    return False


def _are_ids(difference: _Difference) -> bool:
    old, new = difference.old, difference.new
    is_same_length = len(old) == len(new)
    if _NAMES_FRESH_VALUE.search(difference.name):  # but `null` is no id
        return (_has_digit(old) and _has_digit(new)) or (is_same_length and len(old) >= _SHORTEST_ID)
    if not is_same_length or len(old) < _SHORTEST_ID or "." in old or _NUMBER_WITH_UNIT.fullmatch(old):
        return False
    if old.isdigit() and new.isdigit():  # two amounts mostly share their zeros
        return len(old) >= 8 and sum(one != other for one, other in zip(old, new, strict=True)) >= 3
    changed_pieces = set(re.split("[-_]", old)) ^ set(re.split("[-_]", new))
    return any(len(piece) >= 4 and _has_digit(piece) for piece in changed_pieces)


def _has_digit(word: str) -> bool:
    return any(map(str.isdigit, word))

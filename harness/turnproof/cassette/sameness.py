"""Whether two recordings show the same traffic, apart from what no two runs share.

If a new recording differs from the file only in ids, timestamps, local ports and chunk boundaries, the file stays as it
is. If `about` has changed too, as after a server upgrade, the old traffic stays under the new `about`, and
`traffic_from` names the run that its bytes came from. Any other difference replaces the whole file, so a cassette never
mixes two runs.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence

from turnproof.cassette.ids import ids_in_body, ids_in_path
from turnproof.jsonio import Json
from turnproof.protocols import readable
from turnproof.transcript.model import Hop
from turnproof.transcript.script import MARKER

_LONGEST_ID = 64  # a longer one is a finding, so crossing this line is a change
_SHORTEST_RANDOM_ID = 8  # below it, ids are counters such as `call_0`, and the same in every run
# Fields whose values differ from run to run. Each pattern has a group for the field's name.
_NOISE = re.compile(
    r'(?P<time>"(?:created|created_at|completed_at|updated_at|expires_at|latencyMs|\w+_duration)": ?)'
    r'(?:(?P<number>\d)[\d.]*|"\d{4}-[^"]*")'
    r'|(?P<padding>"(?:obfuscation|p)": ?)"\w*"'
    r'|(?P<timings>"timings": ?)\{[^{}]*\}'
)
_OPAQUE = re.compile(r'"(?:encrypted_content|signature|thoughtSignature|responseId)": ?"([^"\\]+)"')
_LOCAL_PORT = re.compile(r"(127\.0\.0\.1|localhost|\[::1\]):\d+")
_MARKER = re.compile(MARKER.pattern.decode())
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d| UTC)?)?")


def same_traffic(old: Sequence[Hop], new: Sequence[Hop]) -> bool:
    """True if only ids, markers, timestamps, local ports and chunk boundaries differ. Ids must pair one to one."""
    return len(old) == len(new) and _outline(old) == _outline(new)


def same_origin(old: Mapping[str, Json], new: Mapping[str, Json]) -> bool:
    """True if two `about` blocks differ only in when they were made, in markers and in local ports."""
    return _timeless(old) == _timeless(new)


def _timeless(about: Mapping[str, Json]) -> str:
    fields = dict(about)
    for key, value in about.items():
        if _MOMENT.fullmatch(str(value)):
            fields[key] = ""
    return _MARKER.sub("", _spelled(fields))


def same_markers(old: Mapping[str, Json], new: Mapping[str, Json]) -> bool:
    """A replay sends the marker that `about` names, so old traffic can stay only under the same one."""
    return _MARKER.findall(_spelled(old)) == _MARKER.findall(_spelled(new))


def _spelled(value: Json) -> str:
    return _LOCAL_PORT.sub(r"\1", json.dumps(value, sort_keys=True, default=dict))


def _outline(hops: Sequence[Hop]) -> list[str]:
    """Texts that are equal for two recordings of the same traffic."""
    texts, ids = [], []
    for hop in hops:
        texts.append(_without_bodies(hop))
        ids += ids_in_path(hop.exchange.url.partition("?")[0])
        for body in (hop.exchange.request_body, hop.exchange.body):
            text = readable(body).decode(errors="surrogateescape")
            texts.append(_NOISE.sub(_without_value, text))
            ids += ids_in_body(body)
            ids += _OPAQUE.findall(text)
            ids += [marker[2:-1] for marker in _MARKER.findall(text)]
    return _with_ids_numbered(texts, ids)


def _without_bodies(hop: Hop) -> str:
    exchange = hop.exchange
    request = [hop.callee, hop.turn, exchange.method, exchange.url, dict(exchange.request_headers)]
    reply = [exchange.status, dict(exchange.headers), exchange.ending, exchange.detail, exchange.incident]
    return _spelled(request + reply)


def _without_value(noise: re.Match[str]) -> str:
    """A time that changes from a number to a date is still a change."""
    field = noise["time"] or noise["padding"] or noise["timings"]
    return f"{field}0" if noise["number"] else field


def _with_ids_numbered(texts: list[str], ids: Sequence[str]) -> list[str]:
    """Each random id is replaced by its place among the ids, so that only their pairing counts."""
    placeholders: dict[str, str] = {}
    for found in ids:
        if len(found) >= _SHORTEST_RANDOM_ID:
            too_long = "+" if len(found) > _LONGEST_ID else ""
            placeholders.setdefault(found, f"\0{len(placeholders)}{too_long}\0")
    if not placeholders:
        return texts
    longest_first = sorted(placeholders, key=len, reverse=True)
    any_id = re.compile("|".join(map(re.escape, longest_first)))
    return [any_id.sub(lambda found: placeholders[found[0]], text) for text in texts]

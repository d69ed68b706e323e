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
_NOISE = re.compile(
    r'("(?:created|created_at|completed_at|updated_at|expires_at|latencyMs|\w+_duration)": ?)'
    r'(?:(\d)[\d.]*|"\d{4}-[^"]*")'
    r'|("(?:obfuscation|p)": ?)"\w*"'  # random padding
    r'|("timings": ?)\{[^{}]*\}'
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
    first, second = (
        {key: "" if _MOMENT.fullmatch(str(value)) else value for key, value in about.items()} for about in (old, new)
    )
    return _MARKER.sub("", _spelled(first)) == _MARKER.sub("", _spelled(second))


def same_markers(old: Mapping[str, Json], new: Mapping[str, Json]) -> bool:
    """A replay sends the marker that `about` names, so old traffic can stay only under the same one."""
    return _MARKER.findall(_spelled(old)) == _MARKER.findall(_spelled(new))


def _spelled(value: Json) -> str:
    return _LOCAL_PORT.sub(r"\1", json.dumps(value, sort_keys=True, default=dict))


def _outline(hops: Sequence[Hop]) -> list[str]:
    texts, ids = [], []
    for hop in hops:
        exchange = hop.exchange
        fields = (
            hop.callee,
            hop.turn,
            exchange.method,
            exchange.url,
            exchange.status,
            exchange.ending,
            exchange.detail,
        )
        texts.append(_spelled([*fields, exchange.incident, dict(exchange.request_headers), dict(exchange.headers)]))
        ids += ids_in_path(exchange.url.partition("?")[0])
        for body in (exchange.request_body, exchange.body):
            text = readable(body).decode(errors="surrogateescape")
            texts.append(_NOISE.sub(lambda found: f"{found[1] or found[3] or found[4]}{'0' if found[2] else ''}", text))
            ids += [*ids_in_body(body), *_OPAQUE.findall(text), *(marker[2:-1] for marker in _MARKER.findall(text))]
    random = [found for found in dict.fromkeys(ids) if len(found) >= _SHORTEST_RANDOM_ID]
    if not random:
        return texts
    names = {found: f"\0{number}{'+' * (len(found) > _LONGEST_ID)}\0" for number, found in enumerate(random)}
    pattern = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    return [pattern.sub(lambda found: names[found[0]], text) for text in texts]

"""The address of each view of a report's page: the part after `#`, which page.js reads."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from turnproof.report.causes import Occurrence
from turnproof.report.profiles import LaneKey
from turnproof.report.wording import plain


def view(**fields: object) -> str:
    """`cause`, or `case` with a `turn`, is opened. `lane`, `outcome`, `profile`, `with` and `q` are filters."""
    given = {name.removesuffix("_"): plain(str(value)) for name, value in fields.items() if value is not None}
    return "#" + urlencode(given, safe="/:", quote_via=quote)


def lane_name(key: LaneKey) -> str:
    return plain(":".join(part or "" for part in key).rstrip(":"))


def of_cause(occurrence: Occurrence) -> str:
    """The cause, with its example on the protocol and route of this case."""
    case = occurrence.case
    return view(cause=occurrence.finding.cause, lane=lane_name((case.protocol, case.route, case.client)))


def of_traffic(occurrence: Occurrence) -> str:
    return view(case=occurrence.case.id, turn=occurrence.finding.turn)

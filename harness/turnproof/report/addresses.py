"""The address of each view of a report's page: the part after `#`, which page.js reads."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from turnproof.report.causes import ShownOccurrence
from turnproof.report.client_routes import ClientRoute, client_route_of
from turnproof.report.wording import plain


def view(**fields: object) -> str:
    """`cause`, or `case` with a `turn`, is opened. `outcome`, `profile`, `with`, `q` and `lane` are filters.

    `lane` takes the `route_id` of a client route.
    """
    parameters = {}
    for name, value in fields.items():
        if value is not None:
            parameters[name.removesuffix("_")] = plain(str(value))
    return "#" + urlencode(parameters, safe="/:", quote_via=quote)


def route_id(client_route: ClientRoute) -> str:
    """As in `responses`, `responses:bridge` or `responses::codex`."""
    protocol, route, client = client_route
    return plain(f"{protocol}:{route or ''}:{client or ''}".rstrip(":"))


def of_cause(occurrence: ShownOccurrence) -> str:
    """The cause, with its example on the client route of this case."""
    return view(cause=occurrence.finding.cause, lane=route_id(client_route_of(occurrence.case)))


def of_traffic(occurrence: ShownOccurrence) -> str:
    return view(case=occurrence.case.id, turn=occurrence.finding.turn)

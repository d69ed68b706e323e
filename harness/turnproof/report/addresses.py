"""The address of each view of a report's page: the part after `#`, which page.js reads."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from turnproof.report.causes import ShownOccurrence
from turnproof.report.client_routes import Channel, ClientRoute, channel_of
from turnproof.report.wording import plain
from turnproof.results import CaseResult


def view(**fields: object) -> str:
    """It opens a `cause` with its example `on` a channel, a `case` at a `turn`, or the section that it is `at`.

    `lane`, `outcome`, `profile`, `with`, `why` and `q` are filters. `lane` takes the `route_id` of a client route.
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


def channel_id(channel: Channel) -> str:
    return route_id(channel.client_route) + ("/websocket" if channel.over_socket else "")


def of_cause(occurrence: ShownOccurrence) -> str:
    """The cause, with its example on the channel of this case."""
    return view(cause=occurrence.finding.cause, on=channel_id(channel_of(occurrence.case)))


def of_traffic(occurrence: ShownOccurrence) -> str:
    return view(case=occurrence.case.id, turn=occurrence.finding.turn)


def of_case(case: CaseResult) -> str:
    """At the last turn that has traffic."""
    turns = [step.number for step in case.steps if step.wire]
    return view(case=case.id, turn=max(turns, default=None))

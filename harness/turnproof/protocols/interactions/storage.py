"""The routes of a stored interaction: GET and DELETE."""

from __future__ import annotations

import re
from functools import partial
from itertools import takewhile
from urllib.parse import quote

from turnproof.conversation import Reply, Request, from_model
from turnproof.jsonio import Object
from turnproof.protocols.base import Action, Outgoing, Storage
from turnproof.protocols.common import find_route
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.interactions.reply import write_reply
from turnproof.protocols.interactions.steps import write_step

_ROUTES: dict[Action, tuple[str, str]] = {"fetch": ("GET", ""), "delete": ("DELETE", "")}
_PATH = re.compile(r".*/interactions/([^/]+)(/[a-z]+)?")


def _write(action: Action, interaction_id: str, _limit: int | None, _cursor: str | None) -> Outgoing:
    method, _ = _ROUTES[action]
    return Outgoing(method, f"/interactions/{quote(interaction_id, safe='=', errors='replace')}")


def _write_fetched(reply: Reply, request: Request) -> Object:
    """Its steps begin with the turn's own input."""
    newest_first = list(takewhile(lambda item: not from_model(item), reversed(request.items)))
    interaction = write_reply(reply, request, DEFAULT)
    return {**interaction, "steps": [*map(write_step, reversed(newest_first)), *interaction["steps"]]}


STORAGE = Storage(
    actions=frozenset(_ROUTES),
    write=_write,
    route=partial(find_route, _PATH, _ROUTES),
    write_fetched=_write_fetched,
    write_deleted=lambda _interaction_id: {},
)

"""Stand-ins for the ids of an application's end users, since an imported scenario is meant to be committed."""

from __future__ import annotations

from turnproof import jsonio
from turnproof.jsonio import Json

_LABELS = ("user", "safety_identifier", "prompt_cache_key")
_MAPS_OF_LABELS = ("metadata", "client_metadata", "requestMetadata", "labels")


class StandIns:
    """One id has the same stand-in in every request."""

    def __init__(self) -> None:
        self._by_label: dict[str, str] = {}

    def put_into(self, request_body: bytes) -> bytes:
        recorded = jsonio.as_object(jsonio.parse_or_none(request_body))
        body = dict(recorded)
        for name, value in recorded.items():
            if name in _LABELS:
                body[name] = self._stand_in(value)
            elif name in _MAPS_OF_LABELS and isinstance(value, dict):
                body[name] = {key: self._stand_in(label) for key, label in value.items()}
        return request_body if body == recorded else jsonio.encode(body)

    def _stand_in(self, label: Json) -> Json:
        """It is as long as the id, since a server may refuse one for its length."""
        if not (isinstance(label, str) and label):
            return label
        number = str(len(self._by_label) + 1)
        return self._by_label.setdefault(label, number.rjust(len(label), "x"))

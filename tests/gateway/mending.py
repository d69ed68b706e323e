"""What the gateway mends in a stream that it otherwise passes through."""

from gateway import wire
from gateway.core import DONE
from gateway.switch import chat_calls, having


class Mender:
    def __init__(self, client):
        self._last_event = {"chat": DONE, "messages": "message_stop"}.get(client)
        self._has_reason = False
        self._positions = {}  # of Chat's calls, by the upstream's index, or else by their ids

    def mend(self, frame):
        """Number the calls from 0, and raise if the stream ends without a finish reason."""
        if self._last_event is None:
            return
        self._has_reason = self._has_reason or bool(having(frame, "finish_reason", "stop_reason", "error"))
        if frame.type == self._last_event and not self._has_reason:
            raise wire.cut_short()
        for call in chat_calls(frame):
            call["index"] = self._positions.setdefault(call.get("index", call.get("id")), len(self._positions))

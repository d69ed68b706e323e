"""The upstream, which plays the model."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

from turnproof.standalone.fragments.turns import TURNS, CannotTest, Reply, Turn, status_and_body

PORT = os.environ.get("UPSTREAM_PORT", "8900")


def wants_stream(path: str, request: Any) -> bool:
    return bool(request.get("stream")) or "stream" in path.lower()


class Upstream(BaseHTTPRequestHandler):
    """It plays the model's API: it keeps each request in the current turn, and answers with that turn's replies."""

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        with suppress(ConnectionError):
            self.answer(self.reply_to(request, TURNS[-1]))

    def reply_to(self, request: Any, turn: Turn) -> Reply:
        replies: Sequence[Reply] = ()
        if request.keys() & {"messages", "input", "inputs", "contents"}:  # it asks the model for a reply
            turn.upstream_requests.append(request)
            replies = turn.streamed_replies if wants_stream(self.path, request) else turn.plain_replies
        if not replies:
            return Reply([b'{"error": {"message": "The script has no reply for this request."}}'], status=400)
        return replies[min(len(turn.upstream_requests), len(replies)) - 1]

    def answer(self, reply: Reply) -> None:
        self.send_response_only(reply.status)
        self.send_header("connection", "close")
        self.send_header("content-type", reply.content_type)
        length = len(b"".join(reply.chunks))
        if reply.is_cut:
            self.send_header("content-length", str(length + 1))  # one byte never comes
        elif reply.content_type == "application/json":
            self.send_header("content-length", str(length))
        self.end_headers()
        for chunk in reply.chunks:
            self.wfile.write(chunk)
            time.sleep(0.003)  # so that each chunk arrives by itself


def start_upstream(handler: type[Upstream]) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", int(PORT)), handler)
    Thread(target=server.serve_forever, daemon=True).start()


def require_upstream(turn: Turn) -> Turn:
    if not turn.upstream_requests:
        raise CannotTest(f"The server did not call http://127.0.0.1:{PORT}. It answered {status_and_body(turn)!a}")
    return turn


def require_upstream_or_refusal(turn: Turn) -> Turn:
    if 400 <= turn.status < 500:
        return turn
    return require_upstream(turn)


def sent_upstream(turn: Turn, number: int = 1) -> Any:
    return require_upstream(turn).upstream_requests[number - 1]


def require_recorded_mode(turn: Turn) -> Turn:
    if b"The script has no reply" in require_upstream(turn).body:
        raise CannotTest("The server asked the upstream for a stream in place of a plain reply, or the reverse.")
    return turn


def is_refused_by_name(turn: Turn, words: list[str]) -> bool:
    """A server may refuse what it cannot pass on, if it says what that is."""
    is_named = any(word.encode() in turn.body for word in words)
    return turn.status in (400, 422, 501) and is_named and not turn.upstream_requests

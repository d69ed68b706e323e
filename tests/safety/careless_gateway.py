"""A pass-through gateway for Chat Completions with one careless habit. It shares no code with turnproof.

Usage: python careless_gateway.py HABIT, with PORT and UPSTREAM_URL in the environment.
"""

import itertools
import json
import os
import sys
import threading
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HABIT = sys.argv[1]
shared = {}
follow_ups = itertools.count(1)
requests = itertools.count(1)
under_way = set()


def shared_between_requests(name, value):
    """What another thread has put there meanwhile."""
    shared[name] = value
    time.sleep(0.02)
    return shared[name]


def changed(request):
    messages = request["messages"]
    if HABIT == "shares-tools" and "tools" in request:
        request["tools"] = shared_between_requests("tools", request["tools"])
    if HABIT == "shares-results" and messages[-1]["role"] == "tool":
        messages[-1]["content"] = shared_between_requests("result", messages[-1]["content"])
    if HABIT == "keeps-first-instructions" and messages[0]["role"] == "system":
        messages[0] = shared.setdefault("instructions", messages[0])
    if HABIT == "drops-every-13th" and len(messages) > 1 and next(follow_ups) % 13 == 0:
        messages.remove(next(message for message in messages if message["role"] != "system"))
    if HABIT == "adds-a-sentence":
        messages.insert(0, {"role": "system", "content": "Every answer has to be polite and short."})
    return request


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        self.send(200, "application/json", b"{}")

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        is_fatal = "Crash now" in json.dumps(request)
        if is_fatal and HABIT == "dies-at-once":
            self.die()
        if HABIT.startswith("dies-once-at-") and next(requests) == int(HABIT.rpartition("-")[2]):
            self.die_once()
        under_way.add(threading.get_ident())
        status, kind, body = self.ask_model(changed(request))
        if HABIT == "shares-replies":
            body = shared_between_requests(kind, body)
        if HABIT == "fails-under-load":
            time.sleep(0.02)
            if len(under_way) > 1:
                status, kind, body = 500, "application/json", b'{"error": {"message": "The store is locked."}}'
        under_way.discard(threading.get_ident())
        self.send(status, kind, body, is_fatal=is_fatal)

    def ask_model(self, request):
        upstream = HTTPConnection(os.environ["UPSTREAM_URL"].removeprefix("http://"))
        upstream.request("POST", self.path, json.dumps(request), {"content-type": "application/json"})
        reply = upstream.getresponse()
        return reply.status, reply.getheader("content-type"), reply.read()

    def send(self, status, kind, body, *, is_fatal=False):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        if is_fatal:
            self.wfile.write(body[:40])
            self.die()
        self.wfile.write(body)

    def die_once(self):
        note = Path(os.environ["SCRATCH"], "died")
        if not note.exists():
            note.touch()
            self.die()

    def die(self):
        print("panic: out of luck", flush=True)
        os._exit(3)


ThreadingHTTPServer.request_queue_size = 128
ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()

"""Starts an engine's server once for each route. Like all of this folder, it imports nothing of turnproof.

It runs in the engine's environment. Its argument names the module here whose `serve` is the scripted server. That is
imported once, and each server is a fork. `PUT /NAME` starts one with the arguments in SCRATCH/NAME.json,
`GET /NAME` tells whether it still runs, and `DELETE /NAME` ends it.
"""

from __future__ import annotations

import gc
import json
import multiprocessing
import os
import sys
import traceback
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from multiprocessing.process import BaseProcess
from pathlib import Path

_core = import_module(sys.argv[1])
_servers: dict[str, BaseProcess] = {}


class _Control(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        server = _servers.get(self.path)
        self._reply(200 if self.path == "/" or (server and server.is_alive()) else 410)

    def do_PUT(self) -> None:
        arguments = json.loads(Path(os.environ["SCRATCH"], f"{Path(self.path).name}.json").read_bytes())
        self._end()
        _servers[self.path] = multiprocessing.get_context("fork").Process(target=self._serve, args=[arguments])
        _servers[self.path].start()
        self._reply(200)

    def do_DELETE(self) -> None:
        self._end()
        self._reply(200)

    def _serve(self, arguments: list[str]) -> None:
        self.server.server_close()
        sys.argv[1:] = arguments
        try:
            _core.serve()
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)  # or a server that failed to start would wait for its own children

    def _end(self) -> None:
        if server := _servers.pop(self.path, None):
            server.kill()
            server.join()

    def _reply(self, status: int) -> None:
        self.send_response(status)
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The log is for the engine's own words."""


def main() -> None:
    _core.install()
    gc.freeze()  # or each fork's collector would copy the memory that they share
    HTTPServer(("127.0.0.1", int(os.environ["PORT"])), _Control).serve_forever()


if __name__ == "__main__":
    main()

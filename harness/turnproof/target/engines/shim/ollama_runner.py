"""Ollama starts this as a model's runner. It has turnproof listen on the runner's port, and waits to be ended."""

import argparse
import json
import signal
from http.client import HTTPConnection


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("turnproofs_port", type=int)
    parser.add_argument("--model")
    parser.add_argument("--port", type=int)
    given, _ = parser.parse_known_args()
    if given.model is None:  # Ollama is looking for GPUs
        return
    connection = HTTPConnection("127.0.0.1", given.turnproofs_port)
    connection.request("POST", "/", json.dumps({"model": given.model, "port": given.port}))
    connection.getresponse().read()
    signal.pause()


if __name__ == "__main__":
    main()

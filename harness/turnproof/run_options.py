"""The options of a run, for `pytest --target` and `turnproof run` alike."""

from __future__ import annotations

from typing import Any

from turnproof.registry import DEFAULT_PROTOCOL, PROTOCOL_NAMES, VENDOR_NAMES, one_of

# Each option's name, with its arguments for argparse.
OPTIONS: dict[str, dict[str, Any]] = {
    "target": {
        "metavar": "NAME|FILE|URL",
        "help": "The server to test: a built-in target, a target file, or a base URL.",
    },
    "target-url": {"metavar": "URL", "help": "The target's base URL, with or without /v1. ${NAME} is a variable."},
    "target-model": {"metavar": "NAME", "help": "The model to ask for. Needed if /v1/models lists several real ones."},
    "target-route": {
        "metavar": "NAME",
        "action": "append",
        "help": "Run only this route of the target. `*` stands for any text. Repeatable.",
    },
    "target-key-env": {"metavar": "VAR", "help": "The environment variable that holds the key."},
    "target-protocol": {
        "metavar": "P",
        "action": "append",
        "help": f"{one_of(PROTOCOL_NAMES)}. Repeatable. By default a URL with a real model is tested on all that it "
        f"serves, and one with the mock behind it on {DEFAULT_PROTOCOL}.",
    },
    "target-wait": {
        "metavar": "SECONDS",
        "type": float,
        "help": "Start the mock, then wait for a target that is coming up.",
    },
    "target-timeout": {
        "metavar": "SECONDS",
        "type": float,
        "help": "How long a turn may take: 20 with the mock model, else 180.",
    },
    "target-concurrency": {
        "metavar": "N",
        "type": int,
        "help": "How many cases run at once in one process. By default 4, and 1 with -n, with --client, "
        "or for a real model on this machine.",
    },
    "target-max-tokens": {
        "metavar": "N",
        "type": int,
        "help": "End the run before a request could take a real model past this many tokens.",
    },
    "target-repeat": {
        "metavar": "N",
        "type": int,
        "help": "Run each case N times, and give each finding's rate.",
    },
    "upstream-port": {
        "metavar": "N",
        "type": int,
        "help": "Play the model on this port, behind a gateway that points there.",
    },
    "upstream-host": {"metavar": "ADDRESS", "help": "The address that the mock model binds. By default 127.0.0.1."},
    "upstream-vendor": {
        "metavar": "NAME",
        "choices": VENDOR_NAMES,
        "help": "The mock model refuses what this vendor refuses, such as openai or google.",
    },
    "client": {
        "metavar": "NAME|FILE",
        "action": "append",
        "help": "A real client in place of turnproof's own: a built-in one, `all`, or a client file. Repeatable.",
    },
    "cassette-mode": {
        "metavar": "M",
        "choices": ("off", "replay", "record", "missing"),
        "help": "off, replay, record, or missing to record only what is absent or stale. "
        "By default off for a target, and replay for a test with the marker `turnproof`.",
    },
    "cassette-dir": {"metavar": "DIR", "help": "Where the cassettes are. By default cassettes/<target>."},
    "known-failures": {"metavar": "FILE", "help": "Findings that do not fail the run."},
    "write-known-failures": {"action": "store_true", "help": "Bring the --known-failures file in line with this run."},
    "conformance-report": {"metavar": "DIR", "help": "Write the report into this folder."},
    "conformance-strict": {"action": "store_true", "help": "Fail on `should` findings too."},
    "conformance-heavy": {"action": "store_true", "help": "Run the cases tagged heavy on a real model too."},
    "conformance-shard": {"metavar": "K/N", "help": "Run the Kth of N parts of the cases, such as 1/4."},
}

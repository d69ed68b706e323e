"""Captures of both sides of the test gateway, as somebody without turnproof would have made them."""

import base64
import json
import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from unittest.mock import patch

from faults.bench import bench
from turnproof.judge.verdict import judge
from turnproof.transcript.attempts import grouped
from turnproof.transcript.script import unmarked

HOSTS = {"server": "http://10.0.0.1:4000", "model": "http://10.0.0.2:4000", "tool": "http://10.0.0.3:4000"}


@dataclass
class Played:
    """One case: for each request of the client, that exchange and then those that it caused."""

    case: str
    turns: list
    findings: tuple  # of the run


def play(upstream, switches, cases, **settings):
    transcripts = []

    def keep(transcript):
        transcripts.append(transcript)
        return judge(transcript)

    played = []
    with patch("turnproof.run.live.judge", keep), bench(upstream, switches, **settings) as run:
        for case in cases:
            transcripts.clear()
            result = run(case).result
            groups = grouped(transcripts[-1].hops) if transcripts else []
            turns = [[bare(hop) for hop in (group.first, *group.caused)] for group in groups]
            played.append(Played(case.id, turns, result.findings))
    return played


def bare(hop):
    """Without our markers and headers, and at a host whose name tells nothing."""
    exchange = hop.exchange
    return replace(
        exchange,
        url=HOSTS[hop.callee] + "/" + exchange.url.split("/", 3)[-1],
        request_body=unmarked(exchange.request_body.decode("latin-1")).encode("latin-1"),
        chunks=tuple(unmarked(chunk.decode("latin-1")).encode("latin-1") for chunk in exchange.chunks),
        headers={name: value for name, value in exchange.headers.items() if "turnproof" not in name},
        incident=None,
    )


def interleaved(users, seed=0):
    """Each exchange with its start and its end, in the order of the ends. The users' turns overlap."""
    chance = random.Random(seed)
    timed = []
    for user in users:
        now = 1_790_000_000 + chance.random()
        for first, *caused in user.turns:
            start = now
            for exchange in caused:
                began = now + 0.01
                now = began + chance.uniform(0.3, 2)
                timed.append((exchange, began, now))
            now += 0.01
            timed.append((first, start, now))
            now += chance.uniform(0.01, 0.3)
    return sorted(timed, key=lambda entry: entry[2])


def har(timed):
    entries = []
    for exchange, began, ended in timed:
        request = {"method": exchange.method, "url": exchange.url, "headers": _listed(exchange.request_headers)}
        response = {"status": exchange.status, "headers": _listed(exchange.headers)}
        if exchange.ending != "complete":
            response["_error"] = "The connection was closed."
        entries.append(
            {
                "startedDateTime": datetime.fromtimestamp(began, UTC).isoformat(),
                "time": (ended - began) * 1000,
                "request": {**request, "postData": {"text": _text(exchange.request_body)}},
                "response": {**response, "content": _content(exchange.body)},
            }
        )
    return json.dumps({"log": {"version": "1.2", "entries": entries}})


def json_lines(timed):
    """These have no times."""
    lines = []
    for exchange, _, _ in timed:
        record = {"method": exchange.method, "url": exchange.url, "request": _text(exchange.request_body)}
        lines.append(json.dumps({**record, "status": exchange.status, "response": _text(exchange.body)}))
    return "\n".join(lines) + "\n"


def side(timed, callee):
    return [entry for entry in timed if entry[0].url.startswith(HOSTS[callee])]


def _listed(headers):
    return [{"name": name, "value": value} for name, value in headers.items() if name != "content-encoding"]


def _content(body):
    if b"\0" not in body and _text(body).encode() == body:
        return {"text": body.decode()}
    return {"text": base64.b64encode(body).decode(), "encoding": "base64"}


def _text(body):
    return body.decode(errors="replace")

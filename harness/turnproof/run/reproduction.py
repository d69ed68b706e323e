"""A case up to one of its steps, as a shell script that needs only curl and the mock model."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import quote

from turnproof.mock.cues import ROOT, cue_of
from turnproof.report.traffic import path_of
from turnproof.report.wording import one_line
from turnproof.run.unmasking import Unmasker
from turnproof.scenario.model import Restart
from turnproof.target.model import Target
from turnproof.transcript.model import Hop, Transcript
from turnproof.wire import Exchange

_LONGEST = 50_000  # characters; an issue on GitHub holds 65,536
_FIELD = re.compile(r'"(\w+)": *"([^"]*)"')
# The fields in which a server gives out values of its own, which differ from run to run.
_GIVEN_OUT = re.compile(r"(^|_)id$|Id$|[sS]ignature$|^encrypted|^redacted|^data$|cursor")
_OPAQUE = re.compile(r"[\w=+/.:|~-]{4,}", re.ASCII)
_PICK = """\
# pick FIELD N FILE: the Nth of the values that a field has in a reply.
pick() { grep -ao "\\"$1\\": *\\"[^\\"]*\\"" "$replies/$3" | cut -d'"' -f4 | awk '!seen[$0]++' | sed -n "$2p"; }"""


def reproduction(transcript: Transcript, step: int, target: Target, mock_url: str) -> str:
    """Empty where curl cannot do it, as over a WebSocket or with a signature, or where it is too long to paste."""
    script, facts = transcript.script, transcript.facts
    if script is None or script.client or script.case.socket or (facts.mocked and not script.case.scenario.text):
        return ""
    scenario = script.case.scenario
    # Steps that run at the same time count as the last of them.
    last_of = {each.number: batch[-1].number for batch in scenario.batches for each in batch}
    end = last_of.get(step, step)
    sent = [hop for hop in transcript.hops if hop.callee == "server" and hop.turn and hop.turn <= end]
    races = any(turn.racing and turn.number <= end for turn in scenario.turns)
    if not sent or races or sum(len(hop.exchange.request_body) for hop in sent) > _LONGEST:
        return ""
    if target.signing and script.case.protocol.sign:
        return ""
    unmasker = Unmasker(target.url or "", target.route(script.case.route), script.case.protocol)
    writer = _Writer(transcript, mock_url, unmasker)
    for _, together in groupby(sent, lambda hop: last_of.get(hop.turn or 0, hop.turn)):
        writer.send(list(together))
    lines = [*_opening(transcript, target, unmasker), *([_PICK] if writer.has_picked else []), *writer.lines]
    lines += ["", "# What came back", f'cat "$replies"/{step}-*', *[f'curl -sS "$MOCK{ROOT}/seen"'] * facts.mocked]
    text = "\n".join(lines)
    return text if len(text) <= _LONGEST else ""


def _opening(transcript: Transcript, target: Target, unmasker: Unmasker) -> Iterator[str]:
    script, facts = transcript.script, transcript.facts
    assert script
    if facts.mocked and not facts.engine:
        yield "# Run `turnproof serve`, and point the server's upstream at that mock model, http://127.0.0.1:8900."
    if facts.mocked and target.is_started:
        route = [f"--target-route={script.case.route}"] if facts.engine else []
        command = shlex.join(["turnproof", "serve", f"--target={target.given}", *route])
        yield f"# `{one_line(command)}` starts the server and the mock as in this run, and prints the variables."
    if not facts.mocked:
        yield "# The server has a real model, which may answer otherwise this time."
    yield "# Set BASE_URL to the server's scheme, host and port."
    if secrets := unmasker.variables.values():
        yield f"# Set the secrets that are left out here: {', '.join(secrets)}. URL-encode any that is in a URL."
    yield "replies=$(mktemp -d)"
    if facts.mocked:
        yield "MOCK=${MOCK:-http://127.0.0.1:8900}"
        yield f'curl -sS "$MOCK{ROOT}/case" --data-raw {shlex.quote(json.dumps(cue_of(script, facts)))}'


class _Writer:
    """Where a request holds a value that an earlier reply gave out, the script takes it from that reply anew."""

    def __init__(self, transcript: Transcript, mock_url: str, unmasker: Unmasker) -> None:
        assert transcript.script
        self.unmasker = unmasker
        self.lines: list[str] = []
        self.has_picked = False
        self._case, self._mocked = transcript.script.case, transcript.facts.mocked
        self._variables = {mock_url: "MOCK"} if mock_url else {}  # by the value that each had in the run
        self._given_out: dict[str, tuple[str, int, str]] = {}  # for each value, where it was given last
        self._own_words = self._case.scenario.text
        self._restarts = [step.number for step in self._case.scenario.steps if isinstance(step, Restart)]

    def send(self, hops: Sequence[Hop]) -> None:
        """The requests of one step, or of several steps that run at the same time."""
        numbers = list(dict.fromkeys(hop.turn or 0 for hop in hops))
        while self._restarts and self._restarts[0] < numbers[0]:
            self._restarts.pop(0)
            self.lines += ["", "printf 'Restart the server on the same port, and press Enter. '; read -r _ </dev/tty"]
        listed = ",".join(map(str, numbers))
        self.lines += ["", f"# Turn {listed}"]
        if self._mocked and any(hop.protocol for hop in hops):
            self.lines.append(f'curl -sS -X POST "$MOCK{ROOT}/turns/{listed}"')
        at_once = len(numbers) > 1
        for place, hop in enumerate(hops, 1):
            file = f"{hop.turn}-{place}"
            self._pick_for(hop.exchange)
            self.lines.append(self._curl(hop, file) + " &" * at_once)
            self._note_given_out(hop.exchange, file)
        self.lines += ["wait"] * at_once

    def _pick_for(self, exchange: Exchange) -> None:
        asked = f"{exchange.url} {exchange.request_body.decode(errors='replace')}"
        for value, (field, number, file) in self._given_out.items():
            if value not in self._variables and (value in asked or quote(value, safe="") in asked):
                name = self._variables[value] = f"{field.lower()}_{len(self._variables)}"
                self.lines.append(f"{name}=$(pick {field} {number} {file})")
                self.has_picked = True
        self._own_words += asked

    def _note_given_out(self, exchange: Exchange, file: str) -> None:
        values: dict[str, dict[str, None]] = {}
        for field, value in _FIELD.findall(exchange.body.decode(errors="replace")):
            if field.isascii() and field.isidentifier() and _GIVEN_OUT.search(field):
                values.setdefault(field, {})[value] = None
        for field, found in values.items():
            for number, value in enumerate(found, 1):
                if _OPAQUE.fullmatch(value) and value not in self._own_words:
                    self._given_out[value] = field, number, file

    def _curl(self, hop: Hop, file: str) -> str:
        exchange = hop.exchange
        slow = next((turn.upstream.slow for turn in self._case.scenario.turns if turn.number == hop.turn), None)
        path = self.unmasker.path(path_of(exchange.url))
        method = "" if exchange.request_body and exchange.method == "POST" else f" -X {exchange.method}"
        output = {None: f' -o "$replies/{file}"', "left": " --max-time 1"}.get(slow, "")
        parts = [f'curl -sSNig{output}{method} "$BASE_URL"{self._quoted(path)}']
        for name, value in exchange.request_headers.items():
            parts.append("-H " + self._quoted(f"{name}: {self.unmasker.header(name, value)}"))
        if exchange.request_body:
            parts.append("\\\n  --data-raw " + self._quoted(self.unmasker.body(exchange.request_body.decode())))
        return " ".join(parts) + (f' | tee "$replies/{file}"' if slow else "")

    def _quoted(self, text: str) -> str:
        """One word for the shell, with a variable in place of each value that has one."""
        names = {form: name for value, name in self._variables.items() for form in (value, quote(value, safe=""))}
        names |= self.unmasker.variables
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        pieces = re.split(f"({pattern})", text) if names else [text]
        return "".join(f'"${names[piece]}"' if piece in names else shlex.quote(piece) for piece in pieces if piece)

"""The mock model for the script of a bug report, which tells it with curl what to play.

POST /turnproof/case       {"case": ID, "marker": ...}, and what else `cue_of` writes
POST /turnproof/turns/2    the next requests are turn 2, or with `2,3` one of those two
GET  /turnproof/seen       what the model was sent in those turns, and what it answered
"""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from aiohttp import web

from turnproof import jsonio, protocols
from turnproof.errors import InputError
from turnproof.jsonio import Object, as_object, as_text, without_none
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.turn_script import turn_script_of
from turnproof.protocols.vendors import vendor_named
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.loading import built_in_folder, built_in_suite, load_scenario, parse_scenario, scenario_id
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Scenario
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import MARKER, PLAINEST, Script
from turnproof.wire import Exchange

ROOT = "/turnproof"
_TURNS = re.compile(rf"{ROOT}/turns/(\d{{1,6}}(?:,\d{{1,6}})*)")


def cue_of(script: Script, facts: TargetFacts) -> Object:
    """All that the mock needs to play a case. A scenario that is not built in goes with it."""
    scenario = script.case.scenario
    is_own = built_in_folder() not in scenario.path.absolute().parents
    own = {"scenario": scenario.text, "tools": dict(scenario.shared_texts)} if is_own else {}
    model = {"vendor": facts.upstream_vendor, "syntax": facts.syntax or None}
    return without_none({"case": script.case.id, "marker": script.marker, **model, **own})


class CuedModel:
    def __init__(self, open_turns: OpenTurns) -> None:
        self.requests: dict[int, list[Exchange]] = {}  # to the model and to tool servers, by turn
        self._open_turns, self._model = open_turns, MockModel(open_turns)
        self._script: Script | None = None
        self._facts = TargetFacts("", mocked=True)
        self._open: list[int] = []
        self._latest: list[int] = []

    async def handle(self, request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        if not request.path.startswith(f"{ROOT}/"):
            return await self._model.handle(request, body, path)
        try:
            await self._end_turns()
            if request.path == f"{ROOT}/case":
                self._begin_case(as_object(jsonio.parse_or_none(body)))
            elif numbers := _TURNS.fullmatch(request.path):
                self._open_these(sorted(set(map(int, numbers[1].split(",")))))
            elif request.path == f"{ROOT}/seen":
                return web.Response(body=self._seen(), content_type="text/plain")
            else:
                raise InputError(f"The routes are {ROOT}/case, {ROOT}/turns/N and {ROOT}/seen.")
        except InputError as error:
            return web.Response(status=400, body=f"turnproof: {error}\n".encode(errors="replace"))
        return web.Response()

    def _begin_case(self, cue: Object) -> None:
        name, _, variant = as_text(cue.get("case")).removesuffix("]").rpartition("[")
        case, marker = case_of_variant(_scenario(name, cue), variant), as_text(cue.get("marker"))
        if case is None or not (marker.isascii() and MARKER.fullmatch(marker.encode())):
            raise InputError("Give `case` and `marker` as the bug report has them.")
        if self._script:
            self._open_turns.close(self._script.marker)
        vendor = vendor_named(as_text(cue["vendor"])) if "vendor" in cue else None
        self._facts = replace(self._facts, upstream_vendor=vendor, syntax=as_object(cue.get("syntax")))
        self._script, self.requests, self._latest = Script(case, marker), {}, []

    def _open_these(self, numbers: list[int]) -> None:
        if self._script is None:
            raise InputError(f"Name the case first, at {ROOT}/case.")
        turns = {turn.number: turn for turn in all_turns(self._script.case.scenario)}
        for number in numbers:
            turn = turns.get(number) or replace(PLAINEST, number=number)  # as within a storage step
            self._open_turns.open(turn_script_of(self._script, self._facts, turn, turn.inputs, len(numbers)))
        self._open, self._latest = list(numbers), numbers

    async def _end_turns(self) -> None:
        while self._script and self._open:
            number = self._open.pop()
            self.requests[number] = list(await self._open_turns.collect(self._script.marker, number))

    def _seen(self) -> bytes:
        exchanges = [exchange for number in self._latest for exchange in self.requests[number]]
        return b"".join(map(_told, exchanges)) or b"\nThe model was not asked.\n"


def _scenario(name: str, cue: Object) -> Scenario:
    if "scenario" in cue:
        shared = {file: as_text(text) for file, text in as_object(cue.get("tools")).items()}
        return parse_scenario(as_text(cue["scenario"]), Path("scenario.yaml"), name, shared)
    for path in built_in_suite(for_engine=True):
        if scenario_id(path) == name:
            return load_scenario(path)
    raise InputError(f"There is no built-in scenario `{name}`. Use the turnproof that the bug report names.")


def _told(exchange: Exchange) -> bytes:
    asked = f"\n--- The mock was sent: {exchange.method} {exchange.path}\n".encode(errors="replace")
    answered = f"\n--- It answered: HTTP {exchange.status}\n".encode()
    return asked + exchange.request_body + answered + protocols.readable(exchange.body) + b"\n"

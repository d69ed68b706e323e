"""What the cassette of a run says of itself, so that it can be judged as the run was: its script and target facts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import get_args

from turnproof.cassette.loading import Malformed
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import MASK
from turnproof.conversation import Call
from turnproof.errors import InputError
from turnproof.jsonio import Json, Object, as_object, as_text, without_none
from turnproof.protocols.base import Vendor
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import Scenario
from turnproof.scenario.playing import Player
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Exit, RealClient, Script
from turnproof.validation import Validator

About = Mapping[str, Json]

_TEXT, _OBJECT = {"type": "string"}, {"type": "object"}
_OF_SYNTAX = ("open", "before_name", "before_arguments", "after", "between", "close")
# What a cassette's target facts have to be for a request to be built from them, or a reply to be judged by them.
_FACTS = {
    **dict.fromkeys(("model", "flavour", "force_field", "absent", "broken", "storage", "storage_error"), _TEXT),
    **dict.fromkeys(("body", "prompt_body", "reasoning_body"), _OBJECT),
    "syntax": {**_OBJECT, "properties": dict.fromkeys(_OF_SYNTAX, _TEXT)},
    "prompt_path": {"type": "array", "items": {"type": ["string", "integer"]}},
    "system_prompt": {"type": ["string", "boolean"]},
    "upstream_vendor": {"enum": list(get_args(Vendor))},
    "max_output_tokens": {"type": "integer"},
}
_FLAG = {"type": "boolean"}
_OF_CALL = {"name": _TEXT, "arguments": _TEXT, "custom": _FLAG, "namespace": _TEXT}
_OF_EXIT = {"status": {"type": ["integer", "null"]}, "output": _TEXT, "errors": _TEXT, "prints_answer": _FLAG}


def _record(fields: Object, *also: str) -> Object:
    return {"type": ["object", *also], "properties": fields, "required": list(fields), "additionalProperties": False}


_OF_CLIENT = {
    "name": _TEXT,
    "follows_up": _FLAG,
    "call": _record(_OF_CALL, "null"),
    "direct": _FLAG,
    "exit": _record(_OF_EXIT),
    "alone": {"type": ["array", "null"], "items": _TEXT},
}
_ABOUT = Validator(
    {"properties": {"marker": _TEXT, "approach": {**_OBJECT, "properties": _FACTS}, "client": _record(_OF_CLIENT)}}
)


def about_script(script: Script) -> Object:
    scenario = script.case.scenario
    files = without_none({"text": scenario.text, "shared": dict(scenario.shared_texts) or None})
    about = {"case": script.case.id, "scenario": scenario.digest, "marker": script.marker or None, "script": files}
    if script.client and (player := script.case.client):
        call = player.call and {name: getattr(player.call, name) for name in _OF_CALL}
        about["client"] = {**asdict(script.client), "name": player.name, "follows_up": player.follows_up, "call": call}
    return without_none(about)


def read_client(about: About) -> RealClient | None:
    """What the real client of a cassette did besides its requests, if it had one. Raises Malformed."""
    client = _checked(about).get("client")
    if client is None:
        return None
    return RealClient(client["direct"], Exit(**client["exit"]), client["alone"])


def read_player(about: About) -> Player | None:
    client = _checked(about).get("client")
    return client and Player(client["name"], client["follows_up"], client["call"] and Call("", **client["call"]))


def _checked(about: About) -> About:
    if errors := _ABOUT.errors(dict(about)):
        place = ".".join(map(str, errors[0].absolute_path))
        raise Malformed(f"it is damaged: `{place}` has a value of the wrong kind")
    return about


def about_target(facts: TargetFacts) -> Object:
    return {"approach": facts.to_json()}


def read_facts(about: About) -> TargetFacts:
    try:
        return TargetFacts.from_json(_checked(about)["approach"])
    except (KeyError, TypeError):
        raise Malformed("it was not recorded by a run of a case") from None


def read_scenario(about: About, name: str) -> Scenario | None:
    """The scenario that a cassette holds, if it holds one."""
    text, shared = _texts(about)
    return parse_scenario(text, Path("its scenario"), name, shared) if text else None


def redacted_case(case: Case, redactor: Redactor) -> Case:
    """A case whose scenario is redacted as its traffic is, so that the two still agree."""
    scenario = case.scenario
    shared = {path: redactor.scenario(text, only_tools=True) for path, text in scenario.shared_texts.items()}
    return _with_texts(case, redactor.scenario(scenario.text), shared)


def case_as_recorded(case: Case, about: About) -> Case:
    text, shared = _texts(about)
    if not text:
        return redacted_case(case, Redactor())
    return _with_texts(case, text, shared) if any(MASK in each for each in (text, *shared.values())) else case


def _with_texts(case: Case, text: str, shared: Mapping[str, str]) -> Case:
    scenario = case.scenario
    if (text, shared) == (scenario.text, scenario.shared_texts):
        return case
    try:
        rewritten = parse_scenario(text, scenario.path, scenario.id, shared)
    except InputError:
        return case
    return replace(case, scenario=replace(rewritten, digest=scenario.digest))


def _texts(about: About) -> tuple[str, dict[str, str]]:
    files = as_object(about.get("script"))
    return as_text(files.get("text")), {path: as_text(text) for path, text in as_object(files.get("shared")).items()}

"""What the cassette of a run says of itself, so that it can be judged as the run was: its script and target facts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from turnproof.cassette.loading import Malformed
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import MASK
from turnproof.conversation import Call
from turnproof.errors import InputError
from turnproof.jsonio import Json, Object, as_object, as_text
from turnproof.records import SchemaWriter, from_json, to_json
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import Scenario
from turnproof.scenario.playing import ClientAbilities
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Exit, RealClient, Script
from turnproof.validation import Validator

About = Mapping[str, Json]


@dataclass(frozen=True, slots=True)
class _StoredCall:
    name: str
    arguments: str
    custom: bool
    namespace: str


@dataclass(frozen=True, slots=True)
class _StoredClient:
    """`about.client`: a `RealClient` together with its `ClientAbilities`."""

    direct: bool
    exit: Exit | None
    alone: Sequence[str] | None
    name: str
    follows_up: bool
    call: _StoredCall | None
    returns: str = "$TEXT"
    failing_call: _StoredCall | None = None
    image_call: _StoredCall | None = None
    resumes: bool = False


@cache
def _validator() -> Validator:
    writer = SchemaWriter(keywords={_StoredClient: {"exit": {"type": "object"}}})
    facts = writer.of_record(TargetFacts)
    del facts["required"]  # `read_facts` has words of its own for that
    client = writer.of_record(_StoredClient)
    return Validator({"properties": {"marker": {"type": "string"}, "approach": facts, "client": client}})


def _checked(about: About) -> About:
    if errors := _validator().errors(dict(about)):
        place = ".".join(map(str, errors[0].absolute_path))
        raise Malformed(f"it is damaged: `{place}` has a value of the wrong kind")
    return about


def about_script(script: Script) -> Object:
    scenario = script.case.scenario
    about: Object = {"case": script.case.id, "scenario": scenario.digest}
    if script.marker:
        about["marker"] = script.marker
    about["script"] = {"text": scenario.text}
    if scenario.shared_texts:
        about["script"]["shared"] = dict(scenario.shared_texts)
    if script.client and script.case.client:
        about["client"] = to_json(_stored_client(script.client, script.case.client))
    return about


def _stored_client(client: RealClient, abilities: ClientAbilities) -> _StoredClient:
    return _StoredClient(
        direct=client.direct,
        exit=client.exit,
        alone=client.alone,
        name=abilities.name,
        follows_up=abilities.follows_up,
        call=_stored_call(abilities.call),
        returns=abilities.returns,
        failing_call=_stored_call(abilities.failing_call),
        image_call=_stored_call(abilities.image_call),
        resumes=abilities.resumes,
    )


def _stored_call(call: Call | None) -> _StoredCall | None:
    return _StoredCall(call.name, call.arguments, call.custom, call.namespace) if call else None


def _read_call(stored: _StoredCall | None) -> Call | None:
    return Call("", stored.name, stored.arguments, stored.custom, stored.namespace) if stored else None


def read_client(about: About) -> RealClient | None:
    """What the real client of a cassette did besides its requests, if it had one. Raises Malformed."""
    stored = _read_stored_client(about)
    if stored is None:
        return None
    return RealClient(stored.direct, stored.exit, stored.alone)


def read_abilities(about: About) -> ClientAbilities | None:
    stored = _read_stored_client(about)
    if stored is None:
        return None
    return ClientAbilities(
        name=stored.name,
        follows_up=stored.follows_up,
        call=_read_call(stored.call),
        returns=stored.returns,
        failing_call=_read_call(stored.failing_call),
        image_call=_read_call(stored.image_call),
        resumes=stored.resumes,
    )


def _read_stored_client(about: About) -> _StoredClient | None:
    data = _checked(about).get("client")
    return from_json(_StoredClient, data) if data else None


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
    """A case whose scenario has the masks that the cassette's traffic has."""
    text, shared = _texts(about)
    if not text:
        return redacted_case(case, Redactor())
    if any(MASK in each for each in (text, *shared.values())):
        return _with_texts(case, text, shared)
    return case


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
    """The YAML of the scenario, and that of each file of tools that it shares with others."""
    files = as_object(about.get("script"))
    return as_text(files.get("text")), {path: as_text(text) for path, text in as_object(files.get("shared")).items()}

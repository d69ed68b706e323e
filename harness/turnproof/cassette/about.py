"""What the cassette of a run says of itself, so that it can be judged as the run was: its script and target facts."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from turnproof.cassette.loading import Malformed
from turnproof.jsonio import Json, Object, as_object, as_text, without_none
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import Scenario
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script

About = Mapping[str, Json]

# The types that a cassette's own fields and its target facts have to have.
_TYPES = {
    **dict.fromkeys(("marker", "model", "force_field"), str),
    **dict.fromkeys(("approach", "body", "prompt_body", "syntax"), dict),
    "prompt_path": list,
    "max_output_tokens": int,
}


def about_script(script: Script) -> Object:
    scenario = script.case.scenario
    files = without_none({"text": scenario.text, "shared": dict(scenario.shared_texts) or None})
    return without_none(
        {"case": script.case.id, "scenario": scenario.digest, "marker": script.marker or None, "script": files}
    )


def about_target(facts: TargetFacts) -> Object:
    return {"approach": facts.to_json()}


def read_facts(about: About) -> TargetFacts:
    given = {**as_object(about.get("approach")), **about}
    if wrong := [key for key, kind in _TYPES.items() if key in given and not isinstance(given[key], kind)]:
        raise Malformed(f"it is damaged: `{wrong[0]}` has a value of the wrong type")
    try:
        return TargetFacts.from_json(about["approach"])
    except (KeyError, TypeError):
        raise Malformed("it was not recorded by a run of a case") from None


def read_scenario(about: About, name: str) -> Scenario | None:
    """The scenario that a cassette holds. Those of release 0.1.0 hold only its digest."""
    files = as_object(about.get("script"))
    if not as_text(files.get("text")):
        return None
    shared = {path: as_text(text) for path, text in as_object(files.get("shared")).items()}
    return parse_scenario(files["text"], Path("its scenario"), name, shared)

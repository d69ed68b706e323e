"""What each vendor refuses, and in which words. The facts are data: `refusals.yaml` in each protocol's folder.

Such a file has the vendors that serve the protocol, and under each its refusals by name. One finds its places with
- `at`: paths in the body, such as `input[].id`. Without it, the body itself. These keys narrow them down:
  - `inside`: fields that the object around the place has, each with one of the listed values;
  - `when`: a JSON Schema that the value fits;
  - `only`: the fields that the value may have, so that the place is that of any other;
- or `find`: the name of a function in `vendor_checks.py`, or of one that the protocol brings;
- or `shape`: a definition in `shapes.yaml` that the body has to fit;
- or `rewords`: the kinds of refusal that the protocol's own checks find already.

`says` is the message, in which `{place}`, `{dotted}`, `{name}`, `{value}` and `{length}` are filled in. `status`,
`code`, `type` and `param` complete the error, and `source` is the evidence for it. These keys say where it holds:
- `models`, `except_models`: groups of `models.yaml`;
- `snake_case_too`: the names in `at` and `only` may also be spelt with underscores;
- `mock_does_it`: the mock itself writes this unless it plays the vendor, so only then is it held against a gateway;
- `unsettled`: reports differ on whether the vendor refuses it;
- `stands_alone`: no damage to the history or the tools brings it about, so it is reported beside such damage.

`Certainty` says when the mock acts on a refusal.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sized
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from turnproof import documents
from turnproof.conversation import Failure
from turnproof.errors import InputError, suggest
from turnproof.jsonio import Json, Object, as_object, as_text, clip, write
from turnproof.protocols import every
from turnproof.protocols.base import Protocol, Vendor
from turnproof.protocols.models import is_among
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.vendor_checks import CHECKS, Finder, RequestPart, places, values_at
from turnproof.registry import VENDORS
from turnproof.validation import Validator

Certainty = Literal[
    "of-model",  # the request names a model that refuses it, so the mock always does
    "of-vendor",  # other servers of the protocol may take it, so the mock refuses it only as that vendor
    "unsettled",  # the vendor may take it, as it may a field that is newer than our lists, so the mock never refuses it
]

# Gateways add these to messages and calls, and no vendor's request has them.
_FIELDS_OF_GATEWAYS = ("provider_specific_fields", "thinking_blocks", "reasoning_details", "extra_content")

NAMES: Mapping[Vendor, str] = {vendor.name: vendor.title for vendor in VENDORS}


def vendor_named(name: str) -> Vendor:
    if name not in NAMES:
        raise InputError(f"There is no vendor `{name}`. {suggest(name, NAMES)}")
    return name


@dataclass(frozen=True, slots=True)
class Objection:
    failure: Failure
    certainty: Certainty


class VendorRefusal:
    """One entry of a `refusals.yaml`."""

    def __init__(self, name: str, entry: Object, shapes: Shapes) -> None:
        self.name = name
        self.entry = entry
        self._shapes = shapes
        self._when = Validator(entry["when"]) if "when" in entry else None
        self._paths = self._in_each_spelling(entry.get("at", [""]))
        self.allowed_fields = frozenset(self._in_each_spelling(entry["only"])) if "only" in entry else None

    def _in_each_spelling(self, paths: list[str]) -> list[str]:
        if not self.entry.get("snake_case_too"):
            return paths
        spelt: list[str] = []
        for path in paths:
            steps = [dict.fromkeys([step, _snake_case(step)]) for step in path.split(".")]
            spelt += map(".".join, product(*steps))
        return spelt

    def holds_for(self, model: str) -> bool:
        if is_among(model, self.entry.get("except_models", ())):
            return False
        return "models" not in self.entry or is_among(model, self.entry["models"])

    def objection_to(self, body: Object, checks: Mapping[str, Finder]) -> Objection | None:
        if "shape" in self.entry:
            problems = self._shapes.problems(self.entry["shape"], body)
            return Objection(self.failure(*problems[0]), self._certainty) if problems else None
        find = checks[self.entry["find"]] if "find" in self.entry else self._places
        unsettled = None
        for place in find(body):
            if self.allowed_fields is None or _is_known_field(place.spelt.rpartition(".")[2]):
                return Objection(self.failure(place.spelt, place.value), self._certainty)
            unsettled = unsettled or Objection(self.failure(place.spelt, place.value), "unsettled")
        return unsettled

    @property
    def _certainty(self) -> Certainty:
        if self.entry.get("unsettled"):
            return "unsettled"
        return "of-model" if "models" in self.entry else "of-vendor"

    def _places(self, body: Object) -> Iterator[RequestPart]:
        for path in self._paths:
            if not any(self._is_refused(value) for value in values_at(body, path)):
                continue  # the quick way out for a sound body
            for place in places(body, path):
                if not (self._is_inside(place) and self._is_refused(place.value)):
                    continue
                if self.allowed_fields is None:
                    yield place
                else:
                    yield from (place.child(name) for name in place.fields if name not in self.allowed_fields)

    def _is_inside(self, place: RequestPart) -> bool:
        return all(place.around.get(name) in values for name, values in self.entry.get("inside", {}).items())

    def _is_refused(self, value: Json) -> bool:
        if self.allowed_fields is not None and self.allowed_fields.issuperset(as_object(value)):
            return False
        return self._when is None or self._when.fits(value)

    def failure(self, place: str, value: Json) -> Failure:
        dotted = place.replace("[", ".").replace("]", "")
        message = self.entry["says"].format(
            place=place,
            dotted=dotted,
            name=dotted.rpartition(".")[2],
            value=clip(value if isinstance(value, str) else write(value), 200),
            length=len(value) if isinstance(value, Sized) else 0,
        )
        return Failure(
            message,
            status=self.entry.get("status", 400),
            code=self.entry.get("code"),
            param=self.entry.get("param", place) or None,
            kind=self.name,
            type=self.entry.get("type"),
        )


@cache
def refusals_in(path: Path) -> dict[str, list[VendorRefusal]]:
    """The refusals of each vendor in a `refusals.yaml`."""
    shapes = Shapes(path.with_name("shapes.yaml"))
    refusals = {}
    for vendor, entries in documents.load_bundled(path).items():
        refusals[vendor] = [VendorRefusal(name, entry, shapes) for name, entry in entries.items()]
    return refusals


def _snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


def _is_known_field(name: str) -> bool:
    """Whether some protocol has this field somewhere. Outside its place it has leaked there, and is no novelty."""
    return name in _known_fields()


@cache
def _known_fields() -> frozenset[str]:
    known = set(_FIELDS_OF_GATEWAYS)
    for protocol in every():
        for key in ("plain", "nested", "hints", "tool_fields", "options"):
            known |= protocol.kinds.names(key)
        for refusals in refusals_in(protocol.validation.refusals).values():
            for refusal in refusals:
                known |= refusal.allowed_fields or set()
    return frozenset(known)


def _refusals_for(protocol: Protocol, vendor: Vendor, body: Object, path: str | None) -> Iterator[VendorRefusal]:
    model = f"{unquote(path or '')} {as_text(body.get('model'))}"
    for refusal in refusals_in(protocol.validation.refusals).get(vendor, ()):
        if "rewords" not in refusal.entry and (path is None or refusal.holds_for(model)):
            yield refusal


def objections(
    protocol: Protocol, vendor: Vendor, body: Object, path: str | None, *, played: bool = True
) -> Iterator[Objection]:
    """Each reason for which the vendor would refuse a request, beyond the protocol's own checks.

    Without a `path` the model is left open, and the reasons are those of all the vendor's models.
    """
    if vendor not in refusals_in(protocol.validation.refusals):
        message = f"{NAMES[vendor]} has no route for the protocol `{protocol.name}`."
        yield Objection(Failure(message, 404, kind="no-route"), "of-vendor")
    for refusal in _refusals_for(protocol, vendor, body, path):
        if refusal.entry.get("mock_does_it") and not played:
            continue
        if objection := refusal.objection_to(body, _checks_of(protocol)):
            yield objection


def refusal_by_mock(protocol: Protocol, played: Vendor | None, body: Object, path: str) -> Failure | None:
    """Why the mock refuses a request as the vendor that it plays, or else as the model that the request names."""
    if played:
        found = list(objections(protocol, played, body, path))
    else:
        refusals = _refusals_for(protocol, protocol.vendor, body, path)
        of_model = (each.objection_to(body, _checks_of(protocol)) for each in refusals if "models" in each.entry)
        found = list(filter(None, of_model))
    return next((objection.failure for objection in found if objection.certainty != "unsettled"), None)


def stands_alone(protocol: Protocol, vendor: Vendor, failure: Failure) -> bool:
    refusals = refusals_in(protocol.validation.refusals).get(vendor, ())
    return any(refusal.name == failure.kind and refusal.entry.get("stands_alone") for refusal in refusals)


def _checks_of(protocol: Protocol) -> Mapping[str, Finder]:
    return {**CHECKS, **protocol.validation.vendor_checks}


def in_words_of(protocol: Protocol, vendor: Vendor | None, failure: Failure) -> Failure:
    """A refusal of the protocol's own checks, as the vendor tells it."""
    if vendor is None:
        return failure
    for refusal in refusals_in(protocol.validation.refusals).get(vendor, ()):
        if failure.kind in refusal.entry.get("rewords", ()):
            return replace(refusal.failure(failure.param or "", failure.subject), kind=failure.kind)
    return failure


def error_body(protocol: Protocol, vendor: Vendor | None, failure: Failure) -> Object:
    """A vendor that serves another's protocol gives its errors in the form of its own."""
    if vendor in protocol.validation.other_vendors:
        protocol = next((each for each in every() if each.vendor == vendor), protocol)
    return protocol.model_side.write_error(failure)

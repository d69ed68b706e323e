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
`code`, `type` and `param` complete the error, and `source` is the evidence for it. A refusal with `mock_does_it` is of
something that the mock itself writes unless it plays the vendor, so only then is it held against a gateway.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sized
from dataclasses import replace
from functools import cache
from pathlib import Path

from turnproof import documents
from turnproof.conversation import Failure
from turnproof.errors import InputError, suggest
from turnproof.jsonio import Json, Object, as_object, clip, write
from turnproof.protocols import every
from turnproof.protocols.base import Protocol, Refusal, Vendor
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.vendor_checks import CHECKS, Finder, RequestPart, places, values_at
from turnproof.registry import VENDORS
from turnproof.validation import Validator

NAMES: Mapping[Vendor, str] = {vendor.name: vendor.title for vendor in VENDORS}


def vendor_named(name: str) -> Vendor:
    if name not in NAMES:
        raise InputError(f"There is no vendor `{name}`. {suggest(name, NAMES)}")
    return name


class VendorRefusal:
    """One entry of a `refusals.yaml`."""

    def __init__(self, name: str, entry: Object, shapes: Shapes) -> None:
        self.name = name
        self.entry = entry
        self._shapes = shapes
        self._when = Validator(entry["when"]) if "when" in entry else None
        self._allowed_fields = frozenset(entry["only"]) if "only" in entry else None

    def first_in(self, body: Object, checks: Mapping[str, Finder] = CHECKS) -> Failure | None:
        if "shape" in self.entry:
            problems = self._shapes.problems(self.entry["shape"], body)
            return self.failure(*problems[0]) if problems else None
        find = checks[self.entry["find"]] if "find" in self.entry else self._places
        place = next(find(body), None)
        return self.failure(place.spelt, place.value) if place else None

    def _places(self, body: Object) -> Iterator[RequestPart]:
        for path in self.entry.get("at", [""]):
            if not any(self._is_refused(value) for value in values_at(body, path)):
                continue  # the quick way out for a sound body
            for place in places(body, path):
                if not (self._is_inside(place) and self._is_refused(place.value)):
                    continue
                if self._allowed_fields is None:
                    yield place
                else:
                    yield from (place.child(name) for name in place.fields if name not in self._allowed_fields)

    def _is_inside(self, place: RequestPart) -> bool:
        return all(place.around.get(name) in values for name, values in self.entry.get("inside", {}).items())

    def _is_refused(self, value: Json) -> bool:
        if self._allowed_fields is not None and self._allowed_fields.issuperset(as_object(value)):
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


def objections(protocol: Protocol, vendor: Vendor, body: Object, *, played: bool = True) -> Iterator[Failure]:
    """Each reason for which the vendor would refuse a body, beyond the protocol's own checks."""
    refusals = refusals_in(protocol.validation.refusals).get(vendor)
    if refusals is None:
        yield Failure(f"{NAMES[vendor]} has no route for the protocol `{protocol.name}`.", 404, kind="no-route")
        return
    checks = {**CHECKS, **protocol.validation.vendor_checks}
    for refusal in refusals:
        if "rewords" in refusal.entry or (refusal.entry.get("mock_does_it") and not played):
            continue
        if failure := refusal.first_in(body, checks):
            yield failure


def check_as_vendor(protocol: Protocol, vendor: Vendor, body: Object) -> None:
    for failure in objections(protocol, vendor, body):
        raise Refusal.of(failure)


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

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
from turnproof.protocols.vendor_checks import CHECKS, Finder, Place, places, values_at
from turnproof.registry import VENDORS
from turnproof.validation import Validator

NAMES: Mapping[Vendor, str] = {vendor.name: vendor.title for vendor in VENDORS}


def vendor_named(name: str) -> Vendor:
    if name not in NAMES:
        raise InputError(f"There is no vendor `{name}`. {suggest(name, NAMES)}")
    return name


class VendorRefusal:
    def __init__(self, name: str, entry: Object, shapes: Shapes) -> None:
        self.name, self.entry, self._shapes = name, entry, shapes
        self._when = Validator(entry["when"]) if "when" in entry else None
        self._allowed = frozenset(entry["only"]) if "only" in entry else None

    def first_in(self, body: Object, checks: Mapping[str, Finder] = CHECKS) -> Failure | None:
        if "shape" in self.entry:
            return next((self.failure(*found) for found in self._shapes.problems(self.entry["shape"], body)), None)
        found = next(checks[self.entry["find"]](body) if "find" in self.entry else self._places(body), None)
        return self.failure(found.spelt, found.value) if found else None

    def _may_be_it(self, value: Json) -> bool:
        if self._allowed is not None and self._allowed.issuperset(as_object(value)):
            return False
        return self._when is None or self._when.fits(value)

    def _places(self, body: Object) -> Iterator[Place]:
        inside, allowed = self.entry.get("inside", {}), self._allowed
        paths = (path for path in self.entry.get("at", [""]) if any(map(self._may_be_it, values_at(body, path))))
        for place in (place for path in paths for place in places(body, path)):
            if any(place.around.get(name) not in values for name, values in inside.items()):
                continue
            if self._when and not self._when.fits(place.value):
                continue
            if allowed is None:
                yield place
            else:
                yield from (place.child(name) for name in as_object(place.value) if name not in allowed)

    def failure(self, place: str, value: Json) -> Failure:
        entry, dotted = self.entry, place.replace("[", ".").replace("]", "")
        shown = clip(value if isinstance(value, str) else write(value), 200)
        length = len(value) if isinstance(value, Sized) else 0
        words = {"place": place, "dotted": dotted, "name": dotted.rpartition(".")[2], "value": shown, "length": length}
        param = entry.get("param", place) or None
        message, status = entry["says"].format_map(words), entry.get("status", 400)
        return Failure(message, status, entry.get("code"), param, self.name, type=entry.get("type"))


@cache
def refusals_in(path: Path) -> dict[str, list[VendorRefusal]]:
    by_vendor, shapes = documents.load_bundled(path).items(), Shapes(path.with_name("shapes.yaml"))
    return {
        vendor: [VendorRefusal(name, entry, shapes) for name, entry in entries.items()] for vendor, entries in by_vendor
    }


def objections(protocol: Protocol, vendor: Vendor, body: Object, *, played: bool = True) -> Iterator[Failure]:
    """Each reason for which the vendor would refuse a body, beyond the protocol's own checks."""
    refusals = refusals_in(protocol.refusals).get(vendor)
    if refusals is None:
        yield Failure(f"{NAMES[vendor]} has no route for the protocol `{protocol.name}`.", 404, kind="no-route")
    checks = {**CHECKS, **protocol.vendor_checks}
    for refusal in refusals or ():
        is_due = "rewords" not in refusal.entry and (played or not refusal.entry.get("mock_does_it"))
        if is_due and (failure := refusal.first_in(body, checks)):
            yield failure


def check_as_vendor(protocol: Protocol, vendor: Vendor, body: Object) -> None:
    for failure in objections(protocol, vendor, body):
        raise Refusal.of(failure)


def in_words_of(protocol: Protocol, vendor: Vendor | None, failure: Failure) -> Failure:
    """A refusal of the protocol's own checks, as the vendor tells it."""
    for refusal in refusals_in(protocol.refusals).get(vendor, ()) if vendor else ():
        if failure.kind in refusal.entry.get("rewords", ()):
            return replace(refusal.failure(failure.param or "", failure.subject), kind=failure.kind)
    return failure


def error_body(protocol: Protocol, vendor: Vendor | None, failure: Failure) -> Object:
    """A vendor that serves another's protocol gives its errors in the form of its own."""
    own = (each for each in every() if each.vendor == vendor != protocol.vendor and vendor in protocol.other_vendors)
    return next(own, protocol).write_error(failure)

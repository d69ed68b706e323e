"""Checks of the form of a reply: its bytes, its framing, and the types of its fields."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.jsonio import as_text
from turnproof.standalone.choosing.places import path_in, types_demanded, wildcards
from turnproof.standalone.expressions import Apply, evaluate
from turnproof.standalone.fragments import wire
from turnproof.standalone.fragments.bedrock import damaged_frame
from turnproof.standalone.fragments.chat import call_field_not_once
from turnproof.standalone.fragments.fields import at, having, too_long, wrong_field
from turnproof.standalone.fragments.reading import values_of
from turnproof.standalone.fragments.turns import first_of
from turnproof.standalone.fragments.upstream import require_upstream
from turnproof.standalone.scene import Check, Chooser, Scene

# The messages of `protocols/shapes.py`.
_WRONG_SHAPE = re.compile(r"In (?:`(?P<event>[^`]+)`|[^`]+), `(?P<place>[^`]+)` is (?P<problem>.*)\.", re.DOTALL)
_MISSING = re.compile(r"In (?:`(?P<event>[^`]+)`|[^`]+), these are absent[^:]*: (?P<places>.*)\.")
_LONGEST_ID = 64


def _bytes(scene: Scene) -> Iterator[Check]:
    rule, turn = scene.finding.rule, scene.succeeded
    is_stream = not scene.lookup and scene.turn.request.stream
    if rule == "stream.frame-damaged":
        yield Check("Each frame is whole, and has the right checksums.", Apply(damaged_frame, turn), fits_mock=True)
    elif rule == "wire.connection-broken":
        yield Check("The connection holds until the reply is complete.", Apply(wire.broke_off, scene.last))
    elif rule == "wire.not-utf8":
        yield Check("The reply is valid UTF-8.", Apply(wire.not_utf8, turn))
    elif scene.protocol in ("bedrock", "ollama"):
        return  # their streams are not server-sent events
    elif rule == "wire.not-json":
        says = "The data of each event is a JSON object." if is_stream else "The reply is a JSON object."
        yield Check(says, Apply(wire.not_json, turn, is_stream=is_stream), fits_mock=not scene.lookup)
    elif rule == "wire.wrong-mode":
        says = f"The reply is {'a stream' if is_stream else 'one JSON document'}, as the client asked."
        if not (scene.lookup or is_stream) and scene.context.delivery_is_odd:
            turn = Apply(require_upstream, scene.last)  # an error is a fair answer to an upstream in the wrong mode
        yield Check(says, Apply(wire.wrong_mode, turn, is_stream=is_stream), fits_mock=not scene.lookup)
    elif rule == "wire.content-type":
        wanted = "text/event-stream" if is_stream else "application/json"
        test = Apply(wire.wrong_content_type, turn, wanted)
        yield Check(f"The reply's Content-Type is {wanted}.", test, fits_mock=not scene.lookup)
    elif rule == "stream.unterminated":
        yield Check("A blank line ends the last event.", Apply(wire.wrong_ending, turn, r"\n\n\Z"), fits_mock=True)
    elif rule == "stream.no-done-marker":
        yield Check("The stream ends with `data: [DONE]`.", Apply(wire.wrong_ending, turn, r"data: ?\[DONE\]"))
    else:
        yield Check("Each event has an `event:` line with its type.", Apply(wire.wrong_event_name, turn))


def _shape(scene: Scene) -> Iterator[Check]:
    subject, fits_mock = scene.finding.subject, not scene.lookup
    if scene.protocol == "chat" and subject.startswith("call "):
        name = subject.removeprefix("call ")
        test = Apply(call_field_not_once, scene.events, name, distinct=True)
        yield Check(f"The fragments of each call give its `{name}`.", test, fits_mock)
    elif found := _WRONG_SHAPE.fullmatch(scene.finding.message):
        problem = found["problem"]
        if types := types_demanded(problem):
            wanted = "of type " + problem.rpartition("not of type ")[2]
        elif problem in ("missing", "empty"):
            wanted = "there" if problem == "missing" else "not empty"
        else:
            return
        *path, field = path_in(found["place"])
        for holders in _holders(scene, found["event"], path):
            test = Apply(wrong_field, holders, field=field, types=types, may_be_empty=problem != "empty")
            yield Check(f"In {_where(found['event'])}, `{found['place']}` is {wanted}.", test, fits_mock)


def _missing_fields(scene: Scene) -> Iterator[Check]:
    found = _MISSING.fullmatch(scene.finding.message)
    if not found:
        return
    tests = []
    for place in re.findall("`([^`]+)`", found["places"]):
        *path, field = path_in(place)
        tries = [Apply(wrong_field, each, field=field, types=[]) for each in _holders(scene, found["event"], path)]
        failing = [test for test in tries if evaluate(test, scene.recorded)]
        if not failing:
            return  # the field is there with another type, and the finding does not tell which is right
        tests.append(failing[0])
    says = f"In {_where(found['event'])}, these are there: {found['places']}."
    yield Check(says, Apply(first_of, *tests), fits_mock=not scene.lookup)


def _where(event: str | None) -> str:
    return f"each `{event}` event" if event else "the reply"


def _holders(scene: Scene, event: str | None, path: list[str | int]) -> Iterator[Apply]:
    """Expressions for the objects that may be meant by a path, each for objects of one type."""
    roots = Apply(having, scene.events, {"type": event}) if event else scene.events
    starts: list[list[str]] = [["*"]]
    if scene.protocol == "responses" and not scene.lookup and scene.turn.request.stream:
        starts = [["*"], ["*", "response"], ["*", "item"]] if event else [["*", "response"], ["*", "item"]]
    for start in starts:
        holders = Apply(at, roots, [*start, *wildcards(path)])
        found = [each for each in evaluate(holders, scene.recorded) if isinstance(each, dict)]
        kinds = dict.fromkeys(as_text(each.get("type")) for each in found)
        if "" in kinds or (event and start == ["*"] and not path):
            yield holders
        else:
            yield from (Apply(having, holders, {"type": kind}) for kind in kinds)


def _long_id(scene: Scene) -> Iterator[Check]:
    field = scene.finding.subject
    ids = Apply(values_of, Apply(values_of, scene.events, "output", "item"), field)
    yield Check(f"No item's `{field}` has more than {_LONGEST_ID} characters.", Apply(too_long, ids, _LONGEST_ID))


_OF_BYTES = (
    *("wire.connection-broken", "wire.content-type", "wire.not-json", "wire.not-utf8", "wire.wrong-mode"),
    *("stream.event-name-wrong", "stream.frame-damaged", "stream.no-done-marker", "stream.no-event-name"),
    "stream.unterminated",
)
CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(_OF_BYTES, _bytes),
    "id.too-long": _long_id,
    "wire.field-missing": _missing_fields,
    "wire.shape": _shape,
}

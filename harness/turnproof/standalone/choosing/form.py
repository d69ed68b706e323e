"""Checks of the form of a reply: its bytes, its framing, and the types of its fields."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.jsonio import Json, as_text
from turnproof.standalone.choosing.places import path_in, types_demanded, wildcards
from turnproof.standalone.expressions import Apply, evaluate
from turnproof.standalone.fragments import wire
from turnproof.standalone.fragments.bedrock import damaged_frame
from turnproof.standalone.fragments.chat import call_field_not_once
from turnproof.standalone.fragments.fields import objects_with, too_long, values_at, wrong_field
from turnproof.standalone.fragments.reading import values_of
from turnproof.standalone.fragments.turns import first_problem
from turnproof.standalone.fragments.upstream import require_upstream
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck

# The messages of `protocols/shapes.py`.
_WRONG_SHAPE = re.compile(r"In (?:`(?P<event>[^`]+)`|[^`]+), `(?P<place>[^`]+)` is (?P<problem>.*)\.", re.DOTALL)
_MISSING = re.compile(r"In (?:`(?P<event>[^`]+)`|[^`]+), these are absent[^:]*: (?P<places>.*)\.")
_LONGEST_ID = 64


def _frame_damaged(scene: Scene) -> Iterator[ScriptCheck]:
    test = Apply(damaged_frame, scene.successful_turn)
    yield ScriptCheck("Each frame is whole, and has the right checksums.", test, try_on_fixed_turn=True)


def _connection_broken(scene: Scene) -> Iterator[ScriptCheck]:
    yield ScriptCheck("The connection holds until the reply is complete.", Apply(wire.broke_off, scene.turn_variable))


def _not_utf8(scene: Scene) -> Iterator[ScriptCheck]:
    yield ScriptCheck("The reply is valid UTF-8.", Apply(wire.not_utf8, scene.successful_turn))


def _only_with_sse(choose: Chooser) -> Chooser:
    """For a chooser whose checks take a stream for server-sent events."""

    def choose_with_sse(scene: Scene) -> Iterator[ScriptCheck]:
        if scene.protocol not in ("bedrock", "ollama"):
            yield from choose(scene)

    return choose_with_sse


@_only_with_sse
def _not_json(scene: Scene) -> Iterator[ScriptCheck]:
    expected = "The data of each event is a JSON object." if scene.is_stream else "The reply is a JSON object."
    test = Apply(wire.not_json, scene.successful_turn, is_stream=scene.is_stream)
    yield ScriptCheck(expected, test, try_on_fixed_turn=not scene.storage_step)


@_only_with_sse
def _wrong_mode(scene: Scene) -> Iterator[ScriptCheck]:
    turn = scene.successful_turn
    if not (scene.storage_step or scene.is_stream) and scene.context.delivery_is_odd:
        # An error is a fair answer to an upstream in the wrong mode.
        turn = Apply(require_upstream, scene.turn_variable)
    mode = "a stream" if scene.is_stream else "one JSON document"
    test = Apply(wire.wrong_mode, turn, is_stream=scene.is_stream)
    yield ScriptCheck(f"The reply is {mode}, as the client asked.", test, try_on_fixed_turn=not scene.storage_step)


@_only_with_sse
def _content_type(scene: Scene) -> Iterator[ScriptCheck]:
    wanted = "text/event-stream" if scene.is_stream else "application/json"
    test = Apply(wire.wrong_content_type, scene.successful_turn, wanted)
    yield ScriptCheck(f"The reply's Content-Type is {wanted}.", test, try_on_fixed_turn=not scene.storage_step)


@_only_with_sse
def _unterminated(scene: Scene) -> Iterator[ScriptCheck]:
    test = Apply(wire.wrong_ending, scene.successful_turn, r"\n\n\Z")
    yield ScriptCheck("A blank line ends the last event.", test, try_on_fixed_turn=True)


@_only_with_sse
def _no_done_marker(scene: Scene) -> Iterator[ScriptCheck]:
    test = Apply(wire.wrong_ending, scene.successful_turn, r"data: ?\[DONE\]")
    yield ScriptCheck("The stream ends with `data: [DONE]`.", test)


@_only_with_sse
def _event_name(scene: Scene) -> Iterator[ScriptCheck]:
    yield ScriptCheck(
        "Each event has an `event:` line with its type.", Apply(wire.wrong_event_name, scene.successful_turn)
    )


def _shape(scene: Scene) -> Iterator[ScriptCheck]:
    subject = scene.finding.subject
    if scene.protocol == "chat" and subject.startswith("call "):
        name = subject.removeprefix("call ")
        test = Apply(call_field_not_once, scene.events, name, may_repeat=True)
        yield ScriptCheck(
            f"The fragments of each call give its `{name}`.", test, try_on_fixed_turn=not scene.storage_step
        )
    elif found := _WRONG_SHAPE.fullmatch(scene.finding.message):
        yield from _misshapen_field(scene, found["event"], found["place"], found["problem"])


def _misshapen_field(scene: Scene, event: str | None, place: str, problem: str) -> Iterator[ScriptCheck]:
    types = types_demanded(problem)
    if types:
        wanted = "of type " + problem.rpartition("not of type ")[2]
    elif problem == "missing":
        wanted = "there"
    elif problem == "empty":
        wanted = "not empty"
    else:
        return
    *path, field = path_in(place)
    for holders in _holders(scene, event, path):
        test = Apply(wrong_field, holders, field=field, types=types, may_be_empty=problem != "empty")
        yield ScriptCheck(f"In {_where(event)}, `{place}` is {wanted}.", test, try_on_fixed_turn=not scene.storage_step)


def _missing_fields(scene: Scene) -> Iterator[ScriptCheck]:
    found = _MISSING.fullmatch(scene.finding.message)
    if not found:
        return
    tests = []
    for place in re.findall("`([^`]+)`", found["places"]):
        test = _failing_test_of_presence(scene, found["event"], place)
        if test is None:
            return  # the field is there with another type, and the finding does not tell which is right
        tests.append(test)
    expected = f"In {_where(found['event'])}, these are there: {found['places']}."
    yield ScriptCheck(expected, Apply(first_problem, *tests), try_on_fixed_turn=not scene.storage_step)


def _failing_test_of_presence(scene: Scene, event: str | None, place: str) -> Apply | None:
    *path, field = path_in(place)
    for holders in _holders(scene, event, path):
        test = Apply(wrong_field, holders, field=field, types=[])
        if evaluate(test, scene.recorded):
            return test
    return None


def _where(event: str | None) -> str:
    return f"each `{event}` event" if event else "the reply"


def _holders(scene: Scene, event: str | None, path: list[str | int]) -> Iterator[Apply]:
    """Expressions for the objects that may be meant by a path, each for objects of one type."""
    roots = Apply(objects_with, scene.events, {"type": event}) if event else scene.events
    for start in _starts_of_paths(scene, event):
        holders = Apply(values_at, roots, [*start, *wildcards(path)])
        types = _types_of(evaluate(holders, scene.recorded))
        are_the_events = event and start == ["*"] and not path
        if "" in types or are_the_events:
            yield holders
            continue
        for name in types:
            yield Apply(objects_with, holders, {"type": name})


def _starts_of_paths(scene: Scene, event: str | None) -> list[list[str]]:
    """In a Responses stream, a finding's path may start at the response or the item within an event."""
    if scene.protocol != "responses" or not scene.is_stream:
        return [["*"]]
    within_events = [["*", "response"], ["*", "item"]]
    return [["*"], *within_events] if event else within_events


def _types_of(values: list[Json]) -> list[str]:
    """Each `type` that the objects have, and "" if one has none."""
    types = [as_text(value.get("type")) for value in values if isinstance(value, dict)]
    return list(dict.fromkeys(types))


def _long_id(scene: Scene) -> Iterator[ScriptCheck]:
    field = scene.finding.subject
    ids = Apply(values_of, Apply(values_of, scene.events, "output", "item"), field)
    yield ScriptCheck(f"No item's `{field}` has more than {_LONGEST_ID} characters.", Apply(too_long, ids, _LONGEST_ID))


CHOOSERS: dict[str, Chooser] = {
    "id.too-long": _long_id,
    "stream.event-name-wrong": _event_name,
    "stream.frame-damaged": _frame_damaged,
    "stream.no-done-marker": _no_done_marker,
    "stream.no-event-name": _event_name,
    "stream.unterminated": _unterminated,
    "wire.connection-broken": _connection_broken,
    "wire.content-type": _content_type,
    "wire.field-missing": _missing_fields,
    "wire.not-json": _not_json,
    "wire.not-utf8": _not_utf8,
    "wire.shape": _shape,
    "wire.wrong-mode": _wrong_mode,
}

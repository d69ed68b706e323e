"""Coverage by construction: the lists in `kinds.yaml` are the vendors' own, and the suite sends all that they have."""

from collections import defaultdict

import pytest

from kinds import sdks
from kinds.documents import Document
from kinds.traffic import PROTOCOLS, results_of, turns_of
from turnproof import protocols
from turnproof.jsonio import as_object, objects

LISTS = ("tools", "tool_fields", "choices", "items", "parts", "options")

pytestmark = pytest.mark.parametrize("protocol", PROTOCOLS)


def listed(protocol):
    kinds = protocols.by_name(protocol).kinds
    ours = {key: set(kinds.names(key)) for key in LISTS}
    named = {name: (key, each) for key in LISTS for each in ours[key] for name in (each, f"{key}.{each}")}
    return ours, {named[name] for name in kinds.names("not_sent")}


@pytest.mark.shared
def test_the_lists_have_what_the_vendors_document_has_and_else_only_what_its_sdk_has(protocol):
    ours, _ = listed(protocol)
    of_document, of_sdk = Document(protocol).names(), sdks.names_of(protocol)
    assert ours == {key: of_document[key] | of_sdk[key] for key in LISTS}


def settings_in(protocol, body):
    """As (list, name)."""
    tools = [each for tool in objects(body.get("tools")) for each in (tool, *objects(tool.get("tools")))]
    for tool in tools:
        yield "tools", tool.get("type", "custom")
        yield from (
            ("tool_fields", name) for name in (as_object(tool.get(tool["type"])) if protocol == "chat" else tool)
        )
    if choice := body.get("tool_choice"):
        yield "choices", choice if isinstance(choice, str) else choice["type"]
    for name, value in body.items():
        yield "options", name
        yield from (("options", f"{name}.{inner}") for inner in as_object(value))


def contents_in(protocol, entries):
    """As (list, name)."""
    if protocol == "messages":
        entries = [block for entry in entries for block in (objects(entry["content"]) if "role" in entry else [entry])]
    for entry in entries:
        yield "items", entry["role"] if protocol == "chat" else entry.get("type", "message")
        for key in ("content", "output", "summary"):
            yield from (("parts", part.get("type")) for part in objects(entry.get(key)))


def places_of(protocol):
    """For each (list, name), where the suite has it: in which mode, and in which place of a conversation."""
    places = defaultdict(set)
    for case, turn in turns_of(protocol):
        mode, body = "stream" if case.stream else "plain", turn.attempt.hop.body
        later = "chained" if turn.request.continues else "resent"
        for named in settings_in(protocol, body):
            places[named].add((mode, later if turn.parent else "first"))
        history = zip(turn.history, turn.origins, strict=True)
        for item, origin in history if turn.reply.finished else ():
            for named in contents_in(protocol, [item.entry] if item.entry else []):
                places[named].add((mode, "first" if origin == turn.number else later))
        for named in contents_in(protocol, objects(body.get("input")) if case.scenario.by_reference else []):
            places[named].add((mode, later))
    return places


def test_the_suite_sends_each_plain_and_streamed_first_and_in_later_history(protocol):
    ours, not_sent = listed(protocol)
    partly = protocols.by_name(protocol).kinds.names("sent_where_it_fits")
    places, later = places_of(protocol), ("resent", "chained") if protocol == "responses" else ("resent",)
    lacking = {}
    for key, name in {(each, name) for each in LISTS for name in ours[each]} - not_sent:
        # A choice is for one turn, and a history does not keep it.
        wanted = ("first",) if key == "choices" else ("first", *later)
        everywhere = {(mode, place) for mode in ("plain", "stream") for place in wanted}
        absent = everywhere - places[key, name]
        if absent and not (name in partly and places[key, name]):
            lacking[key, name] = sorted(absent)
    assert lacking == {}
    assert {(key, name) for key in LISTS for name in ours[key] if not places[key, name]} == not_sent


def test_the_mock_gives_no_finding_on_itself(protocol):
    assert {case.id: ran.result.findings for case, ran in results_of(protocol) if ran.result.findings} == {}
    unjudged = {case.scenario.id for case, ran in results_of(protocol) if ran.result.outcome != "passed"}
    assert unjudged <= {"store/restart", "arguments/malformed"}

"""Any one change to a history is detected, and no legal change is."""

import json
from dataclasses import replace
from itertools import count, groupby

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from turnproof import protocols
from turnproof.conversation import Call, Message, Reasoning, Result, Unknown
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem

seeded = settings(max_examples=25, derandomize=True, database=None, deadline=None)
FEATURES = st.sampled_from([protocols.by_name(name).features for name in protocols.NAMES])
TURNS = st.tuples(st.integers(0, 2), st.lists(st.sampled_from(["say", "call", "think"]), min_size=1, max_size=4))


@st.composite
def histories(draw, alike=False):
    """A valid history. With `alike`, many of its texts, calls and results are the same."""
    numbers, items, waiting = count(10), [], []

    def value():
        return draw(st.integers(1, 2)) if alike else next(numbers)

    for users, kinds in [*draw(st.lists(TURNS, min_size=1, max_size=3)), (0, [])]:
        items += [
            Result(call.call_id, json.dumps({"é": value(), "ok": True})) for call in draw(st.permutations(waiting))
        ]
        items += [Message("user", f"Question {value()}.") for _ in range(users or not waiting)]
        waiting = []
        for kind in kinds:
            if kind == "call":
                waiting.append(Call(f"call_{next(numbers)}", "lookup", json.dumps({"job": value(), "city": "東京"})))
            said = Message("assistant", f"Answer {value()}.") if kind == "say" else Reasoning(f"Thought {value()}.")
            items.append(waiting[-1] if kind == "call" else said)
    return items


def meaning(items, features):
    """What a history says to a model, worked out without the judge."""
    said = []
    for side, run in groupby(
        items, lambda item: getattr(item, "role", "result" if type(item) is Result else "assistant")
    ):
        run = list(run)
        if side == "assistant" and "item-order" not in features:
            run.sort(key=lambda item: [Reasoning, Message, Call].index(type(item)))
        said.append((side, run))
    calls = [item.call_id for item in items if isinstance(item, Call)]

    def spelt(item):
        if isinstance(item, Result):
            return calls.index(item.call_id) if item.call_id in calls else -1, item.output
        return (item.name, item.arguments) if isinstance(item, Call) else (type(item), item.text)

    return [(side, (sorted if side == "result" else list)(map(spelt, run))) for side, run in said]


def place_in(draw, items, kind=object):
    places = [place for place, item in enumerate(items) if isinstance(item, kind)]
    assume(places)
    return draw(st.sampled_from(places))


def lose(draw, items):
    del items[place_in(draw, items)]


def add(draw, items):
    new = [Message("user", "New."), Message("assistant", "New."), Reasoning("New."), Call("new", "other", "{}")]
    items.insert(draw(st.integers(0, len(items))), draw(st.sampled_from([*new, Result("new", "New.")])))


def duplicate(draw, items):
    items.insert(draw(st.integers(0, len(items))), items[place_in(draw, items)])


def move(draw, items):
    item = items.pop(place_in(draw, items))
    items.insert(draw(st.integers(0, len(items))), item)


def alter(draw, items):
    place = place_in(draw, items)
    item = items[place]
    if isinstance(item, Call):
        as_text = json.dumps({key: str(value) for key, value in json.loads(item.arguments).items()})
        changes = [{"name": "other"}, {"arguments": "{}"}, {"arguments": as_text}, {"arguments": item.arguments * 2}]
    elif isinstance(item, Result):
        changes = [{"output": ""}, {"output": item.output.replace("true", "1")}, {"output": json.dumps(item.output)}]
    else:
        changes = [{"text": item.text[:-3]}, {"text": item.text.lower()}]
        if isinstance(item, Message):
            changes += [{"role": "user" if item.role == "assistant" else "assistant"}, {"text": f"{item.text} More."}]
    items[place] = replace(item, **draw(st.sampled_from(changes)))


def mispair(draw, items):
    place = place_in(draw, items, Result)
    others = [item.call_id for item in items if isinstance(item, Call) and item.call_id != items[place].call_id]
    items[place] = replace(items[place], call_id=draw(st.sampled_from([*others, "unknown", ""])))


KINDS = {lose: "lost", add: "added", duplicate: "duplicated", move: "moved", alter: "altered", mispair: "mispaired"}


def changes_between(history, arrived, features):
    return [change.kind for change in compare([ExpectedItem(item) for item in history], arrived, features).changes]


@pytest.mark.parametrize("change", KINDS)
@seeded
@given(histories(), FEATURES, st.data())
def test_one_change_is_detected_and_named(change, history, features, data):
    arrived = list(history)
    change(data.draw, arrived)
    found = changes_between(history, arrived, features)
    if meaning(arrived, features) == meaning(history, features):
        assert change is move
        assert found == []
    else:
        assert KINDS[change] in found


@settings(seeded, max_examples=60)
@given(histories(alike=True), FEATURES, st.sampled_from(list(KINDS)), st.data())
def test_one_change_is_detected_among_items_that_are_alike(history, features, change, data):
    arrived = list(history)
    change(data.draw, arrived)
    changed = meaning(arrived, features) != meaning(history, features)
    assert bool(changes_between(history, arrived, features)) == changed


def other_ids(items):
    return [replace(item, call_id=item.call_id[::-1]) if isinstance(item, Call | Result) else item for item in items]


def other_json(items):
    def respelt(text):
        return json.dumps(json.loads(text), indent=1, sort_keys=True, ensure_ascii=False)

    fields = {Call: "arguments", Result: "output"}
    return [
        replace(item, **{name: respelt(getattr(item, name))}) if (name := fields.get(type(item))) else item
        for item in items
    ]


def results_reversed(items):
    return [item for kind, run in groupby(items, type) for item in list(run)[:: -1 if kind is Result else 1]]


def messages_merged(items):
    runs = groupby(items, lambda item: getattr(item, "role", None))
    return [i for role, run in runs for i in ([Message(role, "\n\n".join(m.text for m in run))] if role else run)]


def empty_and_unknown_items(items):
    return [Unknown("vendor_note"), *items, Message("assistant", ""), Reasoning("")]


LEGAL = [other_ids, other_json, results_reversed, messages_merged, empty_and_unknown_items]


@settings(seeded, max_examples=60)
@given(st.booleans().flatmap(histories), FEATURES, st.lists(st.sampled_from(LEGAL), unique=True))
def test_legal_changes_are_not(history, features, changes):
    arrived = history
    for change in changes:
        arrived = change(arrived)
    assert changes_between(history, arrived, features) == []


def test_white_space_around_reasoning_may_go_as_it_may_around_text():
    assert changes_between([Reasoning("Thought.\n")], [Reasoning("Thought.")], frozenset()) == []


@pytest.mark.parametrize(
    ("between", "optional", "found"),
    [
        (Reasoning("Thought."), False, ["moved"]),
        (Call("a", "lookup", "{}"), False, ["moved"]),
        (Reasoning("T."), True, []),
    ],
)
def test_texts_joined_across_another_item_are_moved_and_not_lost(between, optional, found):
    said = [
        ExpectedItem(Message("assistant", "One.")),
        ExpectedItem(between, optional=optional),
        ExpectedItem(Message("assistant", "Two.")),
    ]
    arrived = [*([] if optional else [between]), Message("assistant", "One.Two.")]
    assert [change.kind for change in compare(said, arrived, frozenset({"item-order"})).changes] == found

"""Each habit of a real server's stream is among the mock's deliveries."""

import csv
import re

import pytest

from servers import scenario, session_for
from support import SHARED
from turnproof.cassette.readers import read_recording
from turnproof.jsonio import parse_or_none
from turnproof.protocols import for_path
from turnproof.protocols.delivery import DELIVERIES
from turnproof.scenario.cases import expand

PROTOCOLS = ("chat", "messages", "responses")
NOT_PLAYED = {
    "chat: id empty in a first fragment",  # the mock pairs results by their ids, so it could not go on from such a call
    "responses: sequence numbers: False",  # only in OpenAI's earliest streams
}
EVERYTHING = """\
modes: [stream]
history: [resent]
deliveries: [%s]
tools: {notify: {}}
turns:
  - user: Tell them.
    model: [{think: They should know.}, {say: I will tell them.}, {call: notify, arguments: {text: It failed.}}]
  - after: null
    user: Tell them again.
    model: [{call: notify}]
"""


def form(holder, key):
    if key not in holder:
        return "absent"
    return "null" if holder[key] is None else "given" if holder[key] else "empty"


def habits_of_chat(events):
    choices = [choice for event in events for choice in event.get("choices") or ()]
    if sum(bool(choice.get("finish_reason")) for choice in choices) > 1:
        yield "the finish reason comes twice"
    for event in events:
        if event.get("usage"):
            yield f"usage with choices {form(event, 'choices')}"
    for choice in choices:
        delta = choice.get("delta") or {}
        for fragment in delta.get("tool_calls") or ():
            place = "first" if fragment.get("id") or fragment.get("function", {}).get("name") else "later"
            yield f"content {form(delta, 'content')} beside a call"
            yield f"finish reason beside a call: {bool(choice.get('finish_reason'))}"
            yield f"index in a fragment: {'index' in fragment}"
            yield from (f"{key} {form(fragment, key)} in a {place} fragment" for key in ("id", "type"))
            for key in ("name", "arguments"):
                yield f"{key} {form(fragment.get('function') or {}, key)} in a {place} fragment"
        if form(delta, "reasoning_content") == "given" or form(delta, "reasoning") == "given":
            yield f"content {form(delta, 'content')} beside reasoning"


def habits(exchange):
    name = for_path(exchange.path).name
    lines = re.findall(rb"^data: ?(.*?)\r?$", exchange.body, re.MULTILINE)
    events = [event for event in map(parse_or_none, lines) if isinstance(event, dict)]
    found = set(habits_of_chat(events)) if name == "chat" else set()
    if events and not any("error" in event for event in events):
        found.add(f"ends with [DONE]: {b'[DONE]' in lines[-1]}")
    if any(line.endswith((b" ", b"  }")) for line in lines):
        found.add("data is padded with spaces")
    if re.search(rb"^:", exchange.body, re.MULTILINE):
        found.add("comments")
    if name == "responses" and events:
        found.add(f"sequence numbers: {'sequence_number' in events[0]}")
    return {f"{name}: {habit}" for habit in found}


@pytest.mark.shared
def test_the_deliveries_have_every_habit_of_the_recorded_streams():
    recorded = {}
    with (SHARED / "recordings/INDEX.tsv").open(encoding="utf-8") as index:
        for row in csv.DictReader(index, delimiter="\t"):
            if "not-vendor-shaped" in row["caveat"] or not set(PROTOCOLS) & set(row["protocols"].split(",")):
                continue
            for exchange in read_recording(SHARED / "recordings" / row["file"]):
                protocol = for_path(exchange.path)
                if protocol and protocol.name in PROTOCOLS and exchange.ok:
                    recorded |= dict.fromkeys(habits(exchange), row["file"])

    names = ", ".join(name for name, delivery in DELIVERIES.items() if not delivery.of_engine)
    played = set()
    with session_for("reference") as session:
        for case in expand(scenario(EVERYTHING % names), PROTOCOLS):
            for turn in session.run(case).observed.turns.values():
                played |= habits(turn.exchange)
    assert len(recorded) > 20
    missing = [f"{habit}, as in {file}" for habit, file in recorded.items() if habit not in played | NOT_PLAYED]
    assert not missing, "\n".join(missing)

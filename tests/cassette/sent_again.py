"""The property of `import`: on the reference, an imported scenario sends the recorded requests again.

The comparison shares no code with the importer. As a program, it measures the share of recordings for which this holds:

    PYTHONPATH=tests python -m cassette.sent_again FOLDER...
"""

import json
import re
import sys
from collections import Counter
from itertools import count
from pathlib import Path

from turnproof import protocols
from turnproof.cassette.readers import open_recording
from turnproof.errors import InputError
from turnproof.recordings.importing import import_recording
from turnproof.recordings.pairing import pair
from turnproof.run.session import Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import parse_scenario
from turnproof.target.model import Route, Target
from turnproof.transcript.unscripted import UnscriptedReader

IDS = {"id", "call_id", "tool_call_id", "tool_use_id", "toolUseId", "approval_request_id", "caller_id", "tool_id"}
IDS |= {"previous_response_id", "previous_interaction_id", "conversation", "from_entry_id"}
SIGNATURES = {"signature", "encrypted_content", "thoughtSignature", "thought_signature", "redactedContent"}
LABELS = {"user", "safety_identifier", "prompt_cache_key", "metadata", "client_metadata", "requestMetadata", "labels"}
USERS_OWN = {"args", "arguments", "parameters", "input_schema", "json", "response"}


def reference():
    return Session(Target("reference", "reference", routes=(Route(protocols=protocols.NAMES),), mocked=True))


def comparable(body):
    """Without markers, the model's name and end users' ids. Other ids are numbered, so they have to pair alike."""
    numbers, counter = {}, count()

    def walk(value, key, is_data):
        if isinstance(value, dict):
            is_data = is_data or key in USERS_OWN or (key == "input" and "type" not in value and "role" not in value)
            if "name" in value or "function" in value:  # a call, whose id a server may have given before
                numbers.pop(str(value.get("call_id", value.get("id"))), None)
            if value.get("type") == "redacted_thinking":
                value = {**value, "data": ""}
            return {name: walk(value[name], name, is_data) for name in sorted(value)}
        if isinstance(value, list):
            return [walk(part, key, is_data) for part in value]
        if isinstance(value, str) and not is_data and key in IDS:
            if value not in numbers:
                numbers[value] = next(counter)
            return f"id {numbers[value]}"
        if isinstance(value, str) and not is_data and key in SIGNATURES:
            return "signature"
        return re.sub(r" ?\(ref tp[0-9a-f]{12}x\)", "", value) if isinstance(value, str) else value

    kept = {name: lengths(value) if name in LABELS else value for name, value in body.items() if name != "model"}
    return json.dumps(walk(kept, "", False), indent=1)


def lengths(label):
    if isinstance(label, dict):
        return {key: len(value) if isinstance(value, str) else value for key, value in label.items()}
    return len(label) if isinstance(label, str) else label


def request_of(turn):
    return turn.protocol.name, turn.request.stream, turn.exchange.over_socket, comparable(turn.attempt.hop.body)


def play(path, session):
    """Import and run. Gives the import, its results, the recorded requests and those of the best case."""
    imported = import_recording(path)
    hops = pair({path: open_recording(path).redacted()}).hops
    turns = UnscriptedReader().read(hop for hop in hops if not hop.aside).turns.values()  # a weighing is no turn
    recorded = {turn.number: request_of(turn) for turn in turns}
    scenario = parse_scenario(imported.text, Path(path), "imported")
    runs = [session.run(case) for case in expand(scenario, {request[0] for request in recorded.values()})]
    sent = []
    for protocol in dict.fromkeys(request[0] for request in recorded.values()):
        cases = [ran for ran in runs if ran.result.protocol == protocol]
        requests = [[request_of(turn) for turn in ran.observed.turns.values()] for ran in cases]
        sent += max(requests, key=lambda case: sum(each in case for each in recorded.values()), default=[])
    return imported, [ran.result for ran in runs], recorded, sent


def standing(path, session):
    """`exact`, `named` if the import says what it could not keep, `silent` if it does not, or None if it refuses."""
    try:
        imported, results, recorded, sent = play(path, session)
    except InputError as error:
        return None, str(error)
    missing = [number for number, request in recorded.items() if request not in sent]
    outcomes = [(each.outcome, [f.rule for f in each.findings if f.level == "must"]) for each in results]
    told = [note for note in imported.notes if re.search("[lL]eft out|not sent as|not in the recording", note)]
    if not missing:
        return "exact", "" if all(outcome == "passed" for outcome, _ in outcomes) else str(outcomes)
    return "named" if told else "silent", f"turns {missing}: {' '.join(told)} {outcomes}"


if __name__ == "__main__":
    counts = Counter()
    with reference() as running:
        for file in sorted(each for folder in sys.argv[1:] for each in Path(folder).rglob("*") if each.is_file()):
            word, why = standing(file, running)
            counts[word or "not importable"] += 1
            if why:
                print(word or "not importable", file, why)
    print(dict(counts))

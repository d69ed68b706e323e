"""How much of what a run finds is found in a bare capture: `PYTHONPATH=tests python -m cassette.from_captures`.

Each planted fault's case is played through the faulty gateway. Its traffic, without markers, is then checked alone and
among three other users of a sound gateway, in each form of capture. So is the traffic of sound gateways.
"""

import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from unittest.mock import patch

from cassette.captures import har, interleaved, json_lines, play, side
from faults.bench import LIVE, cases_of
from faults.test_no_false_alarms import GROUPS, LONG, RUNS
from gateway.faults import PLANTINGS
from support import cases
from turnproof.recordings.check import check_paths

# For each form of capture, its files.
FORMS = {
    "HAR": lambda timed: {"capture.har": har(timed)},
    "HAR with gaps": lambda timed: {"capture.har": har(with_gaps(timed))},
    "two files, no times": lambda timed: {
        "1.jsonl": json_lines(side(timed, "server")),
        "2.jsonl": json_lines(side(timed, "model")),
    },
}
NO_HTTP_CAPTURE = {"wire.deadline", "wire.too-large"}


def with_gaps(timed):
    """A capture that began late, and that lacks one exchange in eight."""
    chance = random.Random(len(timed))
    return [entry for entry in timed[len(timed) // 5 :] if chance.random() > 1 / 8]


def faulty_gateways():
    """Each planting with a model behind an HTTP gateway, and how its case went."""
    for planting in PLANTINGS:
        case = cases_of(planting.client)[planting.case]
        if planting.upstream != LIVE and not case.socket and NO_HTTP_CAPTURE.isdisjoint(planting.rules):
            (played,) = play(planting.upstream, [planting.fault], [case], probed_as=planting.client)
            yield planting, played


def sound_gateways():
    """By the client's protocol and the upstream's, the cases of a gateway with some legal variants."""
    played = {}
    for start, (client, upstream, group, _) in enumerate(
        [*RUNS, *((each, "pass", "plain", 0) for each in ("chat", "messages"))]
    ):
        chosen = [case for case in cases([client]) if case.scenario.id not in LONG and not case.socket]
        played[client, upstream, group] = play(upstream, GROUPS[group], chosen[start % 5 :: len(chosen) // 40 + 1])
    return played


def checked(users, form):
    """The findings, and the outcomes."""
    with tempfile.TemporaryDirectory() as folder:
        files = {Path(folder, name): text for name, text in FORMS[form](interleaved(users)).items() if text.strip()}
        for path, text in files.items():
            path.write_text(text)
        results = check_paths(list(files)).cases if files else ()
    return [finding for case in results for finding in case.findings], {case.outcome for case in results}


def _is_ordinary(played):
    """Some cases are a client's mistakes, which a capture rightly shows."""
    is_answered = all(exchanges[0].ok for exchanges in played.turns)
    return 0 < len(played.turns) < 6 and is_answered and not played.case.startswith(("invalid/", "parallel/"))


def musts(findings):
    return {(each.rule, each.party) for each in findings if each.level == "must"}


def measure(faulty, sound, form, crowd):
    """Gives the counts, and a line for each miss and each false alarm."""
    chance, tally, lines = random.Random(0), Counter(), []
    others = defaultdict(list)
    for (client, upstream, _), played in sound.items():
        others[client, upstream] += filter(_is_ordinary, played)
    for planting, played in faulty:
        if wanted := musts(played.findings):
            pool = others[planting.client, planting.upstream] or others[planting.client, "pass"]
            found = musts(checked([played, *chance.sample(pool, crowd)], form)[0])
            parties = {party for _, party in found}
            tally.update(faults=1, same_rule=bool(found & wanted), same_party="server" in parties)
            tally.update(only_other_party=bool(parties) and "server" not in parties)
            if not found & wanted:
                lines.append(f"  missed {planting.fault} {played.case}: {wanted}, found {found}")
    for pairing, played in sound.items():
        for start in range(0, len(played), crowd + 1):
            users = played[start : start + crowd + 1]
            findings, outcomes = checked(users, form)
            found = {(rule, party) for rule, party in musts(findings) if party != "client"}  # some are wrong on purpose
            tally.update(sound=1, false_alarms=bool(found), inconclusive="inconclusive" in outcomes)
            if found:
                lines.append(f"  false alarm {pairing} {[each.case for each in users]}: {found}")
    return tally, lines


if __name__ == "__main__":
    with patch("turnproof.mock.replying._SLOW_SECONDS", 0.2):
        with_faults, without = list(faulty_gateways()), sound_gateways()
    print(f"{len(with_faults)} plantings, and {sum(map(len, without.values()))} cases of sound gateways")
    for name, users in (("HAR", 0), ("HAR", 3), ("two files, no times", 3), ("HAR with gaps", 3)):
        figures, details = measure([] if "gaps" in name else with_faults, without, name, users)
        print(*details, f"{name}, with {users} other users: {dict(figures)}", sep="\n")

"""A seeded fuzz of the readers: streams, our own cassettes, and the files of other recorders.

    python -m robustness.fuzz SECONDS [SEED]

Each input is made from the seed and its own number, so one that fails can be made again with `try_input`.
"""

import gzip
import json
import resource
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import yaml

from cassette.test_readers import DOCUMENTS
from cassette.traffic import RECORDINGS, call, say, turn
from protocols.test_damage import ABSENT, VALUES, damaged, places
from robustness.damage import damage
from support import ROOT
from turnproof.cassette import store
from turnproof.cassette.loading import Malformed, parse_documents
from turnproof.cassette.matching import Matcher
from turnproof.cassette.model import Cassette
from turnproof.cassette.readers import open_recording
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.errors import InputError
from turnproof.recordings.check import check_paths
from turnproof.recordings.importing import import_recording
from turnproof.report import terminal
from turnproof.report.saving import save_report
from turnproof.transcript.model import Hop

MOST_MEMORY = 1 << 30
MOST_SECONDS = 20  # for one input
_LARGEST_SAMPLE = 60_000
_TOKENS = [
    *(b"\0", b"\xff", b"\xc3", b"\r", b"\n\n", b"\xef\xbb\xbf", b"\xe2\x80\xa8", b'"', b"\\", b"\\ud800", b"-1"),
    *(b"data:", b"data: [DONE]\n\n", b"event: error\n", b"{", b"[" * 300, b"9" * 5000, b"1e999", b"null", b"\t"),
    *(b"&a ", b"*a ", b"!!binary ", b"!!python/object:os.getcwd ", b"<<: ", b"---\n", b"? ", b"999999999x999999999"),
]


@cache
def own_cassettes():
    found = [*ROOT.glob("cassettes/*/*/*/*.yaml"), *ROOT.glob("tests/robustness/stored/cassettes/*/*.yaml")]
    return sorted(path for path in found if path.stat().st_size < _LARGEST_SAMPLE)


@cache
def others_files():
    """One file in each format, and real recordings where those are there."""
    written = [yaml.safe_dump(document).encode() for document in DOCUMENTS.values()]
    real = (path for path in sorted(RECORDINGS.rglob("*")) if path.is_file() and path.stat().st_size < _LARGEST_SAMPLE)
    return written * 4 + [path.read_bytes() for path in real]


def with_other_bytes(data, random):
    start = random.randrange(len(data) + 1)
    end = start + random.choice([0, 1, 8, 200])
    lines = data.splitlines(keepends=True) or [b""]
    at, other = random.randrange(len(lines)), random.choice(lines)
    return random.choice(
        [
            data[:start],
            data[:start] + random.choice(_TOKENS) + data[end:],
            data[:start] + data[start:end] * random.choice([0, 2, 500]) + data[end:],
            b"".join([*lines[:at], *lines[at + 1 :]]),
            b"".join([*lines[:at], other, *lines[at:]]),
        ]
    )


def with_another_value(data, random):
    """The file with one of its own fields absent or of another type."""
    with suppress(Malformed, StopIteration):
        document = next(iter(parse_documents(data)))
        changed = damaged(document, random.choice(list(places(document))), random.choice([ABSENT, *VALUES]))
        return json.dumps(changed, default=lambda value: value.decode("latin-1")).encode()
    return data


def damaged_file(data, random):
    for _ in range(random.randint(1, 3)):
        data = random.choice([with_other_bytes, with_another_value])(data, random)
    return with_other_bytes(gzip.compress(data, mtime=0), random) if random.random() < 0.03 else data


def damaged_traffic(random):
    """A whole cassette, with damage inside the bodies and streams that it holds."""
    cassette = store.load(random.choice(own_cassettes()))
    if random.random() < 0.15:  # no shipped cassette has this protocol
        asked = {"inputs": "How is job 382?", "stream": random.random() < 0.8}
        cassette = Cassette((Hop(turn(asked, say(), call(), path="/v1/conversations")),))
    hops = list(cassette.hops)
    for _ in range(random.randint(1, 4)):
        place, change = random.randrange(len(hops)), random.choice([with_other_bytes, damage])
        exchange = hops[place].exchange
        if random.random() < 0.25:
            exchange = replace(exchange, request_body=change(exchange.request_body, random))
        else:
            exchange = replace(exchange, chunks=(change(exchange.body, random),))
        hops[place] = hops[place].with_exchange(exchange)
    return Cassette(tuple(hops), cassette.about if random.random() < 0.6 else {})


def try_input(seed, number, folder):
    """Give one input to `check`, `import` and `serve`. Only their own errors, which are for users, may come of it."""
    random, path = Random(f"{seed} {number}"), folder / "recording"
    path.unlink(missing_ok=True)
    if number % 3 == 0:
        store.save(path, damaged_traffic(random))
    else:
        sample = random.choice(own_cassettes()).read_bytes() if number % 3 == 1 else random.choice(others_files())
        path.write_bytes(damaged_file(sample, random))
    run = diagnosed(check_paths([path]))
    "\n".join([*map(terminal.case_text, run.cases), *terminal.summary_lines(run)]).encode()
    if random.random() < 0.05:
        save_report(run, folder)
    with suppress(InputError):
        import_recording(path).text.encode()
    with suppress(InputError):
        Matcher(Cassette(open_recording(path).hops)).match("POST", "/v1/responses", b'{"input": "Hello."}')
    return run.cases[0].outcome


def fuzz(seconds, seed):
    outcomes, problems, end = {}, 0, time.monotonic() + seconds
    with tempfile.TemporaryDirectory() as folder:
        for number in count():
            if (start := time.monotonic()) > end:
                break
            try:
                outcome = try_input(seed, number, Path(folder))
                outcomes[outcome] = outcomes.get(outcome, 0) + 1
                assert time.monotonic() - start < MOST_SECONDS, "it took too long"
            except Exception:
                problems += 1
                print(f"Input {number} of seed {seed}:\n{traceback.format_exc(-4)[-1500:]}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"Seed {seed}: {number} inputs, {outcomes}, {problems} problems, {peak >> 20} MB at most")
    return 1 if problems or peak > MOST_MEMORY else 0


if __name__ == "__main__":
    sys.exit(fuzz(float(sys.argv[1]), sys.argv[2] if sys.argv[2:] else "0"))

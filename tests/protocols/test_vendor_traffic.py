"""The Chat and Messages readers against recordings of real servers, where those are at hand."""

import csv
import json
from collections import defaultdict

import pytest

from support import SHARED
from turnproof.cassette.readers import read_recording
from turnproof.judge.catalogue import rules
from turnproof.protocols import for_path
from turnproof.protocols.reading import read_exchange

RECORDINGS = SHARED / "recordings"
VENDORS = ("api.openai.com", "api.anthropic.com", "api.mistral.ai", "(rig:openai)", "(rig:anthropic)", "(rig:mistral)")

pytestmark = pytest.mark.shared


@pytest.fixture(scope="module")
def turns():
    """For each host, its (protocol, exchange) pairs."""
    found = defaultdict(list)
    with (RECORDINGS / "INDEX.tsv").open(encoding="utf-8") as index:
        for row in csv.DictReader(index, delimiter="\t"):
            if {"chat", "messages"} & {*row["protocols"].split(",")} and "not-vendor-shaped" not in row["caveat"]:
                for exchange in read_recording(RECORDINGS / row["file"]):
                    if (protocol := for_path(exchange.path)) and protocol.name in ("chat", "messages"):
                        found[row["host"].partition(",")[0]].append((protocol, exchange))
    return found


def read(protocol, exchange):
    return read_exchange(
        protocol, protocol.model_side.read_request(exchange.path, json.loads(exchange.request_body)), exchange
    )


@pytest.mark.parametrize("host", VENDORS)
def test_a_vendor_breaks_no_must_rule(turns, host):
    assert turns[host]
    musts = {rule.id for rule in rules().values() if rule.level == "must" and not rule.recorder_sensitive}
    for protocol, exchange in turns[host]:
        reading = read(protocol, exchange)
        assert reading.reply.finished is exchange.ok
        broken = {breach.message for breach in reading.breaches if breach.rule in musts}
        assert not broken


@pytest.mark.parametrize(
    ("host", "rule"),
    [
        ("generativelanguage.googleapis.com", "stream.index-wrong"),
        ("localhost:11434", "stream.index-wrong"),
        ("openrouter.ai", "stream.finish-repeated"),
    ],
)
def test_the_known_faults_of_compatible_providers_are_found(turns, host, rule):
    assert rule in {breach.rule for turn in turns[host] for breach in read(*turn).breaches}

"""The cassette that `record` writes grows by appending."""

import os
from dataclasses import replace

import pytest
import vcr.persisters.filesystem
import vcr.serializers.yamlserializer

from cassette.traffic import say, turn
from turnproof.cassette.store import GrowingCassette, load
from turnproof.errors import InputError
from turnproof.transcript.model import Hop

KEY = 'f00d/cafe"0123456789'


def hop(number):
    exchange = turn({"input": f"Question {number}"}, say())
    return Hop(replace(exchange, headers={"set-cookie": f"visit=c00k1e-{number:06}"}))


def test_each_exchange_is_appended_and_leaves_a_whole_cassette(tmp_path):
    path = tmp_path / "out.yaml"
    journal = GrowingCassette(path, {})
    journal.write()
    journal.add(hop(0))
    with path.open("rb") as first:  # held open, so that no new file could get its number
        for number in range(1, 5):
            journal.add(hop(number))
            assert os.path.samestat(path.stat(), os.fstat(first.fileno()))
            assert len(load(path).hops) == number + 1
    requests, _ = vcr.persisters.filesystem.FilesystemPersister.load_cassette(path, vcr.serializers.yamlserializer)
    assert [request.body for request in requests] == [hop(number).exchange.request_body for number in range(5)]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("in_tool", [False, True])
def test_a_key_that_is_learnt_later_goes_from_earlier_exchanges_in_any_spelling(tmp_path, stream, in_tool):
    journal = GrowingCassette(tmp_path / "out.yaml", {})
    journal.add(hop(0))
    journal.add(Hop(turn({"input": "?", "stream": stream}, say(f"It is {KEY}."))))
    tools = [{"type": "mcp", "server_label": "a", "headers": {"X": KEY}}] if in_tool else []
    later = turn({"input": "?", "tools": tools}, say())
    journal.add(Hop(replace(later, request_headers={} if in_tool else {"x-api-key": KEY})))
    assert load(tmp_path / "out.yaml").hops[1].reading.reply.text == "It is REDACTED."
    assert "0123456789" not in (tmp_path / "out.yaml").read_text().replace("resp_0123456789", "")


def test_a_failed_write_leaves_the_cassette_whole_and_is_made_up_for(tmp_path, monkeypatch):
    def disk_is_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "out.yaml"
    journal = GrowingCassette(path, {})
    journal.add(hop(0))
    before = path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space"):
        patch.setattr(os, "fsync", disk_is_full)
        journal.add(hop(1))
    assert path.read_bytes() == before
    journal.add(hop(2))
    assert len(load(path).hops) == 3
    path.unlink()
    journal.add(hop(3))
    assert len(load(path).hops) == 4

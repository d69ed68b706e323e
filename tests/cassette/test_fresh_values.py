"""Which differences between a recorded request and a new one are only ids and times of this run."""

import json
import re
from datetime import date

import pytest

from turnproof import protocols
from turnproof.cassette.fresh_values import FreshValues
from turnproof.cassette.matching import Matcher, Miss
from turnproof.cassette.model import Cassette
from turnproof.conversation import Call, Message, Reply, Request, Result
from turnproof.protocols.delivery import DELIVERIES
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

RECORDED_ON, TODAY = date(2025, 3, 9), date.today()
PATH = "/v1/chat/completions"
UUIDS = "0b1f6c1e-54c8-4a53-9d55-0c6a0f3f2a11", "9e107d9d-372b-4b68-81d3-542a419d6c44"


def body(prompt="Refund order A-100234.", result="done"):
    items = (Message("user", prompt), Call("call_1", "refund", '{"order_id": 7}'), Result("call_1", result))
    return json.dumps(protocols.by_name("chat").client_side.write_request(Request("m", items)).body).encode()


def match(recorded, sent, fresh=None):
    cassette = Cassette((Hop(Exchange("POST", PATH, recorded, 200)),))
    return Matcher(cassette, fresh=fresh or FreshValues(RECORDED_ON)).match("POST", PATH, sent)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        UUIDS,
        ("Made b2080bfc.", "Made 20857731."),
        ("Made 48213907.", "Made 90551284."),
        ("Made:\nrf_9x2Kq1LmZ", "Made:\nrf_Tt81bbQa0"),
        ("REF-4821", "REF-4829"),
        ("ticket #48", "ticket #1203"),
        ('{"refund_id": 41}', '{"refund_id": 1042}'),
        ("{'refundId': 'abcdefgh'}", "{'refundId': 'qrstuvwx'}"),
        ('{"elapsed": 0.25}', '{"elapsed": 1.5}'),
        ("2025-03-09T10:00:01.5+00:00", "2027-01-01T23:59:59Z"),
        ("Sun, 9 Mar 2025 10:00:01 GMT", "Fri, 01 Jan 2027 23:59:59 GMT"),
        ("at 1741514401.25", "at 1798761599.5"),
        ("{'t': datetime.datetime(2025, 3, 9, 10, 0)}", "{'t': datetime.datetime(2027, 1, 1, 23, 59, 59, 7)}"),
    ],
)
def test_a_fresh_value_in_a_result_matches(old, new):
    assert match(body(result=old), body(result=new)) == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("shipped", "pending"),
        ("InTransit", "Delivered"),
        ('{"amount": 42.50}', '{"amount": 43.50}'),
        ("10000000 people", "20000000 people"),
        ("1200USD", "1300USD"),
        ('{"paid": 10}', '{"paid": 20}'),
        ('{"refund_id": 41}', '{"refund_id": null}'),
        ('{"order_id": 7}', '{"order_id": 8}'),
        ("Refunded A-100234.", "Refunded A-987651."),
        ("b2080bfc is b2080bfc", "d4dfc7d8 is 77aa01ce"),
        ("Made b2080bfc.", ""),
    ],
)
def test_any_other_change_to_a_result_misses(old, new):
    assert isinstance(match(body(result=old), body(result=new)), Miss)


@pytest.mark.parametrize(
    ("old", "new", "matches"),
    [
        (*UUIDS, True),
        ("Today is 2025-03-09.", f"Today is {TODAY}.", True),
        ("It is Sunday, March 9, 2025 at 10:00 AM.", f"It is {TODAY:%A, %B %d, %Y} at 3:15 PM.", True),
        ("Read /tmp/pytest-of-a/pytest-9/t0/x", "Read /var/tmp/pytest-of-ci/pytest-10/popen-gw1/t0/x", True),
        ("Book 2025-06-01.", "Book 2025-07-01.", False),
        ("Book 2025-03-09.", "Book 2024-07-01.", False),
        ("Refund b2080bfc.", "Refund d4dfc7d8.", False),
    ],
)
def test_a_prompt_may_differ_only_in_what_no_test_would_write_down(old, new, matches):
    assert (match(body(old), body(new)) == 0) == matches


def test_a_test_may_name_further_fresh_values():
    fresh = FreshValues(RECORDED_ON, [re.compile(r"guest (\w+)")])
    assert match(body("I am guest Ann."), body("I am guest Roberta."), fresh) == 0


def test_a_diff_shows_only_what_broke_the_match():
    miss = match(body("Refund it.", "Made b2080bfc."), body("Cancel it.", "Made d4dfc7d8."))
    assert miss.message.splitlines()[1:] == ['- user "Refund it."', '+ user "Cancel it."']


@pytest.mark.parametrize("protocol", protocols.every(), ids=lambda protocol: protocol.name)
def test_a_streamed_reply_gets_the_new_id_however_it_is_cut(protocol):
    fresh = FreshValues(RECORDED_ON)
    assert match(body(result='{"id": "b2080bfc"}'), body(result='{"id": "d4dfc7d8e9"}'), fresh) == 0
    request = Request("m", (Message("user", "Go."),), stream=True)
    items = protocol.model_side.name_items([Message("assistant", "It is b2080bfc, not ab2080bfc.")])
    frames = protocol.model_side.write_stream(Reply("r", items, "end"), request, DELIVERIES["characters"])
    asked = protocol.client_side.write_request(request)
    events = [((f.data if isinstance(f.data, str) else json.dumps(f.data)).encode(), f.event) for f in frames]
    chunks = tuple(protocol.framing_for(asked.path).each_written(events, DELIVERIES["default"]))
    recorded = Exchange("POST", protocol.root + asked.path, json.dumps(asked.body).encode(), 200, chunks)
    replayed = fresh.in_reply(recorded)
    assert Hop(replayed).reading.reply.text == "It is d4dfc7d8e9, not ab2080bfc."
    assert len(replayed.chunks) == len(chunks)

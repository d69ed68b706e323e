"""The features: their plan, their words in a trigger, and where their forms come from."""

import json
from typing import Annotated, Literal

import anthropic.types
import ollama
import openai.types.chat
import openai.types.responses
import pydantic
import pytest

from combining.paired import conditions_naming
from combining.seeing import objects
from servers import scenario, session_for
from turnproof import protocols
from turnproof.combining.features import features, features_on, go_together, with_all_needed
from turnproof.combining.packs import packs
from turnproof.combining.planning import is_odd, wanted_combinations
from turnproof.errors import InputError
from turnproof.scenario.cases import expand


def test_the_stored_packs_hold_every_combination():
    """If this fails after a change to the features, run `python scripts/plan_packs.py`."""
    assert all(go_together(pack) and with_all_needed(pack) == pack for pack in packs())
    by_oddness = {odd: [pack for pack in packs() if is_odd(pack) == odd] for odd in (False, True)}
    missing = [
        each for each in wanted_combinations() if not any(pack.issuperset(each) for pack in by_oddness[is_odd(each)])
    ]
    assert missing == []


def test_diagnosis_can_take_each_feature_away():
    for name in features():
        protocol = next(each for each in protocols.NAMES if name in features_on(protocols.by_name(each)))
        assert conditions_naming(name, protocol), name


LOOP = """\
modes: [plain]
history: [resent]
%s
tools: {notify: {}}
turns:
  - user: Tell them.
    model: [{think: They should know.}, {say: I will tell them.}, {call: notify}]
  - results: {notify: sent}
    model: [{call: notify}]
  - results: {notify: sent again}
    model: [{say: Done.}]
"""
SDKS = {
    "chat": (openai.types.chat.ChatCompletion, lambda reply: [reply.choices[0].message]),
    "responses": (openai.types.responses.Response, lambda reply: reply.output),
    "messages": (anthropic.types.Message, lambda reply: reply.content),
    "ollama": (ollama.ChatResponse, lambda reply: [reply.message]),
}
# The SDK dumps these too, and OpenAI itself refuses them.
REFUSED = {"async_", "status"}


def replies_and_last_request(name, keys):
    (case,) = expand(scenario(LOOP % keys), [name])
    with session_for("reference") as session:
        *earlier, last = session.run(case).observed.turns.values()
    reply_type, items_of = SDKS[name]
    items = [item for turn in earlier for item in items_of(reply_type.model_validate_json(turn.exchange.body))]
    return items, objects(json.loads(last.exchange.request_body))


def null_fields(entry):
    return {name for name, value in entry.items() if value is None}


@pytest.mark.parametrize("name", SDKS)
def test_a_dumped_reply_has_the_null_fields_of_the_official_sdk(name):
    items, sent = replies_and_last_request(name, "resend: as-received\nspellings: [dumped]")
    dumped = [null_fields(item.model_dump()) - REFUSED for item in items]
    assert any(dumped)
    assert [fields for fields in dumped if fields not in map(null_fields, sent)] == []


def test_a_reply_without_nulls_has_the_fields_of_the_official_sdk():
    (_, only_a_call), sent = replies_and_last_request("chat", "spellings: [without-nulls]")
    assert only_a_call.model_dump(exclude_none=True).keys() in [entry.keys() for entry in sent]


class Wiki(pydantic.BaseModel):
    kind: Literal["wiki"]


class File(pydantic.BaseModel):
    kind: Literal["file"]
    others: list["File"] = []


class Search(pydantic.BaseModel):
    site: pydantic.AnyUrl
    source: Wiki | File
    order: Literal["newest", "oldest"] = "newest"
    pages: Annotated[int, pydantic.Field(gt=0, le=9)] = 1
    since: str | None = None
    env: dict[str, str] = {}
    span: tuple[int, int] = (0, 1)


def keywords(schema):
    holders = [each.get(key) for each in objects(schema) for key in ("properties", "$defs", "definitions")]
    return {key for each in objects(schema) if not any(each is holder for holder in holders) for key in each}


def test_the_schemas_have_the_keywords_that_pydantic_writes():
    ours = keywords([each.sets["tool"] for each in features().values() if each.dimension == "schemas"])
    assert keywords(Search.model_json_schema()) <= ours


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("spellings: [dumbed]", "there is no spelling `dumbed`. Did you mean `dumped`"),
        ("deliveries: [crlf+nuls]", "there is no delivery `nuls`. Did you mean `nulls`"),
        ("deliveries: [whole+characters]", "contradict each other"),
    ],
)
def test_a_wrong_spelling_or_mix_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        scenario(LOOP % keys)

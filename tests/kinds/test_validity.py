"""What the suite sends and says is what the vendors' documents allow, and what real clients send is among it."""

import pytest

from kinds import sdks
from kinds.documents import Document
from kinds.traffic import PROTOCOLS, turns_of
from support import SHARED
from turnproof.cassette.readers import open_recording
from turnproof.errors import InputError
from turnproof.jsonio import is_blank, objects

pytestmark = [pytest.mark.shared, pytest.mark.parametrize("protocol", PROTOCOLS)]

BEYOND_THE_DOCUMENTS = {
    "requests/hosted-tool": "it names one type of tool in every protocol",
    "kinds/completions/hosted-tool": "it may be refused",
    "kinds/completions/foreign-blocks": "it may be refused",
    "kinds/blocks/tool-added-later": "real traffic has system messages, and the document does not yet",
    "agents/claude-code": "the same",
    "spellings/items-dumped": "OpenAI takes `null` for an optional field, and its document does not say so",
    "spellings/items-reply-dumped": "the same",
    "spellings/completions-dumped": "the same",
}
# The SDKs have these, and the documents are older.
ONLY_IN_THE_SDKS = {
    *(f"kinds/items/{name}" for name in ("audio", "clock", "pictures-in-hosted-tools", "settings-changed", "video")),
    *(
        f"kinds/blocks/{name}"
        for name in ("fallback", "mcp-listing", "newest-versions", "tool-removed-later", "toolsets")
    ),
    *(f"open-calls/{name}" for name in ("async-call", "async-calls-end-in-any-order", "running-results")),
}


def as_the_document_wants(body):
    """With the fields that OpenAI's document calls required, and that its recorded traffic does without."""

    def filled(entry):
        if entry.get("role") == "assistant" and isinstance(entry["content"], list):
            content = [{"annotations": [], "logprobs": [], **part} for part in entry["content"]]
            return {"type": "message", "id": "msg_1", "status": "completed", **entry, "content": content}
        if entry.get("type") == "mcp_approval_response":  # it requires a field that it does not define
            return {**entry, "request_id": ""}
        return {"strict": None, "parameters": None, **entry} if entry.get("type") == "function" else entry

    return {
        key: list(map(filled, value)) if key in ("input", "tools") and objects(value) else value
        for key, value in body.items()
    }


def valid_turns(protocol):
    for case, turn in turns_of(protocol):
        is_valid = turn.reply.finished and turn.request.generate and not (turn.request.compact or turn.plan.flaw)
        if is_valid and case.scenario.id not in BEYOND_THE_DOCUMENTS.keys() | ONLY_IN_THE_SDKS:
            yield case, turn


def test_each_request_fits_the_vendors_document(protocol):
    validator = Document(protocol).request_validator()
    bodies = ((case, turn.attempt.hop.body) for case, turn in valid_turns(protocol))
    fitted = ((case, as_the_document_wants(body) if protocol == "responses" else body) for case, body in bodies)
    assert {case.scenario.id for case, body in fitted if not validator.is_valid(body)} == set()


def test_each_item_that_a_scenario_spells_out_for_the_model_fits_the_document(protocol):
    name = {"responses": "OutputItem", "chat": "ChatCompletionResponseMessage", "messages": "BetaContentBlock"}[
        protocol
    ]
    validator = Document(protocol).validator(name)
    always = {"refusal": None} if protocol == "chat" else {}
    only_with_a_beta = {"kinds/blocks/documents"} if protocol == "messages" else set()  # a citation's `file_id`
    said = [
        (case, item)
        for case, turn in valid_turns(protocol)
        for item in turn.plan.output or ()
        if item.raw_protocol == protocol
    ]
    assert said
    assert {case.scenario.id for case, item in said if not validator.is_valid(always | item.entry)} == only_with_a_beta


def spellings(value, place=""):
    """Each way in which a request's tools and history spell a field: as null or empty, as a list, or as a string."""
    if isinstance(value, list):
        for entry in value:
            yield from spellings(entry, place)
    elif isinstance(value, dict):
        place += f"<{value.get('type', '')} {value.get('role', '')}>"
        yield place
        for key, inner in value.items():
            yield f"{place}.{key} = {inner!r}" if is_blank(inner) else f"{place}.{key}: {type(inner).__name__}"
            if key in ("content", "output", "summary", "tool_calls", "function", "tools"):
                yield from spellings(inner, f"{place}.{key}")


def spellings_of(body):
    return {found for key in ("input", "messages", "system", "tools") for found in spellings(body.get(key), key)}


# Spellings that are in the recordings, and that the suite does not send.
NOT_SENT = {
    "chat": {"messages< assistant>.prefix: bool"},  # Mistral's own
    "messages": set(),
    "responses": {"tools<mcp >.name: str"},  # one gateway's own
}


def test_the_suite_sends_each_spelling_that_real_clients_were_recorded_with(protocol):
    recorded = set()
    for path in (path for path in (SHARED / "recordings").rglob("*") if path.is_file()):
        try:
            hops = open_recording(path).redacted().hops
        except InputError:
            continue
        turns = (hop for hop in hops if hop.protocol and hop.protocol.name == protocol and hop.exchange.ok)
        recorded.update(*(spellings_of(hop.body) for hop in turns))
    sent = set().union(*(spellings_of(turn.attempt.hop.body) for _, turn in turns_of(protocol)))
    assert len(recorded) > 20
    assert recorded - sent == NOT_SENT[protocol]


def test_what_only_the_sdk_has_fits_its_types(protocol):
    bodies = [
        (case, turn.attempt.hop.body) for case, turn in turns_of(protocol) if case.scenario.id in ONLY_IN_THE_SDKS
    ]
    assert bool(bodies) is (protocol != "chat")
    assert {
        case.scenario.id for case, body in bodies if not sdks.fits(as_the_sdk_wants(body), sdks.request_of(protocol))
    } == set()


def as_the_sdk_wants(body):
    """OpenAI gives a custom call a `status` and takes it back, although the SDK's type for a request has none."""
    if "input" in body:
        body = as_the_document_wants(body)
        for entry in (entry for entry in body["input"] if entry.get("type") == "custom_tool_call"):
            body["input"][body["input"].index(entry)] = {key: entry[key] for key in entry.keys() - {"status"}}
    return {**body, "stream": True}

"""Checks of what a reply says: its items, why it stopped, and its usage."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from turnproof.conversation import Call, Reasoning, Reply
from turnproof.jsonio import Object, objects
from turnproof.judge.context import carries_any_arguments
from turnproof.judge.diff import compare, reasoning_copies
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.expected import items_said
from turnproof.scenario.model import is_malformed
from turnproof.standalone.choosing.changes import Arrival, changes_for
from turnproof.standalone.choosing.requests import patterns_of
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import responses
from turnproof.standalone.fragments.fields import (
    argument_names,
    lacks_object,
    lacks_signature,
    require_offered,
    values_at,
)
from turnproof.standalone.fragments.items import arguments_not_json, repeated_call_id, too_few, too_many, unpaired
from turnproof.standalone.fragments.reading import successful_documents
from turnproof.standalone.fragments.turns import first_problem
from turnproof.standalone.fragments.wire import stop_contradicts_calls, wrong_stop, wrong_tokens
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck, quoted
from turnproof.transcript.turns import ModelRequest

_KINDS_OF_CHANGE = {
    "reply.item-added": ("added", "duplicated"),
    "reply.item-altered": ("altered",),
    "reply.item-lost": ("lost",),
    "reply.reasoning-dropped": ("lost", "wordless"),
    "reply.reasoning-exposed": ("exposed",),
    "reply.reordered": ("moved",),
    "value.number-rounded": ("altered",),
    "call.malformed-replaced": ("altered",),
}
# By protocol, its words for why a reply stopped.
_STOPS = {
    "chat": {"end": ["stop"], "calls": ["tool_calls"], "limit": ["length"]},
    "gemini": {"end": ["STOP"], "calls": ["STOP"], "limit": ["MAX_TOKENS"]},
    "messages": {"end": ["end_turn", "stop_sequence"], "calls": ["tool_use"], "limit": ["max_tokens"]},
    "responses": {"end": ["completed"], "calls": ["completed"], "limit": ["incomplete"]},
}
_COUNTS = {"reply.usage-altered": ("input", "output"), "reply.usage-details-lost": ("cached", "reasoning")}
# By protocol, the fields that add up to each count.
_TOKENS = {
    "chat": {
        "input": ["prompt_tokens"],
        "output": ["completion_tokens"],
        "cached": ["cached_tokens"],
        "reasoning": ["reasoning_tokens"],
    },
    "gemini": {
        "input": ["promptTokenCount"],
        "output": ["candidatesTokenCount", "thoughtsTokenCount"],
        "cached": ["cachedContentTokenCount"],
        "reasoning": ["thoughtsTokenCount"],
    },
    "interactions": {
        "input": ["total_input_tokens"],
        "output": ["total_output_tokens", "total_thought_tokens"],
        "cached": ["total_cached_tokens"],
        "reasoning": ["total_thought_tokens"],
    },
    "messages": {
        "input": ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"],
        "output": ["output_tokens"],
        "cached": ["cache_read_input_tokens"],
    },
    "responses": {
        "input": ["input_tokens"],
        "output": ["output_tokens"],
        "cached": ["cached_tokens"],
        "reasoning": ["reasoning_tokens"],
    },
}


def _items(scene: Scene) -> Iterator[ScriptCheck]:
    turn, asked = scene.turn, scene.context.last_model_request
    if not (turn.said and asked and scene.finding.stage != "request"):
        return
    client = turn.protocol
    is_call_inexpressible = turn.plan.malformed and not carries_any_arguments(client, streamed=turn.request.stream)
    if is_call_inexpressible and scene.finding.rule == "reply.item-lost":
        return  # the fix is to report a failure, and a script that waits for the call would never see that
    said = turn.said.items
    arrived = turn.reply.items
    if _ends_in_half_a_call(turn.said):  # which the server may leave out
        said = said[:-1]
        arrived = arrived[: len(said)]
    features = client.features & (asked.protocol.features | {"custom-tools"}) | items_said(said, client)
    diff = compare([ExpectedItem(item) for item in said], arrived, features, reasoning_copies(asked.protocol, client))
    readings = [scene.items_in(scene.events)]
    if scene.protocol == "responses" and turn.request.stream:
        readings.append(Apply(responses.done_items, scene.events))
    for change in changes_for(scene.finding, diff, _KINDS_OF_CHANGE[scene.finding.rule]):
        for items in readings:
            for check in Arrival("The client gets", said, items, scene.events).checks(change, diff):
                yield _if_offered_alike(scene, asked, check)


def _ends_in_half_a_call(reply: Reply) -> bool:
    last = reply.items[-1] if reply.items else None
    return reply.stop == "limit" and isinstance(last, Call) and is_malformed(last)


def _if_offered_alike(scene: Scene, asked: ModelRequest, check: ScriptCheck) -> ScriptCheck:
    """A server may offer a custom tool, or one in a namespace, in several forms. The recorded call fits one of them."""
    if not (scene.turn.said and any(call.custom or call.namespace for call in scene.turn.said.calls)):
        return check
    guards = []
    for name in dict.fromkeys(call.name for call in asked.reply.calls):
        recorded_form = argument_names(asked.hop.body, name)
        guards.append(Apply(require_offered, scene.upstream_request(asked), name, recorded_form))
    return replace(check, test=Apply(first_problem, *guards, check.test))


def _signature(scene: Scene) -> Iterator[ScriptCheck]:
    field = {"messages": "signature", "responses": "encrypted_content"}.get(scene.protocol)
    if field:
        test = Apply(lacks_signature, scene.events, field)
        yield ScriptCheck(f"The client gets the reasoning with its `{field}`.", test, try_on_fixed_turn=True)


def _details(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.turn.said is None:
        return
    places = [scene.events]
    if scene.protocol == "responses":
        places += [Apply(responses.final_response, scene.events), Apply(values_at, scene.events, ["*", "item"])]
    for place, pattern in product(places, _patterns_of_lost_detail(scene, scene.turn.said)):
        yield ScriptCheck(f"The client gets {quoted(pattern)}.", Apply(lacks_object, place, any_of=[pattern]))


def _patterns_of_lost_detail(scene: Scene, said: Reply) -> list[Object]:
    name = scene.finding.subject
    patterns = []
    if name in said.extra:
        patterns.append({name: said.extra[name]})
    spelt_items = [item for item in said.items if item.raw_protocol]
    for detail in scene.turn.protocol.kinds.of_items(spelt_items):
        if name in (detail.name.partition(".")[0], detail.sort):
            # The entries of a list may come in events of their own.
            patterns += list(objects(detail.value)) or patterns_of(detail)
    return patterns


def _stop(scene: Scene) -> Iterator[ScriptCheck]:
    said = scene.turn.said
    if not (said and scene.context.last_model_request):
        return
    if allowed := _STOPS[scene.protocol].get(said.stop or ""):
        test = Apply(wrong_stop, scene.events, allowed=allowed)
        yield ScriptCheck(f"The reply ends with `{allowed[0]}`.", test, try_on_fixed_turn=True)


def _inconsistent_stop(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.protocol == "responses" and scene.finding.subject == "event":
        test = Apply(responses.misnamed_end, scene.events)
        yield ScriptCheck("The last event is named after the status of its response.", test)
    elif scene.protocol == "responses":
        test = Apply(responses.completed_but_failed, scene.events)
        yield ScriptCheck("A completed response has no error and no unfinished item.", test)
    elif scene.protocol in ("chat", "messages"):
        (reason,) = _STOPS[scene.protocol]["calls"]
        test = Apply(stop_contradicts_calls, scene.events, reason, scene.items_in(scene.events))
        yield ScriptCheck(
            f"The reply ends with `{reason}` if it has a call, and only then.", test, try_on_fixed_turn=True
        )


def _usage(scene: Scene) -> Iterator[ScriptCheck]:
    reported = [asked.reply.usage for asked in scene.context.model_requests if asked.reply.usage]
    if len(reported) != 1:
        return
    for count in _COUNTS[scene.finding.rule]:
        if fields := _TOKENS[scene.protocol].get(count):
            wanted = getattr(reported[0], count)
            test = Apply(wrong_tokens, scene.events, fields=fields, wanted=wanted)
            yield ScriptCheck(f"The reply reports {wanted} {count} tokens, as the upstream did.", test)


def _arguments(scene: Scene) -> Iterator[ScriptCheck]:
    for call in scene.turn.reply.calls:
        if not call.custom and scene.mentions(call.name):
            test = Apply(arguments_not_json, scene.items_in(scene.events), call.name)
            yield ScriptCheck(f"The arguments of each call to {quoted(call.name)} are a JSON object.", test)


def _call_ids(scene: Scene) -> Iterator[ScriptCheck]:
    earlier = []
    if scene.finding.subject != "the same reply":
        for turn in scene.turn.ancestors():
            if turn.reply.calls:
                earlier.append(scene.items_in(Apply(successful_documents, scene.name_of(turn.exchange))))
    test = Apply(repeated_call_id, scene.items_in(scene.events), earlier=earlier)
    yield ScriptCheck("No two calls of a conversation have the same id.", test)


def _of_a_response(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.protocol != "responses":
        return
    rule, events = scene.finding.rule, scene.events
    if rule == "id.item-repeated":
        yield ScriptCheck("No two output items have the same id.", Apply(responses.repeated_item_id, events))
    elif rule == "reply.cut-item-completed":
        expected = "The item that the token limit cut off does not say `completed`."
        yield ScriptCheck(expected, Apply(responses.cut_item_completed, events))
    elif rule == "compaction.orphan":
        expected = "Each call in the compacted history has its result, and each result its call."
        yield ScriptCheck(expected, Apply(unpaired, scene.items_in(events)))
    else:
        test = Apply(responses.parent_not_echoed, events, scene.turn_variable)
        yield ScriptCheck("The response repeats the request's `previous_response_id`.", test)


def _choice_ignored(scene: Scene) -> Iterator[ScriptCheck]:
    subject, items = scene.finding.subject, scene.items_in(scene.events)
    if subject == "tool_choice none":
        yield ScriptCheck("With `tool_choice: none`, the reply has no call.", Apply(too_many, items, "call", "", 0))
    elif subject == "parallel_tool_calls":
        yield ScriptCheck(
            "Without parallel calls, the reply has one call at most.", Apply(too_many, items, "call", "", 1)
        )
    elif subject.startswith("tool_choice"):
        yield ScriptCheck("The reply has the call that `tool_choice` demands.", Apply(too_few, items, "call", "", 1))


def _unexpected(scene: Scene) -> Iterator[ScriptCheck]:
    """A scenario may demand the reasoning that a server is otherwise free to drop."""
    said = scene.turn.said
    if said and scene.context.last_model_request and "think" in scene.finding.message:
        arrival = Arrival("The client gets", said.items, scene.items_in(scene.events), scene.events)
        for item in said.items:
            if isinstance(item, Reasoning) and item.text:
                yield arrival.at_least("reasoning", item.text.strip())


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(_KINDS_OF_CHANGE, _items),
    **dict.fromkeys(("id.item-repeated", "reply.cut-item-completed"), _of_a_response),
    **dict.fromkeys(("compaction.orphan", "state.parent-not-echoed"), _of_a_response),
    **dict.fromkeys(_COUNTS, _usage),
    "call.arguments-not-json": _arguments,
    "id.call-repeated": _call_ids,
    "reply.detail-lost": _details,
    "reply.signature-lost": _signature,
    "reply.stop-wrong": _stop,
    "request.option-ignored": _choice_ignored,
    "stop.inconsistent": _inconsistent_stop,
    "turn.unexpected": _unexpected,
}

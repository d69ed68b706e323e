"""Checks of the history that reaches the upstream."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, is_system, words_of
from turnproof.jsonio import as_object, parse_or_none, texts_in
from turnproof.judge.checks.compaction import shown_since_compaction
from turnproof.judge.diff import Diff, ItemChange, compare, reasoning_copies
from turnproof.judge.views import ModelView
from turnproof.protocols.kinds import Detail
from turnproof.standalone.choosing.changes import Arrival, changes_for, image_piece, is_stable, item_of, stable_part
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import items as script_items
from turnproof.standalone.fragments.bedrock import bedrock_history
from turnproof.standalone.fragments.chat import chat_history
from turnproof.standalone.fragments.fields import lacks_text, tool_results
from turnproof.standalone.fragments.gemini import call_not_signed, gemini_history
from turnproof.standalone.fragments.interactions import continued_interaction, interactions_history, step_not_signed
from turnproof.standalone.fragments.messages import messages_history
from turnproof.standalone.fragments.mistral import mistral_history
from turnproof.standalone.fragments.responses import continued_history, responses_history
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck, quoted
from turnproof.transcript.turns import ModelRequest

READERS = {
    "bedrock": bedrock_history,
    "chat": chat_history,
    "gemini": gemini_history,
    "interactions": interactions_history,
    "messages": messages_history,
    "mistral-conversations": mistral_history,
    "ollama": chat_history,
    "responses": responses_history,
}
# The readers that also know what the upstream has stored.
_CONTINUED = {"interactions": continued_interaction, "responses": continued_history}
_KINDS_OF_CHANGE = {
    "history.instructions-carried": (),
    "history.item-added": ("added",),
    "history.item-altered": ("altered", "wordless"),
    "history.item-duplicated": ("duplicated",),
    "history.item-lost": ("lost",),
    "history.reasoning-dropped": ("lost", "wordless"),
    "history.reasoning-exposed": ("exposed",),
    "history.reordered": ("moved",),
    "history.repeated-result-lost": ("lost",),
    "history.result-mispaired": ("mispaired",),
    "history.signature-lost": ("unsigned",),
    "value.number-rounded": ("altered",),
    "call.malformed-replaced": ("altered",),
}
_SHORTEST_TRACE = 8  # characters of a text that shows that an item arrived in some form


def history_of(scene: Scene, asked: ModelRequest) -> Apply:
    """The expression for the items of a request to the upstream."""
    request = scene.upstream_request(asked)
    may_continue = asked.protocol.name in _CONTINUED and scene.turn.request.continues
    if may_continue and (stored := _stored_upstream(scene)):
        return Apply(_CONTINUED[asked.protocol.name], request, stored=stored)
    return Apply(READERS[asked.protocol.name], request)


def _stored_upstream(scene: Scene) -> dict[str, list[Apply]]:
    """By the id of each response that the upstream stored in an earlier turn, the items that it holds."""
    stored = {}
    for turn in scene.observed.turns.values():
        if turn.number >= scene.turn.number:
            continue
        for asked in turn.attempt.model_requests:
            if asked.shown and asked.reply.id and asked.shown.options.store is not False:
                held = map(item_of, (*asked.shown.items, *asked.reply.items))
                stored[asked.reply.id] = [Apply(script_items.Item, item.kind, item.text, item.call_id) for item in held]
    return stored


def _shows_only_new_input(view: ModelView) -> bool:
    """Mistral keeps the history itself, and a script does not play that."""
    return view.upstream.name == "mistral-conversations" and view.request.hop.request.continues


def _arrival(scene: Scene, view: ModelView, *, with_optional: bool = False) -> Arrival:
    if _shows_only_new_input(view):
        expected = list(scene.turn.request.items)
    else:
        expected = [entry.item for entry in view.expected if with_optional or not entry.optional]
        if instructions := scene.turn.request.instructions:
            expected.insert(0, Message("system", instructions))
    return Arrival(
        receiver="The upstream gets",
        expected=expected,
        items=history_of(scene, view.request),
        document=scene.upstream_request(view.request),
        try_on_fixed_turn=not (_shows_only_new_input(view) or scene.turn.plan.servers),
    )


def _items(scene: Scene) -> Iterator[ScriptCheck]:
    finding = scene.finding
    kinds_of_change = _KINDS_OF_CHANGE[finding.rule]
    is_about_extra_item = "added" in kinds_of_change or "duplicated" in kinds_of_change
    for view, _ in scene.views():
        arrival = _arrival(scene, view, with_optional=is_about_extra_item)
        if finding.subject in ("system", "developer", "instructions") or not kinds_of_change:
            yield from _system_text(scene, view, arrival)
            continue
        diff = _diff(scene, view)
        for change in changes_for(finding, diff, kinds_of_change):
            if not _can_be_checked(scene, view, change):
                continue
            if isinstance(change.item, Reasoning):
                yield from _signature(scene, arrival, change.item, change.kind)
            elif isinstance(change.item, Result):
                yield from _result(scene, view, arrival, change.item, change)
            if not _has_image_without_place(view, change):
                yield from arrival.checks(change, diff)
        if finding.rule == "history.item-lost" and finding.subject in ("other part", "other item"):
            yield from in_any_form(scene, view)


def _diff(scene: Scene, view: ModelView) -> Diff:
    """The judge's comparison of the history, made again, since a finding keeps only its words."""
    client = scene.turn.protocol
    features = (client.features & view.upstream.features) | view.native_items
    since_compaction = shown_since_compaction(scene.context, view.shown).items
    arrived = view.without_served_calls([item for item in since_compaction if not is_system(item)])
    return compare(view.expected, arrived, features, reasoning_copies(client, view.upstream))


def _can_be_checked(scene: Scene, view: ModelView, change: ItemChange) -> bool:
    is_of_new_input = change.kind in ("lost", "altered") and change.turn == scene.turn.number
    if _shows_only_new_input(view) and not is_of_new_input:
        return False
    # In another protocol, a call to a tool in a namespace goes back under the name that the server offers it by.
    is_namespaced = isinstance(change.item, Call) and bool(change.item.namespace)
    return view.same_protocol or not (is_namespaced and change.kind == "altered")


def _has_image_without_place(view: ModelView, change: ItemChange) -> bool:
    """Whether a result with an image was altered for an upstream whose results cannot hold images."""
    is_altered_result = change.kind == "altered" and isinstance(change.item, Result) and bool(change.item.images)
    return is_altered_result and "result-images" not in view.upstream.features


def _signature(scene: Scene, arrival: Arrival, reasoning: Reasoning, change_kind: str) -> Iterator[ScriptCheck]:
    is_signature_lost = change_kind == "unsigned" or (change_kind == "lost" and not reasoning.text)
    if not is_signature_lost:
        return
    for given in _given_by_model(scene):
        if isinstance(given, Reasoning) and given.signature and given.text == reasoning.text:
            yield arrival.with_text("the signature", given.signature)
    if reasoning.signature and not scene.turn.ancestors():  # the client brought it along
        yield arrival.with_text("the signature", reasoning.signature)


def _result(
    scene: Scene, view: ModelView, arrival: Arrival, result: Result, change: ItemChange
) -> Iterator[ScriptCheck]:
    if change.actual and _has_image_without_place(view, change):
        yield from _nothing_in_place_of_image(arrival, result, change.actual)
    elif change.kind == "altered":
        for piece in map(image_piece, result.images):
            test = Apply(lacks_text, Apply(tool_results, arrival.document), any_of=[piece])
            yield ScriptCheck(f"The upstream gets the image with {quoted(piece)} within its tool result.", test)
    elif change.kind == "added" and not (view.translation or scene.turn.plan.servers):
        times = sum(isinstance(item, Result) for item in arrival.expected)
        test = Apply(script_items.too_many, arrival.items, kind="result", text="", times=times)
        yield ScriptCheck(f"The upstream gets no more tool results than the {times} that the client gave.", test)
    elif change.kind == "mispaired" and view.upstream.name == "gemini":
        for call in arrival.expected:
            if isinstance(call, Call) and call.call_id == result.call_id:
                named = {"name": call.name}
                yield arrival.with_object({"functionResponse": named}, {"function_response": named})


def _nothing_in_place_of_image(arrival: Arrival, result: Result, actual: Item) -> Iterator[ScriptCheck]:
    """The image may be moved or left out, but neither its data nor any other text may stand in the result."""
    added = words_of(actual)
    for part in result.parts or [result.output]:
        added = added.replace(part, "", 1)
    for url in result.images:
        if ";base64," in url:
            yield arrival.at_most("result", image_piece(url))
    if unwanted := stable_part(added):
        yield arrival.at_most("result", unwanted)


def _given_by_model(scene: Scene) -> Iterator[Item]:
    for turn in scene.turn.ancestors():
        for asked in turn.attempt.model_requests:
            yield from asked.reply.items


def _system_text(scene: Scene, view: ModelView, arrival: Arrival) -> Iterator[ScriptCheck]:
    rule = scene.finding.rule
    texts = _expected_system_texts(scene, arrival)
    if rule == "history.instructions-carried":
        for turn in scene.turn.ancestors():
            if turn.request.instructions:
                yield arrival.at_most("system", turn.request.instructions.strip())
    elif rule == "history.item-added" and (added := _added_system_text(scene, view, texts)):
        yield arrival.at_most("system", added)
    for text in filter(None, texts):
        if rule == "history.item-lost":
            yield arrival.at_least(None, text)
        elif rule == "history.item-altered":
            yield arrival.at_least("system", text)
        elif rule == "history.item-duplicated":
            yield arrival.at_most(None, text)


def _expected_system_texts(scene: Scene, arrival: Arrival) -> list[str]:
    texts: list[str] = []
    for item in filter(is_system, arrival.expected):
        texts += item.parts or [words_of(item)]
    if parts := scene.turn.request.instruction_parts:
        texts[:1] = parts  # the first text is the instructions as a whole
    return [text.strip() for text in texts]


def _added_system_text(scene: Scene, view: ModelView, expected_texts: list[str]) -> str:
    """The longest line that neither the client sent nor the target declares."""
    system_items = filter(is_system, view.shown.items)
    rest = "\n".join([view.shown.instructions or "", *map(words_of, system_items)])
    for text in expected_texts:
        rest = rest.replace(text, "\n", 1)
    declared = scene.transcript.facts.system_prompt
    if isinstance(declared, str):
        rest = rest.replace(declared.strip(), "\n", 1)
    return stable_part(max(rest.split("\n"), key=len))


def in_any_form(scene: Scene, view: ModelView) -> Iterator[ScriptCheck]:
    """For an item or a part that the upstream's protocol does not have: one of its texts has to arrive."""
    for detail in view.history_details:
        if detail.sort not in ("item", "part") or not scene.mentions(detail.name):
            continue
        absent = [text for text in _traces_of(detail) if lacks_text(view.request.hop.body, [text])]
        if absent:
            test = Apply(lacks_text, scene.upstream_request(view.request), any_of=absent)
            expected = f"The upstream gets the `{detail.name}` with {quoted(absent[0])} in some form, or it is refused."
            yield ScriptCheck(expected, scene.unless_refused(test, *scene.optional_kinds))


def _traces_of(detail: Detail) -> Iterator[str]:
    """The texts by which it can be recognised in another protocol."""
    for text in texts_in(detail.value):
        is_a_name = text == detail.name or text in as_object(detail.value)
        if len(text) < _SHORTEST_TRACE or is_a_name or not (";base64," in text or is_stable(text)):
            continue
        trace = image_piece(text)
        if parse_or_none(trace) is None:  # JSON may be spelt in another way
            yield trace


def _turn_split(scene: Scene) -> Iterator[ScriptCheck]:
    subject = scene.finding.subject
    models_kinds = ["reasoning", "assistant", "call"]
    for view, _ in scene.views():
        if subject == "calls as text":
            calls = [entry.item for entry in view.expected if isinstance(entry.item, Call)]
            check = _arrival(scene, view).at_least("call", item_of(calls[0]).text)
            yield replace(check, try_on_fixed_turn=False)
        elif subject == "results":
            yield results_together(scene, view.request)
        else:
            is_after_a_call = scene.finding.rule == "history.turn-split" or subject == "calls"
            first = ["call"] if is_after_a_call else models_kinds
            test = Apply(script_items.split_up, history_of(scene, view.request), first=first, second=models_kinds)
            yield ScriptCheck("The upstream gets one turn of the model as one message.", test, try_on_fixed_turn=True)


def results_together(scene: Scene, asked: ModelRequest) -> ScriptCheck:
    test = Apply(script_items.split_up, history_of(scene, asked), first=["result"], second=["result"])
    return ScriptCheck("The upstream gets the results of one turn in one message.", test, try_on_fixed_turn=True)


def _call_signature(scene: Scene) -> Iterator[ScriptCheck]:
    for view, sent in scene.views():
        not_signed = step_not_signed if view.upstream.name == "interactions" else call_not_signed
        for call in _given_by_model(scene):
            if isinstance(call, Call) and call.signature:
                text = item_of(call).text
                test = Apply(not_signed, sent, call=text, signature=call.signature)
                yield ScriptCheck(
                    f"The upstream gets the call {quoted(text)} back with the signature that it gave.", test
                )


def _item_lost(scene: Scene) -> Iterator[ScriptCheck]:
    """The subject is `summary` where the model is asked for the summary of a compaction."""
    asked = scene.context.last_model_request
    if scene.finding.subject != "summary" or not asked:
        yield from _items(scene)
        return
    for entry in scene.context.expected:
        text = words_of(entry.item).strip()
        if text and not (entry.optional or isinstance(entry.item, Call | Reasoning | Unknown)):
            test = Apply(lacks_text, scene.upstream_request(asked), any_of=[text])
            yield ScriptCheck(f"The upstream is asked for a summary of a history that has {quoted(text)}.", test)


def _summary_lost(scene: Scene) -> Iterator[ScriptCheck]:
    compactions = [turn for turn in scene.turn.ancestors() if turn.request.compact and turn.attempt.model_requests]
    for _, sent in scene.views():
        if compactions and (summary := compactions[-1].attempt.model_requests[-1].reply.text.strip()):
            test = Apply(lacks_text, sent, any_of=[summary])
            yield ScriptCheck(f"The upstream gets the summary that it made, {quoted(summary)}.", test)


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(_KINDS_OF_CHANGE, _items),
    "history.item-lost": _item_lost,
    "compaction.summary-lost": _summary_lost,
    "history.turn-split": _turn_split,
    "history.turn-regrouped": _turn_split,
    "history.call-signature-lost": _call_signature,
    "history.call-signature-replaced": _call_signature,
}

"""Checks of the history that reaches the upstream."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, is_system, words_of
from turnproof.jsonio import parse_or_none, texts_in
from turnproof.judge.checks.compaction import shown_since_compaction
from turnproof.judge.diff import Change, compare, reasoning_copies
from turnproof.judge.views import ModelView
from turnproof.standalone.choosing.changes import Arrival, changes_for, image_piece, is_steady, item_of, steady_part
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import items as script_items
from turnproof.standalone.fragments.bedrock import bedrock_history
from turnproof.standalone.fragments.chat import chat_history
from turnproof.standalone.fragments.fields import lacks_text, tool_results
from turnproof.standalone.fragments.gemini import call_not_signed, gemini_history
from turnproof.standalone.fragments.messages import messages_history
from turnproof.standalone.fragments.mistral import mistral_history
from turnproof.standalone.fragments.responses import continued_history, responses_history
from turnproof.standalone.scene import Check, Chooser, Scene, shown
from turnproof.transcript.turns import ModelRequest

_READERS = {
    "bedrock": bedrock_history,
    "chat": chat_history,
    "gemini": gemini_history,
    "messages": messages_history,
    "mistral-conversations": mistral_history,
    "ollama": chat_history,
    "responses": responses_history,
}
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
}
_SHORTEST_TRACE = 8  # characters of a text that shows that an item arrived in some form


def history_of(scene: Scene, asked: ModelRequest) -> Apply:
    """The items of a request to the upstream."""
    if asked.protocol.name != "responses" or not scene.turn.request.continues:
        return Apply(_READERS[asked.protocol.name], scene.sent(asked))
    stored = {}
    for turn in scene.observed.turns.values():
        for earlier in turn.attempt.model_requests if turn.number < scene.turn.number else ():
            if earlier.shown and earlier.reply.id and earlier.shown.options.store is not False:
                held = map(item_of, (*earlier.shown.items, *earlier.reply.items))
                stored[earlier.reply.id] = [Apply(script_items.Item, *item[:3]) for item in held]
    if not stored:
        return Apply(responses_history, scene.sent(asked))
    return Apply(continued_history, scene.sent(asked), stored=stored)


def _shows_only_new_input(view: ModelView) -> bool:
    """Mistral keeps the history itself, and a script does not play that."""
    return view.upstream.name == "mistral-conversations" and view.asked.hop.request.continues


def _arrival(scene: Scene, view: ModelView, *, with_optional: bool = False) -> Arrival:
    expected = [entry.item for entry in view.expected if with_optional or not entry.optional]
    holds_the_rest = _shows_only_new_input(view)
    if holds_the_rest:
        expected = list(scene.turn.request.items)
    elif instructions := scene.turn.request.instructions:
        expected.insert(0, Message("system", instructions))
    fits_mock = not (holds_the_rest or scene.turn.plan.servers)
    return Arrival("The upstream gets", expected, history_of(scene, view.asked), scene.sent(view.asked), fits_mock)


def _items(scene: Scene) -> Iterator[Check]:
    finding = scene.finding
    for view, _ in scene.views():
        arrival = _arrival(scene, view, with_optional=finding.rule.endswith(("added", "duplicated")))
        if finding.subject in ("system", "developer", "instructions") or not _KINDS_OF_CHANGE[finding.rule]:
            yield from _system_text(scene, view, arrival)
            continue
        client = scene.turn.protocol
        features = (client.features & view.upstream.features) | view.native_items
        since_compaction = shown_since_compaction(scene.context, view.shown).items
        arrived = view.without_served_calls([item for item in since_compaction if not is_system(item)])
        diff = compare(view.expected, arrived, features, reasoning_copies(client, view.upstream))
        for change in changes_for(finding, diff, _KINDS_OF_CHANGE[finding.rule]):
            is_of_new_input = change.kind in ("lost", "altered") and change.turn == scene.turn.number
            if _shows_only_new_input(view) and not is_of_new_input:
                continue
            is_namespaced = isinstance(change.item, Call) and bool(change.item.namespace)
            if is_namespaced and change.kind == "altered" and not view.same_protocol:
                continue  # it goes back under the name that its tool is offered by
            yield from _of_change(scene, view, arrival, change)
            if not _has_image_without_place(view, change):
                yield from arrival.checks(change, diff)
        if finding.rule == "history.item-lost" and finding.subject in ("other part", "other item"):
            yield from in_any_form(scene, view)


def _has_image_without_place(view: ModelView, change: Change) -> bool:
    is_altered_result = change.kind == "altered" and isinstance(change.item, Result) and bool(change.item.images)
    return is_altered_result and "result-images" not in view.upstream.features


def _of_change(scene: Scene, view: ModelView, arrival: Arrival, change: Change) -> Iterator[Check]:
    """The checks that only a history needs."""
    item = change.item
    if isinstance(item, Reasoning) and (change.kind == "unsigned" or (change.kind == "lost" and not item.text)):
        for given in _given_by_model(scene):
            if isinstance(given, Reasoning) and given.signature and given.text == item.text:
                yield arrival.with_text("the signature", given.signature)
        if item.signature and not scene.turn.ancestors():  # the client brought it along
            yield arrival.with_text("the signature", item.signature)
    elif isinstance(item, Result) and change.actual and _has_image_without_place(view, change):
        # The image may be moved or left out, but nothing else may stand in its place.
        rest = words_of(change.actual)
        for part in item.parts or [item.output]:
            rest = rest.replace(part, "", 1)
        pieces = [image_piece(url) for url in item.images if ";base64," in url]
        for unwanted in filter(None, [*pieces, steady_part(rest)]):
            yield arrival.at_most("result", unwanted)
    elif isinstance(item, Result) and change.kind == "altered" and item.images:
        for piece in map(image_piece, item.images):
            test = Apply(lacks_text, Apply(tool_results, arrival.document), any_of=[piece])
            yield Check(f"The upstream gets the image with {shown(piece)} within its tool result.", test)
    elif isinstance(item, Result) and change.kind == "added" and not (view.translation or scene.turn.plan.servers):
        times = sum(isinstance(each, Result) for each in arrival.expected)
        test = Apply(script_items.too_many, arrival.items, kind="result", text="", times=times)
        yield Check(f"The upstream gets no more tool results than the {times} that the client gave.", test)
    elif isinstance(item, Result) and change.kind == "mispaired" and view.upstream.name == "gemini":
        for call in arrival.expected:
            if isinstance(call, Call) and call.call_id == item.call_id:
                named = {"name": call.name}
                yield arrival.with_object({"functionResponse": named}, {"function_response": named})


def _given_by_model(scene: Scene) -> Iterator[Item]:
    for turn in scene.turn.ancestors():
        for asked in turn.attempt.model_requests:
            yield from asked.reply.items


def _system_text(scene: Scene, view: ModelView, arrival: Arrival) -> Iterator[Check]:
    rule = scene.finding.rule
    texts = [part.strip() for item in arrival.expected if is_system(item) for part in item.parts or [words_of(item)]]
    if parts := scene.turn.request.instruction_parts:
        texts = [*(part.strip() for part in parts), *texts[1:]]
    if rule == "history.item-lost":
        yield from (arrival.at_least(None, text) for text in texts if text)
    elif rule == "history.item-altered":
        yield from (arrival.at_least("system", text) for text in texts if text)
    elif rule == "history.item-duplicated":
        yield from (arrival.at_most(None, text) for text in texts if text)
    elif rule == "history.instructions-carried":
        earlier = [turn.request.instructions for turn in scene.turn.ancestors()]
        yield from (arrival.at_most("system", text.strip()) for text in earlier if text)
    elif rule == "history.item-added":
        rest = "\n".join([view.shown.instructions or "", *map(words_of, filter(is_system, view.shown.items))])
        declared = scene.transcript.facts.system_prompt
        for text in [*texts, *([declared.strip()] if isinstance(declared, str) else [])]:
            rest = rest.replace(text, "\n", 1)
        if added := steady_part(max(rest.split("\n"), key=len)):
            yield arrival.at_most("system", added)


def in_any_form(scene: Scene, view: ModelView) -> Iterator[Check]:
    """Of an item or a part that the upstream's protocol does not have."""
    for detail in view.history_details:
        if detail.sort not in ("item", "part") or f"`{detail.name}`" not in scene.finding.message:
            continue
        traces = [text for text in texts_in(detail.value) if len(text) >= _SHORTEST_TRACE and text != detail.name]
        keys = set(detail.value) if isinstance(detail.value, dict) else set()
        traces = [image_piece(text) for text in traces if text not in keys and (";base64," in text or is_steady(text))]
        plain = [text for text in traces if parse_or_none(text) is None]  # JSON may be spelt in another way
        absent = [text for text in plain if lacks_text(view.asked.hop.body, [text])]
        if absent:
            test = Apply(lacks_text, scene.sent(view.asked), any_of=absent)
            says = f"The upstream gets the `{detail.name}` with {shown(absent[0])} in some form, or it is refused."
            yield Check(says, scene.unless_refused(test, *scene.optional_kinds))


def _turn_split(scene: Scene) -> Iterator[Check]:
    subject, of_model = scene.finding.subject, ["reasoning", "assistant", "call"]
    for view, _ in scene.views():
        if subject == "calls as text":
            calls = [item_of(entry.item) for entry in view.expected if isinstance(entry.item, Call)]
            yield replace(_arrival(scene, view).at_least("call", calls[0].text), fits_mock=False)
        elif subject == "results":
            yield results_together(scene, view.asked)
        else:
            first = ["call"] if scene.finding.rule == "history.turn-split" or subject == "calls" else of_model
            test = Apply(script_items.split_up, history_of(scene, view.asked), first=first, second=of_model)
            yield Check("The upstream gets one turn of the model as one message.", test, fits_mock=True)


def results_together(scene: Scene, asked: ModelRequest) -> Check:
    test = Apply(script_items.split_up, history_of(scene, asked), first=["result"], second=["result"])
    return Check("The upstream gets the results of one turn in one message.", test, fits_mock=True)


def _call_signature(scene: Scene) -> Iterator[Check]:
    for _, sent in scene.views():
        for call in _given_by_model(scene):
            if isinstance(call, Call) and call.signature:
                text = item_of(call).text
                test = Apply(call_not_signed, sent, call=text, signature=call.signature)
                yield Check(f"The upstream gets the call {shown(text)} back with the signature that it gave.", test)


def _summary(scene: Scene) -> Iterator[Check]:
    """The model is asked for the summary of a compaction."""
    asked = scene.context.last_model_request
    if scene.finding.subject == "summary" and asked:
        for entry in scene.context.expected:
            text = words_of(entry.item).strip()
            if text and not (entry.optional or isinstance(entry.item, Call | Reasoning | Unknown)):
                test = Apply(lacks_text, scene.sent(asked), any_of=[text])
                yield Check(f"The upstream is asked for a summary of a history that has {shown(text)}.", test)
    else:
        yield from _items(scene)


def _summary_lost(scene: Scene) -> Iterator[Check]:
    compactions = [turn for turn in scene.turn.ancestors() if turn.request.compact and turn.attempt.model_requests]
    for _, sent in scene.views():
        if compactions and (summary := compactions[-1].attempt.model_requests[-1].reply.text.strip()):
            test = Apply(lacks_text, sent, any_of=[summary])
            yield Check(f"The upstream gets the summary that it made, {shown(summary)}.", test)


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(_KINDS_OF_CHANGE, _items),
    "history.item-lost": _summary,
    "compaction.summary-lost": _summary_lost,
    "history.turn-split": _turn_split,
    "history.turn-regrouped": _turn_split,
    "history.call-signature-lost": _call_signature,
    "history.call-signature-replaced": _call_signature,
}

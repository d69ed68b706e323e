"""Answering an engine core: first with questions about its template and tokenizer, and then with the steps."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Request
from turnproof.jsonio import Object, as_object, parse_or_none, texts_in
from turnproof.mock.composing import compose
from turnproof.mock.engine.speaking import Speaker, Speech, Unsayable
from turnproof.mock.engine.trials import trials_of
from turnproof.mock.open_turns import OpenTurn
from turnproof.protocols.base import Frame
from turnproof.protocols.engine import PROTOCOL
from turnproof.protocols.engine.steps import write_steps
from turnproof.scenario.model import Upstream
from turnproof.scenario.syntax import written_calls
from turnproof.transcript.demands import demands_of
from turnproof.transcript.script import scripted_reply

_REPLY = "reply"
_FILLER = Message("assistant", "There is nothing that I can say.")
# Under a JSON Schema, a model gives a demanded call without its own syntax, in whichever of these forms fits.
_BARE_LIST = {"open": "[", "before_name": '{"name": "', "after": "}", "between": ", ", "close": "]"}
_BARE_FORMS = [{**_BARE_LIST, "before_arguments": f'", "{field}": '} for field in ("parameters", "arguments")]


class EngineTurn:
    """One request of an engine core, with the answers that it has given so far."""

    def __init__(self, open_turn: OpenTurn, request: Request, body: Object) -> None:
        script = self._script = open_turn.turn_script
        self._body, self._constraint = body, as_object(body.get("constraint"))
        whole = scripted_reply(replace(script.plan, upstream=Upstream()), script.marker)
        said = self._said = compose(OpenTurn(replace(script, script=whole)), PROTOCOL, request)[0].items
        trials = trials_of(script.plan, request, said) if self._constraint else {}
        self._replies: dict[str, Sequence[Item]] = {_REPLY: said, **{str(name): each for name, each in trials.items()}}
        self._speaker = Speaker(script.syntax, body, request.tools)
        self._unsayable = "The constraint that the server set does not admit the scenario's reply."

    def question(self) -> Object | None:
        if "failure" in self._body or "spelt" in self._body:
            return None
        if "rendered" not in self._body:
            for name, items in self._replies.items():
                self._speaker.gather(name, items)
            return {"render": self._speaker.wanted}
        split = self._script.delivery.split_tokens
        texts = self._speeches().items()
        return {
            "spell": {name: {"free": s.free, "bound": s.bound, "ends": s.ends, "split": split} for name, s in texts}
        }

    def frames(self) -> list[Frame]:
        if "failure" in self._body:
            return [Frame({"text": ""})]
        speeches, spelt = self._speeches(), self._body["spelt"]
        admitted = [name for name in speeches if spelt[name]["admitted"]]
        chosen = next((name for name in admitted if name.startswith(_REPLY)), "filler")
        speech, spelling = speeches[chosen], spelt[chosen]
        text = spelling["text"].removesuffix(self._body["end"])
        opening = {"text": text, "prompt_tokens": self._body.get("prompt_tokens"), "admitted": {}}
        for name in reversed(admitted):
            if (demand := name.partition(" ")[0]) not in (_REPLY, "filler"):
                opening["admitted"][demand] = speeches[name].text
        if chosen == "filler":
            opening["unsaid"] = self._unsayable
        elif not spelling["whole"] and self._script.upstream.fault != "token-limit":
            opening["unsaid"] = "The reply has more tokens than the request allows."
        elif spelling["whole"] and _squeezed(text) != _squeezed(speech.text):
            opening["unsaid"] = "The tokenizer cannot spell the reply."
        finish = "stop" if speech.ends and spelling["whole"] else "length"
        return write_steps(opening, spelling["tokens"], finish, self._script.delivery)

    def _speeches(self) -> dict[str, Speech]:
        """Each way to say the reply, the likeliest first, and each way to say a trial."""
        found = {"filler": self._speaker.say("filler", [_FILLER])}
        try:
            ways = [self._as_far_as_it_gets(speech) for speech in self._ways(_REPLY)]
            found |= {f"{_REPLY} {number}": speech for number, speech in enumerate(ways)}
        except Unsayable as reason:
            self._unsayable = str(reason)
        for name in self._replies.keys() - {_REPLY}:
            with suppress(Unsayable):
                found |= {f"{name} {number}": speech for number, speech in enumerate(self._ways(name))}
        return found

    def _ways(self, name: str) -> list[Speech]:
        items = self._replies[name]
        calls = [item for item in items if isinstance(item, Call)]
        if not (calls and self._constraint.get("kind") == "json" and "call" in demands_of(self._script.plan)):
            own = self._speaker.say(name, items)
            return list(dict.fromkeys([own, *map(own.starting_with, ("", "\n"))])) if self._constraint else [own]
        free = self._speaker.say(name, [item for item in items if not isinstance(item, Call | Message)]).free
        texts = [written_calls(calls, form) for form in _BARE_FORMS]
        texts += [calls[0].arguments] if len(calls) == 1 and name != "names" else []  # these name no tool
        return [] if any(isinstance(item, Message) for item in items) else [Speech(free, (text,)) for text in texts]

    def _as_far_as_it_gets(self, speech: Speech) -> Speech:
        upstream = self._script.upstream
        if not upstream.cuts:
            return speech
        kind = Call if upstream.where == "arguments" else Message
        last = next(item for item in reversed(self._said) if isinstance(item, kind))
        return speech.cut(_middle_of(last, speech.text), ends=upstream.fault == "gives-up")


def _middle_of(item: Item, text: str) -> int:
    """The place half way through a text, or through a call's longest value."""
    if isinstance(item, Message):
        return text.rfind(item.text) + len(item.text) // 2
    assert isinstance(item, Call)
    start = max(text.rfind(item.name), 0)
    longest = max((value for value in texts_in(parse_or_none(item.arguments)) if value in text), key=len, default="")
    return text.rfind(longest) + len(longest) // 2 if len(longest) > 1 else (start + len(item.name) + len(text)) // 2


def _squeezed(text: str) -> str:
    """Some tokenizers put a space after each control token."""
    return text.replace(" ", "")

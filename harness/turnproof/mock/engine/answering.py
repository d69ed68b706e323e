"""Answering an engine core. It posts three times for one turn, each time with all that it has found out so far.

1. It posts the prompt. The mock asks it to `render` the samples that show the model's syntax.
2. With those, the mock writes its candidates: each way to say the reply, each way to say a trial, and a filler. It asks
   the core to `spell` them as tokens, and to check each against the constraint that the server set.
3. The mock streams the first way to say the reply that the constraint admits, or else the filler. The stream's opening
   event tells the judge which trials were admitted, and why the reply was left unsaid if it was.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Failure, Item, Message, Request, Tool, offered
from turnproof.jsonio import Object, as_object, as_text, parse_or_none, texts_in
from turnproof.mock.composing import compose
from turnproof.mock.engine.speaking import Speaker, Speech, Unsayable
from turnproof.mock.engine.trials import trials_of
from turnproof.mock.open_turns import UNPLACED, OpenTurn, OpenTurns, recorded_in
from turnproof.mock.replying import send_stream
from turnproof.mock.turn_script import TurnScript
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Frame
from turnproof.protocols.common import openai_error
from turnproof.protocols.engine import PROTOCOL
from turnproof.protocols.engine.steps import write_steps
from turnproof.scenario.model import Turn, Upstream
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.demands import demands_of
from turnproof.transcript.script import scripted_reply

_REPLY, _FILLER = "reply", "filler"
_FILLER_MESSAGE = Message("assistant", "There is nothing that I can say.")
# Under a JSON Schema, a model gives a demanded call without its own syntax, in whichever of these forms fits.
_BARE_FORMS = [
    CallSyntax(
        open="[", before_name='{"name": "', before_arguments=f'", "{field}": ', after="}", between=", ", close="]"
    )
    for field in ("parameters", "arguments")
]


async def answer_engine(open_turns: OpenTurns, body: bytes, writer: ReplyWriter) -> None:
    """Of the core's requests for a turn only the last is kept, since it holds all of the others."""
    document = as_object(parse_or_none(body))
    request = PROTOCOL.model_side.read_request("", document)
    is_prompt_only = "messages" not in document
    open_turn = open_turns.place(body, None if is_prompt_only else request)
    if open_turn is None:
        await writer.send_json(openai_error(Failure(UNPLACED, 400)), 400)
        open_turns.note_unplaced(writer.exchange())
        return
    if is_prompt_only:
        request = replace(request, tools=_functions_of(open_turn.turn_script.plan))
    turn = _EngineTurn(open_turn.turn_script, request, document)
    if question := turn.question():
        await writer.send_json(question)
        return
    with recorded_in(open_turn, writer):
        if document.get("one_at_a_time"):  # no waiting or pausing would make its replies overlap
            open_turn.turn_script = replace(open_turn.turn_script, concurrent=1)
        await open_turns.wait_for_concurrent_turns(open_turn)
        await send_stream(open_turn, PROTOCOL, turn.frames(), writer)


def _functions_of(turn: Turn) -> tuple[Tool, ...]:
    """An engine that shows only its prompt is taken to offer the scenario's functions as they are."""
    return tuple(tool for tool in offered(turn.tools, turn.inputs) if tool.kind == "function")


@dataclass(frozen=True, slots=True)
class _Candidate:
    name: str  # as the core knows it
    purpose: str  # _REPLY, _FILLER, or the demand that a trial breaks
    speech: Speech


class _EngineTurn:
    """One request of an engine core, with the answers that it has given so far."""

    def __init__(self, turn_script: TurnScript, request: Request, body: Object) -> None:
        self._turn_script = turn_script
        self._body = body
        self._constraint = as_object(body.get("constraint"))
        self._speaker = Speaker(turn_script.syntax, body, request.tools)
        self._reply = _whole_reply(turn_script, request)
        self._trials = trials_of(turn_script.plan, request, self._reply) if self._constraint else {}
        self._why_unsaid = "The constraint that the server set does not admit the scenario's reply."

    def question(self) -> Object | None:
        """What the core has yet to answer, if anything."""
        if "failure" in self._body or "spelt" in self._body:
            return None
        if "rendered" not in self._body and not self._turn_script.syntax.harmony:
            self._speaker.gather(_REPLY, self._reply)
            for demand, items in self._trials.items():
                self._speaker.gather(demand, items)
            return {"render": self._speaker.wanted}
        return {"spell": {candidate.name: self._to_spell(candidate.speech) for candidate in self._candidates()}}

    def _to_spell(self, speech: Speech) -> Object:
        limit = self._body.get("max_tokens")
        if "max_tokens" not in self._body:  # the engine does not show it
            limit = self._turn_script.plan.options.max_output_tokens or self._body.get("pads_to")
        return {
            "free": speech.free,
            "bound": speech.bound,
            "ends": speech.ends,
            "end": self._end_of(speech),
            "split": self._turn_script.delivery.split_tokens,
            "limit": limit,
        }

    def _end_of(self, speech: Speech) -> str:
        return speech.end or as_text(self._body.get("end"))

    def frames(self) -> list[Frame]:
        if "failure" in self._body:  # the template raised
            return [Frame({"text": ""})]
        filler, *candidates = self._candidates()
        spelt = self._body["spelt"]
        admitted = [candidate for candidate in candidates if spelt[candidate.name]["admitted"]]
        chosen = next((candidate for candidate in admitted if candidate.purpose == _REPLY), filler)
        spelling = spelt[chosen.name]
        text = spelling["text"].removesuffix(self._end_of(chosen.speech))

        admitted_trials = {}
        for candidate in reversed(admitted):  # so that the likeliest way to say each trial stays
            if candidate.purpose != _REPLY:
                admitted_trials[candidate.purpose] = candidate.speech.text
        opening = {"text": text, "prompt_tokens": self._body.get("prompt_tokens"), "admitted": admitted_trials}
        if chosen is filler:
            opening["unsaid"] = self._why_unsaid
        elif not spelling["whole"] and self._turn_script.upstream.fault != "token-limit":
            opening["unsaid"] = "The reply has more tokens than the request allows."
        elif spelling["whole"] and not _same_but_for_spaces(text, chosen.speech.text):
            opening["unsaid"] = "The tokenizer cannot spell the reply."

        finish_reason = "stop" if chosen.speech.ends and spelling["whole"] else "length"
        if finish_reason == "length" and "pads_to" in self._body:
            opening["padded"] = True
        return write_steps(opening, spelling["tokens"], finish_reason, self._turn_script.delivery)

    def _candidates(self) -> list[_Candidate]:
        """The filler, then each way to say the reply, and then each way to say a trial."""
        candidates = [_Candidate(_FILLER, _FILLER, self._speaker.say(_FILLER, [_FILLER_MESSAGE]))]
        try:
            self._check_custom_tools()
            ways = self._ways_to_say(_REPLY, self._reply)
            candidates += _numbered(_REPLY, [self._cut_if_scripted(speech) for speech in ways])
        except Unsayable as reason:
            self._why_unsaid = str(reason)
        for demand, items in self._trials.items():
            with suppress(Unsayable):
                candidates += _numbered(demand, self._ways_to_say(demand, items))
        return candidates

    def _check_custom_tools(self) -> None:
        """A server may drop a tool with free-text input. That is its fault, and no parser then knows the call."""
        for call in self._turn_script.plan.calls:
            if call.custom and call.name not in as_text(self._body.get("prompt")):
                raise Unsayable("The prompt does not offer the model the tool that it is to call.")

    def _ways_to_say(self, purpose: str, items: Sequence[Item]) -> list[Speech]:
        """The likeliest comes first."""
        has_calls = any(isinstance(item, Call) for item in items)
        if has_calls and self._constraint.get("kind") == "json" and "call" in demands_of(self._turn_script.plan):
            return self._as_bare_json(purpose, items)
        speech = self._speaker.say(purpose, items)
        if not self._constraint:
            return [speech]
        return list(dict.fromkeys([speech, speech.starting_with(""), speech.starting_with("\n")]))

    def _as_bare_json(self, purpose: str, items: Sequence[Item]) -> list[Speech]:
        reasoning = [item for item in items if not isinstance(item, Call | Message)]
        free = self._speaker.say(purpose, reasoning).free
        if any(isinstance(item, Message) for item in items):  # bare JSON has no room for a text
            return []
        calls = [item for item in items if isinstance(item, Call)]
        texts = [form.write_calls(calls) for form in _BARE_FORMS]
        # The arguments alone may do too. They name no tool, so they cannot try whether a wrong name is admitted.
        if len(calls) == 1 and purpose != "names":
            texts.append(calls[0].arguments)
        return [Speech(free, (text,)) for text in texts]

    def _cut_if_scripted(self, speech: Speech) -> Speech:
        upstream = self._turn_script.upstream
        if not upstream.cuts:
            return speech
        if upstream.where == "arguments":
            calls = [item for item in self._reply if isinstance(item, Call)]
            length = _middle_of_call(calls[-1], speech.text)
        else:
            messages = [item for item in self._reply if isinstance(item, Message)]
            length = _middle_of(messages[-1].text, speech.text)
        return speech.cut(length, ends=upstream.fault == "gives-up")


def _whole_reply(turn_script: TurnScript, request: Request) -> tuple[Item, ...]:
    """The reply without the cut that the scenario may have. Behind an engine, it is the raw text that is cut."""
    uncut = scripted_reply(replace(turn_script.plan, upstream=Upstream()), turn_script.marker)
    return compose(OpenTurn(replace(turn_script, script=uncut)), PROTOCOL, request).reply.items


def _numbered(purpose: str, speeches: Sequence[Speech]) -> list[_Candidate]:
    return [_Candidate(f"{purpose} {number}", purpose, speech) for number, speech in enumerate(speeches)]


def _middle_of(part: str, text: str) -> int:
    return text.rfind(part) + len(part) // 2


def _middle_of_call(call: Call, text: str) -> int:
    """Half way through the call's longest value, or else half way from its name to the end of the text."""
    values = [value for value in texts_in(parse_or_none(call.arguments)) if value in text]
    longest = max(values, key=len, default="")
    if len(longest) > 1:
        return _middle_of(longest, text)
    after_name = max(text.rfind(call.name), 0) + len(call.name)
    return (after_name + len(text)) // 2


def _same_but_for_spaces(spelt: str, meant: str) -> bool:
    """Some tokenizers put a space after each control token."""
    return spelt.replace(" ", "") == meant.replace(" ", "")

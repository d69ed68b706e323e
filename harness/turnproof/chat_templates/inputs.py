"""What a template is given: the messages of a Chat request, in the form in which engines hand them on.

vLLM, SGLang and llama.cpp agree with transformers that a call's arguments are an object. They give a message that has
only calls an empty text. A template that takes its messages only in another form is given that form.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from turnproof.chat_templates.sandbox import Rendering, Sandbox
from turnproof.jsonio import Object, as_text, objects, parse_or_none, write

_REASONING_FIELDS = ("reasoning_content", "reasoning", "thinking")  # each is read by some templates

SAMPLE_NAME, SAMPLE_ARGUMENTS = "find_station", {"city": "Tromso", "limit": 27}
_PROPERTIES = {
    "city": {"type": "string", "description": "Where to look."},
    "limit": {"type": "integer", "description": "How many to give."},
}
_PARAMETERS = {"type": "object", "properties": _PROPERTIES, "required": ["city"]}
_FUNCTION = {"name": SAMPLE_NAME, "description": "Find weather stations.", "parameters": _PARAMETERS}
SAMPLE_TOOLS = [{"type": "function", "function": _FUNCTION}]
_CALL = {"id": "call00001", "type": "function", "function": {"name": SAMPLE_NAME, "arguments": write(SAMPLE_ARGUMENTS)}}
_SYSTEM = {"role": "system", "content": "Be brief."}
_QUESTION = {"role": "user", "content": "Which stations are there?"}
_NO_CALL = {"role": "assistant", "content": ""}
_ONE_CALL: Object = {"role": "assistant", "content": None, "tool_calls": [_CALL]}
_RESULT = {"role": "tool", "tool_call_id": _CALL["id"], "content": "There is one."}


@dataclass(frozen=True, slots=True, kw_only=True)
class InputForm:
    text_in_parts: bool = False  # as the templates of some models for images want it
    arguments_as_text: bool = False  # as on the wire
    omits_empty_text: bool = False  # as transformers does with `content: null`

    def of(self, messages: Sequence[Object]) -> list[Object]:
        return [self._message(message) for message in messages]

    def _message(self, message: Object) -> Object:
        given = dict(message)
        text = given["content"] = message.get("content") or ""
        if self.text_in_parts and isinstance(text, str):
            given["content"] = [{"type": "text", "text": text}]
        if self.omits_empty_text and not text and "tool_calls" in message:
            del given["content"]
        if reasoning := as_text(message.get("reasoning_content") or message.get("reasoning")):
            given |= dict.fromkeys(_REASONING_FIELDS, reasoning)
        if "tool_calls" in message and not self.arguments_as_text:
            given["tool_calls"] = [_with_object(call) for call in objects(message["tool_calls"])]
        return given


def _with_object(call: Object) -> Object:
    function = call["function"]
    return {**call, "function": {**function, "arguments": parse_or_none(function["arguments"]) or {}}}


def form_for(sandbox: Sandbox) -> InputForm:
    """The usual form, but for what the template can be seen to need otherwise."""

    def shows_question(form: InputForm) -> bool:
        return _QUESTION["content"] in _rendered(sandbox, form, [_QUESTION]).prompt

    text_in_parts = not shows_question(InputForm()) and shows_question(InputForm(text_in_parts=True))
    usual = InputForm(text_in_parts=text_in_parts)
    as_on_the_wire = InputForm(text_in_parts=text_in_parts, arguments_as_text=True)
    loop = [_QUESTION, _ONE_CALL, _RESULT]
    if _rendered(sandbox, usual, loop).error and not _rendered(sandbox, as_on_the_wire, loop).error:
        return as_on_the_wire
    return usual


def has_tool_syntax(sandbox: Sandbox, form: InputForm) -> bool:
    """Whether tools or a call make any difference to it, other than that it refuses them."""
    for opening in ([_QUESTION], [_SYSTEM, _QUESTION]):
        with_tools = _rendered(sandbox, form, opening)
        if not with_tools.is_refusal and with_tools != sandbox.render(form.of(opening), None, opens_reply=True):
            return True
    for text in ("", None):  # some templates look for calls only in a message whose `content` is null
        question, call, no_call = form.of([_QUESTION, _ONE_CALL, _NO_CALL])
        if text is None:
            call["content"] = no_call["content"] = None
        with_call = sandbox.render([question, call, question], SAMPLE_TOOLS, opens_reply=True)
        without_call = sandbox.render([question, no_call, question], SAMPLE_TOOLS, opens_reply=True)
        if not with_call.is_refusal and with_call != without_call:
            return True
    return False


def plainest_rendering(sandbox: Sandbox, form: InputForm) -> Rendering:
    return sandbox.render(form.of([_QUESTION]), None, opens_reply=True)


def sample_call(sandbox: Sandbox, form: InputForm) -> str:
    """The end of a conversation in which the model calls the sample tool. Empty if the template does not show that."""
    prompt = sandbox.render(form.of([_QUESTION, _ONE_CALL]), SAMPLE_TOOLS, opens_reply=False).prompt
    turn = prompt.rpartition(_QUESTION["content"])[2]
    return turn if SAMPLE_NAME in turn else ""


def _rendered(sandbox: Sandbox, form: InputForm, messages: Sequence[Object]) -> Rendering:
    return sandbox.render(form.of(messages), SAMPLE_TOOLS, opens_reply=True)

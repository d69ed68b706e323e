"""A small model server on Chat, with a template, a parser and an engine core of its own, and faults to plant in each.

It shares no code with turnproof. Each character is a token.
"""

import json
import re
import uuid
from contextlib import contextmanager

import aiohttp
from aiohttp import web

from servers import serving
from turnproof.run.session import Session
from turnproof.scenario.syntax import CallSyntax
from turnproof.target.model import Route, Target

END = "\x03"
CALL = re.compile(r'(?<!`)<call>\{"name": "([\w-]+)", "arguments": ')


class Refused(Exception):
    pass


class SmallServer:
    def __init__(self, *faults):
        self.faults, self.upstream = set(faults), None

    async def handle(self, request, data, path):
        if request.method == "GET":
            return web.json_response({"data": [{"id": "small"}]})
        body = json.loads(data)
        messages, tools = self._given_to_template(body["messages"]), body.get("tools")
        asked = {"messages": messages, "tools": tools}
        try:
            prompt = self._render(messages, tools)
        except (Refused, TypeError) as error:
            await self._ask({**asked, "failure": {"message": f"Error: {error}", "meant": isinstance(error, Refused)}})
            return web.json_response({"error": {"message": str(error), "type": "invalid_request_error"}}, status=400)
        rules = self._constraint(body)
        asked |= {"prompt": prompt, "prompt_tokens": len(prompt), "end": END}
        asked |= {
            "constraint": rules and {"kind": "json" if "only-the-schema" in self.faults else "regex", "rules": rules},
            "max_tokens": body.get("max_completion_tokens"),
        }
        while isinstance(answer := await self._ask(asked), dict):
            if "render" in answer:
                asked["rendered"] = {name: self._render(turn, tools) for name, turn in answer["render"].items()}
            else:
                asked["spelt"] = {name: spelling(text, rules) for name, text in answer["spell"].items()}
        tokens = [token for step in answer for token in step.get("tokens", ())]
        thought, written = self._split_reasoning("".join(map(chr, tokens)).removesuffix(END))
        text, calls = self._parse(written, stream=body["stream"])
        if "drops-unknown-calls" in self.faults:
            calls = [call for call in calls if call["name"] in {tool["function"]["name"] for tool in tools}]
        finish = "length" if answer[-1]["finish"] == "length" else "tool_calls" if calls else "stop"
        if "stray-marker-opens-call" in self.faults and text.endswith("<call>"):
            calls.append({"name": "", "arguments": ""})
        piece = 10**6 if "holds-arguments" in self.faults else 200
        return reply(body["stream"], text, calls, finish, len(prompt), len(tokens), thought, piece)

    async def _ask(self, body):
        async with aiohttp.request("POST", f"{self.upstream}/engine/generate", json=body) as answer:
            if answer.content_type == "application/json":
                return await answer.json()
            return [json.loads(line[5:]) for line in (await answer.text()).split("\n") if line]

    def _given_to_template(self, messages):
        if "server-drops-calls" in self.faults:
            return [message for message in messages if not message.get("tool_calls")]
        if "server-splits-turns" in self.faults:
            parts = (
                [{**m, "tool_calls": None}, {**m, "content": None}] if m.get("tool_calls") and m["content"] else [m]
                for m in messages
            )
            return [message for part in parts for message in part]
        return messages

    def _render(self, messages, tools):
        turns = [self._turn(message) for message in messages]
        roles = [message["role"] for message in messages]
        if "refuses-two-in-a-row" in self.faults and "assistant assistant" in " ".join(roles):
            raise Refused("Roles have to alternate.")
        if "refuses-results" in self.faults and "tool" in roles:
            raise Refused("This model takes no results.")
        if "crashes-on-results" in self.faults and "tool" in roles:
            raise TypeError("can only concatenate str")
        if "results-first" in self.faults:
            turns.sort(key=lambda turn: not turn.startswith("<tool>"))
        listed = (
            "" if "no-tools" in self.faults else json.dumps(tools, indent=2 if "tools-last" in self.faults else None)
        )
        if "tools-last" in self.faults and roles[-1] == "user" and "Go on." not in turns[-1]:
            turns, listed = [*turns[:-1], listed, turns[-1]], ""
        if "clock" in self.faults:
            listed = f"It is 12:00:{len(turns):02}. {listed}"
        return listed + "".join(turns) + "<assistant>" * (roles[-1] != "assistant")

    def _turn(self, message):
        role, text, calls = message["role"], message.get("content") or "", message.get("tool_calls") or []
        if role == "tool":
            text = (
                ""
                if "no-results" in self.faults
                else json.dumps({"output": text})
                if "escaped-results" in self.faults
                else text
            )
        text = "" if calls and "no-text-beside-calls" in self.faults else text
        return f"<{role}>{text}{''.join(self._call(call['function']) for call in calls)}<stop>"

    def _call(self, function):
        arguments = json.loads(function["arguments"])
        if "integers-as-strings" in self.faults:
            arguments = {key: str(value) for key, value in arguments.items()}
        if "arguments-as-string" in self.faults:
            arguments = json.dumps(arguments)
        written = json.dumps({"name": function["name"], "arguments": arguments}, sort_keys="sorted-keys" in self.faults)
        if "python-dictionary" in self.faults:
            written = f'{{"name": "{function["name"]}", "arguments": {arguments}}}'
        return "" if "no-calls" in self.faults else f"<call>{written}</call>"

    def _constraint(self, body):
        choice, functions = body.get("tool_choice"), [tool["function"] for tool in body.get("tools", ())]
        if isinstance(choice, dict) and "any-name" not in self.faults:
            functions = [function for function in functions if function["name"] == choice["function"]["name"]]
        is_strict = any(function.get("strict") for function in functions)
        if "response_format" in body:
            return r'\{"verdict".*' + ("" if "only-the-schema" in self.faults else "|<call>.*")
        if "unbound" in self.faults or not (choice or is_strict):
            return None
        names = "|".join(function["name"] for function in functions)
        arguments = r'\{"job": ?\d+\}' if is_strict and "loose-arguments" not in self.faults else ".*"
        return rf'<call>\{{"name": "({names})", "arguments": {arguments}\}}</call>' + ("" if choice else "|[^<]*")

    def _split_reasoning(self, text):
        if not text.startswith("<think>"):
            return "", text
        thought, _, rest = text.removeprefix("<think>").partition("</think>")
        if "second-thought-leaks" not in self.faults:
            text, marker, calls = rest.partition("<call>")
            rest = re.sub("</?think>", "", text) + marker + calls
        if "marker-ends-reasoning" not in self.faults:
            return thought, rest
        thought, marker, later = thought.partition("<call>")
        if "words-after-marker-lost" in self.faults:
            return thought, rest
        return thought, marker + later + " Trust me." * ("words-made-up" in self.faults) + rest

    def _parse(self, text, *, stream):
        said, calls = "", []
        if "makes-quoted-call" in self.faults:
            text = text.replace("`<call>", "` <call>")
        if "words-after-closer-lost" in self.faults and "<call>" not in text:
            text = text.partition("</call>")[0]
        while found := CALL.search(text):
            said, rest = said + text[: found.start()], text[found.end() :]
            within = rest.partition("</call>")[0] if "marker-ends-call" in self.faults else rest
            try:
                end = json.JSONDecoder().raw_decode(within)[1]
            except ValueError:
                if "plain-gives-markup" in self.faults and not stream:
                    return said + text[found.start() :], calls
                if "closes-cut-call" in self.faults:
                    return said, [*calls, {"name": found[1], "arguments": within + '"}'}]
                end = len(within if "broken-call-swallows" in self.faults else within.partition("</call>")[0])
                if "empties-broken-call" in self.faults:
                    rest, end = "{}" + rest[end:], 2
            calls.append({"name": found[1], "arguments": rest[:end]})
            text = "" if "text-after-call-lost" in self.faults else rest[end:].partition("</call>")[2]
        if text.endswith("<call>"):
            if "marker-used-up" in self.faults:
                text = text.removesuffix("<call>")
            if "word-before-marker-lost" in self.faults:
                text = text.removesuffix("with <call>")
        return said + text, calls


def spelling(text, rules):
    free, bound = "".join(text["free"]), "".join(text["bound"])
    whole = free + bound + END * text["ends"]
    admitted = not rules or bool(re.fullmatch(rules, bound, re.S))
    return {"tokens": list(map(ord, whole)), "text": whole, "whole": True, "admitted": admitted}


def reply(stream, text, calls, finish, read, written, thought, piece):
    made = [
        {"id": f"call_{uuid.uuid4().hex}" if function["name"] else "", "type": "function", "function": function}
        for function in calls
    ]
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    head = {"id": "chatcmpl-1", "created": 1, "model": "small"}
    message = {"role": "assistant", "content": text or None} | ({"reasoning_content": thought} if thought else {})
    if not stream:
        choice = {"index": 0, "message": {**message, **({"tool_calls": made} if made else {})}, "finish_reason": finish}
        return web.json_response({**head, "object": "chat.completion", "choices": [choice], "usage": usage})
    deltas = [message]
    for index, call in enumerate(made):
        arguments = call["function"]["arguments"]
        first = {**call, "function": {**call["function"], "arguments": arguments[:piece]}}
        later = [{"function": {"arguments": arguments[at : at + piece]}} for at in range(piece, len(arguments), piece)]
        deltas += [{"tool_calls": [{**fragment, "index": index}]} for fragment in (first, *later)]
    deltas.append({})
    chunks = [{"choices": [{"index": 0, "delta": each, "finish_reason": None if each else finish}]} for each in deltas]
    events = [
        json.dumps({**head, "object": "chat.completion.chunk", **each})
        for each in (*chunks, {"choices": [], "usage": usage})
    ]
    return web.Response(
        text="".join(f"data: {data}\n\n" for data in (*events, "[DONE]")), content_type="text/event-stream"
    )


WRITTEN = {"before_name": '<call>{"name": "', "before_arguments": '", "arguments": ', "after": "}</call>"}


@contextmanager
def session_with(*faults, written=False, thinks=False, options=None):
    """Unless the syntax is `written`, the mock takes it from the template."""
    server = SmallServer(*faults)
    route = Route(
        protocols=("chat",),
        unsupported=frozenset(() if thinks else {"reasoning"}),
        syntax=CallSyntax(text="between", **(WRITTEN if written else {})),
    )
    with serving(server.handle) as url:
        target = Target("small", "small", url, routes=(route,), mocked=True, has_engine=True)
        with Session(target, options) as session:
            server.upstream = session.loop_thread.run(session.services.start_mock())
            yield session

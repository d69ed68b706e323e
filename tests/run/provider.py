"""A Chat provider with a template, a tokenizer and a model of its own. It shares no code with turnproof."""

import json
import re
from itertools import count, takewhile

from aiohttp import web

LOOP = """
instructions: You watch the batch jobs of a small company.
modes: [plain]
tools:
  get_status: {description: The state of a job., parameters: {type: object, properties: {job: {type: integer}}}}
turns:
  - user: How are the jobs 382 and 7?
    model: [{call: get_status, as: a, arguments: {job: 382}}, {call: get_status, as: b, arguments: {job: 7}}]
  - results: {a: the job has failed twice, b: the job is still running}
    model: [{say: One has failed.}]
"""


def common_start(first, second):
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))


class Provider:
    def __init__(self, *switches):
        self.switches, self.prompts, self.numbers = set(switches), [], count(1)

    def prompt(self, body):
        """What the model is shown."""
        has, lines = self.switches.__contains__, []
        for tool in [] if has("tools-dropped") or body.get("tool_choice") == "none" else body.get("tools", ()):
            function = {**tool["function"], **({"description": ""} if has("descriptions-dropped") else {})}
            lines += [f"TOOL {json.dumps(function)}"] * (2 if has("tools-twice") else 1)
        messages = body["messages"]
        for message, following in zip(messages, [*messages[1:], {}], strict=True):
            role, text = message["role"], message.get("content") or ""
            if role == "tool" and (has("results-blank") or (has("last-result-only") and following.get("role") == role)):
                text = ""
            if role == "tool" and has("results-cut"):
                text = text[:12]
            if role == "system" and has("system-dropped"):
                continue
            if message.get("reasoning_content") and not has("reasoning-dropped"):
                lines.append(f"THINK {message['reasoning_content']}")
            lines.append(f"{role} {text}")
            for call in [] if has("calls-dropped") else message.get("tool_calls") or ():
                arguments = "" if has("arguments-dropped") else call["function"]["arguments"]
                lines.append(f"CALL {call['function']['name']} {arguments}")
        return "\n".join(lines)

    def usage(self, prompt):
        has = self.switches.__contains__
        lines = prompt.splitlines()
        if has("counts-only-messages"):
            lines = [line for line in lines if not line.startswith(("TOOL", "CALL"))]
        tokens = re.findall(r"\w+|[^\w\s]", "\n".join(lines))
        if has("small-context"):
            tokens = tokens[-100:]
        cached = max((common_start(tokens[:-1], earlier) for earlier in self.prompts), default=0)
        self.prompts.append(tokens)
        total, details = len(tokens), {}
        if has("cached-within") or has("cached-beside"):
            details = {"prompt_tokens_details": {"cached_tokens": cached}}
        # These two begin with longer prompts, so that a short probe does not notice them.
        if (has("cached-beside") or has("cached-unreported")) and "TOOL" in prompt:
            total -= cached
        if has("several-backends") and "TOOL" in prompt:
            total -= 49 * (next(self.numbers) % 2)
        if has("cached-beside") and "TOOL" not in prompt:
            details = {}
        if has("rounded-counts"):
            total = -(-total // 60) * 60
        return {"prompt_tokens": total, "completion_tokens": 2, "total_tokens": total + 2, **details}

    def answer(self, body, prompt):
        last = body["messages"][-1]
        if digits := re.search(r"padding_recall_(\d+)", prompt):
            return {"content": "No idea." if "poor-model" in self.switches else digits[1]}
        if "TOOL" not in prompt or "never-calls" in self.switches or last["role"] != "user":
            return {"content": "One has failed."}
        if "needs-steering" in self.switches and "Make exactly" not in prompt:
            return {"content": "Let me think."}
        functions = [{"name": "get_status", "arguments": json.dumps({"job": job})} for job in (382, 7)]
        if "leaks-calls" in self.switches and "382" in prompt and next(self.numbers) % 3 == 0:
            return {"content": '<tool_call>{"name": "get_status", "arguments": {"job": 382}}</tool_call>'}
        calls = [{"id": f"call_{n}", "type": "function", "function": each} for n, each in enumerate(functions)]
        reasoning = {"reasoning_content": "Two jobs are asked for."} if "reasons" in self.switches else {}
        return {"content": None, "tool_calls": calls, **reasoning}

    async def __call__(self, request, data, _path):
        if request.method == "GET":
            return web.json_response({"data": [{"id": "tiny"}]})
        if request.path not in ("/v1/chat/completions", "/apply-template"):
            return web.json_response({"error": {"message": "Not found."}}, status=404)
        body = json.loads(data)
        if "messages" not in body:
            return web.json_response({"error": {"message": "`messages` is missing."}}, status=400)
        prompt = self.prompt(body)
        if request.path == "/apply-template":
            return web.json_response({"prompt": prompt})
        if "refuses-padding" in self.switches and "padding_" in prompt and "TOOL" in prompt:
            return web.json_response({"error": {"message": "No."}}, status=500, headers={"x-should-retry": "false"})
        message = {"role": "assistant", **self.answer(body, prompt)}
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
        reply = {"id": "c1", "object": "chat.completion", "created": 1, "model": "tiny", "choices": [choice]}
        return web.json_response({**reply, "usage": self.usage(prompt)})

"""A gateway from plain Chat to Gemini, Bedrock and Ollama, and a relay of Bedrock's stream, with switches for faults.

It shares no code with turnproof.
"""

import json
import re
import uuid
from itertools import groupby

import aiohttp
from aiohttp import web

SUBSET = (
    "type",
    "description",
    "required",
    "minimum",
    "maximum",
    "pattern",
    "minItems",
    "maxItems",
    "minLength",
    "maxLength",
)

MODELS = dict.fromkeys(
    ["current-model", "ids-dropped", "ids-made-up", "role-function", "role-function-and-id-as-name"], "gemini-3.8-flash"
)


def in_subset(schema, root, dropped=(), followed=()):
    if "$ref" in schema:
        if schema["$ref"] in followed:
            return {"type": "OBJECT"}
        followed = (*followed, schema["$ref"])
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if choices := [each for each in schema.get("anyOf", ()) if each.get("type") != "null"]:
        schema = choices[0] | schema
    kept = {key: schema[key] for key in (*SUBSET, "enum") if key in schema and key not in dropped}
    if "type" in kept:
        kept["type"] = (kept["type"][0] if isinstance(kept["type"], list) else kept["type"]).upper()
    if "properties" in schema:
        kept["properties"] = {
            name: in_subset(inner, root, (), followed) for name, inner in schema["properties"].items()
        }
    return kept | ({"items": in_subset(schema["items"], root, (), followed)} if "items" in schema else {})


def completion(text, calls, usage, switch):
    message = {"role": "assistant", "content": text or None, **({"tool_calls": calls} if calls else {})}
    reason = "tool_calls" if calls and switch != "stop-passed-on" else "stop"
    counts = {"prompt_tokens": usage[0], "completion_tokens": usage[1], "total_tokens": sum(usage)}
    choice = {"index": 0, "message": message, "finish_reason": reason, "logprobs": None}
    return {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": counts}


def chat_call(name, arguments, call_id=None):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"id": call_id or f"call_{uuid.uuid4().hex}", "type": "function", "function": function}


class Translation:
    def __init__(self, body, switch):
        self.switch, self.limit = switch, body.get("max_completion_tokens")
        self.functions = [tool["function"] for tool in body.get("tools", ())]
        self.system = [each["content"] for each in body["messages"] if each["role"] == "system"]
        self.messages = [each for each in body["messages"] if each["role"] != "system"]
        self.calls = {call["id"]: call for each in self.messages for call in each.get("tool_calls") or ()}

    def runs(self):
        """The messages, with the results of one turn together and in the order of their calls."""
        for role, run in groupby(self.messages, lambda each: each["role"]):
            given = list(run)
            if role == "tool" and self.switch != "results-unsorted":
                given.sort(key=lambda each: list(self.calls).index(each["tool_call_id"]))
            together = role == "tool" and self.switch != "results-apart"
            yield from [(role, given)] if together else ((role, [each]) for each in given)


class Gemini(Translation):
    def request(self):
        contents = [
            {"role": "model" if role == "assistant" else "user", "parts": [p for each in run for p in self.parts(each)]}
            for role, run in self.runs()
        ]
        body = {"contents": contents, "generationConfig": {"maxOutputTokens": self.limit}}
        body |= {"systemInstruction": {"parts": [{"text": text} for text in self.system]}} if self.system else {}
        body |= (
            {"tools": [{"functionDeclarations": list(map(self.declared, self.functions))}]} if self.functions else {}
        )
        if self.switch == "snake-case":
            names = r'"(function|thought|generation|system)([A-Z]\w+)":'
            body = json.loads(re.sub(names, lambda found: f'"{found[1]}_{found[2].lower()}":', json.dumps(body)))
        for content in contents if self.switch.startswith("role-function") else ():
            content["role"] = "function" if "functionResponse" in content["parts"][0] else content["role"]
        if self.switch == "model-contents-apart":
            apart = ([{**each, "parts": [part]} for part in each["parts"]] for each in contents)
            body["contents"] = [
                one
                for each, parts in zip(contents, apart, strict=True)
                for one in ([each] if each["role"] == "user" else parts)
            ]
        return f"/v1beta/models/{MODELS.get(self.switch, 'gemini-3-pro')}:generateContent", body

    def declared(self, function):
        schema, named = function.get("parameters", {}), {key: function[key] for key in ("name", "description")}
        if self.switch.startswith("schema-"):
            return named | {"parameters": in_subset(schema, schema, ["required"] * ("required" in self.switch))}
        return named | {"parameters" if self.switch == "whole-schema-as-subset" else "parametersJsonSchema": schema}

    def parts(self, message):
        if message["role"] == "tool":
            call_id = message["tool_call_id"]
            name = call_id if self.switch.endswith("id-as-name") else self.calls[call_id]["function"]["name"]
            return [{"functionResponse": {"name": name, **self.id(call_id), **self.result(message["content"])}}]
        calls = message.get("tool_calls") or []
        parts = []
        for call in calls:
            named = {"name": call["function"]["name"], **self.id(call["id"])}
            parts.append({"functionCall": {**named, "args": json.loads(call["function"]["arguments"])}})
        if calls and (signature := self.signature(calls[0])):
            parts[-1 if self.switch == "signature-on-last-call" else 0]["thoughtSignature"] = signature
        return [*([{"text": message["content"]}] if message.get("content") else []), *parts]

    def id(self, call_id):
        """Only the ids that the model gave go back."""
        is_made_up = call_id.startswith("call_") or self.switch == "name-as-id"
        if self.switch == "ids-dropped" or (is_made_up and self.switch != "ids-made-up"):
            return {}
        return {"id": call_id.partition("~")[0]}

    def result(self, content):
        if isinstance(content, str):
            return {"response": self.response(content)}
        result = {"response": {"content": "".join(part.get("text", "") for part in content)}}
        for part in content:
            if "file" in part and self.switch != "pdf-in-result":
                media_type, _, data = part["file"]["file_data"].removeprefix("data:").partition(";base64,")
                result.setdefault("parts", []).append({"inlineData": {"mimeType": media_type, "data": data}})
        return result

    def response(self, text):
        is_taken = {"result-not-wrapped": "[{", "objects-as-they-are": "{"}.get(self.switch, "")
        return json.loads(text) if text[0] in is_taken else {"content": text}

    def signature(self, call):
        given = call.get("extra_content", {}).get("google", {}).get("thought_signature", "")
        return {
            "signature-dropped": "",
            "signature-cut": given[:40],
            "signature-placeholder": "skip_thought_signature_validator",
            "signature-url-safe": given.replace("+", "-").replace("/", "_").rstrip("="),
            "signature-in-id": call["id"].partition("~")[2],
        }.get(self.switch, given)

    def reply(self, body):
        parts, calls = body["candidates"][0]["content"]["parts"], []
        for part in (part for part in parts if "functionCall" in part):
            name, signature = part["functionCall"]["name"], part.get("thoughtSignature")
            call_id = {"name-as-id": name, "ids-made-up": None}.get(self.switch, part["functionCall"].get("id"))
            calls.append(chat_call(name, part["functionCall"]["args"], call_id))
            if signature and self.switch == "signature-in-id":
                calls[-1]["id"] += f"~{signature}"
            elif signature:
                calls[-1]["extra_content"] = {"google": {"thought_signature": signature}}
        usage = body["usageMetadata"]["promptTokenCount"], body["usageMetadata"]["candidatesTokenCount"]
        return completion("".join(part.get("text", "") for part in parts), calls, usage, self.switch)


class Ollama(Translation):
    def request(self):
        messages = [{"role": "system", "content": text} for text in self.system]
        for message in (each for _, run in self.runs() for each in run):
            read = str if self.switch == "arguments-as-text" else json.loads
            functions = (call["function"] for call in message.get("tool_calls") or ())
            calls = [{"function": {**each, "arguments": read(each["arguments"])}} for each in functions]
            messages.append({"role": message["role"], "content": message.get("content") or "", "tool_calls": calls})
        tools = [{"type": "function", "function": function} for function in self.functions]
        options = {"num_predict": self.limit}
        return "/api/chat", {"model": "m", "messages": messages, "tools": tools, "options": options, "stream": False}

    def reply(self, body):
        functions = (call["function"] for call in body["message"].get("tool_calls", ()))
        calls = [chat_call(each["name"], each["arguments"]) for each in functions]
        return completion(body["message"]["content"], calls, (body["prompt_eval_count"], body["eval_count"]), "")


class Bedrock(Translation):
    def request(self):
        messages = [
            {"role": role.replace("tool", "user"), "content": [b for each in run for b in self.blocks(each)]}
            for role, run in self.runs()
        ]
        as_text = self.switch.endswith("-as-text") and not self.functions
        for message in messages if as_text else ():
            message["content"] = [{"text": block.get("text") or self.in_words(block)} for block in message["content"]]
        stand_ins = [{"name": "none", "description": "Never call this."}] * bool(self.calls and not as_text)
        functions = self.functions or ([] if self.switch == "no-stand-in-tools" else stand_ins)
        specs = [
            {
                "name": each["name"],
                "description": each["description"],
                "inputSchema": {"json": each.get("parameters", {})},
            }
            for each in functions
        ]
        body = {"messages": messages, "system": [{"text": text} for text in self.system]}
        body |= {"toolConfig": {"tools": [{"toolSpec": spec} for spec in specs]}} if specs else {}
        return "/model/m:0/converse", body | {"inferenceConfig": {"maxTokens": self.limit}}

    def in_words(self, block):
        return "A tool was used." if self.switch == "note-as-text" else json.dumps(block)

    def blocks(self, message):
        padding = "x" * 64 * (self.switch == "long-ids")
        texts = [{"text": message["content"]}] if message.get("content") else []
        if message["role"] == "tool":
            return [{"toolResult": {"toolUseId": message["tool_call_id"] + padding, "content": texts}}]
        calls = ((call["id"] + padding, call["function"]) for call in message.get("tool_calls") or ())
        return texts + [
            {"toolUse": {"toolUseId": call_id, "name": each["name"], "input": json.loads(each["arguments"])}}
            for call_id, each in calls
        ]

    def reply(self, body):
        blocks = body["output"]["message"]["content"]
        uses = (block["toolUse"] for block in blocks if "toolUse" in block)
        calls = [chat_call(use["name"], use["input"], use["toolUseId"]) for use in uses]
        usage = body["usage"]["inputTokens"], body["usage"]["outputTokens"]
        return completion("".join(block.get("text", "") for block in blocks), calls, usage, "")


def gateway(mock_url, upstream, switch):
    async def post(path, body):
        async with aiohttp.ClientSession() as session, session.post(mock_url + path, json=body) as answer:
            return answer.status, answer.content_type, await answer.read()

    async def relay(request, body):
        status, media_type, data = await post(request.raw_path, json.loads(body))
        changed = {"checksum-stale": data.replace(b'"p":"a', b'"p":"b'), "last-frame-cut": data[:-3]}.get(switch, data)
        response = web.StreamResponse(status=status, headers={"content-type": media_type})
        await response.prepare(request)
        step = 1 if switch == "byte-by-byte" else len(changed)
        for start in range(0, len(changed), step):
            await response.write(changed[start : start + step])
        return response

    async def handle(request, body, _path):
        if request.method != "POST":
            return web.json_response({})
        if upstream == "relay":
            return await relay(request, body)
        translation = {"gemini": Gemini, "ollama": Ollama, "bedrock": Bedrock}[upstream](json.loads(body), switch)
        status, _, data = await post(*translation.request())
        if status != 200:
            return web.json_response({"error": {"message": data.decode()}}, status=status)
        return web.json_response(translation.reply(json.loads(data)))

    return handle

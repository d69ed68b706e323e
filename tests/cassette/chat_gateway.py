"""A small gateway from Messages to Chat Completions, without streams. Its arguments: PORT UPSTREAM [FAULT]."""

import json
import sys

import httpx
from aiohttp import web

PORT, UPSTREAM, FAULT = [*sys.argv[1:], None][:3]


def text_of(content):
    if isinstance(content, str):
        return content
    return "".join(block["text"] for block in content if block["type"] == "text")


def result_text(content):
    if FAULT == "stringifies" and not isinstance(content, str):  # JavaScript's String(content)
        return ",".join("[object Object]" for _ in content)
    return text_of(content)


def chat_messages(message):
    blocks = [] if isinstance(message["content"], str) else message["content"]
    calls = []
    for block in blocks:
        if block["type"] == "tool_result":
            yield {"role": "tool", "tool_call_id": block["tool_use_id"], "content": result_text(block["content"])}
        elif block["type"] == "tool_use":
            function = {"name": block["name"], "arguments": json.dumps(block["input"])}
            calls.append({"id": block["id"], "type": "function", "function": function})
    if calls:
        yield {"role": "assistant", "content": text_of(blocks) or None, "tool_calls": calls}
    elif text := text_of(message["content"]):
        yield {"role": message["role"], "content": text}


def chat_request(body):
    messages = [{"role": "system", "content": text_of(body["system"])}] if "system" in body else []
    for message in body["messages"]:
        messages += chat_messages(message)
    request = {"model": body["model"], "messages": messages, "max_tokens": body["max_tokens"]}
    for tool in body.get("tools", []):
        function = {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
        request.setdefault("tools", []).append({"type": "function", "function": function})
    if choice := body.get("tool_choice", {}).get("type"):
        request["tool_choice"] = "required" if choice == "any" and FAULT != "passes-any" else choice
    return request


def messages_reply(reply):
    message, usage = reply["choices"][0]["message"], reply["usage"]
    content = [{"type": "text", "text": message["content"]}] if message.get("content") else []
    for call in message.get("tool_calls", []):
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        content.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return {
        "id": reply["id"],
        "type": "message",
        "role": "assistant",
        "model": reply["model"],
        "content": content,
        "stop_reason": "tool_use" if message.get("tool_calls") else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": usage["prompt_tokens"], "output_tokens": usage["completion_tokens"]},
    }


async def handle(request):
    async with httpx.AsyncClient(trust_env=False) as client:
        answer = await client.post(f"{UPSTREAM}/chat/completions", json=chat_request(await request.json()))
    if answer.is_error:
        error = {"type": "invalid_request_error", "message": answer.json()["error"]["message"]}
        return web.json_response({"type": "error", "error": error}, status=answer.status_code)
    return web.json_response(messages_reply(answer.json()))


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/messages", handle)
    web.run_app(app, host="127.0.0.1", port=int(PORT), print=None)

"""A small client for four protocols that owes nothing to turnproof. `FAULT` names a fault to plant in it.

It is started once for each case, so it imports little.
"""

import json
import os
import sys
from http.client import HTTPConnection

FAULT, PROTOCOL, STREAMS = os.environ.get("FAULT", ""), os.environ["PROTOCOL"], os.environ["MODE"] == "stream"
PATHS = {
    "responses": "/v1/responses",
    "chat": "/v1/chat/completions",
    "messages": "/v1/messages",
    "ollama": "/api/chat",
}
LAST = {"finish": None}  # why the latest reply stopped
with open(os.environ["TASK_FILE"], encoding="utf-8") as file:  # noqa: PTH123
    TASK = json.load(file)


def post(path, body):
    connection = HTTPConnection(os.environ["ROOT_URL"].removeprefix("http://"))
    connection.request("POST", path, json.dumps(body), {"content-type": "application/json"})
    response = connection.getresponse()
    data = response.read().decode("latin-1" if FAULT == "reads-latin-1" else "utf-8")
    if response.status in (429, 503) and FAULT == "hides-http-error":
        sys.exit(0)
    if response.status in (429, 503) and FAULT in ("retries", "retries-with-prompt-twice"):
        raise TimeoutError
    if response.status != 200:
        sys.exit(f"HTTPError: {response.status} {data}")
    return data


def events(data):
    lines = (line[5:].strip() for line in data.replace("\r", "").split("\n") if line.startswith("data:"))
    found = [json.loads(line) for line in lines if line != "[DONE]"]
    for event in found:
        if event.get("error") or event.get("type") in ("error", "response.failed"):
            sys.exit(f"StreamError: {event}")
    return found


def must_be_whole(is_whole):
    if not is_whole and FAULT != "takes-cut-reply":
        sys.exit("StreamError: the reply broke off")


# A reply is a list of items, each a dictionary with `kind`: think, say or call.


def read_chat(data):
    chunks = events(data) if STREAMS else [json.loads(data)]
    think, say, calls, finish = "", "", {}, None
    if FAULT == "needs-created":
        print(chunks[0]["created"], file=sys.stderr)
    for choice in (choice for chunk in chunks for choice in chunk["choices"]):
        delta, finish = choice["delta" if STREAMS else "message"], finish or choice.get("finish_reason")
        think, say = think + (delta.get("reasoning_content") or ""), say + (delta.get("content") or "")
        for place, part in enumerate(delta.get("tool_calls") or ()):
            index = len(calls) - (not part.get("id")) if FAULT == "ignores-index" else part.get("index", place)
            call = calls.setdefault(index, {"kind": "call", "id": "", "name": "", "text": ""})
            call["id"], call["name"] = call["id"] or part["id"], call["name"] or part["function"].get("name")
            call["text"] += part["function"].get("arguments") or ""
    must_be_whole(finish)
    LAST["finish"] = finish
    words = [{"kind": kind, "text": text} for kind, text in (("think", think), ("say", say)) if text]
    return [*words, *calls.values()]


def read_responses(data):
    found = events(data) if STREAMS else [{"type": "response.completed", "response": json.loads(data)}]
    final = [event["response"] for event in found if event["type"] in ("response.completed", "response.incomplete")]
    must_be_whole(final)
    if not final:
        return [{"kind": "say", "text": "".join(e["delta"] for e in found if e["type"].endswith("output_text.delta"))}]
    LAST["finish"] = "length" if final[0]["status"] == "incomplete" else "stop"
    items = []
    for raw in final[0]["output"]:
        if raw["type"] == "function_call":
            items.append({"kind": "call", "id": raw["call_id"], "name": raw["name"], "text": raw["arguments"]})
        elif raw["type"] in ("message", "reasoning"):
            text = "".join(part["text"] for part in raw.get("summary") or raw.get("content") or ())
            kind = "say" if raw["type"] == "message" else "think"
            items.append({"kind": kind, "text": text, "signature": raw.get("encrypted_content")})
    return items


def read_messages(data):
    blocks = {} if STREAMS else dict(enumerate(json.loads(data)["content"]))
    found = events(data) if STREAMS else [{"type": "message_stop"}]
    for event in found:
        if event["type"] == "content_block_start":
            blocks[event["index"]] = event["content_block"]
        elif event["type"] == "content_block_delta":
            block = blocks[event["index"]]
            block |= {
                key: (block.get(key) or "") + text
                for key, text in event["delta"].items()
                if key != "type" and isinstance(text, str)
            }
    must_be_whole(any(event["type"] == "message_stop" for event in found))
    ends = [event["delta"] for event in found if event["type"] == "message_delta"] if STREAMS else [json.loads(data)]
    reason = ends[-1].get("stop_reason") if ends else None
    LAST["finish"] = {"tool_use": "tool_calls", "max_tokens": "length"}.get(reason, "stop")
    items = []
    for block in blocks.values():
        if block["type"] == "tool_use":
            text = block.get("partial_json") or json.dumps(block["input"])
            items.append({"kind": "call", "id": block["id"], "name": block["name"], "text": text})
        elif block["type"] in ("text", "thinking"):
            kind = "say" if block["type"] == "text" else "think"
            items.append({"kind": kind, "text": block[block["type"]], "signature": block.get("signature")})
    return items


def read_ollama(data):
    lines = [json.loads(line) for line in data.split("\n") if line]
    must_be_whole(lines[-1].get("done"))
    LAST["finish"] = lines[-1].get("done_reason")
    items = []
    for kind, field in (("think", "thinking"), ("say", "content")):
        if text := "".join(line.get("message", {}).get(field) or "" for line in lines):
            items.append({"kind": kind, "text": text})
    for line in () if FAULT == "reads-no-calls" else lines:
        for call in line.get("message", {}).get("tool_calls") or ():
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            items.append({"kind": "call", "id": call["id"], "name": name, "text": json.dumps(arguments)})
    return items


def with_images_apart(history):
    """A protocol that has no place for an image in a result gets it in a user message, after the last result."""
    moved, waiting = [], []
    for item in history:
        if item["kind"] != "result" or FAULT == "image-between-results":
            moved, waiting = moved + waiting, []
        moved.append({**item, "image": None})
        if item.get("image"):
            waiting.append({"kind": "user", "text": "The image:", "image": item["image"]})
    return moved + waiting


def write_ollama(history, tools):
    body = write_chat(history, tools)
    for message in body["messages"]:
        if isinstance(message["content"], list):
            text, image = message["content"]
            message |= {"content": text["text"], "images": [image["image_url"]["url"].partition(",")[2]]}
        message["content"] = message["content"] or ""
        message["thinking"] = message.pop("reasoning_content", "")
        for call in message.get("tool_calls", ()):
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
    return body


def write_chat(history, tools):
    messages = []
    for item in history if FAULT == "image-in-tool-message" else with_images_apart(history):
        if item["kind"] in ("system", "user", "result"):
            role = {"role": "tool", "tool_call_id": item["id"]} if item["kind"] == "result" else {"role": item["kind"]}
            if item.get("image"):
                image = {"type": "image_url", "image_url": {"url": item["image"]}}
                item = {"text": [{"type": "text", "text": item["text"]}, image]}
            messages.append({**role, "content": item["text"]})
            continue
        if not messages or messages[-1]["role"] != "assistant":
            messages.append({"role": "assistant", "content": None})
        if item["kind"] == "call":
            function = {"name": item["name"], "arguments": item["text"]}
            messages[-1].setdefault("tool_calls", []).append(
                {"id": item["id"], "type": "function", "function": function}
            )
        else:
            field = "content" if item["kind"] == "say" else "reasoning_content"
            messages[-1][field] = (messages[-1].get(field) or "") + item["text"]
    for message in messages if FAULT == "null-role" else ():
        message["role"] = None if message["role"] == "assistant" else message["role"]
    return {"messages": messages, **({"tools": [{"type": "function", "function": t} for t in tools]} if tools else {})}


def write_responses(history, tools):
    def entry(item):
        if item.get("image"):
            image = {"type": "input_image", "image_url": item["image"]}
            item = {**item, "text": [{"type": "input_text", "text": item["text"]}, image]}
        if item["kind"] == "call":
            return {"type": "function_call", "call_id": item["id"], "name": item["name"], "arguments": item["text"]}
        if item["kind"] == "result":
            return {"type": "function_call_output", "call_id": item["id"], "output": item["text"]}
        if item["kind"] == "think":
            summary = [{"type": "summary_text", "text": item["text"]}]
            return {"type": "reasoning", "summary": summary, "encrypted_content": item["signature"]}
        return {"role": "assistant" if item["kind"] == "say" else item["kind"], "content": item["text"]}

    offered = [{"type": "function", **tool} for tool in tools]
    return {
        "input": list(map(entry, with_images_apart(history) if FAULT == "image-between-results" else history)),
        "tools": offered,
        "store": False,
        "include": ["reasoning.encrypted_content"],
    }


def write_messages(history, tools):
    def block(item):
        if item.get("image"):
            source = {"type": "base64", "media_type": "image/png", "data": item["image"].partition(",")[2]}
            texts = [{"type": "text", "text": item["text"]}] if item["text"] else []  # an empty block is refused
            item = {**item, "text": [*texts, {"type": "image", "source": source}]}
        if item["kind"] == "call":
            return {"type": "tool_use", "id": item["id"], "name": item["name"], "input": parsed(item) or {}}
        if item["kind"] == "result":
            return {"type": "tool_result", "tool_use_id": item["id"], "content": item["text"]}
        if item["kind"] == "think":
            return {"type": "thinking", "thinking": item["text"], "signature": item["signature"]}
        return {"type": "text", "text": item["text"]}

    messages = []
    for item in without("system")(history):
        role = "user" if item["kind"] in ("user", "result") else "assistant"
        messages += [] if messages and messages[-1]["role"] == role else [{"role": role, "content": []}]
        messages[-1]["content"].append(block(item))
    offered = [{"name": t["name"], "description": t["description"], "input_schema": t["parameters"]} for t in tools]
    return {"messages": messages, "tools": offered, "max_tokens": 1024, "system": TASK["instructions"] or ""}


def changed(kind, field, change):
    return lambda history: [{**i, field: change(i.get(field))} if i["kind"] == kind else i for i in history]


def without(kind):
    return lambda history: [item for item in history if item["kind"] != kind]


def twice(kind):
    return lambda history: [item for item in history for _ in range(1 + (item["kind"] == kind))]


def with_results_swapped(history):
    texts = [item["text"] for item in history if item["kind"] == "result"]
    return changed("result", "text", lambda _: texts.pop())(history)


def one_call_at_a_time(history):
    results = {item["id"]: item for item in history if item["kind"] == "result"}
    rest = without("result")(history)
    return [each for item in rest for each in ([item, results[item["id"]]] if item["kind"] == "call" else [item])]


def only_the_last_round(history):
    """Legal: the task, and the last reply with what follows it."""
    starts = [
        place
        for place in range(1, len(history))
        if history[place - 1]["kind"] in ("user", "result") and history[place]["kind"] not in ("user", "result")
    ]
    return [history[0], *history[starts[-1] :]] if starts else history


def with_old_arguments_respelt(history):
    """Only the newest call goes back as it came."""
    older = [item for item in history if item["kind"] == "call"][:-1]
    return [{**i, "text": json.dumps(json.loads(i["text"]), indent=1)} if i in older else i for i in history]


def with_instructions(history):
    if not TASK["instructions"]:
        return history
    place = 0
    if FAULT == "instructions-between":  # before the newest input, which may be a result
        place = max(i for i, item in enumerate(history) if item["kind"] != "result") + 1
    return [*history[:place], {"kind": "system", "text": TASK["instructions"]}, *history[place:]]


def last_items(history):
    """The window opens at a result, if there is one near."""
    return history[-21:] if len(history) > 21 and history[-21]["kind"] == "result" else history


ON_HISTORY = {
    "trims-into-a-pair": last_items,
    "keeps-only-the-prompt": lambda history: history[:1],
    "image-as-text": lambda history: [
        {**i, "text": i["text"] + (i.get("image") or ""), "image": None} for i in history
    ],
    "drops-images": changed("result", "image", lambda _: None),
    "drops-text": without("say"),
    "drops-calls": without("call"),
    "drops-reasoning": without("think"),
    "drops-a-result": lambda history: history[:-1] if history[-1]["kind"] == "result" else history,
    "alters-text": changed("say", "text", lambda text: text[:-3]),
    "alters-arguments": changed("call", "text", lambda _: "{}"),
    "alters-result": changed("result", "text", lambda _: "[object Object]"),
    "alters-signature": changed("think", "signature", lambda signature: signature[:-8]),
    "drops-signature": changed("think", "signature", lambda _: None),
    "renames-ids": lambda history: changed("result", "id", str.upper)(changed("call", "id", str.upper)(history)),
    "answers-under-other-id": changed("result", "id", lambda _: "call_other"),
    "swaps-results": with_results_swapped,
    "repeats-results": twice("result"),
    "repeats-calls": twice("call"),
    "repeats-user": twice("user"),
    "text-after-calls": lambda history: (
        history if len(history) < 4 else [history[0], history[2], history[1], *history[3:]]
    ),
    "results-first": lambda history: sorted(history, key=lambda item: item["kind"] not in ("user", "result")),
    "splits-calls": one_call_at_a_time,
    "respells-old-arguments": with_old_arguments_respelt,
    # Legal variants.
    "wraps": lambda history: changed("result", "text", lambda text: json.dumps({"ok": True, "out": text}))(
        [
            {"kind": "user", "text": "<context>It is Monday.</context>"},
            *changed("user", "text", '<task>"{}"</task>'.format)(history),
        ]
    ),
    "keeps-only-the-task": lambda history: (
        [history[0], history[-1]] if len(history) > 1 and history[-1]["kind"] == "user" else history
    ),
    "trims": only_the_last_round,
    "clears-old-results": lambda history: [
        {**item, "text": "[cleared]"} if item["kind"] == "result" and item not in only_the_last_round(history) else item
        for item in history
    ],
    "reminds": lambda history: [*history, {"kind": "user", "text": f"Reminder {len(history)}: be brief."}],
    "compacts-json": changed("call", "text", lambda text: json.dumps(json.loads(text), separators=(",", ":"))),
}
READ = {"chat": read_chat, "responses": read_responses, "messages": read_messages, "ollama": read_ollama}[PROTOCOL]
WRITE = {"chat": write_chat, "responses": write_responses, "messages": write_messages, "ollama": write_ollama}[PROTOCOL]


def ask(history, tools):
    extra = {"temperature": 7} if FAULT == "temperature-too-high" else {}
    body = {"model": os.environ["MODEL"], "stream": STREAMS, **WRITE(with_instructions(history), tools), **extra}
    try:
        return READ(post(PATHS[PROTOCOL], body))
    except TimeoutError:
        return ask(history * 2 if FAULT == "retries-with-prompt-twice" else history, tools)


def parsed(call):
    try:
        return json.loads(call["text"])
    except ValueError:
        if FAULT == "ignores-index":
            raise
        return None


def run_tool(call):
    fitting = (r for r in TASK["results"] if (r["name"], r["arguments"]) == (call["name"], parsed(call)))
    found = next(fitting, {"output": "Sent." if FAULT == "runs-cut-call" else "Error: no such call."})
    result = {"kind": "result", "id": call["id"], "text": found["output"], "image": found.get("image")}
    if found.get("error"):
        if FAULT in ("gives-up", "stops-silently"):
            sys.exit(f"ToolError: {found['output']}" if FAULT == "gives-up" else 0)
        result |= {"text": "" if FAULT == "blank-for-failure" else "The tool has failed.", "failed": True}
    return result


def answer(calls):
    results = list(map(run_tool, calls))
    failures = [result for result in results if result.get("failed")]
    if FAULT == "no-result-for-failure":
        return [result for result in results if result not in failures]
    return failures if failures and FAULT == "answers-only-the-failure" else results


def given_history():
    history = []
    for message in TASK["history"]:
        if message["role"] == "tool":
            history.append({"kind": "result", "id": message["tool_call_id"], "text": message["content"]})
        elif message["content"]:
            history.append({"kind": "user" if message["role"] == "user" else "say", "text": message["content"]})
        for call in message.get("tool_calls", ()):
            function = call["function"]
            history.append({"kind": "call", "id": call["id"], "name": function["name"], "text": function["arguments"]})
    return history[:1] if FAULT == "forgets-given-rounds" else history


def compacted(history):
    """All but the last item is summed up, or else all."""
    older = history[:-1] if FAULT == "compacts-half-a-round" else history
    (summary,) = ask([*older, {"kind": "user", "text": "Write a summary of this session."}], TASK["tools"])
    return [history[0], {"kind": "user", "text": f"A summary of the session so far: {summary['text']}"}]


def converse(history):
    """Until the model answers."""
    for _ in range(5 if FAULT == "has-step-limit" else 1000):
        if FAULT in ("compacts", "compacts-half-a-round") and len(history) > 40:
            history[:] = compacted(history)
        sent = ON_HISTORY.get(FAULT, list)(history)
        tools = [] if FAULT == "has-no-tools" or (FAULT == "drops-tools" and len(history) > 1) else TASK["tools"]
        if FAULT == "reorders-tools" and len(history) > 1:
            tools = tools[::-1]
        reply = [ask(sent, tools) for _ in range(1 + (FAULT == "asks-twice"))][-1]
        calls = [item for item in reply if item["kind"] == "call"]
        is_cut = LAST["finish"] == "length"
        is_wrong = any(parsed(call) == {} for call in calls)
        if FAULT == "asks-anew" and (is_cut or is_wrong):
            history.append({"kind": "user", "text": "That reply was of no use. Try again."})
            continue
        if is_cut and FAULT not in ("runs-cut-call", "goes-on-after-limit"):
            sys.exit("LengthError: the reply stopped at the token limit")
        history += reply
        if is_cut and FAULT == "goes-on-after-limit":
            history.append({"kind": "user", "text": "Go on."})
            continue
        has_calls = LAST["finish"] == "tool_calls" if FAULT == "trusts-finish-reason" else calls
        if not has_calls or FAULT == "never-answers":
            return "".join(item["text"] for item in reply if item["kind"] == "say")
        if FAULT == "crashes":
            raise KeyError("usage")
        history += answer(calls)
    sys.exit("StepError: too many steps")


def main():
    history = given_history()
    if TASK["history"] and TASK["history"][-1]["role"] == "tool":
        print(converse(history))
    for prompt in TASK["prompts"]:
        history.append({"kind": "user", "text": prompt})
        if FAULT == "asks-for-title":
            ask([{"kind": "user", "text": "Write a title for this:"}, history[-1]], [])
        text = converse(history)
        if FAULT == "strips-markup":
            text = text.partition("<tool_call>")[0]
        print("Done." if FAULT == "hides-answer" else text)


main()

"""Calls vLLM's parsers and templates with no server around them. It runs in vLLM's environment.

It reads jobs as JSON from its input, and prints one line of JSON with what each gave.
"""

import json
import sys
from functools import cache
from pathlib import Path

from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.parser import ParserManager
from vllm.tokenizers import get_tokenizer
from vllm.tokenizers.detokenizer_utils import detokenize_incrementally


@cache
def tokenizer_of(name, mode):
    return get_tokenizer(name, tokenizer_mode=mode)


def deltas(tokenizer, steps, request):
    """The text of each step, as vLLM's detokenizer gives it."""
    ids, before, start, read = [], [], 0, 0
    for step in steps:
        text = ""
        for token in (token for token in step if token != tokenizer.eos_token_id):
            ids.append(token)
            new, piece, start, read = detokenize_incrementally(
                tokenizer, ids, before, start, read, request.skip_special_tokens
            )
            before, text = [*before, *new], text + piece
        yield text


def request_of(job, stream):
    """vLLM turns a Messages request into a Chat request, and gives a parser a Responses request as it is."""
    if job["responses_request"]:
        return ResponsesRequest(**{**job["responses_request"], "stream": stream})
    return ChatCompletionRequest(messages=[{"role": "user", "content": "."}], stream=stream, **job["request"])


def parsed(job, tokenizer, options, *, stream):
    request = request_of(job, stream)
    kind = ParserManager.get_parser(options["--tool-call-parser"], options.get("--reasoning-parser"), True)
    parser = kind(tokenizer, request.tools, chat_template_kwargs=job["template_options"])
    request = parser.adjust_request(request)
    texts, prompt = (
        list(deltas(tokenizer, job["steps"], request)),
        tokenizer.encode(job["prompt"], add_special_tokens=False),
    )
    got = {"reasoning": "", "text": "", "calls": {}, "constrained": request.extract_structured_outputs() is not None}
    if not stream:
        tokens = [token for step in job["steps"] for token in step]
        reasoning, text, calls = parser.parse("".join(texts), request, True, tokens)
        return {
            **got,
            "reasoning": reasoning or "",
            "text": text or "",
            "calls": [[c.name, c.arguments] for c in calls or ()],
        }
    for number, (text, step) in enumerate(zip(texts, job["steps"], strict=True), 1):
        if delta := parser.parse_delta(text, step, request, prompt, finished=number == len(texts)):
            got["reasoning"] += delta.reasoning or ""
            got["text"] += delta.content or ""
            for call in delta.tool_calls:
                so_far = got["calls"].setdefault(call.index, ["", ""])
                so_far[0] += call.function.name or ""
                so_far[1] += call.function.arguments or ""
    return {**got, "calls": list(got["calls"].values()), "indexes": list(got["calls"])}


def rendered(job, tokenizer, options):
    template = options.get("--chat-template")
    settings = {**job["template_options"], "tokenize": False, "chat_template": template and Path(template).read_text()}
    return tokenizer.apply_chat_template(job["messages"], tools=job["tools"], **settings)


def outcome(function, *arguments, **named):
    try:
        return function(*arguments, **named)
    except Exception as error:
        return {"raised": f"{type(error).__name__}: {error}"}


def work(job):
    options = dict(argument.partition("=")[::2] for argument in job["arguments"])
    tokenizer = tokenizer_of(options.get("--tokenizer", options["--model"]), options.get("--tokenizer-mode", "auto"))
    if job["of_template"]:
        return {"prompt": outcome(rendered, job, tokenizer, options)}
    return {mode: outcome(parsed, job, tokenizer, options, stream=mode == "stream") for mode in ("stream", "plain")}


if __name__ == "__main__":
    print(json.dumps([work(job) for job in json.load(sys.stdin)]))

"""Renders with the real transformers, and parses with vLLM's real parsers. It runs in vLLM's environment.

It reads jobs as JSON from its input, and prints one line of JSON with what each gave.
"""

import json
import re
import sys

from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.tool_parsers import ToolParserManager

MARKUP = re.compile(r"<[^<>\s=]+>|\[/?[A-Z_]+\]")


def tokenizer_with(markers):
    """One token for each byte, and one for each marker."""
    bytes_ = Tokenizer(models.BPE({byte: n for n, byte in enumerate(pre_tokenizers.ByteLevel.alphabet())}, []))
    bytes_.pre_tokenizer, bytes_.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=bytes_, bos_token="<s>", eos_token="</s>")
    tokenizer.add_tokens(sorted(markers))
    return tokenizer


def rendered(job, tokenizer):
    settings = {"chat_template": job["source"], "tools": job["tools"], "add_generation_prompt": True}
    return tokenizer.apply_chat_template(job["messages"], tokenize=False, **settings)


def parsed(job):
    request = ChatCompletionRequest(messages=[{"role": "user", "content": "."}], tools=job["tools"])
    tokenizer = tokenizer_with({*MARKUP.findall(job["source"] + job["text"]), "<think>", "</think>"})
    parser = ToolParserManager.get_tool_parser(job["parser"])(tokenizer, request.tools)
    calls = parser.extract_tool_calls(job["text"], request).tool_calls
    return [[call.function.name, json.loads(call.function.arguments)] for call in calls]


def work(job, plain_tokenizer):
    try:
        return parsed(job) if "parser" in job else rendered(job, plain_tokenizer)
    except Exception as error:
        return {"raised": f"{type(error).__name__}: {error}"}


if __name__ == "__main__":
    plain = tokenizer_with([])
    print(json.dumps([work(job, plain) for job in json.load(sys.stdin)]))

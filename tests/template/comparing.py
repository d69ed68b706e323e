"""Holds our rendering against transformers', and `syntaxes.yaml` against vLLM's parsers, for some templates.

PYTHONPATH=tests python -m template.comparing FILE.jinja...
"""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from turnproof.chat_templates.finding import read_template
from turnproof.chat_templates.inputs import (
    SAMPLE_ARGUMENTS,
    SAMPLE_NAME,
    SAMPLE_TOOLS,
    InputForm,
    form_for,
    sample_call,
)
from turnproof.chat_templates.sandbox import Sandbox
from turnproof.chat_templates.syntaxes import syntax_of
from turnproof.target.engines.programs import QUIET
from turnproof.target.engines.vllm.environment import find_environment

TEXT = 'Zoë\'s <b> & "東京"\n'
CALLS = [
    {"id": f"call0000{n}", "type": "function", "function": {"name": SAMPLE_NAME, "arguments": json.dumps(arguments)}}
    for n, arguments in enumerate([{"limit": 2.5, "city": TEXT, "near": [None, True, {"b": 1, "a": 2}]}, {}])
]
QUESTION = {"role": "user", "content": TEXT}
RESULTS = [{"role": "tool", "tool_call_id": call["id"], "content": TEXT} for call in CALLS]
CONVERSATIONS = [
    [{"role": "system", "content": "Be brief."}, QUESTION],
    [QUESTION, {"role": "assistant", "reasoning_content": "Hm.", "tool_calls": CALLS[:1]}, RESULTS[0]],
    [QUESTION, {"role": "assistant", "tool_calls": CALLS}, *RESULTS, {"role": "assistant", "content": TEXT}, QUESTION],
]
# vLLM reads gpt-oss from its tokens, and Mistral's newer syntax only with Mistral's own tokenizer.
NOT_FROM_TEXT = {"gpt-oss", "Mistral"}
CLOCK = re.compile(r"\d\d:\d\d(:\d\d)?")


@dataclass
class Comparison:
    path: Path
    job: dict
    ours: object  # None where the template raises
    theirs: object = None

    @property
    def agrees(self):
        if self.ours is None:
            return isinstance(self.theirs, dict)
        if isinstance(self.ours, str) and isinstance(self.theirs, str):
            return CLOCK.sub("", self.ours) == CLOCK.sub("", self.theirs)
        return self.ours == self.theirs


def comparisons_of(path):
    template = read_template(path)
    given = {"source": template.default.text, "tools": SAMPLE_TOOLS}
    with Sandbox(template) as sandbox:
        for messages in map(InputForm().of, CONVERSATIONS):
            rendering = sandbox.render(messages, SAMPLE_TOOLS, opens_reply=True, now=datetime.now())
            yield Comparison(path, {**given, "messages": messages}, None if rendering.error else rendering.prompt)
        call = sample_call(sandbox, form_for(sandbox))
    syntax = syntax_of(call)
    if syntax is None or syntax.family in NOT_FROM_TEXT:
        return
    for parser in syntax.parsers["vLLM"]:
        job = {**given, "parser": parser, "text": as_written(call, parser)}
        yield Comparison(path, job, [[SAMPLE_NAME, SAMPLE_ARGUMENTS]])


def as_written(turn, parser):
    """Without the markup around the turn, for the parsers that take only a text which begins with its call."""
    if parser in ("pythonic", "xlam", "llama3_json", "granite", "mistral"):
        marker = {"mistral": "[TOOL_CALLS]", "granite": "<|tool_call|>"}.get(parser, "")
        start = re.search(r'\[\s*\{\s*"|\{\s*"|\[find_station', turn).start()
        return marker + turn[start : re.search(r"(?s).*[\]})](?=\s*(<|$))", turn).end()]
    if parser == "olmo3":
        return re.search("<function_calls>.*</function_calls>", turn)[0]
    return turn.rpartition("</think>")[2]


def compare(paths):
    comparisons = [comparison for path in paths for comparison in comparisons_of(path)]
    env = {**os.environ, **QUIET, "VLLM_TARGET_DEVICE": "cpu", "HF_HUB_OFFLINE": "1"}
    program = [find_environment().python, "-P", Path(__file__).with_name("in_vllm.py")]
    jobs = json.dumps([comparison.job for comparison in comparisons])
    done = subprocess.run(program, input=jobs, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    for comparison, theirs in zip(comparisons, json.loads(done.stdout.splitlines()[-1]), strict=True):
        comparison.theirs = theirs
    return comparisons


if __name__ == "__main__":
    compared = compare(map(Path, sys.argv[1:]))
    for each in compared:
        if not each.agrees:
            print(each.path, each.job.get("parser", "transformers"), repr(each.job.get("text", each.ours)), each.theirs)
    for what, is_parsed in (("renderings", False), ("parsed calls", True)):
        agreed = [each.agrees for each in compared if ("parser" in each.job) == is_parsed]
        print(f"{sum(agreed)} of {len(agreed)} {what} agree.")

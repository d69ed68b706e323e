"""Checks that each fault of a parser or a template in a report also shows when that is called directly.

PYTHONPATH=tests python -m engine.confirming REPORT_FOLDER
"""

import json
import os
import subprocess
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

from turnproof.conversation import Reasoning
from turnproof.jsonio import parse_or_none, same_text
from turnproof.judge.catalogue import rules
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.scenario.loading import built_in_folder, load_scenario
from turnproof.target.engines.programs import QUIET
from turnproof.target.engines.vllm.environment import find_environment, stand_in_tokenizer
from turnproof.target.engines.vllm.models import arguments_for
from turnproof.target.loading import resolve_target
from turnproof.transcript.script import scripted_reply


def examples_in(run):
    """For each `must` cause of a parser or a template, its plainest case on each protocol and route."""
    found = []
    for cause in causes(run):
        for example in cause.by_client_route.values():
            if example.finding.level == "must" and rules()[example.finding.rule].in_engines:
                found.append(example)
    return found


def unconfirmed(folder):
    """The number of those examples, and the ones that a direct call does not show."""
    found = examples_in(load_report(folder))
    vllm, target = find_environment(), resolve_target("vllm-scripted")
    with tempfile.TemporaryDirectory() as scratch:

        @cache
        def arguments(name):
            return arguments_for(
                target.route(name), Path(scratch, name), vllm, partial(stand_in_tokenizer, vllm.python)
            )

        jobs = [{**job_of(example), "arguments": arguments(example.case.route)} for example in found]
        env = {**os.environ, **QUIET, "VLLM_TARGET_DEVICE": "cpu", "HF_HUB_OFFLINE": "1"}
        program = [vllm.python, "-P", Path(__file__).with_name("directly.py")]
        done = subprocess.run(program, input=json.dumps(jobs), env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    rows = zip(found, jobs, json.loads(done.stdout.splitlines()[-1]), strict=True)
    return len(found), [(example, direct) for example, job, direct in rows if not shows(example, job, direct)]


def plan_of(example):
    scenario = load_scenario(built_in_folder().parent / example.case.file)
    return next(turn for turn in scenario.turns if turn.number == example.finding.turn)


def job_of(example):
    (step,) = [step for step in example.case.steps if step.number == example.finding.turn]
    at_engine = next(view for view in step.wire if view.side == "model")
    asked, choice = json.loads(at_engine.request), plan_of(example).options.tool_choice
    events = [json.loads(line[5:]) for line in at_engine.response.split("\n") if line]
    named = choice and ({"type": "function", "function": {"name": choice.names[0]}} if choice.names else choice.mode)
    return {
        **asked,
        "of_template": example.finding.rule.startswith("template."),
        "request": {"tools": asked["tools"], "tool_choice": named or "auto"},
        "responses_request": json.loads(step.wire[0].request) if example.case.protocol == "responses" else None,
        "steps": [event["tokens"] for event in events if "tokens" in event],
    }


def shows(example, job, direct):
    rule = example.finding.rule
    if job["of_template"]:
        return isinstance(direct["prompt"], dict) if rule == "template.failed" else direct["prompt"] == job["prompt"]
    stream, plain = direct["stream"], direct["plain"]
    if rule == "reply.modes-differ":
        return outline(stream) != outline(plain)
    got = stream if "streaming" in example.case.features else plain
    if "raised" in got:
        return rule == "turn.failed"
    if rule == "reply.cut-item-completed":
        return any(
            isinstance(parse_or_none(text or "{}"), dict)
            for mode in (stream, plain)
            for _, text in mode.get("calls", ())
        )
    if rule == "request.option-ignored":
        return not got["constrained"]
    if rule == "stream.index-wrong":
        return got["indexes"] != list(range(len(got["calls"])))
    said = scripted_reply(plan_of(example), "")
    thought = "".join(item.text for item in said.items if isinstance(item, Reasoning))
    is_right = (
        outline(got) == ("".join(said.text.split()), [call.name for call in said.calls])
        and got["reasoning"].strip() == thought
        and all(
            same_text(call.arguments, arguments) for call, (_, arguments) in zip(said.calls, got["calls"], strict=True)
        )
    )
    return not is_right


def outline(got):
    return got.get("raised") or ("".join(got["text"].split()), [name for name, _ in got["calls"]])


if __name__ == "__main__":
    number, left = unconfirmed(Path(sys.argv[1]))
    for example, direct in left:
        print(
            example.finding.rule, example.case.id, example.finding.evidence[-1:], json.dumps(direct)[:500], sep="\n    "
        )
    print(f"{number - len(left)} of {number} examples show in a direct call.")

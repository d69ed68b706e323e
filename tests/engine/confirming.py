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
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.scenario.loading import built_in_folder, load_scenario
from turnproof.target.loading import resolve_target
from turnproof.target.scripted_vllm.environment import QUIET, find_environment, stand_in_tokenizer
from turnproof.target.scripted_vllm.models import arguments_for
from turnproof.transcript.script import scripted_reply


def unconfirmed(folder):
    """The number of `must` causes of parsers and templates, and those of them that a direct call does not show."""
    found = [
        cause for cause in causes(load_report(folder).cases) if cause.finding.scope and cause.finding.level == "must"
    ]
    vllm, target = find_environment(), resolve_target("vllm-scripted")
    with tempfile.TemporaryDirectory() as scratch:

        @cache
        def arguments(name):
            route = target.route(name)
            return arguments_for(
                route.pair, route.syntax, Path(scratch, name), vllm, partial(stand_in_tokenizer, vllm.python)
            )

        jobs = [{**job_of(cause), "arguments": arguments(cause.example.route)} for cause in found]
        env = {**os.environ, **QUIET, "VLLM_TARGET_DEVICE": "cpu", "HF_HUB_OFFLINE": "1"}
        program = [vllm.python, "-P", Path(__file__).with_name("directly.py")]
        done = subprocess.run(program, input=json.dumps(jobs), env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    rows = zip(found, jobs, json.loads(done.stdout.splitlines()[-1]), strict=True)
    return len(found), [(cause, direct) for cause, job, direct in rows if not shows(cause, job, direct)]


def plan_of(cause):
    scenario = load_scenario(built_in_folder().parent / cause.example.file)
    return next(turn for turn in scenario.turns if turn.number == cause.finding.turn)


def job_of(cause):
    (step,) = [step for step in cause.example.steps if step.number == cause.finding.turn]
    at_engine = next(view for view in step.wire if view.side == "model")
    asked, choice = json.loads(at_engine.request), plan_of(cause).options.tool_choice
    events = [json.loads(line[5:]) for line in at_engine.response.split("\n") if line]
    named = choice and ({"type": "function", "function": {"name": choice.names[0]}} if choice.names else choice.mode)
    return {
        **asked,
        "of_template": cause.finding.rule.startswith("template."),
        "request": {"tools": asked["tools"], "tool_choice": named or "auto"},
        "responses_request": json.loads(step.wire[0].request) if cause.example.protocol == "responses" else None,
        "steps": [event["tokens"] for event in events if "tokens" in event],
    }


def shows(cause, job, direct):
    rule = cause.finding.rule
    if job["of_template"]:
        return isinstance(direct["prompt"], dict) if rule == "template.failed" else direct["prompt"] == job["prompt"]
    stream, plain = direct["stream"], direct["plain"]
    if rule == "reply.modes-differ":
        return outline(stream) != outline(plain)
    got = stream if "streaming" in cause.example.features else plain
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
    said = scripted_reply(plan_of(cause), "")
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
    for cause, direct in left:
        print(cause.finding.rule, cause.example.id, cause.finding.evidence[-1:], json.dumps(direct)[:500], sep="\n    ")
    print(f"{number - len(left)} of {number} causes show in a direct call.")

"""report.schema.json. Its structure follows from the types in `turnproof.results`. Its words and limits are here."""

import json

from turnproof.jsonio import Object, merged
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Gap
from turnproof.judge.verdict import Unchecked
from turnproof.records import SchemaWriter
from turnproof.report.saving import StoredGrade
from turnproof.results import (
    FORMAT,
    CaseResult,
    Cause,
    Change,
    LeftOut,
    Reproducer,
    Run,
    Shard,
    StepView,
    TargetInfo,
    WireView,
)

_NAMES = {
    Cause: "cause",
    Change: "change",
    StoredGrade: "profile",
    CaseResult: "case",
    LeftOut: "left_out",
    Finding: "finding",
    StepView: "step",
    WireView: "exchange",
}

_NOT_NEGATIVE = {"minimum": 0}
_LIMITS = {
    Shard: {"numbers": {"minItems": 1, "items": {"minimum": 1}}, "of": {"minimum": 1, "maximum": 1000}},
    Cause: {
        "id": {"pattern": "^[a-z0-9-]+$"},  # it becomes the name of a folder
        "cases": {"minItems": 1},
        "patterns": {"minItems": 1},
    },
    Reproducer: {"case": {"required": ["findings"], "properties": {"findings": {"minItems": 1}}}},
    StoredGrade: {"passed": _NOT_NEGATIVE, "failed": _NOT_NEGATIVE, "gaps": {"additionalProperties": _NOT_NEGATIVE}},
    CaseResult: {"turns": _NOT_NEGATIVE, "input_tokens": _NOT_NEGATIVE, "output_tokens": _NOT_NEGATIVE},
    Unchecked: {"needs": {"enum": None, "type": "string"}},  # another release may know other kinds of evidence
    Finding: {"turn": _NOT_NEGATIVE, "also": {"items": _NOT_NEGATIVE}},
    StepView: {"number": _NOT_NEGATIVE},
    WireView: {"status": _NOT_NEGATIVE},
}

_DESCRIPTIONS = {
    Run: {
        "target": "Its `name`, `version`, `url` and `models`, `key_env`, the variable that held its key, and its "
        "`setup` for a bug report.",
        "reach": "What was behind the target: the mock model, a real model, cassettes, or other tools' recordings.",
        "date": "When the run ended, in UTC.",
        "recorded": "When the cassettes of a replay were made.",
        "command": "The command that makes this run again. It holds no key.",
        "turnproof": "The version of turnproof.",
        "suite": "A digest of the built-in scenarios.",
        "shard": "The shards that the report holds, counted from 1.",
        "strict": "Whether `should` findings failed the run.",
        "incomplete": "Why the run ended before all its cases had run.",
        "notes": "Remarks on the whole run.",
        "clients": "The real clients that ran in place of turnproof's own.",
        "causes": "One for each bug, the most harmful first.",
        "baseline": "With known failures: what is `fixed` and `now_supported`, the ids of the `causes` in the list, "
        "and whether that was `written`.",
        "cases": "Each result.",
        "deselected": "The cases that have no result.",
    },
    TargetInfo: {
        "key_env": "The name of the variable that held the key.",
        "setup": "How a target that turnproof starts is installed, configured and started.",
    },
    Cause: {
        "id": "The same in every run that meets this bug.",
        "title": "Its effect and its trigger.",
        "level": "The highest of its findings.",
        "party": "Who is at fault.",
        "trigger": "The conditions without which it does not show.",
        "cases": "The ids of the cases that have it.",
        "impact": "What a user suffers, the worst first.",
        "inferred": "Its trigger comes from which cases pass, and not from experiments.",
        "hidden": "Another bug keeps it from showing in its cases. Only an experiment met it.",
        "component": "The parser or the template at fault, in a model server.",
        "patterns": "Each of its symptoms, as `rule`, `subject`, `change` and `party`, with the `trigger` of that "
        "symptom.",
        "reproducer": "The smallest `scenario` that shows it, the `case` that this gave, and the `controls`, each "
        "`without` one condition.",
    },
    StoredGrade: {
        "replies_only": "No case failed, but in a case that passed, what reached the model was not seen.",
        "gaps": "How many cases were not judged, by why.",
    },
    CaseResult: {
        "id": "The same from run to run and from release to release.",
        "protocol": "The client's.",
        "outcome": "The verdict.",
        "turns": "The requests that the client sent, without those that weigh a turn or ask for its prompt.",
        "findings": "Its breaches that nothing else explains.",
        "reason": "Why it was not judged.",
        "disturbed": "A request met what may be an outage.",
        "gap": "Why it was not judged, with a `code` for programs. Its `summary` and `detail` make up `reason`.",
        "excused": "Breaches that are not the server's fault. `because` is the code of an excuse.",
        "unchecked": "The rules that could not be checked, by the kind of evidence that was wanting.",
        "known": "All that fails it is listed as a known failure.",
        "recorded": "This run wrote its cassette.",
        "built_in": "Whether it is of the built-in suite. Only those count in the published profiles.",
        "route": "null for the target's first or only route.",
        "client": "The real client that played it, if any.",
        "rerun": "The command that runs it again.",
        "refusals": "The turns of a recording that got an error, each with its HTTP `status` and `message`.",
        "tally": "With a real model or `--target-repeat`: its `runs`, how many had each of the `outcomes` and broke "
        "each of the `rules`, and how many turns with a call were `steered`.",
        "upstream": "The protocol in which the server asked the mock model.",
        "conditions": "In a shard's report: each condition that the case has, with the first step that has it.",
        "parser": "The tool parser of a model server's route.",
        "family": "The model family of that route, such as `Qwen3`.",
        "parser_only": "That route's chat template is borrowed or a stand-in.",
        "steps": "Its turns, where the report keeps them.",
    },
    Gap: {
        "feature": "The optional feature that the target lacks.",
    },
    LeftOut: {
        "why": "Not chosen (the default), heavy on a real model, in another shard, or the run ended before it.",
        "built_in": "Whether it is of the built-in suite. Only those count in the published profiles.",
        "route": "null for the target's first or only route.",
        "client": "The real client that played it, if any.",
    },
    Finding: {
        "rule": "The rule's id.",
        "level": "Only a `must` fails its case.",
        "turn": "Counted from 1.",
        "message": "What went wrong.",
        "log": "What a target that turnproof started logged at this turn, if it gave a 5xx or broke the connection.",
        "evidence": "In a history diff, `-` starts what should have been there and `+` what was.",
        "frequency": "Of a fault that comes and goes: in how many runs of its case it showed, beside other cases and "
        "alone.",
        "rate": "With `--target-repeat`: it was `seen` in so many `of` the runs of its case.",
        "script": "A Python file that shows the finding without turnproof. Of many alike findings, only some have one.",
        "harm": "What such a fault was measured to do to real clients.",
        "stage": "Where it arises.",
        "subject": "What it is about, such as a kind of item or a field.",
        "change": "What became of that, such as `lost`, `cut short` or `HTTP 500`.",
        "cause": "The `id` of its cause.",
        "also": "Later turns with the same fault.",
        "party": "Who is at fault. By default the server.",
        "consequences": "The breaches that follow from this one. They decide nothing.",
        "known": "The reason, if it is listed as a known failure.",
    },
    StepView: {
        "reproduction": "Only in reports of earlier releases: a shell script that sends the case up to this step.",
        "wire": "Kept only in examples: of each cause, of each reason for not judging, and of a loop on each route.",
    },
    WireView: {
        "side": "`client`, or `model` between the gateway and the mock. `other-client` and `other-model` are those "
        "of the conversation that a leak came from.",
        "status": "0 if no reply began.",
        "shortened": "The request is not whole.",
    },
}

# What the file has beside the fields of its run.
_HEADING = {
    "format": {"const": FORMAT, "description": "It rises only when a field changes its meaning or goes."},
    "outline": {
        "type": "boolean",
        "description": "It has only outcomes and findings without evidence. The whole report is in report.json.gz "
        "beside it.",
    },
}
_PROFILES = {
    "type": "array",
    "items": {"$ref": "#/$defs/profile"},
    "description": "The verdicts. They follow from `cases` and `deselected`, and turnproof works them out anew when "
    "it reads a report.",
}


def report_schema() -> str:
    writer = SchemaWriter(_NAMES, _keywords())
    run = writer.of_record(Run)
    definitions = {name: writer.of_record(record) for record, name in _NAMES.items()}
    definitions["case"]["required"] += ["turns", "findings"]  # they have defaults, but are always written
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Written by scripts/update_docs.py.",
        "title": "turnproof report",
        "description": "The results of one run. Readers pass over fields that they do not know. An absent field is "
        "empty, false, 0 or null.",
        "type": "object",
        "required": ["format", *run["required"]],
        "properties": {**_HEADING, **run["properties"], "profiles": _PROFILES},
        "$defs": definitions,
    }
    return json.dumps(schema, indent=2) + "\n"


def _keywords() -> dict[type, Object]:
    keywords = dict(_LIMITS)
    for record, descriptions in _DESCRIPTIONS.items():
        described = {name: {"description": text} for name, text in descriptions.items()}
        keywords[record] = merged(keywords.get(record, {}), described)
    return keywords

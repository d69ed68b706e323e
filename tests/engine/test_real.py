"""The real vLLM over the mock. Each expected finding was read against the wire.

It runs a sample of cases, and with TURNPROOF_THOROUGH=1 all of them.
"""

from collections import defaultdict

import pytest

from engine.confirming import unconfirmed
from faults.bench import THOROUGH
from support import command, read_report, require_server
from turnproof.target.engines.vllm.environment import find_environment, stand_in_tokenizer

pytestmark = pytest.mark.vllm
HERMES, MISTRAL, GRANITE = "hermes-qwen3", "mistral-tekken_v3", "granite4-granite4"
WITH_LOGPROBS = f"kinds/completions/options-of-sampling[chat-plain-resent-{HERMES}]"
WITH_TOOL_SEARCH = f"agents/claude-code[messages-stream-resent-{HERMES}]"
ALL_OF_TWO_PAIRS = f"parsers/ or linear/three or store/restart or faults/ or {WITH_LOGPROBS} or {WITH_TOOL_SEARCH}"
SAMPLE_OF_TWO_PAIRS = (
    "parsers/one-call",  # in each protocol and delivery
    "parsers/parallel-calls[responses-stream and -tokens",
    "parsers/non-ascii[messages-stream and split-markers",
    "parsers/nested-arguments[chat and not -tokens",
    "parsers/marker-in-string and not (-tokens or split-markers)",
    "parsers/text-after-call and plain",
    "parsers/cut-by-model[chat and not -tokens",
    f"linear/three-turns[responses-stream-chained-{HERMES}]",
    f"store/restart and {HERMES}",
    WITH_LOGPROBS,
    WITH_TOOL_SEARCH,
    f"faults/ and chat-plain and {HERMES}",
)


def run(folder, target, *arguments):
    require_server("vllm-scripted")
    quiet = ("-q", "--tb=no", "-p", "no:cacheprovider")
    done = command("pytest", f"--target={target}", *arguments, *quiet, f"--conformance-report={folder}", timeout=1800)
    report = read_report(folder)
    assert not report["incomplete"], done.stdout
    return {case["id"]: case for case in report["cases"]}


def musts(case):
    return {(finding["rule"], finding["subject"]) for finding in case["findings"] if finding["level"] == "must"}


def is_judged(case):
    return case["outcome"] in ("passed", "failed")


def on_granite(name):
    return name.replace("]", f"-{GRANITE}]")


def sample_of(cases):
    """One case of each scenario, with the variants in turn, and one for each fault."""
    by_scenario = defaultdict(list)
    for case in cases:
        by_scenario[case["file"]].append(case)
    sample = [variants[number % len(variants)] for number, variants in enumerate(by_scenario.values())]
    by_fault = {fault: case for case in cases for fault in musts(case)}
    return [*sample, *by_fault.values()]


@pytest.fixture(scope="module")
def with_real_model(tmp_path_factory):
    replayed = run(tmp_path_factory.mktemp("replay"), "vllm", "--cassette-mode=replay")
    judged = list(filter(is_judged, replayed.values()))
    return judged if THOROUGH else sample_of(judged)


@pytest.fixture(scope="module")
def scripted(tmp_path_factory, with_real_model):
    """One run has the cases of three routes, since vLLM takes long to import."""
    folder = tmp_path_factory.mktemp("report")
    of_two_pairs = ALL_OF_TWO_PAIRS if THOROUGH else " or ".join(SAMPLE_OF_TWO_PAIRS)
    of_granite = " or ".join(on_granite(case["id"]) for case in with_real_model)
    routes = (f"--target-route={name}" for name in (HERMES, MISTRAL, GRANITE))
    return folder, run(folder, "vllm-scripted", *routes, "-k", f"({of_two_pairs}) and not {GRANITE} or {of_granite}")


@pytest.mark.parametrize(
    ("name", "rule", "evidence"),
    [
        (f"parsers/marker-in-string[chat-plain-resent-{HERMES}]", "reply.item-lost", "+ assistant"),
        (f"parsers/marker-in-string[chat-stream-resent-{HERMES}]", "call.arguments-not-json", '{"text": "Look for'),
        (f"parsers/text-after-call[chat-plain-resent-{HERMES}]", "reply.item-lost", '- assistant "Done."'),
        (f"linear/three-turns[responses-stream-chained-{HERMES}]", "history.item-lost", "- call"),
    ],
)
def test_a_known_fault_is_found(scripted, name, rule, evidence):
    (finding,) = [each for each in scripted[1][name]["findings"] if each["rule"] == rule]
    assert finding["level"] == "must"
    assert any(line.startswith(evidence) for line in finding["evidence"])


def test_ordinary_tool_loops_pass_in_every_protocol_and_delivery(scripted):
    ordinary = ("parsers/one-call", "parsers/parallel-calls", "parsers/non-ascii", "parsers/nested-arguments")
    outcomes = {case["outcome"] for name, case in scripted[1].items() if name.startswith(ordinary)}
    assert outcomes == {"passed"}
    assert not [name for name, case in scripted[1].items() if case["outcome"] == "error"]


@pytest.mark.parametrize("name", [WITH_LOGPROBS, WITH_TOOL_SEARCH])
def test_a_less_common_request_passes(scripted, name):
    assert scripted[1][name]["outcome"] == "passed"


def test_each_fault_of_a_parser_shows_in_a_direct_call_too(scripted):
    number, left = unconfirmed(scripted[0])
    assert (number >= 8, left) == (True, [])


def test_with_granite_the_findings_are_those_of_the_run_with_the_real_model(scripted, with_real_model):
    pairs = [(case, scripted[1].get(on_granite(case["id"]))) for case in with_real_model]
    judged = [(old, new) for old, new in pairs if new and is_judged(new)]
    differing = {old["id"]: (musts(old), musts(new)) for old, new in judged if musts(old) != musts(new)}
    assert (len(judged) > (200 if THOROUGH else 35), differing) == (True, {})
    assert any(musts(old) for old, _ in judged)


def test_a_model_of_the_users_own_is_served_and_its_template_is_blamed(tmp_path):
    """It has a tokenizer in a folder, and a template that writes each value as a string."""
    require_server("vllm-scripted")
    (tmp_path / "tokenizer").mkdir()
    (tmp_path / "tokenizer" / "tokenizer.json").symlink_to(stand_in_tokenizer(find_environment().python))
    settings = '{"tokenizer_class": "PreTrainedTokenizerFast", "eos_token": "<|end_of_text|>"}'
    (tmp_path / "tokenizer" / "tokenizer_config.json").write_text(settings)
    (tmp_path / "own.jinja").write_text(
        "{{ tools | tojson }}{% for m in messages %}<{{ m.role }}>{{ m.content or '' }}"
        "{% for c in m.tool_calls or [] %}[{{ c.function.name }}("
        '{% for k, v in c.function.arguments.items() %}{{ k }}="{{ v }}", {% endfor %})]{% endfor %}<|end_of_text|>'
        "{% endfor %}{% if add_generation_prompt %}<assistant>{% endif %}"
    )
    (tmp_path / "own.yaml").write_text(
        "vllm: {parser: pythonic, tokenizer: ./tokenizer, template: own.jinja}\n"
        'syntax: {open: "[", before_arguments: "(", arguments: python, after: ")", between: ", ", close: "]"}'
    )
    results = run(tmp_path / "report", tmp_path / "own.yaml", "scenarios/parsers/one-call.yaml", "-k", "chat-plain")
    ((finding,),) = [case["findings"] for case in results.values()]
    assert finding["message"] == "The chat template showed a call wrongly: the value 382 stands as a string."


def test_explore_finds_a_fault_and_writes_its_scenario(tmp_path):
    require_server("vllm-scripted")
    done = command("turnproof", "explore", "--target=vllm-scripted", "--seed=1", "--seconds=15", cwd=tmp_path)
    assert done.returncode == 1, done.stdout
    assert list((tmp_path / "found").glob("*.yaml"))

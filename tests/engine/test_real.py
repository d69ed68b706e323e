"""The real vLLM over the mock. Each expected finding was read against the wire."""

import pytest

from engine.confirming import unconfirmed
from support import command, read_report, require_server
from turnproof.target.engines.vllm.environment import find_environment, stand_in_tokenizer

pytestmark = pytest.mark.vllm
HERMES, MISTRAL = "hermes-qwen3", "mistral-tekken_v3"


def run(folder, target, *arguments):
    require_server("vllm-scripted")
    quiet = ("-q", "--tb=no", "-p", "no:cacheprovider")
    done = command("pytest", f"--target={target}", *arguments, *quiet, f"--conformance-report={folder}", timeout=600)
    report = read_report(folder)
    assert not report["incomplete"], done.stdout
    return {case["id"]: case for case in report["cases"]}


def musts(case):
    return {(finding["rule"], finding["subject"]) for finding in case["findings"] if finding["level"] == "must"}


@pytest.fixture(scope="module")
def two_pairs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    routes = (f"--target-route={name}" for name in (HERMES, MISTRAL))
    return folder, run(folder, "vllm-scripted", *routes, "-k", "parsers/ or linear/three or store/restart or faults/")


@pytest.mark.parametrize(
    ("name", "rule", "evidence"),
    [
        (f"parsers/marker-in-string[chat-plain-resent-{HERMES}]", "reply.item-lost", "+ assistant"),
        (f"parsers/marker-in-string[chat-stream-resent-{HERMES}]", "call.arguments-not-json", '{"text": "Look for'),
        (f"parsers/text-after-call[chat-plain-resent-{HERMES}]", "reply.item-lost", '- assistant "Done."'),
        (f"linear/three-turns[responses-stream-chained-{HERMES}]", "history.item-lost", "- call"),
    ],
)
def test_a_known_fault_is_found(two_pairs, name, rule, evidence):
    (finding,) = [each for each in two_pairs[1][name]["findings"] if each["rule"] == rule]
    assert finding["level"] == "must"
    assert any(line.startswith(evidence) for line in finding["evidence"])


def test_ordinary_tool_loops_pass_in_every_protocol_and_delivery(two_pairs):
    ordinary = ("parsers/one-call", "parsers/parallel-calls", "parsers/non-ascii", "parsers/nested-arguments")
    outcomes = {case["outcome"] for name, case in two_pairs[1].items() if name.startswith(ordinary)}
    assert outcomes == {"passed"}
    assert not [name for name, case in two_pairs[1].items() if case["outcome"] == "error"]


def test_each_fault_of_a_parser_shows_in_a_direct_call_too(two_pairs):
    number, left = unconfirmed(two_pairs[0])
    assert (number >= 8, left) == (True, [])


def test_with_granite_the_findings_are_those_of_the_run_with_the_real_model(tmp_path):
    real = run(tmp_path / "real", "vllm", "--cassette-mode=replay")
    scripted = run(
        tmp_path / "scripted", "vllm-scripted", "--target-route=granite4-*", "-m", "not (parsers or kinds or heavy)"
    )
    pairs = [(case, scripted.get(name.replace("]", "-granite4-granite4]"))) for name, case in real.items()]
    judged = [pair for pair in pairs if pair[1] and {case["outcome"] for case in pair} <= {"passed", "failed"}]
    differing = {old["id"]: (musts(old), musts(new)) for old, new in judged if musts(old) != musts(new)}
    assert (len(judged) > 200, differing) == (True, {})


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

"""The real llama.cpp, Ollama and SGLang over the mock, and broken templates on vLLM too.

Each expected finding was read against the wire.
"""

import json

import pytest

from faults.bench import THOROUGH
from support import command, read_report, require_server
from template.planted import BROKEN, INTACT, write_template
from turnproof.target.engines.templates import templates_folder

LLAMA_CPP = pytest.param("llama-cpp", marks=pytest.mark.engines)
OLLAMA = pytest.param("ollama", marks=pytest.mark.engines)
SGLANG = pytest.param("sglang", marks=pytest.mark.sglang)
VLLM = pytest.param("vllm", marks=pytest.mark.vllm)
# With a template that shows only one call, llama.cpp lets the model make no more. So the history brings two along.
TWO_CALLS = "scenarios/spellings/completions-two-calls.yaml"

# Ollama takes Go templates, so the intact template and its six faults are written again for it.
GO_TEMPLATE = """\
{{ range .Tools }}{{ json . }}{{ end }}
{{- range .Messages }}<|im_start|>{{ .Role }}
{{ if eq .Role "tool" }}<tool_response>{{ .Content }}</tool_response>{{ else }}{{ .Content }}{{ end }}
{{- if .ToolCalls }}<tool_call>
{{ range $index, $call := .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}
</tool_call>{{ end }}<|im_end|>{{ end }}<|im_start|>assistant
"""
GO_RESULT = "<tool_response>{{ .Content }}"
GO_CALL = '{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}'
GO_RESULTS = '{{ range .Messages }}{{ if eq .Role "tool" }}{{ .Content }}{{ end }}{{ end }}'
GO_FAULTS = {
    "blank-results": GO_TEMPLATE.replace(GO_RESULT, "<tool_response>"),
    "no-tools": GO_TEMPLATE.replace("{{ json . }}", ""),
    "first-call-only": GO_TEMPLATE.replace(GO_CALL, "{{ if eq $index 0 }}" + GO_CALL + "{{ end }}"),
    "arguments-as-string": GO_TEMPLATE.replace("{{ .Function.Arguments }}", "{{ json (json .Function.Arguments) }}"),
    "results-first": GO_RESULTS + GO_TEMPLATE.replace(GO_RESULT, "<tool_response>"),
    "crashes-on-results": GO_TEMPLATE.replace(GO_RESULT, "<tool_response>{{ .Content.Text }}"),
}
# These engines show only their prompt, so most of the rules blame neither the server nor the template.
RULES = {
    "blank-results": "history.item-lost",
    "no-tools": "request.tool-lost",
    "first-call-only": "history.item-lost",
    "arguments-as-string": "template.call-altered",
    "results-first": "history.reordered",
    "crashes-on-results": "turn.failed",
}
SAMPLE_FOR_VLLM = ("blank-results", "crashes-on-results")  # each of its servers takes seconds to start
HERMES = {"before_name": '<tool_call>\n{"name": "', "before_arguments": '", "arguments": '}
HERMES |= {"after": "}\n</tool_call>", "between": "\n"}


def run(engine, folder, *arguments, target=None):
    require_server(f"{engine}-scripted")
    assert templates_folder().is_dir()
    quiet = ("-q", "--tb=no", "-p", "no:cacheprovider", f"--conformance-report={folder}")
    done = command("pytest", f"--target={target or f'{engine}-scripted'}", *arguments, *quiet, timeout=900)
    report = read_report(folder)
    assert not report["incomplete"], done.stdout
    return {case["id"]: case for case in report["cases"]}


def musts(case):
    return {finding["rule"] for finding in case["findings"] if finding["level"] == "must"}


def rules_on(engine):
    """The broken templates that are tried, each with the rule that it breaks."""
    if engine == "vllm":  # it shows what the template was given, so the template is blamed as it is alone
        return {name: BROKEN[name].rule for name in (BROKEN if THOROUGH else SAMPLE_FOR_VLLM)}
    if engine == "llama-cpp":  # in its own Jinja, this template does not crash, and leaves the result out
        return RULES | {"crashes-on-results": "history.item-lost"}
    return RULES


def route_with(engine, name, folder):
    template = str(write_template(name, folder) if name in BROKEN else INTACT)
    if engine == "llama-cpp":
        return {"llama_cpp": {"template": template}}
    if engine == "sglang":
        return {"sglang": {"template": template, "parser": "qwen"}}
    if engine == "vllm":
        return {"vllm": {"template": template, "parser": "hermes"}}
    (folder / f"{name}.tmpl").write_text(GO_FAULTS.get(name, GO_TEMPLATE))
    return {"ollama": {"template": str(INTACT), "go_template": f"{name}.tmpl"}}


@pytest.mark.parametrize("engine", [LLAMA_CPP, OLLAMA, SGLANG, VLLM])
def test_the_intact_template_passes_and_each_broken_one_fails(engine, tmp_path):
    rules = rules_on(engine)
    routes = {name: route_with(engine, name, tmp_path) for name in ("intact", *rules)}
    (tmp_path / "own.yaml").write_text(json.dumps({"routes": routes, "syntax": HERMES}))
    chosen = (TWO_CALLS, "--target-protocol=chat", "-k", "plain")
    cases = run(engine, tmp_path / "report", *chosen, target=tmp_path / "own.yaml").values()
    found = {name: set().union(*(musts(case) for case in cases if case["route"] == name)) for name in routes}
    assert {case["outcome"] for case in cases if case["route"] == "intact"} == {"passed"}
    assert {name: rule for name, rule in rules.items() if rule not in found[name]} == {}, found


@pytest.mark.parametrize("engine", [LLAMA_CPP, OLLAMA, SGLANG])
def test_a_tool_loop_with_reasoning_passes_in_two_families(engine, tmp_path):
    routes = ("--target-route=glm", "--target-route=gpt-oss", "--target-protocol=chat")
    cases = run(engine, tmp_path, "scenarios/parsers/reasoning.yaml", *routes, "-k", "plain")
    assert [case["outcome"] for case in cases.values()] == ["passed", "passed"]


@pytest.mark.engines
def test_llama_cpp_keeps_limits_and_grammars_and_has_its_known_faults(tmp_path):
    chosen = "limit-in-text[chat or choice-required[chat or choice-named[chat or result-with-user[messages"
    files = ("faults/limit-in-text", "requests/choice-required", "requests/choice-named", "linear/result-with-user")
    paths = [f"scenarios/{file}.yaml" for file in files]
    cases = run("llama-cpp", tmp_path, *paths, "--target-route=qwen3", "-k", f"plain and ({chosen})")
    assert {name.partition("[")[0]: musts(case) for name, case in cases.items()} == {
        "faults/limit-in-text": set(),
        "requests/choice-required": set(),
        "requests/choice-named": {"request.option-ignored"},
        "linear/result-with-user": {"history.reordered"},
    }


@pytest.mark.engines
def test_llama_cpp_is_not_blamed_for_a_templates_limit_or_for_the_mocks_filler(tmp_path):
    paths = ("scenarios/requests/late-system-item.yaml", "scenarios/requests/response-schema.yaml")
    cases = run("llama-cpp", tmp_path, *paths, "--target-route=qwen3.5", "--target-protocol=chat", "-k", "plain")
    assert [(case["outcome"], case["gap"]["code"]) for case in cases.values()] == [
        ("unsupported", "template-refuses"),
        ("unsupported", "inexpressible"),
    ]


@pytest.mark.engines
def test_ollamas_json_escapes_lose_nothing(tmp_path):
    chosen = ("--target-route=qwen3.5", "--target-protocol=ollama", "-k", "plain")
    (case,) = run("ollama", tmp_path, "scenarios/parsers/whole-tools.yaml", *chosen).values()
    assert case["outcome"] == "passed"


@pytest.mark.engines
def test_ollama_fails_once_for_ignoring_a_parent(tmp_path):
    cases = run("ollama", tmp_path, "scenarios/linear/three-turns.yaml", "--target-route=qwen3.5", "-m", "chained")
    assert list(filter(None, map(musts, cases.values()))) == [{"state.not-stored"}]


@pytest.mark.engines
def test_ollama_loses_the_limit_on_chat_and_keeps_it_on_its_own_api(tmp_path):
    chosen = ("--target-route=qwen3.5", "--target-protocol=chat", "--target-protocol=ollama", "-k", "plain")
    cases = run("ollama", tmp_path, "scenarios/faults/limit-in-text.yaml", *chosen)
    assert {case["protocol"]: musts(case) for case in cases.values()} == {
        "chat": {"request.option-lost"},
        "ollama": set(),
    }


@pytest.mark.engines
def test_a_tool_that_ollama_renames_for_gpt_oss_is_not_called_lost(tmp_path):
    chosen = ("--target-route=gpt-oss", "--target-protocol=chat", "-k", "plain")
    (case,) = run("ollama", tmp_path, "scenarios/parsers/tool-names.yaml", *chosen).values()
    assert musts(case) == set()
    assert ("template.schema-dropped", "name") in {(each["rule"], each["subject"]) for each in case["findings"]}


@pytest.mark.engines
def test_a_namespace_that_llama_cpp_leaves_out_of_the_prompt_is_found(tmp_path):
    chosen = ("--target-route=qwen3", "--target-protocol=responses", "-k", "plain-resent")
    (case,) = run("llama-cpp", tmp_path, "scenarios/kinds/items/namespaces.yaml", *chosen).values()
    lost = {(each["rule"], each["subject"]) for each in case["findings"] if each["level"] == "must"}
    assert lost == {("request.tool-lost", "in a namespace")}

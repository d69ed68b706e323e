"""`turnproof init`."""

import re
import shutil
import subprocess

import pytest
import yaml

from support import command
from turnproof.cli.init import init
from turnproof.errors import InputError
from turnproof.report.known import load_known
from turnproof.target.loading import resolve_target

WORKFLOW = ".github/workflows/conformance.yml"


def steps(folder):
    return yaml.safe_load((folder / WORKFLOW).read_text())["jobs"]["turnproof"]["steps"]


def test_the_workflows_command_passes_the_example_against_a_correct_gateway(gateway):
    folder = gateway()
    init(folder)
    (folder / "gateway.yaml").replace(folder / "conformance/target.yaml")
    own = next(step["run"] for step in steps(folder) if "conformance/scenarios" in step.get("run", ""))
    done = command(*own.split(), cwd=folder)
    assert done.returncode == 0, done.stdout
    assert "6 passed" in done.stdout


def test_the_target_file_loads_as_it_is_and_with_every_setting_switched_on(tmp_path):
    init(tmp_path)
    path = tmp_path / "conformance/target.yaml"
    assert not resolve_target(str(path)).mocked
    path.write_text(re.sub(r"(?m)^# (?= *[a-z_]+:)", "", path.read_text()))
    target = resolve_target(str(path))
    assert (target.upstream_port, target.start.ready, target.key_env) == (8900, "/health", "MY_SERVER_KEY")


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "conformance/scenarios").mkdir(parents=True)
    (tmp_path / "conformance/target.yaml").write_text("mine")
    (tmp_path / "conformance/scenarios/example.yaml").symlink_to("nowhere")
    init(tmp_path)
    assert (tmp_path / "conformance/target.yaml").read_text() == "mine"
    assert (tmp_path / "conformance/scenarios/example.yaml").is_symlink()
    assert re.findall(r"(?m)^(kept|wrote) ", capsys.readouterr().out) == ["kept", "kept", "wrote", "wrote"]


@pytest.mark.parametrize(
    ("given", "installed"),
    [
        (None, "${{ vars.TURNPROOF_SOURCE }}"),
        ("https://git.example/turnproof.git@v1", "git+https://git.example/turnproof.git@v1"),
        ("git+ssh://git@git.example/turnproof", "git+ssh://git@git.example/turnproof"),
        ("vendor: #1/turnproof-0.1.0-py3-none-any.whl", "vendor: #1/turnproof-0.1.0-py3-none-any.whl"),
    ],
)
def test_the_workflow_installs_what_the_user_names(tmp_path, given, installed):
    init(tmp_path, given)
    assert [step["env"] for step in steps(tmp_path) if "env" in step] == [{"TURNPROOF_SOURCE": installed}]


@pytest.mark.parametrize("given", ["turnproof", "", "a\nb.whl", "${{ x }}.whl", "https://token@git.example/t.git"])
def test_a_source_that_is_no_git_url_or_wheel_or_holds_a_token_is_refused(tmp_path, given):
    with pytest.raises(InputError, match="--install-from"):
        init(tmp_path, given)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
@pytest.mark.parametrize("given", [None, "git+https://git.example/turnproof.git"])
@pytest.mark.parametrize("vllm", [False, True])
def test_actionlint_accepts_the_workflow(tmp_path, given, vllm):
    init(tmp_path, given, vllm)
    done = subprocess.run(["actionlint", WORKFLOW], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")


def test_a_checkout_of_vllm_gets_a_workflow_that_tests_that_checkout(tmp_path):
    (tmp_path / "vllm" / "tool_parsers").mkdir(parents=True)
    init(tmp_path)
    commands = [step["run"] for step in steps(tmp_path) if "run" in step]
    assert "turnproof install vllm --checkout=." in commands
    assert any(each.startswith("turnproof run --target=vllm-scripted") for each in commands)
    assert load_known(tmp_path / "conformance" / "known-failures.yaml").entries == ()


LITELLM = """
model_list:
  - model_name: team/claude 4
    litellm_params: {model: claude-sonnet-4-5, api_key: sk-ant-secret, extra_headers: {x-team: secret}, temperature: 0}
  - {model_name: team/claude 4, litellm_params: {model: bedrock/claude, aws_secret_access_key: secret}}
  - model_name: gpt
    litellm_params: {model: azure/gpt-4.1, api_base: "https://secret.invalid", api_version: 2024-10-21}
  - {model_name: vertex, litellm_params: {model: vertex_ai/gemini-2.5-pro, vertex_credentials: secret}}
  - {model_name: vectors, litellm_params: {model: openai/text-embedding-3-small}}
  - {model_name: "*", litellm_params: {model: "openai/*"}}
litellm_settings: {drop_params: True, success_callback: [secret], cache_params: {password: secret}}
router_settings: {num_retries: 2, redis_host: secret, fallbacks: [{gpt: [vertex]}]}
general_settings: {master_key: secret, database_url: "postgresql://secret"}
environment_variables: {ANY: secret}
"""


def test_a_litellm_configuration_keeps_its_behaviour_and_loses_its_keys_and_services(tmp_path):
    (tmp_path / "config.yaml").write_text(LITELLM)
    done = command("turnproof", "init", "--litellm=config.yaml", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    for name in ("`vertex`", "`vectors`", "`*`", "success_callback", "fallbacks", "`environment_variables`"):
        assert name in done.stdout
    text = (tmp_path / "conformance/litellm-config.yaml").read_text()
    assert "secret" not in text
    config = yaml.safe_load(text)
    assert (config["litellm_settings"], config["router_settings"]) == ({"drop_params": True}, {"num_retries": 2})
    claude, gpt = (entry["litellm_params"] for entry in config["model_list"])
    assert (claude["api_base"], claude["temperature"]) == ("os.environ/ANTHROPIC_API_BASE", 0)
    assert (gpt["api_base"], gpt["api_version"]) == ("os.environ/UPSTREAM_URL", "2024-10-21")
    target = resolve_target(str(tmp_path / "conformance/litellm.yaml"))
    assert [(route.label or route.name, route.model) for route in target.routes] == [
        ("team-claude-4", "team/claude 4"),
        ("gpt", "gpt"),
    ]
    assert [route.unsupported for route in target.routes] == [set(), {"websocket"}]

    (tmp_path / "none.yaml").write_text("model_list: [{model_name: v, litellm_params: {model: vertex_ai/x}}]")
    done = command("turnproof", "init", "--litellm=none.yaml", cwd=tmp_path)
    assert (done.returncode, "no model in `model_list`" in done.stdout) == (2, True)

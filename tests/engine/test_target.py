"""The scripted vLLM as a target, as far as that needs no vLLM."""

import re
import sys

import pytest

from support import command
from turnproof.errors import InputError
from turnproof.target.engines.families import families
from turnproof.target.loading import Overrides, resolve_target


def collected(*arguments):
    done = command("pytest", "--target=vllm-scripted", "--collect-only", "-q", "-p", "no:cacheprovider", *arguments)
    return re.findall(r"::(\S+)\[\w+-\w+-\w+-(\S+?)(?:-websocket|-\w+-tokens|-split-markers)?\]", done.stdout)


def test_each_route_that_is_no_family_is_named_after_its_parser():
    routes = [route for route in resolve_target("vllm-scripted").routes if not route.served.family]
    assert all(route.name.startswith(f"{route.served.parser}-") for route in routes)
    assert len(routes) >= 25
    assert len({route.served.parser for route in routes}) >= 15


def test_chosen_routes_get_the_whole_suite_and_their_cases_stay_together():
    found = collected("--target-route=mistral-tekken*", "--target-protocol=chat")
    routes = [route for _, route in found]
    assert routes == ["mistral-tekken_v3"] * (len(routes) // 2) + ["mistral-tekken_v13"] * (len(routes) // 2)
    assert {"linear/three-turns", "parsers/one-call"} <= {scenario for scenario, _ in found}
    assert "faults/rate-limit" not in {scenario for scenario, _ in found}


def test_without_a_choice_only_the_first_route_gets_the_whole_suite():
    found = collected("--target-protocol=chat")
    assert {route for scenario, route in found if not scenario.startswith("parsers/")} == {"hermes-qwen3"}
    assert len({route for _, route in found}) == len(resolve_target("vllm-scripted").routes)


def test_a_marker_chooses_the_routes_of_model_families():
    found = collected("scenarios/parsers/one-call.yaml", "--target-protocol=chat", "-m", "families")
    assert {route for _, route in found} == set(families())


def test_a_gateways_default_route_is_chosen_by_its_name_in_the_file(tmp_path):
    (tmp_path / "two.yaml").write_text("url: http://127.0.0.1:1\nroutes: {first: {model: a}, second: {model: b}}")
    (route,) = resolve_target(str(tmp_path / "two.yaml"), Overrides(routes=("first",))).routes
    assert (route.name, route.model) == (None, "a")


def test_a_model_of_the_users_own_is_one_named_route(tmp_path):
    (tmp_path / "my template.jinja").write_text("")
    (tmp_path / "own.yaml").write_text("vllm: {parser: hermes, tokenizer: Qwen/Qwen3-8B, template: my template.jinja}")
    (route,) = resolve_target(str(tmp_path / "own.yaml")).routes
    assert (route.name, route.served.template) == ("hermes-my-template", tmp_path / "my template.jinja")
    assert (route.protocols, "reasoning" in route.unsupported) == (("responses", "chat", "messages"), True)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("vllm: {parser: hermes, template: gone.jinja}", "there is no file `gone.jinja`"),
        ("vllm: {parser: hermes, tokenizer: ./gone}", "there is no folder `./gone`"),
        ("vllm: {parser: hermes}", "needs `template` or `tokenizer`"),
        ("vllm: {parser: hermes, tokenizer: a/b, tokens: ['<x>']}", "no other keys about the tokenizer"),
        ("url: http://127.0.0.1:1\nvllm: {parser: hermes, tokenizer: a/b}", "Remove `url`"),
        ("routes: {a: {vllm: {parser: hermes, tokenizer: a/b}}, b: {model: x}}", "this route needs `vllm`"),
    ],
)
def test_a_wrong_file_is_told_its_fault(tmp_path, text, told):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(InputError, match=re.escape(told)):
        resolve_target(str(tmp_path / "own.yaml"))


@pytest.mark.parametrize("overrides", [Overrides(routes=("hermes-qwen",)), Overrides(model="hermes-qwen")])
def test_a_wrong_route_is_told_the_nearest(overrides):
    with pytest.raises(InputError, match="hermes-qwen3"):
        resolve_target("vllm-scripted", overrides)


def first_case(tmp_path, **env):
    case = ("scenarios/parsers/one-call.yaml", "--target-route=hermes-qwen3", "-k", "chat-plain")
    own = {"TURNPROOF_SERVERS": str(tmp_path / "servers"), "PATH": str(tmp_path / "bin"), **env}
    return command("pytest", "--target=vllm-scripted", *case, "-p", "no:cacheprovider", env=own)


def test_without_a_vllm_the_command_that_installs_one_is_named(tmp_path):
    done = first_case(tmp_path)
    assert done.returncode == 1
    assert "turnproof install vllm" in done.stdout


@pytest.mark.parametrize(
    ("version", "told"),
    [("9.0", r"This is vLLM 9\.0\..*known to work with .*0\.35\.0"), ("0.35.0", "private interfaces of vLLM")],
)
def test_a_vllm_whose_interfaces_have_moved_is_told_so(tmp_path, version, told):
    for name in ("vllm", "mistral_common", "numpy"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").touch()
    (tmp_path / f"vllm-{version}.dist-info").mkdir()
    (tmp_path / f"vllm-{version}.dist-info" / "METADATA").write_text(f"Name: vllm\nVersion: {version}\n")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "vllm").write_text(f"#!{sys.executable}\n")
    (tmp_path / "bin" / "vllm").chmod(0o755)
    done = first_case(tmp_path, PYTHONPATH=str(tmp_path))
    assert done.returncode == 1
    assert re.search(told, done.stdout)
    assert "No module named 'vllm." in done.stdout


@pytest.mark.parametrize(("argument", "told"), [("latest!", "is no version"), ("--checkout=.", "is no checkout")])
def test_nothing_is_installed_from_what_is_no_vllm(tmp_path, argument, told):
    done = command("turnproof", "install-vllm", argument, cwd=tmp_path, env={"TURNPROOF_SERVERS": str(tmp_path)})
    assert (done.returncode, told in done.stdout, list(tmp_path.iterdir())) == (2, True, [])

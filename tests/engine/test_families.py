"""Model families, their stand-in vocabulary, and finding an engine. No engine runs here."""

import json
import re
import zipfile

import pytest
from typer.testing import CliRunner

from servers import case as case_of
from servers import session_for
from template.test_files import gguf as gguf_with
from turnproof.chat_templates.gguf import tokenizer_entries
from turnproof.cli import app
from turnproof.conversation import Call, Message, Reasoning
from turnproof.errors import InputError, TargetError
from turnproof.mock.engine.speaking import Speaker, Unsayable
from turnproof.target import engines
from turnproof.target.engines import gguf, templates
from turnproof.target.engines.base import RouteUnsupported
from turnproof.target.engines.families import families
from turnproof.target.engines.programs import find_program, python_of
from turnproof.target.engines.vocabulary import END, Vocabulary
from turnproof.target.loading import resolve_target


@pytest.mark.parametrize("name", engines.NAMES)
def test_each_engine_has_eight_families_with_their_own_templates_under_their_own_names(name):
    routes = resolve_target(f"{engines.by_name(name).command_name}-scripted").routes
    of_families = [route for route in routes if route.served.family]
    assert [route.name for route in of_families if families()[route.name].title != route.served.family] == []
    assert sum(not route.served.parser_only for route in of_families) >= 8


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("llama_cpp: {family: qwen}", "qwen3"),
        ("llama_cpp: {}", "needs `family` or `template`"),
        ("sglang: {parser: qwen, template: gone.jinja}", "there is no file `gone.jinja`"),
        ("ollama: {family: qwen3, go_template: gone}", "there is no file `gone`"),
    ],
)
def test_a_wrong_model_is_told_its_fault(tmp_path, text, told):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(InputError, match=re.escape(told)):
        resolve_target(str(tmp_path / "own.yaml"))


def test_a_gguf_gives_its_template_and_its_name(tmp_path):
    (tmp_path / "mine.gguf").write_bytes(gguf_with({"tokenizer.chat_template": "{{ messages }}</think>"}))
    (tmp_path / "own.yaml").write_text("llama_cpp: {template: mine.gguf}")
    (route,) = resolve_target(str(tmp_path / "own.yaml")).routes
    assert (route.served.template_text(), route.served.parser) == ("{{ messages }}</think>", "mine")
    assert "reasoning" not in route.unsupported


def test_templates_that_are_not_there_are_told(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    model = resolve_target("llama-cpp-scripted").routes[0].served
    with pytest.raises(RouteUnsupported, match="Run `turnproof install`"):
        model.template_text()
    (tmp_path / "templates" / "trl").mkdir(parents=True)
    with pytest.raises(RouteUnsupported, match=re.escape("There is no template `trl/qwen3.jinja`")):
        model.template_text()


def test_a_build_on_path_wins_over_the_installed_one(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "own"))
    with pytest.raises(TargetError, match="turnproof install ollama"):
        find_program("ollama", "ollama")
    for folder in ("ollama-scripted/bin", "own"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "ollama").touch(mode=0o755)
        assert find_program("ollama", "ollama") == tmp_path / folder / "ollama"


def test_a_gateway_on_path_wins_too(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "own"))
    for folder in ("ogx/bin", "own"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "ogx").write_text(f"#!/bin/sh\necho this is {folder}")
        (tmp_path / folder / "ogx").chmod(0o755)
        with session_for("ogx") as session:
            ran = session.run(case_of("turns: [{user: Hello.}]", "responses-plain-resent"))
        assert f"this is {folder}" in ran.result.reason


@pytest.mark.parametrize(
    ("first_line", "python"),
    [
        ("#!{}/python3.12 -s", "python3.12"),
        ("#!/usr/bin/env python3", "python3"),
        ("#!/usr/bin/env bash", "python"),
    ],
)
def test_an_engines_python_is_the_one_that_runs_its_program(tmp_path, monkeypatch, first_line, python):
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("python", "python3", "python3.12"):
        (tmp_path / name).touch(mode=0o755)
    (tmp_path / "vllm").write_text(first_line.format(tmp_path) + "\n")
    assert python_of(tmp_path / "vllm") == tmp_path / python


@pytest.mark.parametrize(("compiler", "missing"), [("", "c++"), ("ccache g++", "ccache")])
def test_a_missing_compiler_is_named(tmp_path, monkeypatch, compiler, missing):
    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CXX", compiler)
    (tmp_path / "llama-server").write_text("#!/bin/sh\necho version: 1")
    (tmp_path / "llama-server").chmod(0o755)
    with pytest.raises(
        TargetError, match=re.escape(f"needs a C++ compiler for one small file, and there is no `{missing}`")
    ):
        engines.by_name("llama_cpp").find_servers(resolve_target("llama-cpp-scripted"), "", None)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["olama"], "ollama"),
        (["llama.cpp"], "none of micromamba, mamba, conda is on PATH"),
        (["ollama", "--checkout=."], "put its program on PATH"),
        (["all", "--version=1"], "are for one engine"),
        (["sglang", "--checkout=."], "is no checkout of SGLang"),
    ],
)
def test_what_cannot_be_installed_is_told(tmp_path, monkeypatch, arguments, told):
    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=told):
        CliRunner().invoke(app, ["install", *arguments], catch_exceptions=False)
    assert list(tmp_path.iterdir()) == []


def test_templates_are_fetched_once_and_stay_in_their_folder(tmp_path, monkeypatch):
    downloads = []

    def download(*command):
        downloads.append(command[-1])
        with zipfile.ZipFile(f"{command[-2].removeprefix('--dest=')}/one.whl", "w") as wheel:
            for name in ("trl/chat_templates/a.jinja", "../../trl/chat_templates/b.jinja", "other/c.jinja"):
                wheel.writestr(name, "text")

    monkeypatch.setenv("TURNPROOF_SERVERS", str(tmp_path))
    monkeypatch.setattr(templates, "run_installer", download)
    templates.fetch_templates(print)
    folder = templates.fetch_templates(print)
    assert sorted(tmp_path.rglob("*.jinja")) == [folder / "trl/a.jinja", folder / "trl/b.jinja"]
    assert len(downloads) == len(templates.COLLECTIONS)


@pytest.mark.parametrize("split", [False, True])
def test_the_vocabulary_spells_any_text_and_keeps_markers_whole(split):
    vocabulary = Vocabulary(["<a>", "<a>>"], ["[B]"])
    text = 'größe 🙂 <a>>{"x":\t1}[B]<a'
    tokens = vocabulary.encode(text, split=split)
    assert vocabulary.decode(tokens) == text
    assert {vocabulary.id_of("<a>>"), vocabulary.id_of("[B]")} <= set(tokens)
    assert (vocabulary.encode("<a", split=split) == list(b"<a")) is split


def test_the_model_file_is_a_gguf_with_that_vocabulary(tmp_path):
    (tmp_path / "model.gguf").write_bytes(gguf.model_file("a", Vocabulary(["<a>"], [])))
    assert END in json.dumps(tokenizer_entries(tmp_path / "model.gguf"), default=list)


def say(family, items, prompt=""):
    return Speaker(families()[family].syntax, {"prompt": prompt, "end": END}, ()).say("reply", items)


def test_gpt_oss_writes_in_channels_and_ends_its_turn_with_a_call():
    call = Call("", "f", '{"a": 1}')
    speech = say("gpt-oss", [Reasoning("Hm."), call])
    assert speech.text + speech.end == (
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant"
        '<|channel|>commentary to=functions.f <|constrain|>json<|message|>{"a": 1}<|call|>'
    )
    assert say("gpt-oss", [Message("assistant", "Hi.")]).end == "<|return|>"
    with pytest.raises(Unsayable):
        say("gpt-oss", [call, call])


def test_kimi_numbers_its_calls_on_from_those_in_the_prompt():
    prompt = "<|tool_call_begin|>functions.f:4<|tool_call_argument_begin|>{}"
    assert "functions.f:5<" in say("kimi", [Call("", "f", "{}")], prompt).text

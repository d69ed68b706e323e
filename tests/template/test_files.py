"""`turnproof check` on the forms in which templates come, and on those that cannot or must not be rendered."""

import json
import struct

import pytest
from typer.testing import CliRunner

from template.planted import INTACT
from turnproof.chat_templates import sandbox
from turnproof.chat_templates.finding import files_to_check, names_templates, read_template
from turnproof.cli import app
from turnproof.errors import InputError

NO_TOOLS = "{% for message in messages %}<{{ message.role }}>{{ message.content }}{% endfor %}"


def check(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)])


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def config(template=None, **more):
    return json.dumps({"chat_template": template, **more})


def gguf(entries, order="<"):
    def value(given):
        if isinstance(given, str):
            return 8, struct.pack(f"{order}Q", len(given.encode())) + given.encode()
        if isinstance(given, list):
            items = list(map(value, given))
            return 9, struct.pack(f"{order}IQ", items[0][0], len(items)) + b"".join(data for _, data in items)
        return (4, struct.pack(f"{order}I", given)) if isinstance(given, int) else (6, struct.pack(f"{order}f", given))

    data = b"GGUF" + struct.pack(f"{order}IQQ", 3, 0, len(entries))
    for key, given in entries.items():
        kind, written = value(given)
        data += value(key)[1] + struct.pack(f"{order}I", kind) + written
    return data


MODEL = {
    "general.architecture": "llama",
    "tokenizer.ggml.tokens": ["a", "<end>"],
    "tokenizer.ggml.scores": [0.5, 0.25],
    "tokenizer.ggml.eos_token_id": 1,
    "tokenizer.chat_template": "plain",
    "tokenizer.chat_template.tool_use": "tools",
}
NAMED = [{"name": "default", "template": "plain"}, {"name": "tool_use", "template": "tools"}]


@pytest.mark.parametrize(
    "files",
    [
        {"tokenizer_config.json": config(NAMED, eos_token={"content": "<end>"})},
        {"tokenizer_config.json": "\ufeff" + config(NAMED, eos_token="<end>", model_max_length=float("inf"))},
        {"chat_template.json": config({"default": "plain", "tool_use": "tools"}, eos_token="?")}
        | {"special_tokens_map.json": '{"eos_token": "<end>"}'},
        {"chat_template.jinja": "plain", "additional_chat_templates/tool_use.jinja": "tools"}
        | {"tokenizer_config.json": config("stale", eos_token="<end>")},
        {"m.gguf": gguf(MODEL), "mmproj-m.gguf": b"", "README.md": ""},
        {"m-00001-of-00002.gguf": gguf(MODEL, ">"), "m-00002-of-00002.gguf": b""},
    ],
)
def test_a_models_folder_gives_its_templates_and_tokens(files, tmp_path):
    assert names_templates(write(tmp_path, files))
    (template,) = map(read_template, files_to_check(tmp_path))
    assert (template.default.text, template.for_tools.text, template.tokens["eos_token"]) == ("plain", "tools", "<end>")


def test_a_template_that_another_hides_is_named(tmp_path):
    write(tmp_path, {"chat_template.jinja": "new", "tokenizer_config.json": config("old")})
    assert "tokenizer_config.json (chat_template) has another template" in read_template(tmp_path).notes[0]
    assert read_template(tmp_path / "tokenizer_config.json").default.text == "old"


def test_a_folder_of_recordings_stays_one_beside_a_template(tmp_path):
    assert not names_templates(write(tmp_path, {"prompt.jinja": "a", "cassettes/loop.yaml": "interactions: []"}))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("t.jinja", " \n", "the template is empty"),
        ("t.jinja", "a" * 1_000_001, "over 1,000,000 characters"),
        ("tokenizer_config.json", "{}", "it has no chat template"),
        ("tokenizer_config.json", '{\n"chat_template": "a",}', "json:2: this is not valid JSON"),
        ("chat_template.json", config([{"name": "rag", "template": "a"}]), "none of its templates is named `default`"),
        ("m.gguf", gguf({"general.name": "m"}), "it has no chat template"),
        ("m.gguf", gguf(MODEL)[:-3], "download may not be finished"),
        ("m.gguf", b"version https://git-lfs", "pointer of Git LFS"),
        ("m.gguf", b"GGUF" + struct.pack("<IQQQ", 3, 0, 1, 2**60), "the file is damaged"),
        ("m.gguf", b"GGUF" + struct.pack("<IQQ", 3, 0, 2**60), "the file is damaged"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_file_without_a_template_is_refused_with_the_reason(name, content, words, tmp_path):
    with pytest.raises(InputError, match=words):
        read_template(write(tmp_path, {name: content}) / name)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("a\n{% if %}", "t.jinja, line 2: this is not valid Jinja"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "it took over 0.2 s"),
        ("{% for a in range(99999) %}a long line{% endfor %}", "a prompt of over 200,000 characters"),
        ("{{ (messages[0].role * 10 ** 9) | length }}", "over 512 MB"),
        (NO_TOOLS, "t.jinja: The template has no tool syntax"),
    ],
)
def test_a_template_that_cannot_be_judged_exits_with_2(source, words, tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", 0.2)
    done = check(write(tmp_path, {"t.jinja": source}) / "t.jinja")
    assert (done.exit_code, words in done.output) == (2, True), done.output


@pytest.mark.parametrize("source", ["{{ ''.__class__.__mro__ }}", "{{ messages.pop() }}", "{% include 't.jinja' %}"])
def test_a_template_reaches_neither_python_nor_files(source, tmp_path):
    with sandbox.Sandbox(read_template(write(tmp_path, {"t.jinja": source}) / "t.jinja")) as box:
        rendering = box.render([{"role": "user", "content": "Hi."}], None, opens_reply=True)
    assert (rendering.prompt, rendering.error.partition(":")[0]) in (("", "SecurityError"), ("", "TypeError"))


def test_a_template_as_windows_saves_it_passes(tmp_path):
    (tmp_path / "t.jinja").write_bytes(INTACT.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    done = check(tmp_path / "t.jinja")
    assert (done.exit_code, "Nothing must be fixed." in done.output) == (0, True), done.output


def test_templates_and_recordings_are_not_checked_together(tmp_path):
    done = check(INTACT, tmp_path / "traffic.har")
    assert "separate commands" in str(done.exception)

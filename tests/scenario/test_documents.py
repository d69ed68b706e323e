from pathlib import Path

import pytest

from turnproof import documents
from turnproof.errors import InputError

PATH = Path("file.yaml")


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("no", "no"),
        ("on", "on"),
        ("007", "007"),
        ("0x1F", "0x1F"),
        ("1_000", "1_000"),
        ("12:30", "12:30"),
        ("2026-12-25", "2026-12-25"),
        (".inf", ".inf"),
        ("1e400", "1e400"),
        ("True", True),
        ("null", None),
        ("-3", -3),
        ("12345678901234567890123", 12345678901234567890123),
        ('"3"', "3"),
        ("!!str 3", "3"),
        (r'"\ud83d\ude00"', "😀"),
        (r'"a\uD800"', "a\ud800"),
        (r'"\\ud83d\\\ud83d\ude00"', "\\ud83d\\😀"),
        (r"'\ud83d\ude00'", r"\ud83d\ude00"),
        ("|\n  " + r'"\ud83d\ude00 \\ud83d"', r'"\ud83d\ude00 \\ud83d"'),
        ("1e-07", 1e-07),
    ],
)
def test_a_scalar_means_what_it_looks_like(written, value):
    read = documents.parse(f"key: {written}", PATH).get("key")
    assert (read, type(read)) == (value, type(value))


def test_numbers_keep_their_spelling():
    root = documents.parse("version: 1.10\nnested: {list: [1.50, 007, no]}", PATH)
    assert root["version"].text() == "1.10"
    assert root["nested"].text() == '{"list": [1.50, "007", "no"]}'


def test_a_merge_key_gives_way_to_own_keys():
    root = documents.parse("base: &base {a: 1, b: 2}\nown: {<<: *base, b: 3}", PATH)
    assert root.get("own") == {"a": 1, "b": 3}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings_and_crlf(tmp_path, encoding):
    path = tmp_path / "café file.yml"
    path.write_bytes("title: Zoë\r\ntext: |\r\n  one\r\n  two\r\n".encode(encoding))
    assert documents.load(path).value == {"title": "Zoë", "text": "one\ntwo\n"}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "file.yaml:3: `a` is given twice; first on line 1"),
        ("a:\n\t- 1", "file.yaml:2: .*spaces, not tabs"),
        ("a: b: c", "file.yaml:1: this is not valid YAML.*quote text"),
        ("a: 1\n---\nb: 2", "one document"),
        ("# nothing", "file.yaml:1: the file is empty"),
        ("a: !!python/object/apply:os.getcwd []", "file.yaml:1: the tag .* is not allowed"),
        ("a: {{name}}", "a key has to be text"),
        ("a: \x00", "control character"),
        ("a: &a [*a]", "an alias holds itself"),
        ("a: " + "[" * 5000 + "]" * 5000, "nested more than 100 deep"),
        (BOMB, "expands to more than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file_names_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        documents.parse(text, PATH)


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16-le", 2), ("utf-32", 1)])
def test_another_encoding_is_refused_rather_than_guessed(tmp_path, encoding, line):
    path = tmp_path / "other.yaml"
    path.write_bytes("title: x\nuser: café".encode(encoding))
    with pytest.raises(InputError, match=rf"other.yaml:{line}: this is not UTF-8"):
        documents.load(path)

"""Finding the chat templates that a path stands for: a Jinja file, a GGUF, or a model's folder."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from turnproof import documents
from turnproof.cassette.readers.damage import is_named_as_recording
from turnproof.chat_templates.gguf import tokenizer_entries
from turnproof.errors import InputError
from turnproof.files import shown
from turnproof.jsonio import Json, Object, as_int, as_list, as_object, as_text, objects

_JINJA = (".jinja", ".jinja2", ".j2")
_GGUF = ".gguf"
_TOKENIZER_CONFIG, _PROCESSOR_FILE, _MAIN_FILE = "tokenizer_config.json", "chat_template.json", "chat_template.jinja"
_NAMED_TEMPLATES = "additional_chat_templates"
_DEFAULT, _FOR_TOOLS = "default", "tool_use"
_MOST_CHARACTERS = 1_000_000  # of a template
_STAND_IN_TOKENS = {"bos_token": "<s>", "eos_token": "</s>"}
_GGUF_TOKENS = {"bos": "bos_token", "eos": "eos_token", "unknown": "unk_token", "padding": "pad_token"}


@dataclass(frozen=True, slots=True)
class Source:
    place: str  # the file, and where in it
    text: str


@dataclass(frozen=True, slots=True)
class ChatTemplate:
    path: Path  # that `turnproof check` takes for it
    default: Source
    for_tools: Source  # another one, where a model has a template named `tool_use`
    tokens: Object  # such as `bos_token`, which a template may use
    notes: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return shown(self.path)

    def source_for(self, *, has_tools: bool) -> Source:
        return self.for_tools if has_tools else self.default


def names_templates(path: Path) -> bool:
    """Whether a path is meant as templates, and not as recordings."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on some bad names)
        return _is_template_file(path) or path.name.endswith((_TOKENIZER_CONFIG, _PROCESSOR_FILE))
    files = _files_in(path)
    if any(file.name in (_TOKENIZER_CONFIG, _PROCESSOR_FILE) for file in files):
        return True
    if not any(map(_is_template_file, files)):
        return False
    is_model = any(file.suffix == _GGUF or file.name == "config.json" for file in files)
    return is_model or not any(map(is_named_as_recording, path.rglob("*")))


def files_to_check(path: Path) -> list[Path]:
    """A model's folder counts as one, and each further Jinja file or GGUF in a folder as another."""
    if not os.path.isdir(path):  # noqa: PTH112
        return [path]
    files = _files_in(path)
    others = [file for file in files if _is_template_file(file) and file.name != _MAIN_FILE]
    ggufs = [file for file in others if file.suffix.lower() == _GGUF]
    # Only the first part of a split model has the tokenizer, and the projector for images has none.
    others = [file for file in others if file not in ggufs or not _is_part_without_tokenizer(file)]
    has_own = any(file.name in (_MAIN_FILE, _PROCESSOR_FILE) for file in files)
    if has_own or not others or _has_template(path / _TOKENIZER_CONFIG):
        return [path, *others]
    return others


def read_template(path: Path) -> ChatTemplate:
    """Raises InputError if it has none, or cannot be read."""
    if os.path.isdir(path):  # noqa: PTH112
        return _of_folder(path)
    if path.suffix.lower() == _GGUF:
        return _of_gguf(path)
    if path.suffix.lower() in _JINJA:
        return _chosen(path, {_DEFAULT: _in_file(path)}, _tokens_in(path.parent))
    if path.name == _TOKENIZER_CONFIG and not _has_template(path):
        return _of_folder(path.parent)  # transformers now saves the template beside it
    config = _read_json(path)
    return _chosen(path, _in_json(config, path), _tokens_of(config) or _tokens_in(path.parent))


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith(".") and not path.is_dir())
    except OSError:
        return []  # the check of recordings tells why


def _is_template_file(path: Path) -> bool:
    return path.suffix.lower() in (*_JINJA, _GGUF)


def _is_part_without_tokenizer(path: Path) -> bool:
    name = path.name.lower()
    return "mmproj" in name or ("-of-0" in name and "-00001-of-" not in name)


def _has_template(config: Path) -> bool:
    """A file that cannot be read may have one, and reading it for that will tell why it cannot."""
    try:
        return config.exists() and bool(_read_json(config).get("chat_template"))
    except InputError:
        return True


def _of_folder(folder: Path) -> ChatTemplate:
    """Jinja files come first, as in transformers, and then the tokenizer's template before the processor's."""
    in_files = {path.stem: _in_file(path) for path in sorted((folder / _NAMED_TEMPLATES).glob("*.jinja"))}
    if os.path.lexists(folder / _MAIN_FILE):
        in_files[_DEFAULT] = _in_file(folder / _MAIN_FILE)
    candidates = [in_files]
    for name in (_TOKENIZER_CONFIG, _PROCESSOR_FILE):
        if os.path.lexists(folder / name):
            candidates.append(_in_json(_read_json(folder / name), folder / name))
    chosen, *others = [sources for sources in candidates if sources] or [{}]

    notes = []
    texts = {source.text.strip() for source in chosen.values()}
    for sources in others:
        if differing := [source for source in sources.values() if source.text.strip() not in texts]:
            notes.append(
                f"{differing[0].place} has another template, which was not judged. Name that file to judge it."
            )
    return _chosen(folder, chosen, _tokens_in(folder), notes)


def _of_gguf(path: Path) -> ChatTemplate:
    entries = tokenizer_entries(path)
    sources = {}
    for key, text in entries.items():
        if key.partition(".")[0] == "chat_template" and as_text(text):
            sources[key.partition(".")[2] or _DEFAULT] = Source(f"{shown(path)} (tokenizer.{key})", text)
    vocabulary = as_list(entries.get("ggml.tokens"))
    tokens = {}
    for name, variable in _GGUF_TOKENS.items():
        number = as_int(entries.get(f"ggml.{name}_token_id"))
        if number is not None and 0 <= number < len(vocabulary):
            tokens[variable] = as_text(vocabulary[number])
    return _chosen(path, sources, tokens)


def _chosen(path: Path, sources: Mapping[str, Source], tokens: Object, notes: list[str] | None = None) -> ChatTemplate:
    """Of several named templates, a request gets `tool_use` if it has tools, and else `default`."""
    default = sources.get(_DEFAULT) or sources.get(_FOR_TOOLS)
    if default is None and sources:
        raise InputError(f"{shown(path)}: none of its templates is named `{_DEFAULT}` or `{_FOR_TOOLS}`.")
    if default is None:
        raise InputError(f"{shown(path)}: it has no chat template.")
    for_tools = sources.get(_FOR_TOOLS, default)
    for source in (default, for_tools):
        if not source.text.strip():
            raise InputError(f"{source.place}: the template is empty.")
        if len(source.text) > _MOST_CHARACTERS:
            raise InputError(f"{source.place}: the template has over {_MOST_CHARACTERS:,} characters.")
    notes = notes or []
    if unused := [f"`{name}`" for name in sources if name not in (_DEFAULT, _FOR_TOOLS)]:
        notes.append(f"Not judged, since a request gets them only by name: the templates {', '.join(unused)}.")
    return ChatTemplate(path, default, for_tools, _STAND_IN_TOKENS | tokens, tuple(notes))


def _in_file(path: Path) -> Source:
    return Source(shown(path), documents.read_text(path))


def _in_json(config: Object, path: Path) -> dict[str, Source]:
    """`chat_template` is one template, a list of named ones, or an object of them."""
    given = config.get("chat_template")
    if isinstance(given, str):
        return {_DEFAULT: Source(f"{shown(path)} (chat_template)", given)}
    named = {as_text(entry.get("name")): entry.get("template") for entry in objects(given)} or as_object(given)
    return {name: Source(f"{shown(path)} (the template `{name}`)", as_text(text)) for name, text in named.items()}


def _tokens_in(folder: Path) -> Object:
    tokens: Object = {}
    for name in ("special_tokens_map.json", _TOKENIZER_CONFIG):
        if (folder / name).is_file():
            tokens |= _tokens_of(_read_json(folder / name))
    return tokens


def _tokens_of(config: Object) -> Object:
    """A token is given as its text, or as an object that has it."""
    entries: dict[str, Json] = config | as_object(config.get("extra_special_tokens"))
    tokens = {}
    for name, value in entries.items():
        text = as_text(value) or as_text(as_object(value).get("content"))
        if name.endswith("_token") and text:
            tokens[name] = text
    return tokens


def _read_json(path: Path) -> Object:
    text = documents.read_text(path)
    try:
        return as_object(json.loads(text))  # not strictly: transformers writes `Infinity`
    except json.JSONDecodeError as error:
        raise InputError(f"{shown(path)}:{error.lineno}: this is not valid JSON: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise InputError(f"{shown(path)}: this JSON is nested too deep, or has too long a number.") from None

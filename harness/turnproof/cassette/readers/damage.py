"""Telling a damaged recording from some other file, once no format has recognised it.

A file counts as a recording if it still begins as one does, or if nothing is left of it and it is named as one.
"""

from __future__ import annotations

import re
from pathlib import Path

_ONLY_OF_RECORDINGS = (".har", ".httprr", ".sse")
_OF_DATA = (".yaml", ".yml", ".json", *_ONLY_OF_RECORDINGS)
_OTHER_NAME = re.compile(
    r"known[-_]failures.*|.*[-.]lock\..*|(?:.*[-_.]|[jt]s)?(?:config|settings)\..*"
    r"|package\.json|requirements.*|readme.*|licen[cs]e.*|__init__\.py",
    re.IGNORECASE,
)
_LOOKED_AT = 4096
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')
_CONFLICT = re.compile(rb"^<{7}(?: .*)?\r?$", re.MULTILINE)
_CONFLICT_MARK = re.compile(rb"^(?:<{7}|={7}|>{7}|\|{7})(?: .*)?\r?\n", re.MULTILINE)

# How the formats begin, without white space, quotes and brackets.
_OPENINGS = (
    *("interactions:", "http_interactions:", "requests:", "mappings:", "scope:http"),
    *("request:method:", "request:url", "request:body:", "request:headers:", "when:path:", "when:method:"),
    *("turns:filename:", "turns:request:body:", "turns:request:method:", "turns:request:path:"),
    *("log:version:1.", "log:creator:", "log:entries:", "log:_recordingName:"),
    *("version:1interactions:", "version:2interactions:", "format:responseswebsocketv1"),
    *("httprrtracev1", "HTTP/1.", "HTTP/2", "event:response.", "event:message_start", "data:id:"),
)
_ALSO_OF_CONFIGURATIONS = ("log:", "mappings:", "requests:", "scope:")
_PUNCTUATION = re.compile(r"""(?m)^#.*|[\s"'{}\[\],-]""")
# What only a recording has, further down in a file of data.
_SIGN = re.compile(
    r"""^[\s{]{0,8}"?(?:(?:http_)?interactions|sse)"?:|"(?:bodyPatterns|bodyFileName|rawHeaders|postData)":"""
    r'|"request": ?\{\s*"(?:method|url\w*|uri)":'
    r'|"object": ?"(?:response|chat\.completion)"|"id": ?"(?:resp_|msg_|chatcmpl-)|\A\W*"candidates":',
    re.MULTILINE,
)


def suffix_of(path: Path) -> str:
    """Of a gzipped file, that of its content."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def has_another_name(path: Path) -> bool:
    """Whether the name is that of a well-known file, such as `package-lock.json`."""
    return bool(_OTHER_NAME.fullmatch(path.name))


def is_named_as_recording(path: Path) -> bool:
    suffix = suffix_of(path)
    if suffix in _ONLY_OF_RECORDINGS or (not suffix and path.suffix == ".gz"):
        return True
    return suffix in _OF_DATA and not has_another_name(path)


def has_conflict(data: bytes) -> bool:
    return b"<<<<<<<" in data and bool(_CONFLICT.search(data))


def was_a_recording(path: Path, data: bytes, *, parses: bool) -> bool:
    """`parses`: the file is valid JSON or YAML, as a YAML file often is when it is cut short."""
    if suffix_of(path) in _ONLY_OF_RECORDINGS:
        return True
    head = _CONFLICT_MARK.sub(b"", data[:_LOOKED_AT]).decode(errors="replace")
    words = _PUNCTUATION.sub("", head)
    if parses and head.lstrip().startswith(("{", "[")):
        return False  # whole JSON of some other form
    if words.startswith(_OPENINGS):
        return not (parses and words.startswith(_ALSO_OF_CONFIGURATIONS))
    if not is_named_as_recording(path):
        return False
    is_a_stub = any(opening.startswith(words) for opening in _OPENINGS) and "#" not in head
    is_garbled = "\0" in head or "\ufffd" in head[:100]
    if is_a_stub or is_garbled:
        return True
    return not parses and (_is_cut_json(data) or bool(_SIGN.search(head)))


def _is_cut_json(data: bytes) -> bool:
    """Unlike JSON with comments or a template, this is of no use to any program, whatever it was."""
    outside_strings = _STRING.sub(b"", data).strip()
    opened = outside_strings.count(b"{") + outside_strings.count(b"[")
    closed = outside_strings.count(b"}") + outside_strings.count(b"]")
    return outside_strings.startswith((b"{", b"[")) and opened > closed

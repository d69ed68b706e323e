"""Finding the ids in traffic, which differ from run to run. A tool's own data may have an `id` too; that is content."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from turnproof import protocols
from turnproof.jsonio import Json

_ID_KEYS = frozenset(
    {
        *("id", "item_id", "first_id", "last_id", "from_entry_id", "request_id"),
        *("call_id", "tool_call_id", "tool_use_id", "approval_request_id"),
        *("response_id", "conversation", "conversation_id", *protocols.parent_fields()),
        *(name for protocol in protocols.every() for name in protocol.field_names.ids),
    }
)
_CONTENT_KEYS = frozenset(
    {"arguments", "args", "json", "parameters", "input_schema", "schema", "metadata", "prompt", "tools"}
)


def _ids_in_paths() -> re.Pattern[str]:
    """An id follows the path of a collection, such as `/responses/`."""
    collections = ["/items/"]
    for protocol in protocols.every():
        if storage := protocol.extensions.storage:
            collections.append(storage.write("delete", "", None, None).path)
    after_any = "|".join(f"(?<={re.escape(path)})" for path in collections)
    return re.compile(f"(?:{after_any})(?!compact$|input_tokens$)[^/]+")


_IN_PATH = _ids_in_paths()


def _is_content(key: str, value: Json) -> bool:
    return key in _CONTENT_KEYS or (key == "input" and isinstance(value, dict))


def ids_in(value: Json) -> Iterator[str]:
    if isinstance(value, list):
        for child in value:
            yield from ids_in(child)
    elif isinstance(value, dict):
        for key, child in value.items():
            if isinstance(child, str):
                if child and key in _ID_KEYS:
                    yield child
            elif child and not _is_content(key, child):
                yield from ids_in(child)


def ids_in_body(body: bytes) -> Iterator[str]:
    """The ids in a JSON body or a stream, in order."""
    return ids_in(protocols.documents_in(body))


def ids_in_path(path: str) -> list[str]:
    return [unquote(found) for found in _IN_PATH.findall(path)]


def rename_in_path(path: str, name: Callable[[str], str]) -> str:
    return _IN_PATH.sub(lambda found: name(unquote(found[0])), path)


def rename(value: Json, name: Callable[[str], str]) -> Json:
    """`value` with each id replaced. Keys are visited in sorted order, so that their order on the wire is no matter."""
    if isinstance(value, list):
        return [rename(child, name) for child in value]
    if not isinstance(value, dict):
        return value
    renamed = {}
    for key, child in sorted(value.items()):
        if key in _ID_KEYS and isinstance(child, str):
            renamed[key] = name(child)
        elif _is_content(key, child):
            renamed[key] = child
        else:
            renamed[key] = rename(child, name)
    return renamed

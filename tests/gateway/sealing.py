"""The gateway's own compaction item, which holds other items in a form that only it reads."""

import base64
from dataclasses import asdict

from gateway.core import Item, dumps, loads

_MARK = "sealed."


def seal(items):
    content = base64.b64encode(dumps([asdict(item) for item in items], ensure_ascii=True).encode()).decode()
    return Item("other", raw={"type": "compaction", "encrypted_content": _MARK + content})


def is_sealed(item):
    return item.kind == "other" and str(item.raw.get("encrypted_content")).startswith(_MARK)


def unsealed(items):
    return [inner for item in items for inner in (_contents(item) if is_sealed(item) else [item])]


def _contents(item):
    return [Item(**fields) for fields in loads(base64.b64decode(item.raw["encrypted_content"].removeprefix(_MARK)))]

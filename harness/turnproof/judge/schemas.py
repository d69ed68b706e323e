"""What a JSON Schema has lost on its way. A schema that says the same in another form has lost nothing.

The two schemas are walked side by side. At each place, a reference is followed, and the usual ways to write an optional
value or a constant are brought to one form. A pair of places is compared once, so a circular schema comes to an end.
"""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import Json, Object, as_list, as_object, as_text, differences, dig, without_key
from turnproof.judge.carrying import Difference

# These tell the model nothing by themselves. A definition counts where it is referred to.
_UNCOMPARED = ("$schema", "$defs", "definitions")
_SAY_NOTHING = (("propertyNames", {"type": "string"}), ("additionalProperties", True), ("default", None))
_HOLD_ONE = ("items", "additionalProperties", "propertyNames", "not")
_HOLD_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_NULL = {"type": "null"}
_MOST_REFERENCES = 20  # in a row, which only a schema that refers to nothing but itself has


def lost_keywords(sent: Json, offered: Json) -> list[Difference]:
    """What a schema lost or had changed. Additions do not count: some upstreams demand `required`, for example."""
    if sent == offered:
        return []
    found = _Comparison(sent or {}, offered or {}).differences()
    return [(path, old, new) for path, old, new in found if old not in (..., {}, [])]


def is_title(lost: Difference) -> bool:
    """The keyword that pydantic makes of each name, and not a parameter that is called so."""
    path, old, _ = lost
    return path.rpartition(".")[2] == "title" and isinstance(old, str)


class _Comparison:
    def __init__(self, sent: Json, offered: Json) -> None:
        self._sent_root, self._offered_root = sent, offered
        self._compared: set[tuple[int, int]] = set()

    def differences(self) -> Iterator[Difference]:
        return self._of_schemas(self._sent_root, self._offered_root, "")

    def _of_schemas(self, sent: Json, offered: Json, path: str) -> Iterator[Difference]:
        if not (isinstance(sent, dict) and isinstance(offered, dict)):
            yield from differences(sent, offered, path)
            return
        if (id(sent), id(offered)) in self._compared:
            return
        self._compared.add((id(sent), id(offered)))
        before, after = _in_one_form(sent, self._sent_root), _in_one_form(offered, self._offered_root)
        after = _with_constant_in_both_forms(after)
        for keyword, value in before.items():
            if keyword not in _UNCOMPARED and (keyword, value) not in _SAY_NOTHING:
                place = f"{path}.{keyword}" if path else keyword
                yield from self._of_keyword(keyword, value, after.get(keyword, ...), place)

    def _of_keyword(self, keyword: str, sent: Json, offered: Json, path: str) -> Iterator[Difference]:
        if keyword in _HOLD_ONE:
            yield from self._of_schemas(sent, offered, path)
        elif keyword == "properties" and isinstance(sent, dict) and isinstance(offered, dict):
            for name, schema in sent.items():
                yield from self._of_schemas(schema, offered.get(name, ...), f"{path}.{name}")
        elif keyword in _HOLD_LIST and sent and len(as_list(sent)) == len(as_list(offered)):
            for index, (before, after) in enumerate(zip(as_list(sent), as_list(offered), strict=True)):
                yield from self._of_schemas(before, after, f"{path}[{index}]")
        else:
            yield from differences(sent, offered, path)


def _in_one_form(schema: Object, root: Json) -> Object:
    """Without a reference or a wrapper at its top. An optional value has `nullable`."""
    for _ in range(_MOST_REFERENCES):
        unwrapped = _unwrapped(schema, root)
        if unwrapped is None:
            break
        schema = unwrapped
    types = as_list(schema.get("type"))
    if len(types) == 2 and "null" in types:
        schema = {**schema, "type": types[1 - types.index("null")], "nullable": True}
    return schema


def _with_constant_in_both_forms(schema: Object) -> Object:
    """Either of `const` and an `enum` of one value stands for the other. A loss is then named as it was written."""
    if "const" in schema:
        return {"enum": [schema["const"]], **schema}
    values = as_list(schema.get("enum"))
    return {"const": values[0], **schema} if len(values) == 1 else schema


def _unwrapped(schema: Object, root: Json) -> Object | None:
    """None if there is nothing to unwrap, as with a reference that leads nowhere."""
    start, *steps = as_text(schema.get("$ref")).split("/")
    if start == "#" and isinstance(target := dig(root, steps), dict):
        return {**target, **without_key(schema, "$ref")}
    for keyword in ("allOf", "anyOf", "oneOf"):
        options = as_list(schema.get(keyword))
        others = [option for option in options if option != _NULL]
        if len(others) == 1:
            optional = {"nullable": True} if _NULL in options else {}
            return {**as_object(others[0]), **optional, **without_key(schema, keyword)}
    return None

"""The files that list the registry's names but cannot import them: the JSON Schemas and the import contract.

The schemas are written by hand and stand alone, so that an editor can use them. Only their lists are rewritten. A list
is known by its first entry, which is the first protocol or the first vendor. Each engine's own `schema.json` is copied
into that of target files.
"""

import json
import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from turnproof import protocols, registry
from turnproof.target import engines

_ANY_OBJECT = '{"type": "object"}'


def registry_copies(root: Path) -> dict[Path, str]:
    """The text that each of these files should have, in the repository at `root`."""
    updates = {
        "harness/turnproof/scenario/schema.json": _scenario_schema,
        "harness/turnproof/target/schema.json": _target_schema,
        "harness/turnproof/clients/real/schema.json": _client_schema,
        "pyproject.toml": _import_contract,
    }
    return {root / name: update((root / name).read_text(encoding="utf-8")) for name, update in updates.items()}


def _scenario_schema(text: str) -> str:
    can_be_spelt_out = [protocol.name for protocol in protocols.every() if protocol.extensions.spellings]
    text = _with_enums(text, registry.PROTOCOL_NAMES)
    text = _with_properties(text, registry.PROTOCOL_NAMES, schema=re.escape(_ANY_OBJECT))
    return _with_properties(text, can_be_spelt_out, schema=r'\{.*"#/\$defs/spelt"\}')


def _target_schema(text: str) -> str:
    text = _with_enums(text, registry.PROTOCOL_NAMES)
    text = _with_enums(text, registry.VENDOR_NAMES)
    return _with_engines(text)


def _with_engines(text: str) -> str:
    """An engine's key stands before each `syntax` key, and its definition at the start of `$defs`."""
    keys = definitions = ""
    for name in engines.NAMES:
        schema = files(engines).joinpath(name, "schema.json").read_text(encoding="utf-8")
        keys += rf'\g<indent>"{name}": {{"$ref": "#/$defs/{name}"}},\n'
        definitions += f'    "{name}": ' + schema.strip().replace("\n", "\n    ") + ",\n"
    old_keys = rf'(?s)(?P<indent> +)"{engines.NAMES[0]}": \{{"\$ref".*?\n(?= +"syntax":)'
    text = _replaced(text, old_keys, keys)
    return _replaced(text, r'(?s)(?<="\$defs": \{\n).*?(?=    "markers":)', definitions.replace("\\", "\\\\"))


def _client_schema(text: str) -> str:
    names = registry.PROTOCOL_NAMES
    text = _with_enums(text, names)
    return _with_properties(text, names, schema=r"\{.*\}")


def _import_contract(text: str) -> str:
    lines = "".join(f'  "{registry.package_of(name)}",\n' for name in registry.PROTOCOL_NAMES)
    return _replaced(text, r"protected_modules = \[[^]]*\]", f"protected_modules = [\n{lines}]")


def _with_enums(text: str, names: Sequence[str]) -> str:
    return _replaced(text, rf'"enum": \["{names[0]}"[^]]*\]', f'"enum": {json.dumps(names)}')


def _with_properties(text: str, names: Sequence[str], *, schema: str) -> str:
    """Rewrite each run of lines that give the same schema to one name after another. `schema` is a pattern."""
    old = rf'(?P<indent> +)"{names[0]}": (?P<schema>{schema})(,\n +"[\w-]+": (?P=schema))*'
    new = ",\n".join(rf'\g<indent>"{name}": \g<schema>' for name in names)
    return _replaced(text, old, new)


def _replaced(text: str, pattern: str, replacement: str) -> str:
    text, count = re.subn(pattern, replacement, text)
    assert count, f"no list matches {pattern}"
    return text

"""Chat templates that are broken on purpose: `intact.jinja`, each with one piece of it replaced.

Their calls are in the syntax of Hermes and Qwen, so any engine can serve them. `write_template` gives the file.
"""

from dataclasses import dataclass
from pathlib import Path

INTACT = Path(__file__).with_name("intact.jinja")


@dataclass(frozen=True)
class Planted:
    old: str
    new: str
    rule: str  # that it breaks
    scenario: str = "parsers/one-call"  # that shows it


RESULT = r"<tool_response>\n' + text + '"
CALLS = "message.tool_calls or []"
ARGUMENTS = "call.function.arguments | tojson"
MESSAGES = "for message in messages"

# These six use only plain Jinja, which every engine's own implementation has.
BROKEN = {
    "blank-results": Planted(RESULT, r"<tool_response>\n' + '", "template.item-lost"),
    "no-tools": Planted("{{- tool | tojson -}}", "", "template.item-lost"),
    "first-call-only": Planted(CALLS, f"({CALLS})[:1]", "template.item-lost", "parsers/parallel-calls"),
    "arguments-as-string": Planted(ARGUMENTS, f"{ARGUMENTS} | tojson", "template.call-altered"),
    "results-first": Planted(
        MESSAGES,
        "for message in (messages | selectattr('role', 'equalto', 'tool') | list)"
        " + (messages | rejectattr('role', 'equalto', 'tool') | list)",
        "template.reordered",
    ),
    "crashes-on-results": Planted(RESULT, r"<tool_response>\n' + message.output.text + '", "template.failed"),
}


def source_of(planted):
    source = INTACT.read_text()
    assert source.count(planted.old) == 1, planted.old
    return source.replace(planted.old, planted.new)


def write_template(name, folder):
    path = folder / f"{name}.jinja"
    path.write_text(source_of(BROKEN[name]))
    return path

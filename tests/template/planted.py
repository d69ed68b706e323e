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

OPENING = r"{{- '<|im_start|>assistant\n' -}}"
TOOL = "{{- tool | tojson -}}"
TEXT = "message.content or ''"
CALL_TEXT = r"'<|im_start|>assistant\n' + text"
CACHE = "cache.prefix-broken"


def in_results(expression):
    return Planted(RESULT, rf"<tool_response>\n' + ({expression}) + '", "template.item-lost")


def reasoning_if(condition):
    thought = (
        f"('<think>' + message.reasoning_content + '</think>' if message.reasoning_content and {condition} else '')"
    )
    return Planted(CALL_TEXT, rf"'<|im_start|>assistant\n' + {thought} + text", CACHE)


# Subtler ones, each with the words of its title.
SUBTLE = {
    "changes a tool result or cuts it short": in_results("text[:4000]"),
    "changes a tool result": in_results("text | replace('<', '&lt;')"),
    "shows a tool result more than once": Planted(RESULT, RESULT + "' + text + '", "template.item-duplicated"),
    "leaves out a system message": Planted(MESSAGES, f"{MESSAGES} if message.role != 'system'", "template.item-lost"),
    "leaves out a tool when": Planted(
        "if tools -%}", "if tools and messages[-1].role != 'tool' -%}", "template.item-lost"
    ),
    "leaves out a tool's description": Planted(
        TOOL, "{{- [tool.function.name, tool.function.parameters] | tojson -}}", "template.item-lost"
    ),
    "leaves out the values of an `enum`": Planted(
        TOOL, """{{- tool | tojson | replace('"terrace", ', '') -}}""", "template.schema-dropped"
    ),
    "shows a tool call in the wrong place": Planted(CALLS, f"({CALLS}) | reverse", "template.reordered"),
    "arguments that do not parse": Planted(ARGUMENTS, "call.function.arguments", "template.call-altered"),
    "as Python prints it": Planted(
        '\'<tool_call>\\n{"name": "\' + call.function.name + \'", "arguments": \' -}}\n      {{- ' + ARGUMENTS,
        "'<call>' + call.function.name -}}{% for key, value in call.function.arguments.items() %}"
        "<{{ key }}>{{ value }}</>{% endfor %}{{- ''",
        "template.call-altered",
    ),
    "leaves out the text beside a tool call": Planted(
        TEXT, "'' if message.tool_calls else message.content", "template.text-dropped"
    ),
    "has no attribute 'content'": Planted(TEXT, "message.content + ''", "template.failed"),
    "has the time of each turn": Planted("{%- if tools -%}", "{{- strftime_now('%H:%M') -}}{%- if tools -%}", CACHE),
    "begins otherwise than the generation prompt": Planted(OPENING, r"{{- '<|im_start|>model\n' -}}", CACHE),
    "a tool loop loses its reasoning": reasoning_if("loop.last"),
}
# What a template may do.
LEGAL = {
    "keeps all reasoning": reasoning_if("true"),
    "escapes results": in_results("text | tojson"),
    "tells the date": Planted("{%- if tools -%}", "{{- strftime_now('%d %b %Y') -}}{%- if tools -%}", ""),
    "takes its texts in parts": Planted(TEXT, "message.content | map(attribute='text') | join", ""),
    "refuses parallel calls": Planted(
        ARGUMENTS, f"raise_exception('One call.') if loop.length > 1 else {ARGUMENTS}", ""
    ),
}
DROPS_OLD_REASONING = reasoning_if("'user' not in messages[loop.index:] | map(attribute='role')")


def source_of(planted):
    source = INTACT.read_text()
    assert source.count(planted.old) == 1, planted.old
    return source.replace(planted.old, planted.new)


def write_template(name, folder):
    path = folder / f"{name}.jinja"
    path.write_text(source_of(BROKEN[name]))
    return path

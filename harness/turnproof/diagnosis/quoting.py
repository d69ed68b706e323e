"""The few characters of a finding's evidence that a title quotes, where the rule's own words would be vague.

"The model is shown a tool result with other text" gains `"null"` becomes `""`, and "The request gets HTTP 500" gains
the server's message. A quote is for the reader alone: it is no part of a cause's id.
"""

from __future__ import annotations

import re
from http import HTTPStatus

from turnproof.jsonio import as_text, clip, parse_or_none
from turnproof.judge.alterations import EMPTIED, OF_WORDS, PART_MISSING
from turnproof.judge.blame import BROKEN_BY_SERVER
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.protocols.excerpts import common_length
from turnproof.scenario.markup import MARKER

_WIDTH = 50  # of each side of a difference
_MESSAGE_WIDTH = 120
_END_WIDTH = 75  # of each end of a long error
_CONTEXT = 12  # characters that are kept on either side of a difference
_ERROR_LINE = re.compile(r"(?:HTTP \d+|an error inside a 200): (?:[\w.]+(?:Error|Exception): )*(.+)")
_CLOSE_REASON = re.compile(r'the socket was closed with code \d+ and the reason "(.+)"')
_DIFF_LINE = re.compile(r"([-+]) (?:(\S+) +)?(.+)")  # its sign, the kind of item, and the item
_TYPED_ITEM = re.compile(r' *(\w+\[\d+\]) +\{"type": "(\w+)"')
_CALL_AND_PROMPT = re.compile(r"given +call +(\S+) (.+)\nprompt +(.+)")
_ID = re.compile(r"(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{16,}")
_ITEMS = {"assistant": "the text", "reasoning": "the reasoning", "call": "a tool call", "result": "a tool result"}
_ERROR_PAGE = ("500 Internal Server Error", "<")
_STATUS_PHRASES = {status.phrase.lower() for status in HTTPStatus}


def quote_of(finding: Finding) -> str:
    rule = rules().get(finding.rule)
    if rule is None:  # of a later release
        return ""
    if rule.title_quotes_message:
        quote = _message(finding)
    elif rule.id in _QUOTES_BY_RULE:
        quote = _QUOTES_BY_RULE[rule.id](finding)
    elif rule.id == "request.tool-altered" and finding.change == PART_MISSING:
        quote = _lost_part_of_schema(finding)
    elif finding.change in rule.titles and finding.change != rule.change:
        quote = ""  # the rule has words of its own for this change
    elif finding.change in OF_WORDS or rule.id == "request.option-lost":
        quote = _difference(finding)
    elif finding.change == "added":
        quote = _added_item(finding)
    elif finding.change == "moved":
        quote = _new_place(finding)
    elif rule.change == "failed" or finding.subject.startswith("refusal as"):
        quote = _error(finding)
    else:
        quote = ""
    return _ID.sub("…", quote)


def _lines_with_sign(finding: Finding, sign: str, kind: str = "") -> list[str]:
    matches = [_DIFF_LINE.fullmatch(line) for line in finding.evidence]
    return [match[3] for match in matches if match and match[1] == sign and kind in ("", match[2])]


def _difference(finding: Finding) -> str:
    """The diff may also hold items that another bug has changed, so those of the finding's own kind come first."""
    expected = _lines_with_sign(finding, "-", finding.subject) or _lines_with_sign(finding, "-")
    actual = _lines_with_sign(finding, "+", finding.subject) or _lines_with_sign(finding, "+")
    if not (expected and actual):
        return ""
    place = actual.index(min(actual, key=len)) if finding.change == EMPTIED else 0
    before, after = _without_same_tool(expected[min(place, len(expected) - 1)], actual[place])
    if max(len(before), len(after)) > _WIDTH:
        before, after = _around_difference(before, after)
    if after == "nothing":  # that it is lost, the rule says already
        return ""
    return f"{_code(before)} becomes {_code(after)}"


def _without_same_tool(before: str, after: str) -> tuple[str, str]:
    """The line of a call or a result begins with the name of its tool."""
    name, _, rest = before.partition(" ")
    if rest and re.fullmatch(r"[\w.-]+", name) and after.startswith(f"{name} "):
        return rest, after.removeprefix(f"{name} ")
    return before, after


def _around_difference(before: str, after: str) -> tuple[str, str]:
    same = common_length(before, after)
    start = max(0, same - _CONTEXT)
    lead = "…" if start else ""
    return lead + before[start:], lead + after[start:]


def _added_item(finding: Finding) -> str:
    added = _lines_with_sign(finding, "+", finding.subject) or _lines_with_sign(finding, "+")
    results = _lines_with_sign(finding, "+", "result")
    if finding.subject == "call" and results:
        return f"{_code(added[0])}, with the result {_code(results[0].partition(' ')[2])}"
    if not added:
        return ""
    text = as_text(parse_or_none(added[0])).strip()
    is_a_marker = finding.stage == "reply" and MARKER.fullmatch(text)
    return f"the marker {_code(text)} leaks" if is_a_marker else _code(added[0])


def _lost_part_of_schema(finding: Finding) -> str:
    """The last two steps of its path. A `required` mostly goes because a property has gone, so it comes last."""
    paths = [line.partition(": ")[0] for line in finding.evidence if line.endswith(" became nothing")]
    paths.sort(key=lambda path: path.endswith("required"))
    return _code(".".join(paths[0].split(".")[-2:])) if paths else ""


def _call_in_prompt(finding: Finding) -> str:
    """The evidence has the call, and then the prompt around it. The quote is one line of that, without markers."""
    match = _CALL_AND_PROMPT.fullmatch("\n".join(finding.evidence))
    if not match:
        return ""
    name, arguments, prompt = match.groups()
    lines = MARKER.sub("\n", as_text(parse_or_none(prompt))).splitlines()
    shown = [line.strip() for line in lines if name in line]
    if not shown or not shown[0].endswith(("}", "]", ")")):  # the arguments go on after a marker or on another line
        return ""
    return f"{_code(arguments)} is shown as {_code(shown[0], 2 * _WIDTH)}"


def _server_label(finding: Finding) -> str:
    label = re.search(r'under the server (".*")', finding.message)
    return _code(label[1]) if label else ""


def _clients_failure(finding: Finding) -> str:
    """Its consequence says what the client then did."""
    if not finding.consequences:
        return ""
    sentence = re.sub(r" (that it got in|in|of) turn \d+", "", finding.consequences[0].message).removesuffix(".")
    return clip(sentence[:1].lower() + sentence[1:], _MESSAGE_WIDTH)


def _broken_arguments(finding: Finding) -> str:
    """They are the last line of the evidence."""
    if not finding.evidence:
        return ""
    return "they are empty" if finding.evidence[-1] == "(the empty string)" else _code(finding.evidence[-1])


def _new_place(finding: Finding) -> str:
    """As in "the text arrives after a tool call". The diff has the item twice: where it was, and where it is."""
    signs = [line[:2] for line in finding.evidence]
    kinds = [line[2:].partition(" ")[0] for line in finding.evidence]
    if signs.count("- ") != 1 or signs.count("+ ") != 1:
        return ""
    old, new = signs.index("- "), signs.index("+ ")
    side, passed = ("after", kinds[new - 1]) if new > old else ("before", kinds[new + 1])
    if abs(new - old) < 2 or not {kinds[new], passed} <= _ITEMS.keys():
        return ""
    if kinds[new] == passed == "call":
        return "two tool calls change places"
    return f"{_ITEMS[kinds[new]]} arrives {side} {_ITEMS[passed]}"


def servers_message(finding: Finding) -> str:
    """The words of its error, unless they are a web framework's for any failure."""
    for line in finding.evidence:
        match = _ERROR_LINE.fullmatch(line) or _CLOSE_REASON.fullmatch(line)
        if match and match[1].lower().rstrip(".") not in _STATUS_PHRASES and not match[1].startswith(_ERROR_PAGE):
            return _ID.sub("…", match[1].removesuffix("."))
    return ""


def _error(finding: Finding) -> str:
    message = servers_message(finding)
    return _code(_both_ends(message), 2 * _MESSAGE_WIDTH) if message else ""


def _path_asked(finding: Finding) -> str:
    path = re.search(r"`POST [^`]*`", finding.message)
    return path[0] if path else ""


def _both_ends(message: str) -> str:
    """An error that wraps another has the reason at its end."""
    if len(message) <= 2 * _END_WIDTH:
        return message
    start = message[:_END_WIDTH].rsplit(" ", 1)[0]
    end = message[-_END_WIDTH:].split(" ", 1)[-1]
    return f"{start} … {end}"


def _message(finding: Finding) -> str:
    """Of a message such as "Google would refuse the request: ...", only the reason."""
    sentence = finding.message.partition(": ")[2] or finding.message
    sentence = sentence.partition(", and the client was told")[0]  # the rule's title has said that
    sentence = sentence.replace(f", `{finding.subject}` ", ", it ")  # and has named the subject
    sentence = _with_item_named(sentence, finding)
    return clip(sentence[:1].lower() + sentence[1:].removesuffix("."), _MESSAGE_WIDTH)


def _with_item_named(sentence: str, finding: Finding) -> str:
    """Makes `input[1].id` into `function_call.id`, if the evidence shows that item."""
    for line in finding.evidence:
        if match := _TYPED_ITEM.match(line):
            sentence = sentence.replace(f"`{match[1]}.", f"`{match[2]}.")
    return sentence


def _token_counts(finding: Finding) -> str:
    """Its lines are those of the model and of the client, each after its label."""
    counts = [line.partition(" ")[2].strip() for line in finding.evidence]
    return " becomes ".join(map(_code, counts))


def _code(text: str, width: int = _WIDTH) -> str:
    shown = text if len(text) <= width else f"{text[:width]}…"
    return f"`{shown.replace('`', '')}`"


_QUOTES_BY_RULE = {
    "call.arguments-not-json": _broken_arguments,
    "reply.usage-altered": _token_counts,
    "template.call-altered": _call_in_prompt,
    "tool.call-not-shown": _server_label,
    "upstream.not-reached": _path_asked,
    BROKEN_BY_SERVER: _clients_failure,
}

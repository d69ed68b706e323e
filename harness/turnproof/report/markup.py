"""The pieces of Markdown. A piece that stands by itself is a list of lines, of which the last is empty.

Whatever a server or a user wrote goes into a code span or block, where it can be no link, image, tag or mention.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from turnproof.jsonio import clip
from turnproof.report.wording import one_line, plain

# Text in which Markdown finds no markup.
_HARMLESS_NAME = re.compile(r"[A-Za-z0-9]+((?:[ _-]|' |, )[A-Za-z0-9]+|\.\d+| \([A-Za-z0-9 ,-]+\))*")
_HARMLESS_PROSE = re.compile(r"""([A-Za-z0-9 ,'"()^+-]|[.:;]( |$)|(?<!www)\.(?=\d)|(?<=\w)_(?=\w))*""")


def code(text: str, limit: int = 300) -> str:
    text = one_line(clip(text, limit)).strip() or " "
    fence = _fence(text, shortest=1)
    if "`" in text:
        text = f" {text} "
    return f"{fence}{text}{fence}"


def name(text: str) -> str:
    """A name as it is where it is only words, and else as code."""
    return text if _HARMLESS_NAME.fullmatch(text) else code(text)


def names(texts: Iterable[str]) -> list[str]:
    return [name(text) for text in texts]


def prose(text: str) -> str:
    """A title or a message, in which a pair of backticks marks code. Anything but plain words becomes code too."""
    pieces = []
    for place, piece in enumerate(text.split("`")):
        if place % 2 == 1:  # it is in backticks
            piece = code(piece)
        elif not _HARMLESS_PROSE.fullmatch(piece):
            piece = f" {code(piece)} "  # the backticks of two spans that touch would be read as one fence
        pieces.append(piece)
    return "".join(pieces).strip()


def heading(level: int, text: str) -> list[str]:
    return paragraph(f"{'#' * level} {text}")


def paragraph(*lines: str) -> list[str]:
    return [*lines, ""]


def block(lines: Iterable[str], language: str = "text") -> list[str]:
    return text_block("\n".join(map(one_line, lines)), language)


def text_block(text: str, language: str = "text") -> list[str]:
    text = plain(text)
    fence = _fence(text, shortest=3)
    return paragraph(fence + language, text, fence)


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = []
    for row in (head, ["---"] * len(head), *rows):
        cells = [cell.replace("|", "\\|") for cell in row]
        lines.append(f"| {' | '.join(cells)} |")
    return paragraph(*lines)


def _fence(text: str, *, shortest: int) -> str:
    """More backticks than `text` has in a row."""
    longest_run = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(shortest, longest_run + 1)

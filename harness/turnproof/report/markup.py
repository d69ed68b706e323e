"""The pieces of Markdown.

Whatever a server or a user wrote goes into a code span or block, where it can be no link, image, tag or mention.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from turnproof.jsonio import clip
from turnproof.report.wording import one_line, plain


def _fence(text: str, least: int) -> str:
    return "`" * max(least, max(map(len, re.findall("`+", text)), default=0) + 1)


def code(text: str, limit: int = 300) -> str:
    text = one_line(clip(text, limit)).strip() or " "
    fence, gap = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{gap}{text}{gap}{fence}"


def name(text: str) -> str:
    """A name as it is where it is only words, and else as code."""
    is_words = re.fullmatch(r"[A-Za-z0-9]+((?:[ _-]|' |, )[A-Za-z0-9]+|\.\d+| \([A-Za-z0-9 ,-]+\))*", text)
    return text if is_words else code(text)


def prose(text: str) -> str:
    """A title or a message, in which a pair of backticks marks code. Anything but plain words becomes code too."""
    pieces = []
    for place, piece in enumerate(text.split("`")):
        is_words = place % 2 == 0 and re.fullmatch(r"([A-Za-z0-9 ,'()^+-]|[.:;]( |$)|(?<=\w)_(?=\w))*", piece)
        pieces.append(piece if is_words else code(piece))
    return "".join(pieces)


def block(lines: Iterable[str], language: str = "text") -> list[str]:
    return text_block("\n".join(map(one_line, lines)), language)


def text_block(text: str, language: str = "text") -> list[str]:
    text = plain(text)
    return [_fence(text, 3) + language, text, _fence(text, 3), ""]


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = [" | ".join(cell.replace("|", "\\|") for cell in row) for row in (head, ["---"] * len(head), *rows)]
    return [*(f"| {line} |" for line in lines), ""]

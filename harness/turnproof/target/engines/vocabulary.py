"""A stand-in for a model's vocabulary: every byte, every pair of ASCII characters, and the model's markers.

So a stream's pieces are cut anywhere but in a marker, and within characters of several bytes, as a real model's are.
"""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Sequence
from itertools import product

END = "<|end_of_text|>"
PADDING = "<|no_text|>"

_PAIRED = (string.ascii_letters + string.digits + string.punctuation + " \n").encode()
_PLAIN = [*(bytes([byte]) for byte in range(256)), *map(bytes, product(_PAIRED, repeat=2))]
_PLAIN_IDS = {piece: token for token, piece in enumerate(_PLAIN)}


def _gpt2_characters() -> dict[int, str]:
    """GPT-2's tokenizer writes each byte as a printable character: itself, or else the next one from U+0100 on."""
    printable = {*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)}
    others = [byte for byte in range(256) if byte not in printable]
    return {byte: chr(0x100 + number) for number, byte in enumerate(others)}


class Vocabulary:
    def __init__(self, markers: Iterable[str], special: Iterable[str]) -> None:
        self.special = list(dict.fromkeys([END, PADDING, *special]))  # a server may skip these
        self.markers = list(dict.fromkeys([*self.special, *markers]))
        self._marker_ids = {marker: token for token, marker in enumerate(self.markers, len(_PLAIN))}
        self._pieces = [*_PLAIN, *(marker.encode() for marker in self.markers)]
        longest_first = sorted(self.markers, key=len, reverse=True)
        self._any_marker = re.compile(f"({'|'.join(map(re.escape, longest_first))})")

    def __len__(self) -> int:
        return len(self._pieces)

    def id_of(self, marker: str) -> int:
        return self._marker_ids[marker]

    def plain_tokens(self) -> list[str]:
        """The tokens before the markers, as GPT-2's tokenizer spells them."""
        characters = _gpt2_characters()
        return [piece.decode("latin-1").translate(characters) for piece in _PLAIN]

    def encode(self, text: str, *, split: bool = False) -> list[int]:
        """With `split`, each byte outside a marker is a token."""
        tokens = []
        for part in self._any_marker.split(text):
            if part in self._marker_ids:
                tokens.append(self._marker_ids[part])
            else:
                data = part.encode(errors="replace")
                tokens += data if split else _in_pairs(data)
        return tokens

    def bytes_of(self, tokens: Sequence[int]) -> bytes:
        return b"".join(self._pieces[token] for token in tokens)

    def decode(self, tokens: Sequence[int]) -> str:
        return self.bytes_of(tokens).decode(errors="replace")


def _in_pairs(data: bytes) -> list[int]:
    tokens = []
    start = 0
    while start < len(data):
        pair = data[start : start + 2]
        piece = pair if pair in _PLAIN_IDS else pair[:1]
        tokens.append(_PLAIN_IDS[piece])
        start += len(piece)
    return tokens

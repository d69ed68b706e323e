"""A model's syntax: how it writes reasoning, text and calls, as far as its chat template does not tell."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof import records
from turnproof.conversation import Call
from turnproof.jsonio import Object, as_object, parse_or_none

THINK_MARKERS = ("<think>", "</think>")  # the usual ones


@dataclass(frozen=True, slots=True)
class ArgumentMarkers:
    """For a syntax that writes each argument between markers of its own."""

    before_key: str
    before_value: str
    after: str


@dataclass(frozen=True, slots=True, kw_only=True)
class CallSyntax:
    """The `syntax` of a target file. Two calls are written as:

    open  before_name NAME before_arguments ARGUMENTS after  between  before_name NAME ... after  close
    """

    open: str = ""
    before_name: str = ""
    numbered: bool = False  # the name is followed by `:0`, `:1` and so on
    before_arguments: str | None = None  # None if the template has to show how calls are written
    arguments: ArgumentMarkers | str = "json"  # or "python"
    after: str = ""
    between: str = ""
    close: str = ""
    text: Literal["alone", "before", "around", "between"] | None = None  # where a text may stand beside calls
    think: tuple[str, str] | None = None  # the markers around reasoning
    always_thinks: bool = False  # the model writes those markers in every turn
    ends: tuple[str, ...] = ()  # further tokens that end a turn
    harmony: bool = False  # it writes in the channels of gpt-oss, and only `always_thinks` applies besides

    @classmethod
    def from_json(cls, data: Object) -> CallSyntax:
        return records.from_json(cls, data)

    def to_json(self) -> Object:
        return as_object(records.to_json(self, terse=True))

    @property
    def has_calls(self) -> bool:
        """Whether it says how calls are written."""
        return self.before_arguments is not None

    @property
    def has_reasoning(self) -> bool:
        return self.harmony or self.think is not None

    def write_calls(self, calls: Sequence[Call], first_number: int = 0) -> str:
        written = [self._write_call(call, number) for number, call in enumerate(calls, first_number)]
        return self.open + self.between.join(written) + self.close

    def _write_call(self, call: Call, number: int) -> str:
        name = f"{call.name}:{number}" if self.numbered else call.name
        return self.before_name + name + (self.before_arguments or "") + self._write_arguments(call) + self.after

    def _write_arguments(self, call: Call) -> str:
        if self.arguments == "json":
            return call.arguments
        values = as_object(parse_or_none(call.arguments))
        if not isinstance(self.arguments, ArgumentMarkers):
            return ", ".join(f"{key}={value!r}" for key, value in values.items())
        markers = self.arguments
        written = ""
        for key, value in values.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            written += f"{markers.before_key}{key}{markers.before_value}{text}{markers.after}"
        return written

"""Drawing drafts with Hypothesis."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from tempfile import TemporaryDirectory
from typing import TypeVar, get_args

import hypothesis
from hypothesis import configuration
from hypothesis import strategies as st

from turnproof.explore.draft import (
    MODEL_API,
    Argument,
    Choice,
    Draft,
    Flaw,
    Form,
    Say,
    TargetApi,
    Think,
    ToolUse,
    TurnDraft,
)
from turnproof.protocols.delivery import DELIVERIES

T = TypeVar("T")

_BATCH = 8
_PIECES = (
    " naïve", " 東京", " 🙂", " 👩‍👩‍👧", " e\u0301", " שלום", "\u00a0", "\u2028", "\x85", "\ufeff", "\x00", "\x1b[0m",
    "\n", "\n\n", "\r\n", "\t", "  ", ' "quoted"', " it's", " C:\\new\\u0041", " \\", " }{", ' {"a": 1}',
    " <b>&amp;</b>",
    "\n\ndata: [DONE]\n\n", "\nevent: error", " %s %(x)s", " {{ x }} ${y}", " ```", " null", " and so on" * 40,
)  # fmt: skip
_WHOLE_RESULTS = (
    "", " ", "null", "true", "0", "007", "1.10", "[]", "{}", '""', '"text"', '{"ok": false, "error": "none left"}',
    '[{"type": "text", "text": "a part"}]', '{"type": "image", "id": 12345678901234567890123}', "[1, 2]", '{"cut": ',
)  # fmt: skip
_SCALARS = (
    1, 0, -7, 2**53 + 1, 10**22 + 1, 0.25, 1.0, 1e-7, 0.1 + 0.2, True, False, None,
    "Oslo", "", " ", "007", "true", "null", "1e3", "2024-02-29", '{"a": 1}', "[1]",
)  # fmt: skip
# The later ones mean something in a schema or on the wire.
_KEYS = (
    "job", "city", "query", "camelCase", "kebab-case", "a.b", "type", "name", "id", "properties", "required",
    "description", "title", "default", "strict", "format", "additionalProperties", "arguments", "input", "content",
    "cache_control",
)  # fmt: skip
_TOOLS = ("lookup", "notify", "get-status", "getStatus", "mcp__files__read", "_", "function", "long_" * 12 + "name")
_UPSTREAM = (400, 429, 500, "error", "reset", "early-end", "token-limit")
_SAMPLING = (("temperature", 0), ("temperature", 0.7), ("temperature", 1), ("top_p", 0.5), ("top_p", 1))


def _one_in(odds: int, rare: st.SearchStrategy[T], usual: T) -> st.SearchStrategy[T]:
    otherwise = st.just(usual)
    return _chance(odds).flatmap(lambda hit: rare if hit else otherwise)


def _chance(odds: int) -> st.SearchStrategy[bool]:
    return st.sampled_from([False] * (odds - 1) + [True])


def _some(entries: st.SearchStrategy[T], *lengths: int) -> st.SearchStrategy[tuple[T, ...]]:
    """The strategies stay out of the arguments, of which older versions of Hypothesis write out the whole tree."""
    by_length = {length: st.tuples(*[entries] * length) for length in lengths}
    return st.sampled_from(lengths).flatmap(lambda length: by_length[length])


_pieces = _some(st.sampled_from(_PIECES), 0, 0, 0, 1, 1, 3)
_scalars = st.sampled_from(_SCALARS) | _some(st.sampled_from(_PIECES), 1, 2).map("".join)
_inner_keys = st.sampled_from((*_KEYS, "", "größe", "two words", "0"))
_flat = _scalars | st.lists(_scalars, max_size=3) | st.dictionaries(_inner_keys, _scalars, max_size=2)
_values = st.one_of(_scalars, _flat, st.lists(_flat, max_size=2), st.dictionaries(_inner_keys, _flat, max_size=2))
_arguments = st.builds(Argument, st.sampled_from(_KEYS), _values, st.sampled_from(get_args(Form)))
_uses = st.builds(
    ToolUse,
    tool=st.sampled_from(_TOOLS[:2] * 3 + _TOOLS),
    kind=st.sampled_from(["function"] * 12 + ["strict", "strict", "custom"]),
    description=_pieces,
    arguments=_some(_arguments, 0, 1, 1, 2, 3),
    result=_pieces,
    whole_result=_one_in(4, st.sampled_from(_WHOLE_RESULTS), None),
    error=_chance(8),
    image=_chance(25),
    rank=st.integers(0, 3),
)
_items: dict[str, st.SearchStrategy[Say | Think | ToolUse]] = {
    "say": st.builds(Say, _pieces, _chance(8)),
    "use": _uses,
    "think": st.builds(Think, _pieces, _chance(8)),
}


def _steps(kinds: Sequence[str]) -> st.SearchStrategy[TurnDraft]:
    return st.builds(
        TurnDraft,
        back=st.sampled_from([0] * 8 + [1, 1, 2, 3]),
        users=_some(_pieces, 0, 0, 0, 0, 1, 1, 2),
        image=_chance(25),
        system=_one_in(12, _pieces, None),
        developer=_one_in(16, _pieces, None),
        instructions=_one_in(10, _pieces, None),
        output=_some(st.sampled_from(kinds).flatmap(_items.__getitem__), 1, 1, 1, 2, 2, 3, 3, 5),
        store=_one_in(6, st.booleans(), None),
        choice=_one_in(3, st.sampled_from(get_args(Choice)), None),
        parallel=_one_in(8, st.booleans(), None),
        sampling=_one_in(8, st.sampled_from(_SAMPLING), None),
        max_output_tokens=_one_in(10, st.sampled_from([3000, 4096]), None),
        flaw=_one_in(20, st.sampled_from(get_args(Flaw)), None),
        upstream=_one_in(20, st.sampled_from(_UPSTREAM), None),
        storage_step=_one_in(15, st.sampled_from(["fetch", "list"]), None),
        served=_one_in(10, _some(_some(_uses, 1, 1, 2), 1, 1, 2), ()),
        copies=_one_in(15, st.sampled_from([2, 4]), 1),
        sample=_one_in(8, st.sampled_from(range(1000)), None),
    )


def _drafts(apis: Sequence[TargetApi], odd: bool) -> st.SearchStrategy[Draft]:
    has_engine = not apis[0].has(MODEL_API)
    fitting = (delivery for delivery in DELIVERIES.values() if delivery.of_engine == has_engine)
    deliveries = [delivery.name for delivery in fitting if odd or not delivery.nonstandard_on]
    # Each conversation has only some kinds of item, so that a target's trouble with one kind does not hide the rest.
    mixes = (["say", "use", "use"], ["use"], ["say", "use", "use", "think"], ["say", "use", "think"])
    return st.builds(
        Draft,
        api=st.sampled_from(apis),
        steps=st.one_of([_some(_steps(kinds), 2, 2, 3, 3, 4, 6) for kinds in mixes]),
        instructions=_one_in(5, _pieces, None),
        spare_tool=_chance(4),
        delivery=_one_in(2, st.sampled_from(deliveries), "default"),
        with_ids=_chance(4),
        stream=st.booleans(),
        chained=st.booleans(),
    )


def generate(apis: Sequence[TargetApi], seed: int, *, odd: bool) -> Iterator[Draft]:
    """Drafts without end. With `odd`, also in the deliveries that can only give `should` findings."""
    strategy = st.tuples(*[_drafts(apis, odd)] * _BATCH)
    for batch in count():
        yield from _draw(strategy, f"{seed}/{batch}")


def _draw(strategy: st.SearchStrategy[T], seed: str) -> T:
    """One fresh example. Hypothesis's first is its simplest, and the later ones are often near copies of the second."""
    drawn: list[T] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=2,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(example: T) -> None:
        drawn.append(example)

    # Even without a database, Hypothesis keeps caches in the working directory.
    with TemporaryDirectory(prefix="turnproof-") as home:
        configuration.set_hypothesis_home_dir(home)
        try:
            collect()
        finally:
            configuration.set_hypothesis_home_dir(None)
    return drawn[-1]

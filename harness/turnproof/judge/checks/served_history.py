"""Whether the model is shown its earlier calls to tools that the server ran, each with what the tool returned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from turnproof.conversation import Call, Item, Message, Result
from turnproof.jsonio import letters, parse_or_none, quote, texts_in
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.served_calls import (
    call_line,
    executed_runs,
    has_output_of,
    is_among,
    matches,
    run_beside_calls,
    style_of,
)
from turnproof.judge.context import TurnContext
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach
from turnproof.protocols.tool_servers import RESULT_IMAGE, ServedCall
from turnproof.scenario.model import ToolRun
from turnproof.transcript.offers import hands_on
from turnproof.transcript.turns import ObservedTurn

_SUBJECT = "served call"


@dataclass(frozen=True, slots=True)
class _ExpectedRun:
    run: ToolRun
    turn: int  # in which the model made the call


@check(
    "history.item-lost",
    "history.item-added",
    "history.item-duplicated",
    "history.item-altered",
    "history.reordered",
    "tool.result-part-lost",
    needs=["model-requests", "history"],
    when=VALID_COURSES,
)
def served_calls_at_model(context: TurnContext) -> Iterator[Breach]:
    if not context.turn.plan.servers:
        return
    for view in context.views:
        if view.same_protocol and hands_on(view.shown):
            continue  # the calls pass through unchanged, so `history.py` compares them like any other item
        expected = list(_expected_runs(view))
        shown = _shown_calls(view)
        yield from _compare(expected, shown, context.turn)
        yield from _check_other_parts(view, shown)
        # If an expected call is missing, an unknown one is probably that call in a changed form.
        if all(is_among(each.run, shown) for each in expected):
            yield from _check_for_foreign_calls(context.turn, shown)


def _expected_runs(view: ModelView) -> Iterator[_ExpectedRun]:
    turn = view.turn
    forms = turn.protocol.extensions.tool_servers
    assert forms
    server_keeps_history = turn.request.continues
    for earlier in turn.ancestors():
        # A client that resends the history can only send the calls that it was given.
        given_to_client = forms.read_calls(earlier.reply.items)
        for run in executed_runs(earlier):
            if server_keeps_history or is_among(run, given_to_client):
                yield _ExpectedRun(run, earlier.number)

    earlier_passes = turn.plan.passes[: view.pass_number]
    for run in executed_runs(turn):
        if any(run in earlier_pass.runs for earlier_pass in earlier_passes):
            yield _ExpectedRun(run, turn.number)


def _shown_calls(view: ModelView) -> list[ServedCall]:
    """The served calls in a request: first those sent as function calls, then those in the upstream's own form."""
    items = view.shown.items
    calls = []
    for index, item in enumerate(items):
        if isinstance(item, Call) and view.is_served(item):
            calls.append(ServedCall("", item.name, item.arguments, _output_for(item, items[index:])))
    if forms := view.upstream.extensions.tool_servers:
        calls += [call for call in forms.read_calls(items) if call.output is not None]
    return calls


def _output_for(call: Call, later_items: Sequence[Item]) -> str | None:
    for item in later_items:
        if isinstance(item, Result) and item.call_id == call.call_id:
            return item.output
    return None


def _compare(expected: Sequence[_ExpectedRun], shown: Sequence[ServedCall], turn: ObservedTurn) -> Iterator[Breach]:
    intact = []
    for each in expected:
        if breach := _check_run(each, expected, shown, turn):
            yield breach
        else:
            intact.append(each)

    # The calls of one turn may stand in any order among themselves.
    in_shown_order = sorted(intact, key=lambda each: _first_index(each.run, shown))
    if [each.turn for each in in_shown_order] != [each.turn for each in intact]:
        message = "The model was shown its calls to a tool server in another order."
        yield Breach("history.reordered", message, tuple(map(call_line, shown)), _SUBJECT)


def _first_index(run: ToolRun, shown: Sequence[ServedCall]) -> int:
    return next(index for index, call in enumerate(shown) if matches(call, run))


def _check_run(
    wanted: _ExpectedRun, expected: Sequence[_ExpectedRun], shown: Sequence[ServedCall], turn: ObservedTurn
) -> Breach | None:
    run = wanted.run
    named = f"its call to `{run.call.name}` in turn {wanted.turn}"
    evidence = run_beside_calls(run, "it was shown", shown)
    matching = [call for call in shown if matches(call, run)]
    times_made = sum(_is_same_call(other.run.call, run.call) for other in expected)

    if not matching:
        message = f"The model was not shown {named}, which the server ran."
        return Breach("history.item-lost", message, evidence, _SUBJECT, origin=wanted.turn)
    if len(matching) > times_made:
        message = f"The model was shown {named} more than once."
        return Breach("history.item-duplicated", message, evidence, _SUBJECT, origin=wanted.turn)
    if not any(has_output_of(call, run, turn) for call in matching):
        change = "without what the tool returned"
        message = f"The model was shown {named} {change}, {quote(run.output, 80)}."
        subject = "served error" if run.error else _SUBJECT
        return Breach("history.item-altered", message, evidence, subject, change=change, origin=wanted.turn)
    return None


def _check_other_parts(view: ModelView, shown: Sequence[ServedCall]) -> Iterator[Breach]:
    """What a result has besides text. Only the turn that ran the call is judged, since a client is given only text."""
    for each in _expected_runs(view):
        run, style = each.run, style_of(each.run, view.turn)
        outputs = [call.output or "" for call in shown if matches(call, run)]
        if each.turn != view.turn.number or not outputs or run.fault == "reset":
            continue
        if style == "image" and not _shows_result_image(view.shown.items):
            lost = "its image"
        elif style == "structured" and not _has_values(outputs[0], run.output):
            lost = "its `structuredContent`"
        else:
            continue
        message = f"The model was shown the result of `{run.call.name}` without {lost}."
        yield Breach("tool.result-part-lost", message, run_beside_calls(run, "it was shown", shown), style)


def _shows_result_image(items: Sequence[Item]) -> bool:
    return any(
        url.endswith(RESULT_IMAGE) for item in items if isinstance(item, Message | Result) for url in item.images
    )


def _has_values(shown: str, returned: str) -> bool:
    return all(letters(text) in letters(shown) for text in texts_in(parse_or_none(returned) or returned))


def _is_same_call(first: Call, second: Call) -> bool:
    return first.name == second.name and first.arguments == second.arguments


def _check_for_foreign_calls(turn: ObservedTurn, shown: Sequence[ServedCall]) -> Iterator[Breach]:
    on_path: list[ToolRun] = []
    for each in (*turn.ancestors(), turn):
        on_path += each.plan.runs
    for call in shown:
        if not any(matches(call, run) for run in on_path):
            message = "The model was shown a call to a tool server that is not on the path to this turn."
            yield Breach("history.item-added", message, (f"+ {call_line(call)}",), _SUBJECT)

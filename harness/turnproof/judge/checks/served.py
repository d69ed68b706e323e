"""Tools that the server runs: what reached the tool, what the model was shown of it, and what the client was."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Result, kind_of, words_of
from turnproof.jsonio import as_object, as_text, clip, letters, quote, write
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.checks.details import progress_events
from turnproof.judge.checks.offers import altered, offered_line
from turnproof.judge.context import TurnContext
from turnproof.judge.notices import has_debris
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import clip_around, clip_both, in_one_layout
from turnproof.protocols.tool_servers import ServedCall
from turnproof.scenario.model import Run
from turnproof.transcript.offers import counterpart, hands_on, is_same_call
from turnproof.transcript.turns import ObservedTurn


def calls_at_tools(turn: ObservedTurn) -> list[ServedCall]:
    calls = []
    for hop in (hop for hop in turn.attempt.tool_requests if hop.body.get("method") == "tools/call"):
        asked, label = as_object(hop.body.get("params")), hop.exchange.path.rstrip("/").rpartition("/")[2]
        calls.append(ServedCall(label, as_text(asked.get("name")), write(asked.get("arguments") or {})))
    return calls


def _is_of(call: ServedCall, run: Run) -> bool:
    return is_same_call(run.call, call.name, call.arguments)


def _was_handed_on(turn: ObservedTurn) -> bool:
    requests = turn.attempt.model_requests
    return any(asked.shown and asked.protocol.tool_servers and hands_on(asked.shown) for asked in requests)


def _made(turn: ObservedTurn) -> list[Run]:
    """The calls that the model really made to the server, and those that the client approved or denied."""
    numbers = {asked.pass_number for asked in turn.attempt.model_requests} - {None}
    due = numbers | {0} if numbers and turn.plan.approvals else numbers
    return [run for number, each in enumerate(turn.plan.passes) if number in due for run in each.runs]


def _done(turn: ObservedTurn) -> list[Run]:
    """The calls that were run, by the server or by the vendor that it handed them on to."""
    due = [run for run in turn.plan.runs if run.due == "now"]
    ran = calls_at_tools(turn)
    return due if _was_handed_on(turn) else [run for run in due if any(_is_of(call, run) for call in ran)]


def _line(call: ServedCall | Call) -> str:
    outcome = f" gave {quote(call.output, 100)}" if isinstance(call, ServedCall) and call.output is not None else ""
    return f"{call.name} {clip(call.arguments, 100)}{outcome}"


def _lines(heading: str, calls: Sequence[ServedCall], run: Run) -> tuple[str, ...]:
    return f"the model called  {_line(run.call)}", *(
        f"{heading}  {line}" for line in [*map(_line, calls[:6])] or ["no call"]
    )


@check(
    "request.tool-lost",
    "request.tool-altered",
    "request.detail-dropped",
    "tool.not-allowed",
    needs=["model-requests"],
    when=VALID,
)
def served_tools_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        for server in (server for server in context.turn.plan.servers if not (server.down or hands_on(view.shown))):
            for tool in server.tools:
                other, is_allowed = (
                    counterpart(tool, view.shown.offered, home=server.label),
                    tool in server.allowed_tools,
                )
                if other and is_allowed:
                    yield from altered(tool, other, view)
                elif other:
                    message = f"The model was offered `{tool.name}`, which is not among the allowed tools."
                    yield Breach("tool.not-allowed", message, (offered_line(view),), "offered")
                elif (
                    is_allowed
                    and not (view.pass_number and context.turn.plan.open_ended)
                    and not _is_last_chance(context, view)
                ):
                    message = f"The model was not offered `{tool.name}` of the MCP server `{server.label}`."
                    yield Breach("request.tool-lost", message, (offered_line(view),), "mcp")
        if hands_on(view.shown) and not view.same_protocol:
            yield from _handed_on(view)


def _is_last_chance(context: TurnContext, view: ModelView) -> bool:
    """A server at its limit on rounds may ask once more without tools."""
    return context.turn.plan.runs != () and view is context.views[-1] and context.met_limit_on_rounds


def _handed_on(view: ModelView) -> Iterator[Breach]:
    """In one protocol, the check of details sees to this."""
    body = view.asked.exchange.request_body.decode(errors="replace")
    for server in view.turn.plan.servers:
        unnamed = [name for name in server.allowed or () if name not in body]
        if unnamed or (server.approval and "approval" not in body):
            what = "allowed tools" if unnamed else "need for approval"
            message = f"The MCP server `{server.label}` was handed on without its {what}."
            yield Breach(
                "tool.not-allowed", message, (clip_around(body, body.find(f'"{server.label}"'), 400),), "handed on"
            )


@check(
    "tool.not-run", "tool.ran-again", "tool.not-allowed", "tool.arguments-altered", needs=["model-requests"], when=VALID
)
def calls_at_tool(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    made, ran = _made(turn), calls_at_tools(turn)
    earlier = [run for before in turn.ancestors() for run in before.plan.runs]
    strays = [call for call in ran if not any(_is_of(call, run) and call.server == run.server for run in made)]
    for run in made:
        own, lines = (
            [call for call in ran if _is_of(call, run) and call.server == run.server],
            _lines("the tool got", ran, run),
        )
        changed = next((call for call in strays if (call.server, call.name) == (run.server, run.call.name)), None)
        if own and run.due != "now":
            why = {"awaits-approval": "before it was approved", "denied": "although it was denied"}
            message = f"The call to `{run.call.name}` was run {why.get(run.due, 'although the request forbids it')}."
            yield Breach("tool.not-allowed", message, lines, run.due)
        elif len(own) > 1:
            yield Breach(
                "tool.ran-again", f"One call to `{run.call.name}` was run {len(own)} times.", lines, run.fault or ""
            )
        elif not own and changed:
            strays.remove(changed)
            gave, got = clip_both(*in_one_layout(run.call.arguments, changed.arguments), 100)
            lines = (f"the model called  {run.call.name} {gave}", f"the tool got  {changed.name} {got}")
            yield Breach("tool.arguments-altered", f"`{run.call.name}` got other arguments than the model gave.", lines)
        elif not own and run.due == "now" and context.course == "answered" and not context.met_limit_on_rounds:
            yield Breach("tool.not-run", f"The model called `{run.call.name}`, and the tool never got the call.", lines)
    for call in strays:
        if any(_is_of(call, run) for run in earlier):
            yield Breach(
                "tool.ran-again",
                f"A call to `{call.name}` of an earlier turn was run again.",
                (_line(call),),
                "history",
            )
        else:
            yield Breach(
                "tool.not-allowed", f"`{call.name}` got a call that the model did not make.", (_line(call),), "unasked"
            )


@check(
    *(
        "history.item-lost",
        "history.item-added",
        "history.item-duplicated",
        "history.item-altered",
        "history.reordered",
    ),
    needs=["model-requests", "history"],
    when=VALID,
)
def served_calls_at_model(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    for view in context.views if turn.plan.servers else ():
        if view.same_protocol and hands_on(view.shown):
            continue  # then they are items like any other
        shown, due = _shown_calls(view), list(_due_calls(view))
        yield from _compared(due, shown)
        on_path = [run for each in (*turn.ancestors(), turn) for run in each.plan.runs]
        is_altered = any(not any(_is_of(call, run) for call in shown) for _, run in due)
        for call in (call for call in shown if not is_altered and not any(_is_of(call, run) for run in on_path)):
            message = "The model was shown a call to a tool server that is not on the path to this turn."
            yield Breach("history.item-added", message, (f"+ {_line(call)}",), "served call")


def _due_calls(view: ModelView) -> Iterator[tuple[int, Run]]:
    """Each call that the model should be shown, with the number of the turn that it was made in."""
    turn, forms = view.turn, view.turn.protocol.tool_servers
    assert forms
    for earlier in turn.ancestors():
        # What the client was not given, it cannot resend.
        given = forms.read_calls(earlier.reply.items)
        is_kept = turn.request.continues
        yield from ((earlier.number, run) for run in _done(earlier) if is_kept or any(_is_of(c, run) for c in given))
    so_far = [run for each in turn.plan.passes[: view.pass_number] for run in each.runs]
    yield from ((turn.number, run) for run in _done(turn) if run in so_far)


def _shown_calls(view: ModelView) -> list[ServedCall]:
    """In the form of functions or in the upstream's own."""
    items, forms = view.shown.items, view.upstream.tool_servers
    found = []
    for place, item in enumerate(items):
        if isinstance(item, Call) and view.is_served(item):
            answers = (
                each.output for each in items[place:] if isinstance(each, Result) and each.call_id == item.call_id
            )
            found.append(ServedCall("", item.name, item.arguments, next(answers, None)))
    own = forms.read_calls(items) if forms else []
    return [*found, *(call for call in own if call.output is not None)]


def _compared(due: Sequence[tuple[int, Run]], calls: Sequence[ServedCall]) -> Iterator[Breach]:
    places = []
    for number, run in due:
        own = [place for place, call in enumerate(calls) if _is_of(call, run)]
        subject, lines = f"its call to `{run.call.name}` in turn {number}", _lines("it was shown", calls, run)
        alike = sum(other.call.name == run.call.name and other.call.arguments == run.call.arguments for _, other in due)
        if not own:
            breach = Breach("history.item-lost", f"The model was not shown {subject}, which the server ran.", lines)
        elif len(own) > alike:
            breach = Breach("history.item-duplicated", f"The model was shown {subject} more than once.", lines)
        elif not any(_gives(calls[place], run) for place in own):
            message = f"The model was shown {subject} without what the tool returned, {quote(run.output, 80)}."
            victim = "served error" if run.error else ""
            breach = Breach("history.item-altered", message, lines, victim, change="without what the tool returned")
        else:
            places.append((number, own[0]))
            continue
        yield replace(breach, subject=breach.subject or "served call", origin=number)
    if [number for number, _ in sorted(places, key=lambda pair: pair[1])] != [number for number, _ in places]:
        message = "The model was shown its calls to a tool server in another order."
        yield Breach("history.reordered", message, tuple(map(_line, calls)), "served call")


def _gives(call: ServedCall, run: Run) -> bool:
    """A result may be wrapped in any way. What stands for a lost connection is the server's own affair."""
    if call.output is None or run.fault == "reset":
        return call.output is not None
    return letters(run.output) in letters(call.output) and not has_debris(call.output, run.output)


@check(
    *("tool.call-not-shown", "tool.failure-hidden", "stream.event-lost", "reply.reordered"),
    needs=["model-requests"],
    when=["answered"],
)
def served_calls_at_client(context: TurnContext) -> Iterator[Breach]:
    turn, forms, asked = context.turn, context.turn.protocol.tool_servers, context.last_model_request
    if not (turn.plan.servers and forms and asked):
        return
    given, handed_on = forms.read_calls(turn.reply.items), _was_handed_on(turn)
    if handed_on and asked.protocol is turn.protocol and not turn.plan.open_ended:
        return  # then they are items like any other
    waiting = [run for run in (turn.plan.runs if handed_on else _made(turn)) if run.due == "awaits-approval"]
    for run in (*_done(turn), *waiting):
        yield from _shown_to_client(run, given)
    yield from _answer_comes_last(turn)
    is_told = any((item.raw or {}).get("error") for item in turn.reply.items)
    is_left_to_model = any(hands_on(view.shown) for view in context.views)
    if not (is_told or is_left_to_model) and (down := [server.label for server in turn.plan.servers if server.down]):
        message = f"The MCP server `{down[0]}` could not be reached, and the client was told that all went well."
        yield Breach("tool.failure-hidden", message, (offered_line(context.views[0]),) if context.views else (), "down")
    starts = turn.protocol.kinds.names("events")
    if starts and turn.request.stream and any(call.output is not None for call in given):
        names = progress_events(turn.protocol, turn.exchange)
        if not any(name.endswith(("call.completed", "call.failed")) for name in names):
            message = "No event says that a call to the MCP server has completed or failed."
            yield Breach(
                "stream.event-lost", message, (f"events  {', '.join(names) or 'none of its own'}",), "served call"
            )


def _answer_comes_last(turn: ObservedTurn) -> Iterator[Breach]:
    *earlier, last = turn.plan.passes
    kinds = list(map(kind_of, turn.reply.items))
    was_answered = last.items and not last.runs and not turn.ended_early and "assistant" in kinds
    if earlier and was_answered and kinds[-1] in ("mcp_call", "mcp_tool_use", "mcp_tool_result"):
        message = "The reply shows a call to the tool server after the answer that rests on it."
        yield Breach("reply.reordered", message, (f"items  {', '.join(kinds)}",), "served call")


def _shown_to_client(run: Run, given: Sequence[ServedCall]) -> Iterator[Breach]:
    own = [call for call in given if _is_of(call, run) and (call.output is None) == (run.due == "awaits-approval")]
    lines, name = _lines("the client got", given, run), run.call.name
    if not own:
        what = "request for approval" if run.due == "awaits-approval" else "item"
        yield Breach("tool.call-not-shown", f"The reply has no {what} for the call to `{name}`.", lines, what)
    elif run.due == "awaits-approval" and not own[0].id:
        yield Breach("tool.call-not-shown", f"The request to approve the call to `{name}` has no id.", lines, "id")
    elif len(own) > 1 or own[0].server != run.server:
        how = "more than once" if len(own) > 1 else f"under the server {quote(own[0].server)}"
        message, change = f"The reply shows the call to `{name}` {how}.", "twice" if len(own) > 1 else "mislabelled"
        yield Breach("tool.call-not-shown", message, lines, "misplaced", change=change)
    elif run.due == "now" and (run.error or run.fault == "reset") and not own[0].error:
        yield Breach(
            "tool.failure-hidden",
            f"`{name}` failed, and the reply shows its call as a success.",
            lines,
            run.fault or "error",
        )
    elif run.due == "now" and not run.error and not _gives(own[0], run):
        yield Breach(
            "tool.call-not-shown", f"The reply shows the call to `{name}` without its result.", lines, "result"
        )


def _got_its_answer(context: TurnContext) -> bool:
    """A server at its limit may ask once more without tools. That cuts nothing if the model had no call left."""
    passes = context.turn.plan.passes
    answer = "".join(map(words_of, passes[-1].items))
    return len(context.model_requests) >= len(passes) and bool(answer) and answer in context.turn.reply.text


@check("tool.loop-cut", needs=["model-requests"], when=["answered"])
def end_of_rounds(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    is_told = turn.reply.stop in ("limit", "other") and context.met_limit_on_rounds
    if turn.ended_early and not (turn.plan.open_ended or is_told or _got_its_answer(context)):
        how = "was told that it is complete" if turn.reply.stop in ("end", "calls") else "got no answer"
        message = f"The server stopped after pass {len(context.model_requests)} of the model, and the client {how}."
        yield Breach("tool.loop-cut", message, subject="limit" if context.met_limit_on_rounds else "early")

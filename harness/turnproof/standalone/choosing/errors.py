"""Checks of turns that fail, or that should."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import wire
from turnproof.standalone.fragments.fields import lacks_object
from turnproof.standalone.fragments.reading import documents
from turnproof.standalone.fragments.turns import require_success
from turnproof.standalone.fragments.upstream import require_recorded_mode, require_upstream_or_refusal
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck, quoted
from turnproof.transcript.script import fault_message

_GONE = {
    "state.delete-ignored": "that was deleted",
    "state.store-ignored": "that was made with `store: false`",
    "state.unknown-id-accepted": "that the server never gave out",
}


def _failing_turn(scene: Scene) -> Apply:
    """The last turn, once it is plain that an error in it does not come from the setup."""
    if scene.recorded_turn.upstream_requests:
        return Apply(require_recorded_mode, scene.turn_variable)
    return Apply(wire.require_key, scene.turn_variable)


def _refused_turn(scene: Scene) -> Apply:
    """Like `_failing_turn`, for an invalid request, which a fixed server may refuse without asking the upstream."""
    turn = Apply(wire.require_key, scene.turn_variable)
    if scene.recorded_turn.upstream_requests:
        return Apply(require_upstream_or_refusal, turn)
    return turn


def _valid_turn_failed(scene: Scene) -> Iterator[ScriptCheck]:
    status = scene.recorded_turn.status
    is_for_model = scene.transcript.facts.mocked and not scene.storage_step and scene.context.asks_for_reply
    if scene.recorded_turn.upstream_requests or not is_for_model:
        yield ScriptCheck("This valid request succeeds.", Apply(wire.fails_again, _failing_turn(scene), status=status))
        return
    test = Apply(wire.not_passed_on, scene.turn_variable, status=status)
    if status >= 500 and scene.optional_kinds:
        expected = "The server passes this valid request on to the upstream, or says what it does not support."
        yield ScriptCheck(expected, scene.unless_refused(test, *scene.optional_kinds))
    else:
        yield ScriptCheck("The server passes this valid request on to the upstream.", test)


def _status(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.storage_step or not scene.turn.plan.upstream.fails:
        test = Apply(wire.wrong_status, _refused_turn(scene), 400, 499)
        yield ScriptCheck("The fault is the client's, so it gets a status from 400 to 499.", test)
        return
    status = scene.turn.plan.upstream.status or 500
    if status == 429:
        lowest, highest, wanted = 429, 429, "429"
    elif status >= 500:
        lowest, highest, wanted = 500, 599, "a status from 500 to 599"
    else:
        lowest, highest, wanted = 400, 499, "a status from 400 to 499"
    test = Apply(wire.wrong_status, _failing_turn(scene), lowest, highest)
    yield ScriptCheck(f"The upstream answers {status}, so the client gets {wanted}.", test)


def _as_success(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.turn.plan.upstream.fails:
        test = Apply(wire.looks_like_success, _failing_turn(scene))
        yield ScriptCheck("The upstream fails, so the client's reply does not end as if all went well.", test)


def _cause_lost(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.finding.subject == "no error":
        yield ScriptCheck(
            "The upstream fails, so the client gets an error.", Apply(wire.lacks_error, _failing_turn(scene), "")
        )
    elif scene.finding.subject == "message":
        words = fault_message(scene.marker).rstrip(".")
        test = Apply(wire.lacks_error, _failing_turn(scene), words)
        yield ScriptCheck(f"The client's error holds the upstream's message, {quoted(words)}.", test)


def _accepted(scene: Scene) -> Iterator[ScriptCheck]:
    test = Apply(wire.accepted, Apply(wire.require_key, scene.turn_variable))
    yield ScriptCheck(f"A request for an id {_GONE[scene.finding.rule]} is refused.", test)


def _envelope(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.finding.subject == "status":
        test = Apply(wire.wrong_status, _refused_turn(scene), 400, 499)
        yield ScriptCheck("The refusal is an `error` event with a `status` from 400 to 499.", test)
    else:
        code = {"code": "previous_response_not_found"}
        test = Apply(lacks_object, Apply(documents, _failing_turn(scene)), any_of=[code])
        yield ScriptCheck("The refusal has the code `previous_response_not_found`.", test)


def _warm_up(scene: Scene) -> Iterator[ScriptCheck]:
    test = Apply(wire.passed_on, Apply(require_success, scene.turn_variable))
    yield ScriptCheck("With `generate: false`, the model is not asked for a reply.", test)


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(("turn.failed", "state.not-stored", "upstream.not-reached"), _valid_turn_failed),
    **dict.fromkeys(("error.wrong-status", "error.status-hidden"), _status),
    **dict.fromkeys(_GONE, _accepted),
    "error.as-success": _as_success,
    "error.cause-lost": _cause_lost,
    "socket.error-envelope": _envelope,
    "socket.warm-up-generated": _warm_up,
}

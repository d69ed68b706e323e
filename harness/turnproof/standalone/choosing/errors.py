"""Checks of turns that fail, or that should."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import wire
from turnproof.standalone.fragments.fields import lacks_object
from turnproof.standalone.fragments.reading import documents
from turnproof.standalone.fragments.turns import require_success
from turnproof.standalone.fragments.upstream import require_recorded_mode, require_upstream_or_refusal
from turnproof.standalone.scene import Check, Chooser, Scene, shown
from turnproof.transcript.script import fault_message

_GONE = {
    "state.delete-ignored": "that was deleted",
    "state.store-ignored": "that was made with `store: false`",
    "state.unknown-id-accepted": "that the server never gave out",
}


def _turn_of(scene: Scene) -> Apply:
    """The last turn, once it is plain that an error in it does not come from the setup."""
    was_asked = scene.steps[-1].recorded.upstream_requests
    return Apply(require_recorded_mode if was_asked else wire.require_key, scene.last)


def _refused_turn(scene: Scene) -> Apply:
    """The same for an invalid request, which a mended server may refuse without asking the upstream."""
    turn = Apply(wire.require_key, scene.last)
    return Apply(require_upstream_or_refusal, turn) if scene.steps[-1].recorded.upstream_requests else turn


def _valid_turn_failed(scene: Scene) -> Iterator[Check]:
    recorded = scene.steps[-1].recorded
    is_for_model = scene.transcript.facts.mocked and not scene.lookup and scene.context.asks_for_reply
    if is_for_model and not recorded.upstream_requests:
        test = Apply(wire.not_passed_on, scene.last, status=recorded.status)
        if recorded.status >= 500 and scene.optional_kinds:
            says = "The server passes this valid request on to the upstream, or says what it does not support."
            yield Check(says, scene.unless_refused(test, *scene.optional_kinds))
        else:
            yield Check("The server passes this valid request on to the upstream.", test)
    else:
        yield Check("This valid request succeeds.", Apply(wire.fails_again, _turn_of(scene), status=recorded.status))


def _status(scene: Scene) -> Iterator[Check]:
    given = None if scene.lookup else scene.turn.plan.upstream
    if given is None or not given.fails:
        test = Apply(wire.wrong_status, _refused_turn(scene), 400, 499)
        yield Check("The fault is the client's, so it gets a status from 400 to 499.", test)
        return
    status = given.status or 500
    lowest, highest = (429, 429) if status == 429 else (500, 599) if status >= 500 else (400, 499)
    wanted = "429" if status == 429 else f"a status from {lowest} to {highest}"
    test = Apply(wire.wrong_status, _turn_of(scene), lowest, highest)
    yield Check(f"The upstream answers {status}, so the client gets {wanted}.", test)


def _as_success(scene: Scene) -> Iterator[Check]:
    if scene.turn.plan.upstream.fails:
        test = Apply(wire.looks_like_success, _turn_of(scene))
        yield Check("The upstream fails, so the client's reply does not end as if all went well.", test)


def _cause_lost(scene: Scene) -> Iterator[Check]:
    if scene.finding.subject == "no error":
        yield Check("The upstream fails, so the client gets an error.", Apply(wire.lacks_error, _turn_of(scene), ""))
    elif scene.finding.subject == "message":
        words = fault_message(scene.marker).rstrip(".")
        test = Apply(wire.lacks_error, _turn_of(scene), words)
        yield Check(f"The client's error holds the upstream's message, {shown(words)}.", test)


def _accepted(scene: Scene) -> Iterator[Check]:
    test = Apply(wire.accepted, Apply(wire.require_key, scene.last))
    yield Check(f"A request for an id {_GONE[scene.finding.rule]} is refused.", test)


def _envelope(scene: Scene) -> Iterator[Check]:
    if scene.finding.subject == "status":
        test = Apply(wire.wrong_status, _refused_turn(scene), 400, 499)
        yield Check("The refusal is an `error` event with a `status` from 400 to 499.", test)
    else:
        code = {"code": "previous_response_not_found"}
        test = Apply(lacks_object, Apply(documents, _turn_of(scene)), any_of=[code])
        yield Check("The refusal has the code `previous_response_not_found`.", test)


def _warm_up(scene: Scene) -> Iterator[Check]:
    test = Apply(wire.passed_on, Apply(require_success, scene.last))
    yield Check("With `generate: false`, the model is not asked for a reply.", test)


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(("turn.failed", "state.not-stored", "upstream.not-reached"), _valid_turn_failed),
    **dict.fromkeys(("error.wrong-status", "error.status-hidden"), _status),
    **dict.fromkeys(_GONE, _accepted),
    "error.as-success": _as_success,
    "error.cause-lost": _cause_lost,
    "socket.error-envelope": _envelope,
    "socket.warm-up-generated": _warm_up,
}

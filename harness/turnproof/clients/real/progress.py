"""How far a real client has come in its task, and so which turn its next request stands for.

`mock/placing.py` goes by a request's content alone. Here one client plays one branch, so the turn that is due is known
too. That matters where the content does not tell: a client words a tool's failure as it likes, may replace its history
with a summary, and may simply be wrong. A client that has gone wrong still gets the next turn, since it is for the
judge to say what follows.
"""

from __future__ import annotations

from turnproof.conversation import Request, Result
from turnproof.mock.placing import ASIDE, Placer
from turnproof.scenario.model import Turn
from turnproof.transcript.script import Script


class Progress:
    def __init__(self, script: Script) -> None:
        assert script.case.played
        self._script = script
        self._placer = Placer([script.case.played])
        self._turns_after = {turn.parent: turn for turn in script.turns}  # by the number of their parent
        self._reached = [turn for turn in script.turns if turn.given]
        self._last_request: Request | None = None
        self._may_have_compacted = False

    def has_reached(self, turn: Turn) -> bool:
        return turn in self._reached

    def note_reached(self, turn: Turn, request: Request) -> None:
        """The request has come through to the model."""
        self._reached.append(turn)
        self._last_request, self._may_have_compacted = request, False

    def place(self, request: Request, *, is_malformed: bool) -> Turn:
        """Raises Refusal for a request that fits no turn."""
        last = self._reached[-1] if self._reached else None
        due = self._turns_after.get(last.number if last else None)
        if is_malformed:
            return self._fallback(request, last, due)
        if self._is_aside(request):
            self._may_have_compacted = bool(last and last.calls)
            return ASIDE
        if last and due and self._invites_anything(last, due):
            return due
        if last and self._last_request and request.items == self._last_request.items:
            return last
        may_be_retry = last is not None and last.upstream.fails and self._reached.count(last) == 1
        if due and not may_be_retry and (self._may_have_compacted or self._placer.fits(request, due)):
            return due
        place = self._placer.find(request)
        if place and not place.turn.given:
            return place.turn
        seems_to_answer_calls = last and (last.given or (last.calls and request.offered))
        return self._fallback(request, last, due if seems_to_answer_calls else None)

    def _is_aside(self, request: Request) -> bool:
        if request.compact or self._placer.is_aside(request):
            return True
        return self._script.is_long and len(self._reached) > 1 and self._placer.asks_for_summary(request)

    def _invites_anything(self, last: Turn, due: Turn) -> bool:
        """After a cut reply or a call that failed, a client may also drop the reply and ask anew."""
        return last.upstream.cuts or any(isinstance(item, Result) and item.error for item in due.inputs)

    def _fallback(self, request: Request, last: Turn | None, due: Turn | None) -> Turn:
        if last and last.upstream.fails and (due is None or self._reached.count(last) == 1):
            return last  # the client asks again after the model's failure
        if due:
            return due
        if last and self._script.case.delivery.promises_calls:
            return last  # it asks for the calls that it was promised, and a real model would go on as it began
        raise self._placer.refusal(request)

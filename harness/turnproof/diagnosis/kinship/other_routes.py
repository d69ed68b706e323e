"""Whether two explanations are one bug, although they show with different upstreams or with different clients.

The code that reads a client's request, and that writes its reply, serves all upstreams. What it damages may look
different on each: one upstream refuses two calls with the same id, and another pairs their results wrongly. In the
same way, the code that reads an upstream's reply serves all clients.
"""

from __future__ import annotations

from turnproof.diagnosis.conditions import is_delivery, leading, with_implied
from turnproof.diagnosis.kinship.traits import are_on_one_side, level_of, particular_conditions_of, routes_of, rule_of
from turnproof.diagnosis.occurrences import Explanation

_PAIRING_REFUSALS = ("repeated call", "repeated result", "unknown result", "missing result")
_CLIENTS_WITHOUT_IDS = {"gemini", "ollama"}
_SEVERAL_CALLS = {"parallel calls", "two earlier turns"}


def meet_same_code_on_one_side(later: Explanation, earlier: Explanation) -> bool:
    if later.example.case.parser:  # each route of an engine has a parser and a template of its own
        return False
    if _is_moved_reply_sent_back(later, earlier):
        return True
    if routes_of(later).isdisjoint(routes_of(earlier)):
        return _is_imitated_by_delivery(later, earlier) or _is_same_request_misread(later, earlier)
    return _is_same_reply_misread(later, earlier)


def need_made_up_ids(later: Explanation, earlier: Explanation) -> bool:
    """Where a client's calls have no ids, one piece of code makes them up. It shows its faults on several calls."""
    clients = _clients(later) | _clients(earlier)
    if len(clients) > 1 or not clients <= _CLIENTS_WITHOUT_IDS:
        return False
    return all(_breaks_pairing(each) and each.trigger & _SEVERAL_CALLS for each in (later, earlier))


def _is_same_reply_misread(later: Explanation, earlier: Explanation) -> bool:
    """Both need the same upstreams, and the very same unusual reply from them."""
    needs_a_delivery = any(map(is_delivery, later.trigger))
    is_alike = routes_of(later) == routes_of(earlier) and level_of(later) == level_of(earlier)
    return needs_a_delivery and is_alike and later.trigger == earlier.trigger and are_on_one_side(later, earlier)


def _is_moved_reply_sent_back(later: Explanation, earlier: Explanation) -> bool:
    """A Chat upstream gives no order to hold a reply against. So there, a moved text shows only once it goes back."""
    if (earlier.symptom.rule, later.symptom.rule) != ("reply.reordered", "history.reordered"):
        return False
    needs_the_same = later.trigger == earlier.trigger | with_implied(["result"])
    return needs_the_same and _clients(later) <= _clients(earlier)


def _is_imitated_by_delivery(later: Explanation, earlier: Explanation) -> bool:
    """A delivery may make one upstream do what another always does, such as to report usage in every chunk."""
    more = leading(later.trigger - earlier.trigger)
    needs_only_a_delivery = earlier.trigger < later.trigger and all(map(is_delivery, more))
    return later.symptom == earlier.symptom and needs_only_a_delivery and _clients(later) <= _clients(earlier)


def _is_same_request_misread(later: Explanation, earlier: Explanation) -> bool:
    """Both need the same client protocol, and the same input in it."""
    if len(_clients(later) | _clients(earlier)) > 1 or not (_breaks_pairing(later) and _breaks_pairing(earlier)):
        return False
    particular = particular_conditions_of(earlier)
    if particular:
        return particular <= particular_conditions_of(later)
    return later.trigger == earlier.trigger


def _breaks_pairing(explanation: Explanation) -> bool:
    symptom = explanation.symptom
    if level_of(explanation) != "must" or "result" not in explanation.trigger:
        return False
    if symptom.rule == "history.item-lost":
        return symptom.subject in ("call", "result")
    if symptom.rule == "history.reordered":  # two results that have changed places
        return not symptom.subject
    is_an_error = rule_of(explanation).change == "failed"
    return is_an_error or symptom.rule == "history.result-mispaired" or symptom.change in _PAIRING_REFUSALS


def _clients(explanation: Explanation) -> set[str]:
    return {each.protocol for each in explanation.protocol_routes}

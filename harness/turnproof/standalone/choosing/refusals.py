"""Checks of a request to the upstream that its vendor would refuse."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from turnproof.conversation import Failure
from turnproof.jsonio import Json, as_object, dig
from turnproof.protocols.vendors import objections
from turnproof.standalone.choosing.changes import is_stable
from turnproof.standalone.choosing.history import history_of, results_together
from turnproof.standalone.choosing.places import path_in, types_demanded, wildcards
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import bedrock, fields
from turnproof.standalone.fragments.items import unpaired
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck, quoted
from turnproof.transcript.turns import ModelRequest

_LENGTH_LIMIT = re.compile(r"(?:the most is|maximum length|less than or equal to|at most) (\d+)")


def _refused(scene: Scene) -> Iterator[ScriptCheck]:
    for asked in scene.context.model_requests:
        for failure in _refusals_of(asked):
            if failure.message not in scene.finding.message:
                continue
            for check in (*_of_history(scene, asked, failure), *_of_field(scene, asked, failure)):
                yield replace(check, expected=f"{check.expected} Its vendor would answer: {quoted(failure.message)}")


def _refusals_of(asked: ModelRequest) -> list[Failure]:
    if asked.refusal:
        return [asked.refusal]
    found = objections(asked.protocol, asked.protocol.vendor, asked.hop.body, asked.exchange.path, played=False)
    return [objection.failure for objection in found]


def _of_history(scene: Scene, asked: ModelRequest, failure: Failure) -> Iterator[ScriptCheck]:
    if failure.kind.endswith("-result"):
        if "result-groups" in asked.protocol.features:
            yield results_together(scene, asked)
        expected = "The upstream gets a result for each call, and for no other."
        yield ScriptCheck(expected, Apply(unpaired, history_of(scene, asked)), try_on_fixed_turn=True)
    elif asked.protocol.name == "bedrock" and failure.kind == "no-tools":
        expected = "The upstream gets `toolUse` blocks only with a `toolConfig`."
        yield ScriptCheck(expected, Apply(bedrock.calls_without_tools, scene.upstream_request(asked)))
    elif asked.protocol.name == "bedrock" and failure.kind == "call-id":
        yield ScriptCheck(
            "The upstream gets only call ids that it takes.",
            Apply(bedrock.invalid_call_id, scene.upstream_request(asked)),
        )


def _of_field(scene: Scene, asked: ModelRequest, failure: Failure) -> Iterator[ScriptCheck]:
    sent = scene.upstream_request(asked)
    path = path_in(failure.param or "")
    if not path:
        return
    field = path[-1]
    value = dig(asked.hop.body, path)
    start = f"In the upstream's request, `{failure.param}`"
    holders = _holders_alike(sent, asked.hop.body, path)
    values = Apply(fields.values_at, holders, ["*", field])
    if limit := _LENGTH_LIMIT.search(failure.message):
        yield ScriptCheck(f"{start} is short enough.", Apply(fields.too_long, values, most=int(limit[1])))
    elif failure.kind.startswith("missing-field"):
        yield ScriptCheck(f"{start} is there.", Apply(fields.wrong_field, holders, field=field, types=[]))
    elif failure.kind.startswith("unknown-field"):
        yield ScriptCheck(f"{start} is left out.", Apply(fields.any_value, values))
    elif types := types_demanded(failure.message):
        yield ScriptCheck(f"{start} has the right type.", Apply(fields.wrong_type, values, types))
    elif _is_wrong_as_a_whole(value, failure):
        # The same value may be right in another place.
        test = Apply(fields.refused_value, Apply(fields.values_at, sent, path), refused=value)
        yield ScriptCheck(f"{start} is not {quoted(value)}.", test)


def _holders_alike(sent: Apply, body: Json, path: list[str | int]) -> Apply:
    """A fixed server may move the object that has the field, so all with its `type` and `role` are looked at."""
    *holder_path, field = path
    holder = as_object(dig(body, holder_path))
    pattern = {name: holder[name] for name in ("type", "role") if name in holder and name != field}
    holders = Apply(fields.values_at, sent, wildcards(holder_path))
    if pattern:
        return Apply(fields.objects_with, holders, pattern)
    return holders


def _is_wrong_as_a_whole(value: Json, failure: Failure) -> bool:
    """Whether a check can name the value itself. Of a larger one, only some part is wrong."""
    is_large = isinstance(value, dict | list) and bool(value) and "image" not in failure.kind
    return is_stable(str(value)) and not is_large


CHOOSERS: dict[str, Chooser] = dict.fromkeys(("upstream.request-invalid", "upstream.vendor-would-refuse"), _refused)

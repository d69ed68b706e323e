"""Checks of a request to the upstream that its vendor would refuse."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.conversation import Failure
from turnproof.jsonio import as_object, dig
from turnproof.protocols.vendors import objections
from turnproof.standalone.choosing.changes import is_steady
from turnproof.standalone.choosing.history import history_of, results_together
from turnproof.standalone.choosing.places import path_in, types_demanded, wildcards
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import bedrock, fields
from turnproof.standalone.fragments.items import unpaired
from turnproof.standalone.scene import Check, Chooser, Scene, shown
from turnproof.transcript.turns import ModelRequest

_LENGTH_LIMIT = re.compile(r"(?:the most is|maximum length|less than or equal to|at most) (\d+)")


def _refused(scene: Scene) -> Iterator[Check]:
    for asked in scene.context.model_requests:
        failures = objections(asked.protocol, asked.protocol.vendor, asked.hop.body, played=False)
        for failure in [asked.refusal] if asked.refusal else failures:
            if failure.message in scene.finding.message:
                for check in (*_of_history(scene, asked, failure), *_of_field(scene, asked, failure)):
                    says = f"{check.expected} Its vendor would answer: {shown(failure.message)}"
                    yield Check(says, check.test, check.fits_mock)


def _of_history(scene: Scene, asked: ModelRequest, failure: Failure) -> Iterator[Check]:
    if failure.kind.endswith("-result"):
        if "result-groups" in asked.protocol.features:
            yield results_together(scene, asked)
        says = "The upstream gets a result for each call, and for no other."
        yield Check(says, Apply(unpaired, history_of(scene, asked)), fits_mock=True)
    elif asked.protocol.name == "bedrock" and failure.kind == "no-tools":
        says = "The upstream gets `toolUse` blocks only with a `toolConfig`."
        yield Check(says, Apply(bedrock.calls_without_tools, scene.sent(asked)))
    elif asked.protocol.name == "bedrock" and failure.kind == "call-id":
        yield Check("The upstream gets only call ids that it takes.", Apply(bedrock.unfit_call_id, scene.sent(asked)))


def _of_field(scene: Scene, asked: ModelRequest, failure: Failure) -> Iterator[Check]:
    sent, path = scene.sent(asked), path_in(failure.param or "")
    if not path:
        return
    start, field, value = f"In the upstream's request, `{failure.param}`", path[-1], dig(asked.hop.body, path)
    # A mended server may move the object that has the field, so all of its sort are looked at.
    holder = as_object(dig(asked.hop.body, path[:-1]))
    sort = {name: holder[name] for name in ("type", "role") if name in holder and name != field}
    holders = Apply(fields.at, sent, wildcards(path[:-1]))
    holders = Apply(fields.having, holders, sort) if sort else holders
    values = Apply(fields.at, holders, ["*", field])
    if limit := _LENGTH_LIMIT.search(failure.message):
        yield Check(f"{start} is short enough.", Apply(fields.too_long, values, most=int(limit[1])))
    elif failure.kind.startswith("missing-field"):
        yield Check(f"{start} is there.", Apply(fields.wrong_field, holders, field=field, types=[]))
    elif failure.kind.startswith("unknown-field"):
        yield Check(f"{start} is left out.", Apply(fields.any_value, values))
    elif types := types_demanded(failure.message):
        yield Check(f"{start} has the right type.", Apply(fields.wrong_type, values, types))
    elif is_steady(str(value)) and (not isinstance(value, dict | list) or not value or "image" in failure.kind):
        # The same value may be right in another place.
        test = Apply(fields.refused_value, Apply(fields.at, sent, path), refused=value)
        yield Check(f"{start} is not {shown(value)}.", test)


CHOOSERS: dict[str, Chooser] = dict.fromkeys(("upstream.request-invalid", "upstream.vendor-would-refuse"), _refused)

"""The checks that may show a finding, by its rule.

Each module maps rules to choosers. A chooser takes the scene and yields checks, the closest to the finding first. It
need not know which of them shows the bug, since `scripts.py` tries them on the recorded traffic. But each has to be
true of every correct server. A rule without a chooser gets no script.
"""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.standalone.choosing import (
    cache,
    errors,
    form,
    history,
    refusals,
    replies,
    requests,
    served,
    storage,
    streams,
)
from turnproof.standalone.scene import Scene, ScriptCheck

_MODULES = (served, cache, errors, form, history, refusals, replies, requests, storage, streams)


def checks_for(scene: Scene) -> Iterator[ScriptCheck]:
    for module in _MODULES:
        if choose := module.CHOOSERS.get(scene.finding.rule):
            yield from choose(scene)

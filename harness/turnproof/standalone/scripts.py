"""The script of one finding."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping
from typing import Any

from turnproof.judge.findings import Finding
from turnproof.standalone.choosing import checks_for
from turnproof.standalone.expressions import Name, NoScript, evaluate, source_of
from turnproof.standalone.mended import mended_turn
from turnproof.standalone.playing import Player
from turnproof.standalone.scene import Check, Scene
from turnproof.standalone.source import support_of
from turnproof.standalone.unmasking import Unmasker
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript

_LONGEST = 55_000  # characters; an issue on GitHub holds 65,536
_ENDING = 'if __name__ == "__main__":\n    sys.exit(verdict(reproduce, EXPECTED))'


def script_for(transcript: Transcript, finding: Finding, target: Target, mock_url: str) -> str:
    """Empty where a script cannot show the finding. The transcript has to be redacted."""
    script, facts = transcript.script, transcript.facts
    if script is None or script.client or facts.engine or finding.party != "server":
        return ""
    if target.signing and script.case.protocol.sign:
        return ""
    sent = [hop for hop in transcript.hops if hop.callee == "server" and hop.turn and hop.turn <= finding.turn]
    if sum(len(hop.exchange.request_body) for hop in sent) > _LONGEST:
        return ""
    try:
        scene = Scene(transcript, finding)
        text = _written(scene, _chosen_check(scene), target, mock_url)
    except Exception:
        # Beside NoScript: a script's readers are short, and raise on misshapen traffic. That must not cost the finding.
        return ""
    return text if len(text) <= _LONGEST else ""


def _chosen_check(scene: Scene) -> Check:
    """The first that fails on the recorded traffic, and passes where the mock itself writes that traffic."""
    for check in checks_for(scene):
        if _outcome(check, scene.recorded) != "fails":
            continue
        if check.fits_mock and _outcome(check, {**scene.recorded, scene.last: mended_turn(scene)}) != "passes":
            continue
        return check
    raise NoScript


def _outcome(check: Check, turns: Mapping[Name, Any]) -> str:
    try:
        return "fails" if evaluate(check.test, turns) else "passes"
    except Exception:  # as in the script
        return "cannot test"


def _written(scene: Scene, check: Check, target: Target, mock_url: str) -> str:
    case, is_mocked = scene.case, scene.transcript.facts.mocked
    route = target.route(case.route)
    if not (mock_url or route.tool_server_url) and any(turn.plan.servers for turn in scene.observed.turns.values()):
        raise NoScript  # a replay does not know at which address the tool servers were
    unmasker = Unmasker(target.url or "", route, case.protocol)
    player = Player(scene.steps, unmasker, mock_url, has_upstream=is_mocked)
    body = [*player.lines, source_of(check.test, "return ", "    ")]
    main = "\n".join(["def reproduce() -> str | None:", '    """What is wrong, or None."""', *body])
    expected = source_of(check.expected, "EXPECTED = ")
    support = support_of("\n".join([main, *player.constants, _ENDING]))
    opening = _docstring(target, list(unmasker.variables.values()), is_mocked=is_mocked)
    parts = [f"{opening}\n\nfrom __future__ import annotations\n\n{support.imports}\n\n{expected}", main]
    return "\n\n\n".join([*parts, *support.checks, *support.machinery, *player.constants, _ENDING]) + "\n"


def _docstring(target: Target, secrets: list[str], *, is_mocked: bool) -> str:
    if is_mocked:
        how = (
            "It plays the client and the upstream. Point the server's upstream at http://127.0.0.1:8900, or set "
            "UPSTREAM_PORT to another port. Then run it with Python 3.10 or later:"
        )
    else:
        how = (
            "It plays the client. The server's model may answer otherwise this time. Run it with Python 3.10 or later:"
        )
    variables = "".join(f"{name}=... " for name in secrets)
    paragraphs = [
        "Shows one bug of an LLM server. It exits with 1 while the bug is there, with 0 once it is fixed, and with 2 "
        "if it could not test.",
        how,
        f"    BASE_URL=http://HOST:PORT {variables}python3 reproduce.py",
    ]
    if is_mocked and target.is_started:
        name = target.given if re.fullmatch(r"[a-z0-9][a-z0-9.-]*", target.given) else "FILE"
        paragraphs.append(
            f"It does not need turnproof. If you have that, `turnproof serve --target={name}` starts the server for "
            "you and prints the variables."
        )
    wrapped = [
        textwrap.fill(paragraph, 116, break_on_hyphens=False, break_long_words=False) for paragraph in paragraphs
    ]
    return '"""' + "\n\n".join(wrapped) + '\n"""'

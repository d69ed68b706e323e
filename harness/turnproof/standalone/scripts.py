"""The script of one finding."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from turnproof.judge.findings import Finding
from turnproof.standalone.choosing import checks_for
from turnproof.standalone.expressions import Name, NoScript, evaluate, source_of
from turnproof.standalone.fixed_turn import fixed_turn
from turnproof.standalone.main_function import MainWriter
from turnproof.standalone.scene import Scene, ScriptCheck
from turnproof.standalone.source import support_of
from turnproof.standalone.unmasking import Unmasker
from turnproof.target.model import Target
from turnproof.transcript.model import Transcript

_LONGEST = 55_000  # characters; an issue on GitHub holds 65,536
_PURPOSE = (
    "Shows one bug of an LLM server. It exits with 1 while the bug is there, with 0 once it is fixed, and with 2 "
    "if it could not test."
)
_USAGE_WITH_MOCK = (
    "It plays the client and the upstream. Point the server's upstream at http://127.0.0.1:8900, or set "
    "UPSTREAM_PORT to another port. Then run it with Python 3.10 or later:"
)
_USAGE_WITH_REAL_MODEL = (
    "It plays the client. The server's model may answer otherwise this time. Run it with Python 3.10 or later:"
)
_ENDING = 'if __name__ == "__main__":\n    sys.exit(verdict(reproduce, EXPECTED))'


def script_for(transcript: Transcript, finding: Finding, target: Target, mock_url: str) -> str:
    """Empty where a script cannot show the finding. The transcript has to be redacted."""
    script = transcript.script
    if script is None or script.client or transcript.facts.engine or finding.party != "server":
        return ""
    if target.signing and script.case.protocol.client_side.sign:
        return ""
    if _bytes_sent_up_to(finding.turn, transcript) > _LONGEST:
        return ""
    try:
        scene = Scene(transcript, finding)
        text = _script(scene, _chosen_check(scene), target, mock_url)
    except Exception:
        # Not only NoScript: the fragments are short, and raise on misshapen traffic. That must not cost the finding.
        return ""
    return text if len(text) <= _LONGEST else ""


def _bytes_sent_up_to(turn: int, transcript: Transcript) -> int:
    size = 0
    for hop in transcript.hops:
        if hop.callee == "server" and hop.turn and hop.turn <= turn:
            size += len(hop.exchange.request_body)
    return size


def _chosen_check(scene: Scene) -> ScriptCheck:
    """The first that fails on the recorded turns, and that would pass if the server were fixed."""
    for check in checks_for(scene):
        if _outcome(check, scene.recorded) != "fails":
            continue
        if not check.try_on_fixed_turn:
            return check
        if _outcome(check, scene.recorded | {scene.turn_variable: fixed_turn(scene)}) == "passes":
            return check
    raise NoScript


def _outcome(check: ScriptCheck, turns: Mapping[Name, Any]) -> Literal["passes", "fails", "cannot test"]:
    try:
        problem = evaluate(check.test, turns)
    except Exception:  # as `verdict` does in the script
        return "cannot test"
    return "fails" if problem else "passes"


def _script(scene: Scene, check: ScriptCheck, target: Target, mock_url: str) -> str:
    """What is particular to the bug comes first, and the long replies of the upstream last."""
    is_mocked = scene.transcript.facts.mocked
    route = target.route(scene.case.route)
    has_tool_servers = any(turn.plan.servers for turn in scene.observed.turns.values())
    if has_tool_servers and not (mock_url or route.tool_server_url):
        raise NoScript  # a replay does not know at which address the tool servers were
    unmasker = Unmasker(target.url or "", route, scene.case.protocol)
    writer = MainWriter(unmasker, mock_url)
    writer.write(scene.steps, has_upstream=is_mocked)
    main_lines = [
        "def reproduce() -> str | None:",
        '    """What is wrong, or None."""',
        *writer.lines,
        source_of(check.test, "return ", "    "),
    ]
    main = "\n".join(main_lines)
    support = support_of("\n".join([main, *writer.constants, _ENDING]))
    head = [
        _docstring(target, unmasker.variables.values(), is_mocked=is_mocked),
        "from __future__ import annotations",
        support.imports,
        source_of(check.expected, "EXPECTED = "),
    ]
    sections = ["\n\n".join(head), main, *support.checks, *support.machinery, *writer.constants, _ENDING]
    return "\n\n\n".join(sections) + "\n"


def _docstring(target: Target, secrets: Iterable[str], *, is_mocked: bool) -> str:
    variables = "".join(f"{name}=... " for name in secrets)
    paragraphs = [
        _PURPOSE,
        _USAGE_WITH_MOCK if is_mocked else _USAGE_WITH_REAL_MODEL,
        f"    BASE_URL=http://HOST:PORT {variables}python3 reproduce.py",
    ]
    if is_mocked and target.is_started:
        name = target.given if re.fullmatch(r"[a-z0-9][a-z0-9.-]*", target.given) else "FILE"
        paragraphs.append(
            f"It does not need turnproof. If you have that, `turnproof serve --target={name}` starts the server for "
            "you and prints the variables."
        )
    wrapper = textwrap.TextWrapper(116, break_on_hyphens=False, break_long_words=False)
    return '"""' + "\n\n".join(map(wrapper.fill, paragraphs)) + '\n"""'

"""Whatever a server does, its case ends in a finding or an error within the deadline, and the next case runs."""

import asyncio
import gzip
import json

import pytest
from aiohttp import web

from servers import case, chat_reply, model_server, serving, session_for
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.net import http
from turnproof.report.saving import save_report
from turnproof.report.terminal import case_text
from turnproof.results import Run, TargetInfo
from turnproof.run.session import RunOptions

BREAK = "turns: [{user: Break., model: [{say: OK.}]}]"
FINE = BREAK.replace("Break.", "Say OK.")
SSE = {"content-type": "text/event-stream"}


def chunk(text, finish=None):
    choice = {"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": finish}
    body = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}
    return f"data: {json.dumps(body)}\n\n".encode()


WHOLE = chunk("OK.") + chunk("", "stop") + b"data: [DONE]\n\n"


async def no_reply(_):
    await asyncio.sleep(60)


def endless(piece, pause=0.0):
    async def answer(request):
        response = web.StreamResponse(headers=SSE)
        await response.prepare(request)
        while True:
            await response.write(piece)
            await asyncio.sleep(pause)

    return answer


def fixed(body, status=200, **headers):
    async def answer(_):
        return web.Response(body=body, status=status, headers={**SSE, **headers})

    return answer


def reset_after(size):
    async def answer(request):
        head = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
        request.transport.write((head + b"%x\r\n" % len(WHOLE) + WHOLE + b"\r\n")[:size])
        request.transport.close()
        return web.Response()

    return answer


def results_with(broken, *texts, timeout=20):
    def answer(body, request):
        return broken(request) if "Break." in body["messages"][0]["content"] else chat_reply("OK.")

    with (
        serving(model_server(answer)) as url,
        session_for(url, RunOptions(keep_steps=True), timeout=timeout) as session,
    ):
        return [session.run(case(text, f"chat-{'stream' if text is BREAK else 'plain'}-resent")) for text in texts]


@pytest.mark.parametrize(
    ("broken", "rule"),
    [
        pytest.param(no_reply, "wire.deadline", id="no reply"),
        pytest.param(endless(b": ping\n\n", 0.01), "wire.deadline", id="endless pings"),
        pytest.param(endless(b"x" * 65536), "wire.too-large", id="endless line"),
        pytest.param(endless(chunk("x") * 100), "wire.too-large", id="endless events"),
        pytest.param(
            fixed(gzip.compress(b" " * 9_000_000), **{"content-encoding": "gzip"}), "wire.too-large", id="bomb"
        ),
        pytest.param(fixed(b"not gzip", **{"content-encoding": "gzip"}), "wire.connection-broken", id="bad gzip"),
        pytest.param(fixed(WHOLE.replace(b"OK.", b"\xff\xfe")), "wire.not-utf8", id="bad UTF-8"),
        pytest.param(fixed(WHOLE.replace(b'"created": 1', b'"created": NaN')), "wire.not-json", id="NaN"),
        pytest.param(fixed(b"data: " + b"[" * 200_000 + b"\n\n"), "wire.not-json", id="deep JSON"),
        pytest.param(fixed(b"<html><body>Welcome</body></html>"), "wire.not-json", id="HTML"),
        pytest.param(fixed(b"<h1>\x1b[2JBad gateway</h1>", 502), "turn.failed", id="HTML error"),
        pytest.param(fixed(b'{"error": {"message": "\\ud800"}}', 500), "turn.failed", id="lone surrogate"),
        pytest.param(fixed(b""), "stream.no-end", id="empty"),
    ],
)
def test_a_broken_reply_is_a_finding_and_the_run_goes_on(monkeypatch, tmp_path, broken, rule):
    monkeypatch.setattr(http, "MAX_BYTES", 2_000_000)
    first, second = (
        ran.result for ran in results_with(broken, BREAK, FINE, timeout=1 if rule == "wire.deadline" else 20)
    )
    assert (first.outcome, second.outcome) == ("failed", "passed")
    assert rule in {finding.rule for finding in first.findings}
    assert b"\x1b" not in case_text(first).encode()
    save_report(diagnosed(Run(TargetInfo("broken"), "live", (first, second))), tmp_path)
    assert json.loads((tmp_path / "report.json").read_bytes())["cases"]


def test_a_reset_at_any_byte_is_one_finding():
    def answer(body, request):
        return reset_after(size)(request) if "Break." in body["messages"][0]["content"] else chat_reply("OK.")

    with serving(model_server(answer)) as url, session_for(url) as session:
        for size in range(0, len(WHOLE) + 85, 7):
            findings = session.run(case(BREAK, "chat-stream-resent")).result.findings
            assert [finding.rule for finding in findings if finding.level == "must"] == ["wire.connection-broken"], size


def test_a_redirect_is_never_followed():
    followed = []

    async def elsewhere(request, *_):
        followed.append(request)
        return web.Response()

    with serving(elsewhere) as url:
        (ran,) = results_with(fixed(b"", 307, location=url), BREAK)
    assert (ran.result.outcome, followed) == ("failed", [])
    assert "a redirect to" in case_text(ran.result)


def test_a_target_that_hangs_on_case_after_case_ends_the_run():
    ran = results_with(no_reply, BREAK, BREAK, BREAK, FINE, timeout=0.5)
    assert [each.result.outcome for each in ran] == ["failed", "failed", "failed", "error"]
    assert ran[-1].halted == "first"


def test_a_target_that_dies_gives_an_error():
    with serving(model_server(lambda *_: chat_reply("OK."))) as url:
        session = session_for(url)
        assert session.run(case(FINE, "chat-plain-resent")).result.outcome == "passed"
    with session:
        ran = session.run(case(FINE, "chat-plain-resent"))
    assert (ran.result.outcome, ran.halted) == ("error", "first")

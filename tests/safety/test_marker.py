"""An application's own tests under `@pytest.mark.turnproof`, recorded from a mock on loopback."""

import asyncio
import json
import shutil
import socket
import zlib
from types import SimpleNamespace

import pytest
from aiohttp import web

from servers import serving
from support import ROOT, command, files_in
from turnproof.conversation import Call, Message, Result
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.replay import hang_up
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.plugin.marker import offline
from turnproof.protocols.delivery import DEFAULT
from turnproof.scenario.model import Turn

KEYS = {
    "OPENAI_API_KEY": "first-key-8f3a61",
    "ANTHROPIC_API_KEY": "second-key-77c2d0",
    "WEATHER_KEY": "third-key-5e19b4",
}
NO_KEYS = {"OPENAI_API_KEY": "", "ANTHROPIC_API_KEY": ""}


class ShopModel(ScenarioMatcher):
    """As a real model would, it uses the id that a tool has given it."""

    def open_turn(self, protocol, request):
        results = [item.output for item in request.items if isinstance(item, Result)]
        said = Call("1", "refund", "{}") if request.tools else Message("assistant", "Good day.")
        if results:
            refund_id = json.loads(results[0])["refund_id"]
            said = Call("2", "track", json.dumps({"id": refund_id}))
            if len(results) > 1:
                said = Message("assistant", f"Refund {refund_id} is on its way.")
        return self._open(Turn(1, output=(said,)), DEFAULT)

    def note(self, protocol, request, exchange):
        pass


async def gzipped_stream_that_breaks(request):
    response, packer = web.StreamResponse(headers={"content-encoding": "gzip"}), zlib.compressobj(wbits=31)
    await response.prepare(request)
    for part in (b"one", b"two"):
        await response.write(packer.compress(part) + packer.flush(zlib.Z_SYNC_FLUSH))
        await asyncio.sleep(0.3)
    return hang_up(request, response)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    model, state = MockModel(OpenTurns(), ShopModel(())), SimpleNamespace(paths=[], status=200)

    async def handle(request, body, path):
        state.paths.append(path)
        if state.status != 200:
            return web.Response(status=state.status)
        if path == "/breaks":
            return await gzipped_stream_that_breaks(request)
        return await model.handle(request, body, path) if path.startswith("/v1") else web.Response(text=path)

    def run(*arguments, **env):
        state.paths.clear()
        env["SHOP_MODEL"] = url
        return command("pytest", "-q", "-p", "no:cacheprovider", *arguments, cwd=state.folder, env=env).stdout

    state.folder, state.run = tmp_path_factory.mktemp("shop"), run
    state.cassettes = lambda: files_in(state.folder / "cassettes/test_shop")
    shutil.copy(ROOT / "tests/clients/shop_tests.py", state.folder / "test_shop.py")
    with serving(handle) as url:
        printed = run("--cassette-mode=record", **KEYS)
        assert "8 passed" in printed and "turnproof: 7 recorded" in printed, printed
        yield state


def test_a_replay_needs_no_server_and_no_key_and_the_cassettes_hold_none(shop):
    before = shop.cassettes()
    printed = shop.run("-n", "1", **NO_KEYS)
    assert "8 passed" in printed and "turnproof: 7 replayed" in printed, printed
    assert shop.paths == [] and shop.cassettes() == before
    text = b"".join(before.values()).decode()
    assert [key for key in KEYS.values() if key in text or key[::-1] in text] == []


def test_a_change_to_the_application_fails_its_replay(shop):
    printed = shop.run(CHANGES="prompt result stops not-allowed")
    assert "4 failed, 4 passed" in printed and shop.paths == [], printed
    for said in (
        '- user "Refund order 7."\n+ user "Cancel order 7."\nIf the change is meant',
        '"on its way"\n+ result call_',
        "The test never made 2 recorded requests.",
        "must  client.item-altered",
    ):
        assert said in printed


def test_missing_asks_only_for_what_has_changed_and_an_outage_leaves_the_cassette(shop):
    elsewhere = shop.folder / "elsewhere"
    shutil.copytree(shop.folder / "cassettes", elsewhere)
    options, before = (
        ("-k", "edited_history", "--cassette-mode=missing", "--cassette-dir=elsewhere"),
        files_in(elsewhere),
    )
    shop.status = 401
    try:
        printed = shop.run(*options, CHANGES="follow-up")
    finally:
        shop.status = 200
    assert "1 not recorded" in printed and files_in(elsewhere) == before, printed
    printed = shop.run(*options, CHANGES="follow-up")
    assert "1 passed" in printed and "1 recorded" in printed, printed
    assert shop.paths == ["/v1/chat/completions"] and files_in(elsewhere) != before


def test_a_replay_refuses_a_connection_that_no_library_announces(monkeypatch):
    """The listener on loopback stands for another machine."""
    assert offline.is_this_machine("127.0.0.1") and not offline.is_this_machine("model.example")
    monkeypatch.setattr(offline, "is_this_machine", lambda _: False)
    refused = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with offline.offline([], refused), socket.socket() as client, pytest.raises(OSError, match="does not reach"):
            client.connect(listener.getsockname())
        with offline.offline(["127.0.0.1"], refused):
            socket.create_connection(listener.getsockname()).close()
    assert refused == ["127.0.0.1"]

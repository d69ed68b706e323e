"""The calls from a worker of `pytest -n` to the services of the main process."""

import socket
import statistics
import time
from contextlib import closing
from dataclasses import replace
from multiprocessing import AuthenticationError

import pytest

from support import command
from turnproof.run.loop_thread import LoopThread
from turnproof.run.remote import RemoteServices, ServicesServer


class Echo:
    async def echo(self, value):
        return value


@pytest.fixture
def loop_thread():
    with closing(LoopThread()) as running:
        yield running


@pytest.fixture
def server(loop_thread):
    with closing(ServicesServer(Echo(), loop_thread)) as running:
        yield running


def echoed(loop_thread, remote, value):
    async def call():
        return await remote.echo(value)

    return loop_thread.run(call())


def test_workers_run_with_a_temporary_folder_whose_path_is_long(tmp_path):
    folder = tmp_path / ("t" * 120)
    folder.mkdir()
    (tmp_path / "hello.yaml").write_text("turns: [{user: Hello., model: [{say: Hello.}]}]")
    arguments = ["--target=reference", "--target-protocol=chat", "hello.yaml", "-n1"]
    done = command("pytest", *arguments, cwd=tmp_path, env={"TMPDIR": str(folder)})
    assert done.returncode == 0, done.stdout


def test_a_large_call_does_not_wait_for_a_delayed_acknowledgement(loop_thread, server):
    seconds = []
    with closing(RemoteServices(server.address)) as remote:
        for _ in range(50):
            started = time.monotonic()
            assert echoed(loop_thread, remote, b"x" * 20_000) == b"x" * 20_000
            seconds.append(time.monotonic() - started)
    assert statistics.median(seconds) < 0.035  # each such wait takes 40 ms


def test_a_silent_caller_and_one_with_a_wrong_key_keep_no_worker_out(loop_thread, server):
    with socket.create_connection(("127.0.0.1", server.address.port)):
        with (
            closing(RemoteServices(replace(server.address, key=b"wrong"))) as other,
            pytest.raises(AuthenticationError),
        ):
            echoed(loop_thread, other, "hello")
        with closing(RemoteServices(server.address)) as worker:
            assert echoed(loop_thread, worker, "hello") == "hello"

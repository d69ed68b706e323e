"""A run that is interrupted, killed or out of disk leaves old files whole, and no server running."""

import errno
import json
import os
import select
import shlex
import subprocess
import sys

import pytest

from servers import case, session_for
from turnproof.cassette import store
from turnproof.run.session import RunOptions

HELLO = "turns: [{user: Say OK., model: [{say: OK.}]}]"
VARIANT = "chat-plain-resent"


def record(folder, text=HELLO):
    with session_for("reference", RunOptions("record", folder)) as session:
        return session.run(case(text, VARIANT)).result


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_a_full_disk_is_an_error_of_the_case_and_leaves_the_old_cassette(tmp_path, monkeypatch):
    record(tmp_path)
    before = files(tmp_path)
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left on device")))
    result = record(tmp_path, HELLO.replace("OK", "more"))
    assert (result.outcome, files(tmp_path)) == ("error", before)
    assert "No space left on device" in result.reason


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_ctrl_c_in_the_middle_of_a_save_leaves_the_old_cassette(tmp_path, monkeypatch, step):
    record(tmp_path)
    before, probes = files(tmp_path), store.load(tmp_path / "_probes" / "chat.yaml")
    monkeypatch.setattr(step, failing(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        store.save(tmp_path / "example" / f"{VARIANT}.yaml", probes)
    assert files(tmp_path) == before


def test_recording_never_replaces_a_cassette_of_a_newer_format(tmp_path):
    record(tmp_path)
    path = tmp_path / "example" / f"{VARIANT}.yaml"
    path.write_bytes(newer := path.read_bytes().replace(b"format: 1", b"format: 2"))
    result = record(tmp_path)
    assert (result.outcome, path.read_bytes()) == ("error", newer)
    assert "format 2" in result.reason


def test_a_launched_server_and_its_children_do_not_outlive_a_killed_run(tmp_path):
    # The server's child holds a pipe open, which ends only when the child does.
    os.mkfifo(tmp_path / "alive")
    (tmp_path / "server.py").write_text(
        "import os, socket, time\n"
        "asked = socket.create_server(('127.0.0.1', int(os.environ['PORT']))).accept()\n"
        "os.write(1, b'up\\n')\n"
        "time.sleep(60)\n"
    )
    command = f"{shlex.quote(sys.executable)} server.py > alive & wait"
    (tmp_path / "target.yaml").write_text(json.dumps({"start": {"command": command}}))
    (tmp_path / "hello.yaml").write_text(HELLO)
    arguments = [sys.executable, "-m", "pytest", "--target=target.yaml", "hello.yaml"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    alive = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    with subprocess.Popen(arguments, cwd=tmp_path, env={**env, "TMPDIR": str(tmp_path)}) as run:
        try:
            assert read_within(alive, 60) == b"up\n"
        finally:
            run.kill()
    assert read_within(alive, 20) == b""
    os.close(alive)


def read_within(descriptor, seconds):
    return os.read(descriptor, 100) if select.select([descriptor], [], [], seconds)[0] else None

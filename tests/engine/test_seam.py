"""A new engine is its folder and one line, and shares the pool of servers."""

import asyncio
import shutil

from support import ROOT, command, python_path
from turnproof.target.engines.pool import ServerPool
from turnproof.target.model import Route

UPDATE_AND_LOAD = """\
from pathlib import Path
from registry_copies import registry_copies
from turnproof.errors import InputError
from turnproof.target.loading import resolve_target

for path, text in registry_copies(Path.cwd()).items():
    path.write_text(text, encoding="utf-8")
target = resolve_target("one.yaml")
print(target.engine, target.mocked, target.is_started, target.routes[0].name)
try:
    resolve_target("two.yaml")
except InputError as error:
    print(error)
"""
MODEL = "{parser: hermes, tokenizer: a/b}"


def test_a_target_file_can_name_a_new_engine_but_not_two_engines(tmp_path):
    shutil.copytree(ROOT / "harness/turnproof", tmp_path / "harness/turnproof")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    engines = tmp_path / "harness/turnproof/target/engines"
    (engines / "acme").mkdir()
    for file in (engines / "vllm").glob("*.*"):
        text = file.read_text(encoding="utf-8").replace("vllm", "acme")
        (engines / "acme" / file.name).write_text(text, encoding="utf-8")
    listed = (engines / "__init__.py").read_text(encoding="utf-8")
    (engines / "__init__.py").write_text(listed.replace('NAMES = ("vllm",', 'NAMES = ("vllm", "acme",'))

    (tmp_path / "one.yaml").write_text(f"acme: {MODEL}")
    (tmp_path / "two.yaml").write_text(f"routes: {{a: {{vllm: {MODEL}}}, b: {{acme: {MODEL}}}}}")
    (tmp_path / "update_and_load.py").write_text(UPDATE_AND_LOAD)
    env = {"PYTHONPATH": python_path(tmp_path / "harness", ROOT / "scripts")}
    done = command("update_and_load", cwd=tmp_path, env=env)
    assert "acme True True hermes-b" in done.stdout
    assert "a target has one engine, and this has `vllm` and `acme`" in done.stdout


class NotingServers:
    def __init__(self):
        self.events = []

    async def start(self, route):
        self.events.append(f"+{route.name}")
        return f"url of {route.name}"

    async def stop(self, route_name):
        self.events.append(f"-{route_name}")


def test_the_server_that_was_idle_longest_makes_room_and_one_in_use_stays():
    pool = ServerPool(NotingServers())

    async def use(names):
        return [await pool.url_of(Route(name), in_use=["a"]) for name in names]

    assert asyncio.run(use("abcbd")) == [f"url of {name}" for name in "abcbd"]
    assert pool.servers.events == ["+a", "+b", "+c", "-c", "+d"]

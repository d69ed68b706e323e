"""Several cases at once: pytest's options keep their meaning."""

import re
import threading
import time

import pytest

from support import command

SCENARIOS = 12  # each is a plain and a streamed case


class Load:
    """A server that takes a moment for each turn, and knows how many it had at once."""

    def __init__(self, project, answer=lambda caller, load: caller.say()):
        self.now = self.most = 0
        self._answer, self._lock = answer, threading.Lock()
        project.server.answer = self
        for number in range(SCENARIOS):
            project.scenario(f"turns: [{{user: Greet {number}., model: [{{say: Hello.}}]}}]", f"s{number:02}")

    def __call__(self, caller):
        with self._lock:
            self.now += 1
            self.most, load = max(self.most, self.now), self.now
        time.sleep(0.1)
        with self._lock:
            self.now -= 1
        self._answer(caller, load)


def greeted(project):
    return sorted({int(number) for number in re.findall(r"Greet (\d+)", str(project.server.posts))})


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [([], 1, 1), (["--target-concurrency=6"], 6, 6), (["--target-concurrency=3", "-n2"], 4, 6)],
)
def test_the_number_at_once(project, options, least, most):
    load = Load(project)
    assert project.run(*options).returncode == 0
    assert project.outcomes() == ["passed"] * 2 * SCENARIOS
    assert least <= load.most <= most
    assert len(re.findall("Greet", str(project.server.posts))) == 2 * SCENARIOS


def test_only_chosen_cases_are_sent_and_none_begins_after_the_first_failure(project):
    Load(project, lambda caller, _: caller.say(finish="tool_calls" if "Greet 3." in str(caller.body) else "stop"))
    done = project.run("--target-concurrency=2", "-x", "-k", "not s01")
    assert " 1 failed, 4 passed" in f" {done.stdout.splitlines()[-1]}"
    assert greeted(project) in ([0, 2, 3], [0, 2, 3, 4])


def test_a_case_that_a_conftest_skips_is_not_sent_and_last_failed_runs_only_that(project):
    Load(project, lambda caller, _: caller.say(finish="tool_calls" if "Greet 3." in str(caller.body) else "stop"))
    (project.folder / "conftest.py").write_text(
        "def pytest_itemcollected(item):\n    if 's05' in item.name:\n        item.add_marker('skip')\n"
    )
    arguments = ["pytest", "--target=stub.yaml", "--target-concurrency=8", "scenarios"]
    command(*arguments, cwd=project.folder)
    assert greeted(project) == [number for number in range(SCENARIOS) if number != 5]
    project.server.posts.clear()
    command(*arguments, "--lf", cwd=project.folder)
    assert greeted(project) == [3]


def test_a_rate_limit_slows_the_run_down_and_fails_nothing(project):
    loads = []

    def answer(caller, load):
        loads.append(load)
        return caller.fail(429, "Slow down.", retry_after_ms=150) if load > 2 else caller.say()

    Load(project, answer)
    assert project.run("--target-concurrency=8").returncode == 0
    assert project.outcomes() == ["passed"] * 2 * SCENARIOS
    assert max(loads[-6:]) <= 4 < max(loads)


def test_a_server_that_fails_under_load_passes_with_a_should(project):
    Load(
        project, lambda caller, load: caller.fail(500, "Locked.", x_should_retry="false") if load > 1 else caller.say()
    )
    done = project.run("--target-concurrency=4")
    assert project.outcomes() == ["passed"] * 2 * SCENARIOS
    assert "A turn got HTTP 500 while other cases ran" in done.stdout


def test_what_is_recorded_at_once_replays(project):
    Load(project)
    assert project.run("--target-concurrency=8", "--cassette-mode=record").returncode == 0
    project.server.posts.clear()
    assert project.run("--target-concurrency=8", "--cassette-mode=replay").returncode == 0
    assert (project.outcomes(), project.server.posts) == (["passed"] * 2 * SCENARIOS, [])


def test_a_wrong_number_is_refused(project):
    done = project.run("--target-concurrency=0")
    assert (done.returncode, "--target-concurrency cannot be 0" in done.stdout) == (4, True)

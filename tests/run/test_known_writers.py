"""Several runs that write one known-failures file."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from turnproof.report.baseline import Update
from turnproof.report.known import Known, load_known
from turnproof.report.known_file import update_known

CAUSE = "history-item-lost-0123abcd"


def entry(*cases):
    return Known(
        "history.item-lost", cases, "A reason.", subject="call", change="lost", trigger=("result",), cause=CAUSE
    )


def listed(path):
    return sorted(case for each in load_known(path).entries for case in each.cases)


def test_writers_at_the_same_moment_lose_nothing(tmp_path):
    path, together = tmp_path / "known-failures.yaml", Barrier(8)

    def write(number):
        together.wait()
        update_known(path, Update(new=[entry(f"case-{number}", "in-all")]))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(8)))
    assert listed(path) == [*(f"case-{number}" for number in range(8)), "in-all"]
    assert list(tmp_path.iterdir()) == [path]


def test_a_run_takes_out_only_its_own_pattern_when_another_has_moved_the_entries(tmp_path):
    path = tmp_path / "known-failures.yaml"
    update_known(path, Update(new=[entry("first"), entry("second")]))
    old = load_known(path).entries
    update_known(path, Update([(old[0], "first")], [entry("third")]))
    update_known(path, Update([(old[1], "second")]))
    assert listed(path) == ["third"]

"""A few seconds of the fuzz, and what fuzzing has found in the readers."""

import pytest

from robustness.test_stored_formats import CASSETTE, STORED
from support import ROOT, command, python_path
from turnproof.recordings.check import check_paths
from turnproof.wire import Exchange


def test_damaged_input_gives_no_traceback():
    done = command("robustness.fuzz", 4, env={"PYTHONPATH": python_path(ROOT / "tests")})
    assert done.returncode == 0, done.stdout
    assert "'failed'" in done.stdout


@pytest.mark.parametrize("host", ["[", "[localhost]", "a\u2100b"])
def test_a_cassette_with_a_malformed_host_is_judged_all_the_same(tmp_path, host):
    path = tmp_path / "cassette.yaml"
    path.write_bytes((STORED / CASSETTE).read_bytes().replace(b"uri: http://", f"uri: http://{host}".encode()))
    (case,) = check_paths([path]).cases
    assert (case.protocol, case.outcome, case.turns) == ("responses", "passed", 3)


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("https://u:p@[::1]:8/v1/a?b=/c#d", "/v1/a"),
        ("/v1/a?to=http://b/c", "/v1/a"),
        ("http://host?a=/b", ""),
        ("", ""),
    ],
)
def test_the_path_of_a_url(url, path):
    assert Exchange("GET", url).path == path

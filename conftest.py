"""In this repository, a target that has cassettes here is replayed unless a URL or a cassette mode is given."""

from pathlib import Path

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    option, cassettes = config.option, Path(__file__).parent / "cassettes"
    recorded = option.turnproof_target in {folder.name for folder in cassettes.glob("*")}
    if recorded and not (option.turnproof_target_url or option.turnproof_cassette_mode):
        option.turnproof_cassette_mode = "replay"
        option.turnproof_cassette_dir = option.turnproof_cassette_dir or str(cassettes / option.turnproof_target)

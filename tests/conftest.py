"""Tests marked `shared` read a folder beside the checkout. They skip without it, unless CI has seen it there."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"  # not from `support`, which every run here would then import


def pytest_runtest_setup(item):
    if item.get_closest_marker("shared") and not SHARED.is_dir():
        pytest.skip("../shared is absent")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.get_closest_marker("shared") and os.environ.get("TURNPROOF_REQUIRE_SHARED"):
        report.outcome, report.longrepr = "failed", f"../shared is there, and this test skipped: {report.longrepr}"
    return report

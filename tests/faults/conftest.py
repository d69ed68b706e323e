import gc

import pytest


@pytest.fixture(scope="module", autouse=True)
def rare_collections():
    """These tests make many short-lived objects, and a collection walks all of the vendors' SDKs."""
    before = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*before)

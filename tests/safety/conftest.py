import pytest

from safety.stub import project_in


@pytest.fixture
def project(tmp_path):
    with project_in(tmp_path) as made:
        yield made

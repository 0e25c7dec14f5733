import pytest


@pytest.fixture(autouse=True)
def _in_a_new_project(project):
    pass

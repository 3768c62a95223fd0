"""What release 1 stored, exported or put in a link must still show the same to a reader."""

import pytest

from tests.support.reader import go, visit, wipe


@pytest.fixture(scope="session")
def _phone(browser, server):
    with visit(browser, server, reduced_motion="reduce") as page:
        page.goto("game-night/")
        yield page


@pytest.fixture
def phone(_phone):
    """A phone with nothing stored. It keeps its Python, which is slow to start afresh."""
    go(_phone, "game-night/")
    wipe(_phone)
    yield _phone
    faults, _phone.faults[:] = list(_phone.faults), []
    assert faults == []

from collections.abc import Iterator
from pathlib import Path

import pytest

from engine.installation import IN_GUEST, NAME, Installation
from engine.manual import shell


def pytest_runtest_setup(item: pytest.Item) -> None:
    if item.get_closest_marker("in_guest") and not IN_GUEST:
        pytest.skip("would change this machine; docker/test-engine runs it in a guest")


@pytest.fixture(scope="session")
def image() -> Iterator[None]:
    """The first `up` builds it, and the later ones find it."""
    yield
    shell(f"docker image rm --force {NAME}")


@pytest.fixture
def installation(image: None, tmp_path: Path) -> Iterator[Installation]:
    copy = Installation(tmp_path / "checkout")
    yield copy
    copy.remove()

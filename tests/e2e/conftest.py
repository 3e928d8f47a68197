"""Fixtures that start real servers. A server that crashes, or that a sanitizer objects to, fails the test."""

from collections.abc import Iterator
from pathlib import Path

import pytest

pytest.register_assert_rewrite("harness")
pytest_plugins = ["window"]

from harness.server import Server, Servers  # noqa: E402


@pytest.fixture
def servers(tmp_path: Path) -> Iterator[Servers]:
    """For tests that choose the flags: `servers.start("--max-tiles", "100")`."""
    with Servers(tmp_path) as started:
        yield started


@pytest.fixture
def server(servers: Servers) -> Server:
    """A server without rate limits, which a test would reach or not depending on the machine's speed."""
    return servers.start("--no-rate-limits")

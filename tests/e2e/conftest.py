"""Fixtures that start real servers. A server that crashes, or that a sanitizer objects to, fails the test."""

from collections.abc import Iterator
from pathlib import Path

import pytest

pytest.register_assert_rewrite("harness")
pytest_plugins = ["window"]

from harness.postgres import Postgres  # noqa: E402
from harness.server import Server, Servers  # noqa: E402


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    markers = {marker.name for marker in metafunc.definition.iter_markers()}
    if "on_both_engines" in markers and "on_sqlite_only" not in markers and "engine" in metafunc.fixturenames:
        metafunc.parametrize("engine", ["sqlite", "postgres"])


@pytest.fixture
def engine() -> str:
    return "sqlite"


@pytest.fixture(scope="session")
def postgres(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Postgres]:
    with Postgres(tmp_path_factory.mktemp("postgres") / "log") as started:
        yield started


@pytest.fixture
def servers(tmp_path: Path, engine: str, request: pytest.FixtureRequest) -> Iterator[Servers]:
    """For tests that choose the flags: `servers.start("--max-tiles", "100")`."""
    needed = engine == "postgres" or "postgres" in request.fixturenames
    postgres: Postgres | None = request.getfixturevalue("postgres") if needed else None
    with Servers(tmp_path, postgres if engine == "postgres" else None) as started:
        yield started
    if postgres:
        postgres.drop_databases()


@pytest.fixture
def server(servers: Servers) -> Server:
    """A server without rate limits, which a test would reach or not depending on the machine's speed."""
    return servers.start("--no-rate-limits")

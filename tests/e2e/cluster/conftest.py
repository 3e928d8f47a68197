from collections.abc import Iterator
from pathlib import Path

import pytest

from cluster.cluster import Cluster
from harness.postgres import Postgres
from harness.server import Servers


@pytest.fixture
def cluster(postgres: Postgres, servers: Servers) -> Iterator[Cluster]:
    with Cluster(servers, postgres) as started:
        yield started


@pytest.fixture
def fragile_cluster(servers: Servers, tmp_path: Path) -> Iterator[Cluster]:
    """With a PostgreSQL of its own, which the test may stop."""
    with Postgres(tmp_path / "postgres.log") as postgres, Cluster(servers, postgres) as started:
        yield started

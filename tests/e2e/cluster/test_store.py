"""The store's unit tests, on the other engine."""

import subprocess

import pytest

from harness.postgres import Postgres
from harness.programs import BIN, environment


@pytest.mark.heavy
def test_the_stores_own_tests_pass_on_postgres(postgres: Postgres) -> None:
    done = subprocess.run([BIN.parent / "test-bin/store_test", "--gtest_filter=Records.*:Keeping.*:Engine.*"],
                          env=environment({"ISOSWEEP_TEST_DATABASE": postgres.url(postgres.new_database())}),
                          capture_output=True, text=True)
    assert done.returncode == 0 and "Engine." in done.stdout, done.stdout[-4000:]

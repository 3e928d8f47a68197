"""A real PostgreSQL on loopback."""

import contextlib
import itertools
import signal
import subprocess
import tempfile
from pathlib import Path

from harness.programs import LOOPBACK, REPOSITORY, free_port
from harness.waiting import PATIENCE, wait_for


def sql(database: str, statement: str) -> str:
    done = subprocess.run(["psql", "--no-psqlrc", "--tuples-only", "--no-align", "--command", statement, database],
                          capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


class Postgres(contextlib.ExitStack):
    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log = log
        # Outside pytest's folders, which no other user can enter.
        self._folder = self.enter_context(tempfile.TemporaryDirectory(prefix="isosweep-postgres-"))
        self._numbers = itertools.count(1)
        self.port = free_port()
        self.start()
        self.callback(self.stop)

    def url(self, name: str = "postgres", port: int | None = None) -> str:
        return f"postgresql://isosweep@{LOOPBACK}:{port or self.port}/{name}"

    def start(self) -> None:
        # Syncing matters only when the machine itself stops, and takes minutes for all the tests' databases.
        command = [str(REPOSITORY / "tests/postgres"), self._folder, str(self.port), "-c", "fsync=off"]
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(command, stderr=log)

        def answers() -> bool:
            assert self._process.poll() is None, self._log.read_text()
            return subprocess.run(["pg_isready", "--quiet", "--dbname", self.url()]).returncode == 0

        wait_for(answers, "PostgreSQL to answer")

    def stop(self, crash: bool = False) -> None:
        """After a crash, it has only what its write-ahead log holds."""
        self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self._process.wait(PATIENCE)

    def new_database(self) -> str:
        """Returns its name."""
        name = f"test{next(self._numbers)}"
        sql(self.url(), f"CREATE DATABASE {name}")
        return name

    def drop_databases(self) -> None:
        for name in sql(self.url(), "SELECT datname FROM pg_database WHERE datname LIKE 'test%'").split():
            sql(self.url(), f"DROP DATABASE {name} WITH (FORCE)")

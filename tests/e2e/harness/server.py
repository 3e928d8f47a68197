"""Real isosweep-server processes on loopback."""

import contextlib
import csv
import http.client
import json
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from harness import schema
from harness.person import Person
from harness.player import Player, Refused
from harness.postgres import Postgres
from harness.programs import LOOPBACK, SANITIZER_REPORT, environment, free_port, program, run
from harness.schema import Json
from harness.waiting import PATIENCE, wait_for
from harness.websocket import WebSocket


def http_request(port: int, path: str, method: str = "GET",
                 headers: Mapping[str, str] | None = None) -> tuple[int, str]:
    with contextlib.closing(http.client.HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()


def is_healthy(port: int) -> bool:
    try:
        return http_request(port, "/healthz")[0] == 200
    except (OSError, http.client.HTTPException):
        return False


class Server:
    """One data folder and port, and the process that serves them now."""

    process: subprocess.Popen[bytes]

    def __init__(self, folder: Path, flags: Sequence[str], data: Path | None, env: Mapping[str, str] | None,
                 launcher: Sequence[str]) -> None:
        folder.mkdir()
        self.data = data or folder / "data"
        self.port = free_port()
        self.flags = list(flags)
        self._env = environment(env)
        self._launcher = launcher
        self._stdout, self._stderr = folder / "stdout", folder / "stderr"
        self._connections: list[WebSocket] = []
        self.running = False

    def start(self) -> None:
        """Returns once it listens. After `stop` or `kill`, starts again with the same data and port."""
        command = [*self._launcher, program("isosweep-server"), "--host", LOOPBACK, "--port", str(self.port),
                   "--data", str(self.data), *self.flags]
        with self._stdout.open("wb") as stdout, self._stderr.open("ab") as stderr:
            self.process = subprocess.Popen(command, env=self._env, stdin=subprocess.DEVNULL, stdout=stdout,
                                            stderr=stderr)
        self.running = True
        wait_for(lambda: "Friends join at" in self.output() or self.process.poll() is not None, "the server to listen")
        assert self.process.poll() is None, self.log()

    def stop(self) -> None:
        """Sends SIGTERM, and expects a clean exit."""
        self._signal(signal.SIGTERM)
        self._expect_exit(0)

    def kill(self) -> None:
        self._signal(signal.SIGKILL)
        self.expect_killed()

    def expect_killed(self) -> None:
        self._expect_exit(-signal.SIGKILL)

    def restart(self) -> None:
        self.stop()
        self.start()

    def _signal(self, how: signal.Signals) -> None:
        assert self.process.poll() is None, f"the server exited by itself ({self.process.returncode}):\n{self.log()}"
        self.process.send_signal(how)

    def _expect_exit(self, expected_status: int) -> None:
        self.running = False
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        assert status == expected_status and not SANITIZER_REPORT.search(self.log()), self.log()

    def close(self) -> None:
        for connection in self._connections:
            connection.close()
        if self.running:
            self.stop()
        # pytest shows this when the test failed.
        print(self.log()[-4000:])

    def stored(self) -> bytes:
        """All that its database holds."""
        if url := self.database_url():
            return subprocess.run(["pg_dump", url], capture_output=True, check=True).stdout
        return b"".join(file.read_bytes() for file in self.data.iterdir() if file.is_file())

    def database_url(self) -> str | None:
        return self.flags[self.flags.index("--database") + 1] if "--database" in self.flags else None

    def output(self) -> str:
        return self._stdout.read_text()

    def log(self) -> str:
        return self._stderr.read_text(errors="replace")

    def url(self, room: str = "main") -> str:
        return f"ws://{LOOPBACK}:{self.port}/rooms/{room}"

    def connect(self, room: str = "main", headers: Mapping[str, str] | None = None,
                source: str | None = None) -> WebSocket:
        """`source` is another loopback address to come from, such as 127.0.0.2."""
        self._connections.append(WebSocket(self.url(room), headers, source))
        return self._connections[-1]

    def join(self, name: str, room: str = "main", source: str | None = None, **fields: Any) -> Player:
        """`fields` go into the join message, but for view=False, which asks for no tiles."""
        return Player(self.connect(room, source=source), name, **fields)

    def person(self, player: Player | None = None, name: str = "Someone", **fields: Any) -> Person:
        """In the profile room, as that player's device."""
        if player:
            fields["profile"] = player.welcome["profile"]
        return Person(self.connect("@me"), name, **fields)

    def get(self, path: str) -> tuple[int, str]:
        return http_request(self.port, path)

    def rooms(self) -> dict[str, Json]:
        listing = json.loads(self.get("/api/rooms")[1])
        schema.check("room_list", listing)
        return {room["name"]: room for room in listing["rooms"]}

    def metric(self, name: str) -> float:
        samples = dict(line.rsplit(" ", 1) for line in self.get("/metrics")[1].splitlines())
        return float(samples[name])

    def admin(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return run("isosweep-server", "admin", "--data", self.data, *arguments)

    def table(self, *command: str) -> list[dict[str, str]]:
        """The rows that an admin command lists."""
        done = self.admin(*command)
        assert done.returncode == 0, done
        return list(csv.DictReader(done.stdout.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))

    def refusal(self, name: str, room: str = "main", source: str | None = None, **fields: Any) -> Refused:
        """The error that a join gets."""
        try:
            self.join(name, room, source, **fields)
        except Refused as refused:
            return refused
        raise AssertionError(f"{name} got into {room}")

    def turns_away(self, name: str, room: str = "main", source: str | None = None, **fields: Any) -> str:
        return self.refusal(name, room, source, **fields).code


class Servers(contextlib.ExitStack):
    """Starts servers, and at the end stops each and checks how it exited."""

    def __init__(self, folder: Path, postgres: Postgres | None = None) -> None:
        """With `postgres`, each server gets a new database there."""
        super().__init__()
        self._postgres = postgres
        self._folder = folder
        self._count = 0

    def start(self, *flags: str, data: Path | None = None, env: Mapping[str, str] | None = None,
              launcher: Sequence[str] = ()) -> Server:
        """`launcher` is a command that replaces itself with the server, such as prlimit."""
        self._count += 1
        if self._postgres:
            flags = ("--database", self._postgres.url(self._postgres.new_database()), *flags)
        server = Server(self._folder / f"server{self._count}", flags, data, env, launcher)
        self.callback(server.close)
        server.start()
        return server

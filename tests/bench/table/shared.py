"""The rows for servers that share PostgreSQL."""

import contextlib
import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from crowds import teammate_p99_ms
from processes import PATIENCE_SECONDS, REPOSITORY, Fault, Figures, isosweep, load, scratch_folder
from report import Line, Outcome, number
from scale import Scale

sys.path.append(str(REPOSITORY / "tests/e2e"))
from harness.websocket import Closed, Rejected, WebSocket  # noqa: E402

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def postgres_server() -> Iterator[tuple[int, int]]:
    """With its defaults, and so a sync for each commit. Gives its port and pid."""
    port = free_port()
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder, subprocess.Popen(
            [REPOSITORY / "tests/postgres", folder, str(port)], stderr=subprocess.DEVNULL) as process:
        try:
            while subprocess.run(["pg_isready", "--quiet", "--dbname", url_of(port)]).returncode != 0:
                if process.poll() is not None:
                    raise Fault("PostgreSQL did not start")
                time.sleep(0.1)
            yield port, process.pid
        finally:
            process.send_signal(signal.SIGINT)


def url_of(port: int) -> str:
    return f"postgresql://isosweep@{LOOPBACK}:{port}/postgres"


def family_cpu_seconds(pid: int) -> float:
    """Of a process, and of its children that are alive or have ended."""
    def seconds_of(process: str) -> float:
        fields = Path("/proc", process, "stat").read_text().rpartition(")")[2].split()
        return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

    living = 0.0
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        # One that has ended meanwhile is counted with its parent.
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            living += seconds_of(child)
    return living + seconds_of(str(pid))


@contextlib.contextmanager
def distant(port: int) -> Iterator[int]:
    """A port that leads there, with at least 1 ms added to each round trip."""
    def carry(source: socket.socket, sink: socket.socket, delay: float) -> None:
        source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError), sink:
            while data := source.recv(1 << 20):
                time.sleep(delay)
                sink.sendall(data)

    def accept() -> None:
        with contextlib.suppress(OSError):
            while True:
                near, far = listener.accept()[0], socket.create_connection((LOOPBACK, port))
                for arguments in (near, far, 0.001), (far, near, 0):
                    threading.Thread(target=carry, args=arguments, daemon=True).start()

    with socket.create_server((LOOPBACK, 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]


def postgres(scale: Scale) -> Outcome:
    def play(*flags: str) -> Figures:
        with isosweep(flags=flags) as server:
            return load(server, "together", rooms=scale.rooms_of_eight, players=8, warm_up=scale.warm_up,
                        seconds=scale.seconds)

    alone = play()
    with postgres_server() as (port, pid):
        before = family_cpu_seconds(pid)
        near = play("--database", url_of(port))
        spent = family_cpu_seconds(pid) - before
    with postgres_server() as (port, _), distant(port) as far_port:
        far = play("--database", url_of(far_port))
    work = f"{scale.rooms_of_eight} rooms of 8 on PostgreSQL"
    rate = near["moves_sent"] / near["seconds"]
    each = 1000 * spent / (rate * (scale.warm_up + scale.seconds))
    return Outcome([Line(f"{work}{where}: p99 from move to teammate", teammate_p99_ms(figures), "budget", 33, "ms", 1)
                    for where, figures in [("", near), (", 1 ms away", far)]],
                   f"On SQLite it was {number(teammate_p99_ms(alone))} ms. At {rate:.0f} moves a second, PostgreSQL "
                   f"used {number(each)} ms of CPU a move, joins included.")


class Stayer:
    """A player who comes back as the client does: after about 0.25 s, and twice as long each further time."""

    def __init__(self, room: int, creates: bool, ports: list[int]) -> None:
        self._room, self._ports = room, ports
        self._join = {"type": "join", "protocol": 1, "name": "P"}
        self._connection = self._enter({"create": {"layout": ["*.*" + "." * 20] * 20}} if creates else {})

    def _await(self, connection: WebSocket, is_it: Callable[[dict[str, object]], object]) -> dict[str, object]:
        while not is_it(message := json.loads(connection.receive(PATIENCE_SECONDS) or "null")):
            if message["type"] == "error":
                raise Closed(0)
        return dict(message)

    def _enter(self, fields: dict[str, object]) -> WebSocket:
        """Through the server that HAProxy's hash would choose."""
        connection = WebSocket(f"ws://{LOOPBACK}:{self._ports[self._room % len(self._ports)]}/rooms/room-{self._room}")
        connection.send(json.dumps({**self._join, **fields}))
        self._token = self._await(connection, lambda message: message["type"] == "welcome")["token"]
        return connection

    def move(self) -> float:
        """Returns when it was acknowledged."""
        for attempt in range(8):
            try:
                if attempt > 0:
                    self._connection = self._enter({"token": self._token})
                self._connection.send(json.dumps({"type": "reveal", "x": 1, "y": 1, "id": 1}))
                self._await(self._connection, lambda message: message.get("acks"))
                return time.monotonic()
            except (Closed, Rejected, OSError):
                time.sleep(min(0.25 * 2 ** attempt, 8) * random.uniform(0.5, 1))
        raise Fault("a player could not come back")


def seconds_until_all_have_moved(scale: Scale, ports: list[int], kill: Callable[[], None]) -> float:
    rooms = scale.rooms_of_eight
    players = [Stayer(index % rooms, index < rooms, ports) for index in range(rooms * 25 // 3)]
    for player in players:
        player.move()
    killed = time.monotonic()
    with ThreadPoolExecutor(len(players)) as pool:
        kill()
        return max(pool.map(Stayer.move, players)) - killed


def failover(scale: Scale) -> Outcome:
    with postgres_server() as (port, _), contextlib.ExitStack() as doomed, contextlib.ExitStack() as others:
        flags = ["--database", url_of(port)]
        ports = [stack.enter_context(isosweep(flags=flags)).port for stack in (others, others, doomed)]
        first = list(ports)
        ports[:] = first[-1:]

        def kill() -> None:
            doomed.close()
            ports[:] = first[:-1]

        shared = seconds_until_all_have_moved(scale, ports, kill)

    with scratch_folder() as data, contextlib.ExitStack() as running:
        ports = [running.enter_context(isosweep(data)).port]

        def kill_and_restart() -> None:
            running.close()
            ports[:] = [running.enter_context(isosweep(data)).port]

        alone = seconds_until_all_have_moved(scale, ports, kill_and_restart)
    work = f"{scale.rooms_of_eight * 25 // 3} players in {scale.rooms_of_eight} rooms"
    return Outcome([Line(f"{work}: from a kill of their server until the last has moved on another", shared,
                         "budget", 10, "s", 1)],
                   f"On SQLite, with the server started again at once, it took {number(alone)} s.")

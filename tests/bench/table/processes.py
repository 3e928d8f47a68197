"""The programs that the benchmark starts. Every server listens on loopback only."""

import contextlib
import json
import os
import re
import resource
import select
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("ISOSWEEP_BIN", REPOSITORY / "build/bin")).resolve()
PATIENCE_SECONDS = 300

Figures = dict[str, float]


class Fault(Exception):
    """Something went wrong, as opposed to being slow."""


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    baseline: bool


def program(name: str) -> str:
    found = shutil.which(name, path=os.pathsep.join([str(BIN), os.environ["PATH"], "/usr/games"]))
    if not found:
        raise Fault(f"{name} is not in {BIN} or on the PATH; scripts/bench builds and installs what it needs")
    return found


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith("ISOSWEEP_")}
    return {**kept, "NODE_PATH": "/usr/share/nodejs", **(extra or {})}


def run(command: Sequence[str], env: Mapping[str, str] | None = None, keep_output: bool = True) -> str:
    try:
        done = subprocess.run(command, env=environment(env), text=True, timeout=PATIENCE_SECONDS,
                              stdout=subprocess.PIPE if keep_output else subprocess.DEVNULL, stderr=subprocess.PIPE)
    except subprocess.TimeoutExpired as error:
        raise Fault(f"{Path(command[0]).name} took more than {PATIENCE_SECONDS} s") from error
    if done.returncode != 0:
        raise Fault(done.stderr.strip() or f"{Path(command[0]).name} ended with status {done.returncode}")
    return done.stdout or ""


def cpu_seconds(command: Sequence[str]) -> float:
    """In user and kernel mode, over all threads."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, keep_output=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """Beside the build, because /tmp is often memory and saving would cost too little there."""
    with tempfile.TemporaryDirectory(prefix="bench-", dir=BIN.parent) as folder:
        yield Path(folder)


@contextlib.contextmanager
def background(command: Sequence[str], announcement: str) -> Iterator[tuple[int, int]]:
    """Gives the pid, and the number that `announcement` finds in the first line printed. Ends with SIGKILL."""
    name = Path(command[0]).name
    with tempfile.TemporaryFile("w+") as log:
        with subprocess.Popen(command, env=environment(), text=True, stdout=subprocess.PIPE, stderr=log) as process:
            try:
                assert process.stdout
                ready = select.select([process.stdout], [], [], PATIENCE_SECONDS)[0]
                found = re.search(announcement, process.stdout.readline()) if ready else None
                if found:
                    yield process.pid, int(found[1])
                if not found or process.poll() is not None:
                    log.seek(0)
                    raise Fault(f"{name} {'died' if found else 'did not start'}: {log.read()[-2000:].strip()}")
            finally:
                process.kill()


@contextlib.contextmanager
def serving(command: Sequence[str], baseline: bool) -> Iterator[Server]:
    with background(command, r"ws://\S+:(\d+)") as (pid, port):
        yield Server(port, pid, baseline)


@contextlib.contextmanager
def isosweep(data: Path | None = None, flags: Sequence[str] = ()) -> Iterator[Server]:
    """With its defaults, saving included, but for limits that the benchmark's crowds and boards exceed."""
    with scratch_folder() as scratch:
        command = [program("isosweep-server"), "--host", "127.0.0.1", "--port", "0", "--data", str(data or scratch),
                   "--no-rate-limits", "--max-tiles", str(8192 * 8192), "--max-players", "3000",
                   "--max-rooms", "2000", "--max-connections", "6000", *flags]
        with serving(command, baseline=False) as server:
            yield server


@contextlib.contextmanager
def isosweep_with_limits() -> Iterator[Server]:
    with scratch_folder() as data:
        command = [program("isosweep-server"), "--host", "127.0.0.1", "--port", "0", "--data", str(data)]
        with serving(command, baseline=False) as server:
            yield server


def relay() -> contextlib.AbstractContextManager[Server]:
    return serving([program("node"), str(REPOSITORY / "tests/bench/relay/relay.js")], baseline=True)


def bare_server() -> contextlib.AbstractContextManager[Server]:
    return serving([program("isosweep-bare-server")], baseline=True)


@contextlib.contextmanager
def display() -> Iterator[dict[str, str]]:
    """The variables for drawing on an X server of our own."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"]
    with background(command, r"(\d+)") as (_, number):
        yield {"DISPLAY": f":{number}"}


def load_command(server: Server, scenario: str, **options: int) -> list[str]:
    options.update(port=server.port, pid=server.pid, baseline=int(server.baseline))
    flags = [word for name, value in options.items() for word in ("--" + name.replace("_", "-"), str(value))]
    return [program("isosweep-load"), scenario, *flags]


def check_players(figures: Figures) -> None:
    for count, what in [("disagreeing", "players saw a board other than the server's"),
                        ("dropped", "players were dropped"), ("unanswered", "players were left without an answer"),
                        ("moves_skipped", "scheduled moves could not be made"),
                        ("moves_lost", "deliveries of a move to a teammate were missing")]:
        if figures.get(count):
            raise Fault(f"{figures[count]:.0f} {what}")


def error_counts(figures: Figures) -> dict[str, int]:
    return {name.removeprefix("error_"): int(count) for name, count in figures.items() if name.startswith("error_")}


def load(server: Server, scenario: str, **options: int) -> Figures:
    figures: Figures = json.loads(run(load_command(server, scenario, **options)))
    check_players(figures)
    if errors := error_counts(figures):
        raise Fault(f"the server refused requests: {errors}")
    return figures


@contextlib.contextmanager
def returning_player(side: int) -> Iterator[Callable[[Server], Figures]]:
    """Starts the load generator ahead of a server, and gives a function that sends it into the half-played room."""
    def join(server: Server) -> Figures:
        # Every wait in the generator is bounded.
        output, errors = process.communicate(f"{server.port}\n")
        if process.returncode != 0:
            raise Fault(errors.strip() or f"isosweep-load ended with status {process.returncode}")
        figures: Figures = json.loads(output)
        return figures

    with subprocess.Popen([program("isosweep-load"), "return", "--side", str(side)], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert process.stdout
            process.stdout.readline()
            yield join
        finally:
            process.kill()

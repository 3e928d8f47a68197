"""Finding and running the project's programs."""

import contextlib
import os
import random
import re
import shutil
import socket
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pytest

from harness.waiting import PATIENCE

REPOSITORY = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("ISOSWEEP_BIN", REPOSITORY / "build/bin")).resolve()
LOOPBACK = "127.0.0.1"

SANITIZER_REPORT = re.compile(r"(ERROR|WARNING|SUMMARY): \w+Sanitizer|: runtime error: ")


def program(name: str) -> str:
    path = BIN / name
    assert path.exists(), f"{path} is missing: build it, or set ISOSWEEP_BIN"
    return str(path)


def hosting_tool(name: str) -> str:
    """Outside CI these are optional, because installing them starts services."""
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    if not path and not os.environ.get("CI"):
        pytest.skip(f"needs {name}: scripts/install-packages hosting")
    assert path, f"{name} is not installed"
    return path


@contextlib.contextmanager
def in_background(command: Sequence[str | Path], env: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment(env), stdin=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's variables, less any Isosweep settings of whoever runs the tests."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ISOSWEEP_")}
    return {**inherited, **(extra or {})}


def run(name: str, *arguments: str | Path, env: Mapping[str, str] | None = None,
        launcher: Sequence[str] = ()) -> subprocess.CompletedProcess[str]:
    """Runs a program to its end. It may fail, but it may not crash."""
    done = subprocess.run([*launcher, program(name), *arguments], env=environment(env), stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode >= 0 and not SANITIZER_REPORT.search(done.stderr), done
    return done


def refusal(done: subprocess.CompletedProcess[str]) -> str:
    """The one line in which a program explained its failure."""
    assert done.returncode != 0 and len(done.stderr.splitlines()) == 1, done
    return done.stderr.strip()


def free_port() -> int:
    """Below the range that outgoing connections draw from, so it is still free when a server restarts."""
    for port in random.SystemRandom().sample(range(10_000, 32_000), 100):
        with socket.socket() as probe:
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
        return port
    raise AssertionError("found no free port")

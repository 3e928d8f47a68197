"""Finding and running the project's programs."""

import os
import random
import re
import socket
import subprocess
from collections.abc import Mapping
from pathlib import Path

from harness.waiting import PATIENCE

REPOSITORY = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("ISOSWEEP_BIN", REPOSITORY / "build/bin")).resolve()
LOOPBACK = "127.0.0.1"

SANITIZER_REPORT = re.compile(r"(ERROR|WARNING|SUMMARY): \w+Sanitizer|: runtime error: ")


def program(name: str) -> str:
    path = BIN / name
    assert path.exists(), f"{path} is missing: build it, or set ISOSWEEP_BIN"
    return str(path)


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's variables, less any Isosweep settings of whoever runs the tests."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ISOSWEEP_")}
    return {**inherited, **(extra or {})}


def run(name: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    """Runs a program to its end. It may fail, but it may not crash."""
    done = subprocess.run([program(name), *arguments], env=environment(env), stdin=subprocess.DEVNULL,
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

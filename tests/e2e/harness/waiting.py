"""Tests wait for conditions, never for a length of time."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

# Only a failing test waits this long, so it allows for a sanitizer build on a busy machine.
PATIENCE = float(os.environ.get("ISOSWEEP_TEST_PATIENCE", "60"))

Value = TypeVar("Value")


def wait_for(probe: Callable[[], Value | None], what: str, timeout: float = PATIENCE) -> Value:
    """Polls until `probe` returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (value := probe()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return value

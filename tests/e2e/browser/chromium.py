"""Headless Chromium, spoken to in its DevTools protocol over a pair of pipes."""

import contextlib
import json
import os
import select
import shutil
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.waiting import PATIENCE

Json = dict[str, Any]

FLAGS = ["--headless", "--remote-debugging-pipe", "--enable-unsafe-swiftshader", "--mute-audio", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
         "--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class Chromium:
    """It reaches only loopback, where every name that ends in .test also leads."""

    def __init__(self, folder: Path, *flags: str) -> None:
        path = shutil.which("chromium")
        assert path, "needs Chromium: scripts/install-packages browser"
        # It refuses to run as root with its sandbox.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [path, *FLAGS, *as_root, *flags, f"--user-data-dir={folder / 'profile'}", "about:blank"]
        with (folder / "stderr").open("wb") as stderr:
            # It reads descriptor 3 and writes 4.
            self.process = subprocess.Popen(["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", *command],
                                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr, bufsize=0,
                                            env={**os.environ, "HOME": str(folder)}, start_new_session=True)
        self.events: list[Json] = []
        self._unread = b""
        self._calls = 0
        self._unanswered: set[int] = set()
        self._waiting = True

    def call(self, method: str, session: str | None = None, **parameters: Any) -> Json:
        assert self.process.stdin
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": parameters}
        self.process.stdin.write(json.dumps({**request, "sessionId": session} if session else request).encode() + b"\0")
        self._unanswered.add(self._calls)
        return self._await_answers() if self._waiting else {}

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """Within it, calls go out without waiting for their answers."""
        self._waiting = False
        try:
            yield
        finally:
            self._waiting = True
        self._await_answers()

    def _await_answers(self) -> Json:
        """Returns the last."""
        message: Json = {}
        while self._unanswered:
            message = self._receive()
            if "id" in message:
                self._unanswered.discard(message["id"])
                assert "error" not in message, message["error"]
            else:
                self.events.append(message)
        return dict(message["result"])

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()

    def _receive(self) -> Json:
        assert self.process.stdout
        while b"\0" not in self._unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium does not answer"
            more = self.process.stdout.read(1 << 20)
            assert more, "Chromium has ended"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return dict(json.loads(message))

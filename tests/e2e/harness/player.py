"""A player that speaks the public protocol and checks all its traffic against the schema."""

import base64
import itertools
import json
import time
from collections.abc import Callable
from typing import Any

from harness import schema
from harness.replica import Replica
from harness.schema import Json
from harness.waiting import PATIENCE
from harness.websocket import Closed, WebSocket


class Refused(Exception):
    """The server's `error`. Its text starts with the code, for `pytest.raises(Refused, match="^banned")`."""

    def __init__(self, error: Json) -> None:
        super().__init__(f"{error['code']}: {error['message']}")
        self.code: str = error["code"]
        self.message: str = error["message"]
        self.reason: str | None = error.get("reason")


class Player(Replica):
    """The replica moves on only inside `until`, `request` and the like, so it holds still while a test looks at it."""

    def __init__(self, connection: WebSocket, name: str, view: bool = True, **join_fields: object) -> None:
        """Joins, and unless told otherwise views the first 512x512 tiles. Raises Refused."""
        self.connection = connection
        self.received: list[Json] = []
        self.errors: list[Json] = []
        self._ids = itertools.count(1)
        self._pending: dict[int, Json] = {}
        self._answers: dict[int, Json | None] = {}
        join = dict({"type": "join", "protocol": 1, "name": name}, **join_fields)
        connection.send(json.dumps(join, ensure_ascii=False))
        answer = self._receive(PATIENCE)
        assert answer, "timed out waiting for the welcome"
        if answer["type"] == "error":
            raise Refused(answer)
        schema.check("client_message", join)
        super().__init__(answer)
        if view:
            self.request("view", x=0, y=0, width=512, height=512)

    def send(self, kind: str, **fields: object) -> None:
        """Sends a valid message that asks for no answer."""
        message = dict(fields, type=kind)
        schema.check("client_message", message)
        self.connection.send(json.dumps(message, ensure_ascii=False))

    def ask(self, kind: str, **fields: object) -> int:
        """Sends a request, valid or not, and returns its id for `answer`."""
        request = next(self._ids)
        self._pending[request] = {"type": kind, "id": request, **fields}
        self.connection.send(json.dumps(self._pending[request], ensure_ascii=False))
        return request

    def answer(self, request: int) -> None:
        """Waits for the acknowledgement. Raises Refused."""
        self.until(lambda: request in self._answers, f"the answer to {str(self._pending.get(request))[:200]}")
        if error := self._answers[request]:
            raise Refused(error)

    def request(self, kind: str, **fields: object) -> None:
        self.answer(self.ask(kind, **fields))

    def fetch(self, part: str, kind: str, **fields: object) -> Any:
        """That part of the update that acknowledges the request."""
        request = self.ask(kind, **fields)
        self.answer(request)
        return next(message[part] for message in reversed(self.received) if request in message.get("acks", []))

    def refusal(self, kind: str, **fields: object) -> Refused:
        """Sends a request that must be refused."""
        try:
            self.request(kind, **fields)
        except Refused as refused:
            return refused
        raise AssertionError(f"the server accepted {kind} {fields}")

    def sync(self) -> None:
        """Makes a round trip that changes nothing."""
        self.request("follow", player=0)

    def until(self, condition: Callable[[], object], what: str = "a condition", timeout: float = PATIENCE) -> None:
        """Applies messages until the condition holds. Raises Closed."""
        deadline = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < deadline, f"timed out waiting for {what}; the game is {self.game}"
            self._take(0.1)

    def event(self, kind: str, **fields: object) -> Json:
        """Waits for an event with these fields, and returns the latest."""
        self.until(lambda: self.events_of(kind, **fields), f"a {kind} event with {fields}")
        return self.events_of(kind, **fields)[-1]

    def until_phase(self, phase: str) -> None:
        self.until(lambda: self.game["phase"] == phase, f"the phase {phase}")

    def until_rows(self, rows: list[str]) -> None:
        self.until(lambda: self.rows() == rows, f"the board {rows[:20]}")

    def until_all_answered(self) -> None:
        self.sync()
        self.until(lambda: not self._pending, f"the answers to {self._pending}")

    def until_closed(self) -> int:
        """Applies what is left, and returns the close code."""
        try:
            self.until(lambda: False, "the connection to close")
        except Closed as closed:
            return closed.code
        raise AssertionError("unreachable")

    def catch_up(self) -> None:
        """Applies the messages that have arrived already."""
        while self._take(0):
            pass

    def replay(self, **fields: object) -> bytes:
        first = len(self.received)
        self.request("replay", **fields)
        parts = [message for message in self.received[first:] if message["type"] == "replay"]
        data = b""
        for part in parts:
            assert part["offset"] == len(data)
            data += base64.b64decode(part["data"])
        assert parts and len(data) == parts[0]["size"]
        return data

    def leave(self) -> None:
        self.connection.close()

    def _receive(self, timeout: float) -> Json | None:
        text = self.connection.receive(timeout)
        if text is None:
            return None
        message: Json = json.loads(text)
        schema.check("server_message", message)
        self.received.append(message)
        return message

    def _take(self, timeout: float) -> bool:
        message = self._receive(timeout)
        if message and message["type"] == "update":
            self.apply(message)
            for request in message.get("acks", []):
                schema.check("client_message", self._settle(request, None))
        elif message and message["type"] == "error":
            self.errors.append(message)
            if "id" in message:
                self._settle(message["id"], message)
        return message is not None

    def _settle(self, request: int, error: Json | None) -> Json:
        assert request in self._pending, f"request {request} was answered twice, or never made"
        self._answers[request] = error
        return self._pending.pop(request)

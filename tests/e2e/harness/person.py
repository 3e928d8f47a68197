"""A connection to a server's profile room, which checks all its traffic against the schema."""

import base64
import json

from harness import schema
from harness.player import Refused
from harness.schema import Json
from harness.waiting import PATIENCE
from harness.websocket import WebSocket


class Person:
    def __init__(self, connection: WebSocket, name: str, **join_fields: object) -> None:
        """Raises Refused."""
        self.connection = connection
        self.greeting = self.request("join", protocol=1, name=name, **join_fields)

    def request(self, kind: str, **fields: object) -> Json:
        """Returns the reply. Raises Refused."""
        message = dict(fields, type=kind)
        schema.check("client_message", message)
        self.connection.send(json.dumps(message))
        text = self.connection.receive(PATIENCE)
        assert text, f"timed out waiting for the answer to {kind}"
        answer: Json = json.loads(text)
        schema.check("server_message", answer)
        if answer["type"] == "error":
            raise Refused(answer)
        return answer

    def refusal(self, kind: str, **fields: object) -> Refused:
        try:
            self.request(kind, **fields)
        except Refused as refused:
            return refused
        raise AssertionError(f"the server accepted {kind}")

    def replay(self, kind: str, **fields: object) -> str:
        return base64.b64decode(self.request(kind, **fields)["replay"]).decode()

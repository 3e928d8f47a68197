"""Messages that arrive in parts, and the server's own frames in turn with those that its library writes."""

import json
import random
import socket

from wsproto import ConnectionType, WSConnection, events

from harness.boards import WALL
from harness.programs import LOOPBACK
from harness.server import Server
from harness.waiting import PATIENCE


class Wire:
    """Reads only when asked, through a small buffer, so that the server's writes are left half done."""

    def __init__(self, server: Server, room: str) -> None:
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(PATIENCE)
        self.socket.connect((LOOPBACK, server.port))
        self.protocol = WSConnection(ConnectionType.CLIENT)
        self.send(events.Request(LOOPBACK, f"/rooms/{room}"))
        assert isinstance(self.next_event(), events.AcceptConnection)

    def send(self, event: events.Event) -> None:
        self.socket.sendall(self.protocol.send(event))

    def ask(self, kind: str, **fields: object) -> None:
        self.send(events.TextMessage(json.dumps(dict(fields, type=kind))))

    def next_event(self) -> events.Event:
        while (event := next(self.protocol.events(), None)) is None:
            self.protocol.receive_data(self.socket.recv(4096) or None)
        return event


def test_updates_are_binary_only_for_a_client_that_asks(server: Server) -> None:
    ada = server.join("Ada", "den", create={"layout": WALL})
    assert "compact" in ada.welcome["server"]["features"]
    wire = Wire(server, "den")
    with wire.socket:
        wire.ask("join", protocol=1, name="Bo", compact=True)
        assert isinstance(wire.next_event(), events.TextMessage)
        wire.ask("view", x=0, y=0, width=1, height=1)
        ada.until(lambda: len(ada.players) == 2)
        ada.request("flag", x=0, y=0, on=True)
        flag = bytes([0, 0, 1, 1, 1, 0b10000])
        while True:
            event = wire.next_event()
            assert isinstance(event, events.BytesMessage) and event.data[0] == 1
            if flag in event.data:
                break
        wire.ask("no such thing")
        while isinstance(event := wire.next_event(), events.BytesMessage):
            pass
        assert isinstance(event, events.TextMessage) and json.loads(event.data)["code"] == "bad_message"


def test_a_message_is_read_whole_however_it_is_cut(server: Server) -> None:
    ada = server.join("Ada", "den", create={"layout": WALL})
    wire = Wire(server, "den")
    cutter = random.Random(4)
    with wire.socket:
        wire.ask("join", protocol=1, name="Bo")
        # On both sides of each size at which the server's buffer grows.
        for index, size in enumerate([255, 256, 257, 512, 513, 2048, 2049, 60_000, 64]):
            text = json.dumps({"type": "flag", "x": 0, "y": 0, "on": index % 2 == 0})[1:].rjust(size - 1)
            cuts = [0, *sorted(cutter.choices(range(len(text) + 1), k=index % 3 * 2)), len(text)]
            wire.send(events.TextMessage("{", message_finished=False))
            for start, end in zip(cuts, cuts[1:]):
                wire.send(events.Ping())
                wire.send(events.TextMessage(text[start:end], message_finished=False))
            wire.send(events.TextMessage(""))
            ada.until(lambda: ada.game["flags"] == 1 - index % 2)


def test_a_pong_and_a_close_never_land_inside_a_half_written_message(server: Server) -> None:
    ada = server.join("Ada", "large", create={"width": 512, "height": 512, "mines": 60000, "lives": 1,
                                              "no_guess": False})
    ada.request("reveal", x=0, y=0)
    for x in range(512):
        ada.request("reveal", x=x, y=100)
    ada.until_phase("lost")
    wire = Wire(server, "large")
    with wire.socket:
        wire.ask("join", protocol=1, name="Bo")
        wire.ask("view", x=0, y=0, width=512, height=512)
        messages, pongs, pings = [""], 0, 0
        while not isinstance(event := wire.next_event(), events.CloseConnection):
            if isinstance(event, events.Pong):
                pongs += 1
                continue
            assert isinstance(event, events.TextMessage)
            messages[-1] += event.data
            if event.message_finished:
                messages.append("")
            elif len(messages[-1]) > 10_000 and pings < 3:
                pings += 1
                wire.send(events.Ping(b"there?"))
                if pings == 3:
                    wire.send(events.CloseConnection(1000))
        assert event.code == 1000 and pongs == 3 and messages.pop() == ""
        patches = [patch for message in messages for patch in json.loads(message).get("tiles", [])]
        assert sum(len(patch["cells"]) for patch in patches) == 512 * 512

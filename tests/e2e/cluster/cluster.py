"""Servers on one database, each through a link of its own that a test can break."""

import contextlib
from typing import Any

from harness.boards import WALL
from harness.faulty_link import FaultyLink
from harness.player import Player, Refused
from harness.postgres import Postgres
from harness.programs import LOOPBACK, REPOSITORY, free_port, hosting_tool, in_background
from harness.server import Server, Servers, is_healthy
from harness.waiting import wait_for
from harness.websocket import Closed, Rejected, WebSocket

# What a client meets while its room is changing hands, and tries again after.
PASSING = ("shutting_down", "storage_failed", "busy")


def begin(server: Server, room: str) -> Player:
    player = server.join("Ada", room, create={"layout": WALL})
    player.request("reveal", x=0, y=0)
    return player


def try_to_join(port: int, name: str, room: str, **fields: Any) -> Player | None:
    connection = None
    try:
        connection = WebSocket(f"ws://{LOOPBACK}:{port}/rooms/{room}")
        return Player(connection, name, **fields)
    except Refused as refused:
        assert refused.code in PASSING, refused
    except (Rejected, Closed, OSError):
        pass
    if connection:
        connection.close()
    return None


def come_back(server: Server, player: Player) -> Player:
    room, token = player.room["name"], player.welcome["token"]
    return wait_for(lambda: try_to_join(server.port, "Ada", room, token=token), f"room {room} to be had")


class Cluster(contextlib.ExitStack):
    def __init__(self, servers: Servers, postgres: Postgres) -> None:
        super().__init__()
        self._servers = servers
        self.postgres = postgres
        self._name = postgres.new_database()
        self.url = postgres.url(self._name)
        self.links: dict[Server, FaultyLink] = {}

    def add(self, *flags: str) -> Server:
        link = self.enter_context(FaultyLink(self.postgres.port))
        server = self._servers.start("--no-rate-limits", "--database", self.postgres.url(self._name, link.port), *flags)
        self.links[server] = link
        self.callback(server.close)
        return server

    def put_haproxy_in_front(self) -> int:
        """Of three servers, with the configuration of docker/cluster. Returns its port."""
        port = free_port()
        env = {f"SERVER_{number}": f"{LOOPBACK}:{server.port}" for number, server in enumerate(self.links, 1)}
        command = [hosting_tool("haproxy"), "-q", "-db", "-f", str(REPOSITORY / "docker/cluster/haproxy.cfg")]
        self.enter_context(in_background(command, {**env, "LISTEN": f"{LOOPBACK}:{port}"}))
        wait_for(lambda: is_healthy(port), "HAProxy to serve")
        return port

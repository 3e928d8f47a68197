"""Players on other hosts: a network namespace of the guest's, whose packets reach the engine as a stranger's do."""

import contextlib
import ctypes
from typing import Any

from engine.manual import shell
from harness.player import Player
from harness.websocket import WebSocket

IPV4 = [f"203.0.113.{host}" for host in (11, 12, 13, 14)]
# Each has a /64 of its own.
IPV6 = [f"2001:db8:0:{network}::7" for network in (11, 12, 13, 14)]


def set_namespace(descriptor: int) -> None:
    assert ctypes.CDLL(None).setns(descriptor, 0) == 0


class Outside(contextlib.ExitStack):
    def __init__(self, ipv6: bool = True) -> None:
        super().__init__()
        shell("ip netns add outside")
        self.callback(shell, "ip netns delete outside")
        shell("ip link add players type veth peer name host netns outside")
        self.callback(shell, "ip link delete players")
        lines = ["ip address add 203.0.113.1/24 dev players", "ip link set players up",
                 "ip -n outside link set host up"]
        lines += [f"ip -n outside address add {address}/24 dev host" for address in IPV4]
        if ipv6:
            lines += ["ip address add 2001:db8::1/48 dev players nodad"]
            lines += [f"ip -n outside address add {address}/48 dev host nodad" for address in IPV6]
        shell("\n".join(lines))

    def join(self, name: str, source: str, room: str = "main", **fields: Any) -> Player:
        host = "[2001:db8::1]" if ":" in source else "203.0.113.1"
        with open("/proc/thread-self/ns/net") as home, open("/run/netns/outside") as away:
            set_namespace(away.fileno())
            try:
                connection = WebSocket(f"ws://{host}:7420/rooms/{room}", source=source)
            finally:
                set_namespace(home.fileno())
        return Player(connection, name, **fields)

"""Everything at once, in a seeded order: the interleavings that no other test thinks of, for the sanitizers."""

import contextlib
import os
import random
import socket

import pytest

from harness.boards import WALL
from harness.player import Player, Refused
from harness.schema import Json
from harness.server import Server, Servers
from harness.waiting import wait_for
from harness.websocket import Closed

STEPS = int(os.environ.get("ISOSWEEP_TEST_CHURN", "1500"))
ROOMS = ["main", "north", "south", "east"]
SETTINGS: list[Json] = [
    {"layout": WALL, "lives": 1},
    {"layout": WALL, "start": [0, 0]},
    {"width": 9, "height": 9, "mines": 10, "lives": 0},
    {"width": 101, "height": 100, "mines": 900},
    {"width": 300, "height": 300, "mines": 3, "no_guess": False},
]


def random_request(chance: random.Random) -> tuple[str, Json]:
    tile = {"x": chance.randrange(9), "y": chance.randrange(4)}
    someone = {"player": chance.randrange(12)}
    moves: list[tuple[str, Json]] = [("reveal", tile), ("chord", tile), ("flag", {**tile, "on": chance.random() < 0.7})]
    others: list[tuple[str, Json]] = [
        ("hint", tile), ("cursor", tile), ("marker", tile), ("chat", {"text": "hi"}), ("cancel", {}), ("replay", {}),
        ("new_game", {"settings": chance.choice(SETTINGS)}), ("kick", someone), ("hand_over", someone),
        ("view", {**tile, "width": chance.randrange(200), "height": chance.randrange(200)}),
        ("configure", {"listed": chance.random() < 0.5, "freeze_seconds": chance.randrange(2)}),
    ]
    return chance.choice(moves * 4 + others)


def join_somehow(server: Server, present: list[Player], chance: random.Random) -> None:
    room = chance.choice(ROOMS)
    token = chance.choice(present).token if present and chance.random() < 0.5 else ""
    with contextlib.suppress(Refused, Closed):
        creation = {"create": chance.choice(SETTINGS)} if chance.random() < 0.3 else {}
        present.append(server.join("Player", room, None, token=token, **creation))


def is_connected(player: Player) -> bool:
    with contextlib.suppress(Closed):
        player.until_all_answered()
        return True
    return False


@pytest.mark.threaded
def test_every_request_is_answered_and_replicas_agree_amid_churn(servers: Servers) -> None:
    chance = random.Random(STEPS)
    server = servers.start("--no-rate-limits", "--threads", "3")
    present: list[Player] = []
    for step in range(STEPS):
        roll = chance.random()
        if len(present) < 4 or roll < 0.04:
            join_somehow(server, present, chance)
        elif roll < 0.07:
            leaver = present.pop(chance.randrange(len(present)))
            leaver.ask("hint", x=0, y=0)
            with contextlib.suppress(OSError):
                leaver.connection.socket.shutdown(socket.SHUT_RDWR)
        elif roll < 0.075:
            server.admin("close", chance.choice(ROOMS))
        else:
            kind, fields = random_request(chance)
            chance.choice(present).ask(kind, **fields)
        if step % 100 == 0:
            present = list(filter(is_connected, present))

    # Twice, because one player's last request may be to kick another who has just been checked.
    for _ in range(2):
        present = list(filter(is_connected, present))
    assert present
    for player in present:
        player.request("view", x=0, y=0, width=512, height=512)
        witness = server.join("Witness", player.room["name"], spectator=True)

        def agree() -> bool:
            player.sync()
            witness.sync()
            counts = ("id", "phase", "revealed", "flags", "mines_hit")
            return player.rows() == witness.rows() and all(player.game[key] == witness.game[key] for key in counts)

        wait_for(agree, "a late joiner to see the same game")

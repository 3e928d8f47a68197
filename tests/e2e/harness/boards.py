"""Boards for tests, and the rules worked out independently of the server."""

import random
from collections.abc import Iterator

from harness.player import Player
from harness.replica import Tile
from harness.schema import Json

# A wall of mines, so that opening the left side does not win.
WALL = ["..*..",
        "..*..",
        "..*.."]
WALL_OPENED = ["02###",
               "03###",
               "02###"]


def win_wall(player: Player) -> None:
    player.request("reveal", x=0, y=0)
    player.request("reveal", x=4, y=0)
    player.until_phase("won")


def random_layout(chance: random.Random, width: int, height: int, density: float) -> list[str]:
    return ["".join("*" if chance.random() < density else "." for _ in range(width)) for _ in range(height)]


def tiles(rows: list[str], symbols: str) -> list[Tile]:
    return [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols]


def neighbours(rows: list[str], x: int, y: int) -> Iterator[Tile]:
    for ny in range(max(y - 1, 0), min(y + 2, len(rows))):
        for nx in range(max(x - 1, 0), min(x + 2, len(rows[0]))):
            if (nx, ny) != (x, y):
                yield nx, ny


def number(layout: list[str], x: int, y: int) -> str:
    return str(sum(layout[ny][nx] == "*" for nx, ny in neighbours(layout, x, y)))


def win_with_hints(player: Player) -> list[str]:
    """Follows hints to the end of a begun game, and returns each one's advice."""
    advice = []
    while player.game["phase"] == "playing":
        player.events.clear()
        player.request("hint", x=0, y=0)
        hint = player.event("hint")
        advice.append(hint["advice"])
        if hint["advice"] == "mine":
            player.request("flag", x=hint["x"], y=hint["y"], on=True)
        else:
            player.request("reveal", x=hint["x"], y=hint["y"])
    return advice


def win_by_force(player: Player) -> Json:
    """Reveals every covered tile of a board with unlimited lives, and returns the result."""
    for x, y in tiles(player.rows(), "#"):
        if player.cell(x, y) == "#":
            player.request("reveal", x=x, y=y)
    player.until(lambda: player.result, "the result")
    assert player.result
    return player.result

"""Wins without a mine hit or a hint, by reading the layout from the server's database."""

import contextlib
import sqlite3

from harness.player import Player
from harness.schema import Json
from harness.server import Server


def win_cleanly(server: Server, player: Player) -> Json:
    """Returns the result. The board is a small one."""
    player.request("reveal", x=0, y=0)
    with contextlib.closing(sqlite3.connect(f"file:{server.data / 'isosweep.db'}?mode=ro", uri=True)) as database:
        (bitmap,) = database.execute("SELECT bitmap FROM layouts JOIN rooms USING (game) WHERE name = ?",
                                     [player.room["name"]]).fetchone()
    width, height = player.game["width"], player.game["height"]
    for index in range(width * height):
        x, y = index % width, index // width
        if not bitmap[index // 8] & 0x80 >> index % 8 and player.cell(x, y) == "#":
            player.request("reveal", x=x, y=y)
    player.until(lambda: player.result, "the result")
    assert player.result
    return player.result

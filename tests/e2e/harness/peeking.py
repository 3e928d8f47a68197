"""Reads a game's layout from the server's database, and so wins without a mine hit or a hint."""

import contextlib
import sqlite3

from harness.boards import tiles
from harness.player import Player
from harness.postgres import sql
from harness.schema import Json
from harness.server import Server


def layout_of(server: Server, player: Player) -> list[str]:
    """Rows of `*` and `.` for this player's game. The board is a small one, and has its mines."""
    query = f"SELECT bitmap FROM layouts JOIN rooms USING (game) WHERE name = '{player.room['name']}'"
    if url := server.database_url():
        bitmap = bytes.fromhex(sql(url, query).removeprefix("\\x"))
    else:
        with contextlib.closing(sqlite3.connect(f"file:{server.data / 'isosweep.db'}?mode=ro", uri=True)) as database:
            (bitmap,) = database.execute(query).fetchone()
    cells = "".join(f"{byte:08b}" for byte in bitmap).replace("0", ".").replace("1", "*")
    width = player.game["width"]
    return [cells[y * width:(y + 1) * width] for y in range(player.game["height"])]


def win_cleanly(server: Server, player: Player) -> Json:
    """Returns the result."""
    player.request("reveal", x=0, y=0)
    for x, y in tiles(layout_of(server, player), "."):
        if player.cell(x, y) == "#":
            player.request("reveal", x=x, y=y)
    player.until(lambda: player.result, "the result")
    assert player.result
    return player.result

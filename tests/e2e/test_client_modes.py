"""Levels, the daily board, expeditions and races in real windows."""

import contextlib
import datetime
import sqlite3
from pathlib import Path

from board_window import Board
from harness.boards import neighbours, tiles
from harness.player import Player
from harness.replica import Tile
from harness.server import Server
from window import Windows


def mines_of(server: Server, player: Player) -> set[Tile]:
    with contextlib.closing(sqlite3.connect(f"file:{server.data / 'isosweep.db'}?mode=ro", uri=True)) as database:
        (bitmap,) = database.execute("SELECT bitmap FROM layouts JOIN rooms USING (game) WHERE name = ?",
                                     [player.room["name"]]).fetchone()
    width = player.game["width"]
    return {(index % width, index // width) for index in range(width * player.game["height"])
            if bitmap[index // 8] & 0x80 >> index % 8}


def within_reach(rows: list[str]) -> list[Tile]:
    return [(x, y) for x, y in tiles(rows, "#") if any(rows[ny][nx].isdigit() for nx, ny in neighbours(rows, x, y))]


def test_the_daily_board_has_a_streak_and_a_result_to_copy(open_window: Windows, server: Server,
                                                           tmp_path: Path) -> None:
    friend = server.join("Bo", "den", create={"daily": True})
    friend.until_phase("playing")
    day = datetime.datetime.strptime(str(friend.game["daily_date"]), "%Y%m%d")
    history = tmp_path / "data/isosweep/history/history.txt"
    history.parent.mkdir(parents=True)
    history.write_text(f"game 1 0 1 9 9 10 0 9000 15 20 1 0 0 0 1 {day - datetime.timedelta(1):%Y%m%d} 0\n")
    window = open_window(server.url("den"), "--name", "Ada", size=(800, 600), home=tmp_path)
    window.wait_text("#banner", f"Daily {day:%Y-%m-%d}")
    mines = mines_of(server, friend)
    board = Board(window)
    board.wait_rows(friend.rows())
    x, y = next(tile for tile in within_reach(friend.rows()) if tile not in mines)
    board.click(x, y)
    friend.until(lambda: friend.cell(x, y) != "#")
    for x, y in tiles(friend.rows(), "#"):
        if (x, y) not in mines and friend.cell(x, y) == "#":
            friend.request("reveal", x=x, y=y)
    window.wait_text("#daily-summary", "Streak: 2 days")
    window.click("#copy-result")
    title, outcome, streak = window.clipboard().splitlines()
    assert title.startswith(f"Isosweep daily {day:%Y-%m-%d}") and streak == "Streak: 2 days"
    assert outcome.startswith("Cleared in") and outcome.endswith("flawless · 2 players")
    window.close()

    window = open_window(size=(800, 600), home=tmp_path)
    window.wait_text("#daily", "2-day streak")
    assert not window.clipped()
    window.click("#daily")
    window.wait_text("#banner", "Daily 2")
    window.click("#menu")
    window.click("#leave")
    window.click("#solo")
    window.wait_screen("game")
    assert window.scene()["revealed"] == 0

"""Levels, the daily board, expeditions and races in real windows."""

import datetime
import math
from collections.abc import Iterable
from pathlib import Path

import pytest

from board_window import Board, join_board
from harness.boards import WALL, WALL_OPENED, neighbours, tiles
from harness.peeking import layout_of
from harness.player import Player
from harness.programs import LOOPBACK
from harness.replica import Tile
from harness.server import Server
from window import Windows

PHONE = (360, 640)


def within_reach(rows: list[str]) -> list[Tile]:
    return [(x, y) for x, y in tiles(rows, "#") if any(rows[ny][nx].isdigit() for nx, ny in neighbours(rows, x, y))]


def most_central(player: Player, choices: Iterable[Tile]) -> Tile:
    """No panel covers it, whatever the layout."""
    return min(choices, key=lambda tile: math.dist(tile, player.game["start"]))


def open_all_but(player: Player, kept: set[Tile]) -> None:
    """Spreads as far as it can."""
    while front := [tile for tile in within_reach(player.rows()) if tile not in kept]:
        for x, y in front:
            if player.cell(x, y) == "#":
                player.request("reveal", x=x, y=y)


def beside_a_mine(player: Player, mines: set[Tile], columns: range) -> Tile:
    """A covered safe tile that no flood will open, and that nothing else depends on."""
    rows = player.rows()

    def numbered(tile: Tile) -> bool:
        return any(other in mines for other in neighbours(rows, *tile))

    return most_central(player, (
        tile for tile in tiles(rows, "#") if tile not in mines and tile[0] in columns and 3 <= tile[1] < 13
        and all(numbered(other) or other in mines for other in [tile, *neighbours(rows, *tile)])))


def test_the_forms_offer_modes_and_levels_and_again_keeps_them(open_window: Windows, server: Server) -> None:
    window = open_window("--name", "Ada", size=(800, 600))
    window.click("#join")
    window.fill("#address", f"{LOOPBACK}:{server.port}")
    window.key("Return")
    window.click("#create")
    window.type("den")
    window.click("#board-party")
    window.wait_for("#mode-expedition:checked")
    window.click("#board-marathon")
    window.wait_for("#mode-race:disabled")
    window.click("#board-beginner")
    window.click("#mode-race")
    window.wait_text("#lives-reasons", "limit on lives")
    assert window.find("#lives-0:disabled") and window.find("#board-marathon:disabled")
    window.click("#mode-classic")
    window.click("#level-easy")
    window.click("#enter")
    window.wait_screen("game")
    guest = server.join("Bo", "den")
    assert (guest.game["mode"], guest.game["logic"]) == ("classic", "easy")

    window.click("#new")
    window.click("#preset-marathon")
    window.wait_text("#level-reasons", "at most 10,000 tiles")
    assert window.find("#level-hard:disabled") and window.find("#mode-race:disabled")
    window.click("#preset-beginner")
    window.click("#mode-race")
    window.wait_text("#board-reasons", "at most 10,000 tiles")
    assert window.find("#preset-marathon:disabled")
    assert not window.clipped()
    window.click("#start-game")
    window.wait_for("#start-race")
    guest.until(lambda: guest.game["mode"] == "race")
    first = guest.game["id"]
    window.key("F2")
    guest.until(lambda: guest.game["id"] > first)
    assert (guest.game["mode"], guest.game["logic"]) == ("race", "easy")
    window.click("#menu")
    window.click("#leave")
    window.wait_text("#room-den .mode", "Race")


def test_new_game_keeps_each_choice_and_gives_guesses_only_when_asked(open_window: Windows, server: Server) -> None:
    window = join_board(open_window, server, "main", "Ada", size=(1000, 900)).window
    friend = server.join("Bo", spectator=True)
    window.wait_text("#scoreboard", "Bo")
    assert window.text("#player-count") == "1 player"
    window.key("n")
    window.click("#preset-expert")
    window.fill("#new-mines", "240")
    window.wait_text("#new-game .problem", "at most 235 mines")
    assert window.find("#start-game:disabled") and window.find("#mode-expedition:disabled")
    window.click("#no-guess-off")
    window.wait_for("#may-need-guesses")
    window.click("#start-game")
    window.wait_text("#banner", "may need guesses")

    window.key("n")
    window.wait_for("#no-guess-off:checked")
    window.click("#preset-beginner")
    window.click("#mode-expedition")
    window.click("#start-game")
    window.wait_text("#banner", "Spread out")
    window.key("n")
    window.fill("#new-width", "20")
    assert window.find("#mode-expedition:checked") and window.find("#mode-daily:disabled")

    window.click("#mode-race")
    window.click("#mode-daily")
    window.click("#start-game")
    friend.until(lambda: friend.game["mode"] == "race")
    assert friend.game["daily_date"]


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
    mines = set(tiles(layout_of(server, friend), "*"))
    board = Board(window)
    board.wait_rows(friend.rows())
    x, y = most_central(friend, set(within_reach(friend.rows())) - mines)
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


@pytest.mark.heavy
def test_two_windows_clear_the_sectors_of_an_expedition(open_window: Windows, server: Server) -> None:
    scout = server.join("Scout", "isle", create={"mode": "expedition", "width": 32, "height": 16, "mines": 80})
    scout.until(lambda: scout.game["revealed"] > 0)
    mines = set(tiles(layout_of(server, scout), "*"))
    west, east = beside_a_mine(scout, mines, range(3, 13)), beside_a_mine(scout, mines, range(19, 29))
    bo = join_board(open_window, server, "isle", "Bo", size=(1280, 720), language="ko")
    ada = join_board(open_window, server, "isle", "Ada", size=(1280, 720))
    ada.window.wait_text("#banner", "Spread out")
    assert ada.window.text(".figure.sectors") == "Sectors 0 / 2" and not ada.window.find("#lives")
    ada.wait_rows(scout.rows())
    ada.click(*most_central(scout, set(tiles(scout.rows(), "#")) - set(within_reach(scout.rows()))))
    ada.window.wait_text("#notice", "Out of reach")
    x, y = most_central(scout, set(within_reach(scout.rows())) & mines)
    ada.click(x, y, button=3)
    scout.until(lambda: scout.cell(x, y) == "F")

    open_all_but(scout, mines | {west, east})
    for board in (ada, bo):
        board.wait_rows(scout.rows())
    ada.window.close()
    bo.click(*west)
    bo.window.wait_for("#banner.milestone")
    ada = Board(open_window(server.url("isle"), home=ada.window.home))
    ada.window.wait_text("#banner.meanwhile", "The team cleared 1 sector.")
    scout.until(lambda: scout.game["sectors_cleared"] == 1)
    ada.wait_rows(scout.rows())
    ada.click(*east)
    for board in (ada, bo):
        board.window.wait_text("#result-sectors", "2")
        assert board.window.find("#time-lapse") and "Scout 2" in board.window.text("#shares")
        board.window.wait_until(lambda: not board.window.clipped(), "nothing to be clipped")


def test_two_windows_race_to_the_end_and_see_each_others_boards(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "track", create={"mode": "race", "layout": WALL, "start": [0, 0], "lives": 1})
    ada = join_board(open_window, server, "track", "Ada")
    bo = join_board(open_window, server, "track", "Bo", size=PHONE, language="ko")
    owner.request("hand_over", player=owner.event("joined", name="Ada")["player"])
    owner.leave()
    ada.window.wait_text("#team-0", "own Ada Bo")
    ada.window.click("#new-team")
    bo.window.click("#join-team-1")
    ada.window.wait_text("#team-1", "Ada Bo")
    bo.window.wait_for("#race-alone")
    assert not bo.window.find("#start-race") and not ada.window.find("#hint")
    bo.window.wait_until(lambda: not bo.window.clipped(), "nothing to be clipped")
    bo.window.click("#race-alone")
    ada.window.wait_until(lambda: ada.window.text("#team-0").endswith("own Bo"))
    ada.window.click("#start-race")
    for board in (ada, bo):
        board.wait_rows(WALL_OPENED)

    bo.click(2, 1)
    bo.window.wait_for("#race .standing.lost")
    ada.window.wait_text("#standings", "Out")
    assert ada.rows() == WALL_OPENED
    ada.click(4, 0)
    ada.window.wait_text("#race-title", "Won by Ada")
    bo.window.wait_for("#rematch")
    ada.window.wait_until(lambda: not ada.window.clipped() and not bo.window.clipped(), "nothing to be clipped")
    bo.window.click("#race .standing.won")
    bo.wait_rows(ada.rows())
    ada.window.click("#rematch")
    bo.window.wait_for("#await-start")
    bo.window.wait_text("#evening", "Ada (1)")
    for board, ending in ((ada, " 2 1 0 1"), (bo, " 2 1 0 0")):
        history = board.window.data / "history/history.txt"
        board.window.wait_until(history.exists)
        (entry,) = history.read_text().splitlines()[2:]
        assert entry.rsplit(" ", 3)[0].endswith(ending)

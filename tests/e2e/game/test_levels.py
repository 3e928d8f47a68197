"""Levels of logic, and the daily board."""

import pytest

from harness.boards import neighbours, tiles, win_with_hints
from harness.peeking import win_cleanly
from harness.player import Player
from harness.programs import run
from harness.server import Server

BEGINNER = {"width": 9, "height": 9, "mines": 10}


def play_single_numbers(player: Player) -> None:
    """Until the game is over, or no number proves anything by itself."""
    before = None
    while player.game["phase"] == "playing" and (rows := player.rows()) != before:
        before = rows
        for x, y in tiles(rows, "12345678"):
            covered, flagged = ([(i, j) for i, j in neighbours(rows, x, y) if rows[j][i] == cell] for cell in "#F")
            for i, j in covered:
                if len(flagged) == int(rows[y][x]):
                    player.ask("reveal", x=i, y=j)
                elif len(flagged) + len(covered) == int(rows[y][x]):
                    player.ask("flag", x=i, y=j, on=True)
        player.until_all_answered()


@pytest.mark.parametrize("logic", ["easy", "hard"])
def test_single_numbers_clear_an_easy_board_and_hints_a_hard_one(server: Server, logic: str) -> None:
    ada = server.join("Ada", "level", create={"width": 10, "height": 10, "mines": 20, "logic": logic})
    assert ada.game["logic"] == logic and ada.game["mode"] == "classic"
    ada.request("reveal", x=5, y=5)
    play_single_numbers(ada)
    assert ada.game["phase"] == {"easy": "won", "hard": "playing"}[logic]
    assert "guess" not in win_with_hints(ada)
    hints = [event for message in ada.received for event in message.get("events", []) if event["kind"] == "hint"]
    assert logic == "easy" or "combination" in {hint["reason"] for hint in hints}
    assert ada.replay().startswith(b"isosweep-replay 3\n")
    server.restart()
    assert server.join("Bo", "level").game["logic"] == logic


def test_a_level_that_cannot_be_had_is_refused_with_the_reason(server: Server) -> None:
    ada = server.join("Ada")
    for board, cause in [({"width": 101, "height": 100, "mines": 2000, "logic": "hard"}, "10,000"),
                         ({"width": 16, "height": 16, "mines": 1, "logic": "hard"}, "at least 8 mines"),
                         ({"width": 30, "height": 30, "mines": 800, "logic": "easy"}, "800 mines")]:
        refusal = ada.refusal("new_game", settings=board)
        assert refusal.code == "bad_settings" and cause in refusal.message


def test_best_times_are_kept_apart_by_level(server: Server) -> None:
    ada = server.join("Ada", "normal", create=BEGINNER)
    assert [time["team"] for time in win_cleanly(server, ada)["best_times"]] == ["Ada"]
    assert ada.replay().startswith(b"isosweep-replay 3\n")
    easy = win_cleanly(server, server.join("Bo", "easy", create={**BEGINNER, "logic": "easy"}))
    assert easy["preset"] == "beginner" and [time["team"] for time in easy["best_times"]] == ["Bo"]
    assert [row["preset"] for row in server.table("times")] == ["beginner", "beginner-easy"]


def test_the_daily_board_is_that_of_its_date_and_sets_no_best_time(server: Server) -> None:
    ada = server.join("Ada", "today", create={"daily": True})
    date = str(ada.game["daily_date"])
    layout = run("isosweep-cli", "generate", "--daily", f"{date[:4]}-{date[4:6]}-{date[6:]}").stdout.split()
    ada.until_phase("playing")
    assert ada.game["no_guess"] and ada.game["start"] == [len(layout[0]) // 2, len(layout) // 2]
    server.restart()
    ada = server.join("Ada", "today", token=ada.token)
    for x, y in tiles(layout, "."):
        ada.ask("reveal", x=x, y=y)
    ada.until(lambda: ada.result, "the result")
    assert tiles(ada.rows(), "F") == tiles(layout, "*") and ada.game["daily_date"] == int(date)
    assert ada.result and ada.result["won"] and ada.result["unranked"] == "daily" and not ada.result["best_times"]
    assert not server.table("times")

"""The first start, hints that teach, why a mine was hit, and the review."""

import json
from pathlib import Path

from board_window import Board, join_board
from harness.boards import WALL
from harness.programs import run
from harness.server import Server
from learner import take_the_basics
from window import Windows

SMALL = (800, 600)
# It opens on 1-1-2-1-1 along a wall.
ROW = ["*....", ".*.*.", ".....", "....."]
START = {"layout": ROW, "start": [2, 3]}


def test_a_newcomer_learns_the_basics_and_ends_on_a_beginner_board(open_window: Windows) -> None:
    window = open_window(size=SMALL, newcomer=True)
    take_the_basics(window, lambda x, y: Board(window).click(x, y, button=3),
                    ("Left click to open", "Right click to flag", "Left click the number"))
    window.wait_screen("game")
    Board(window).wait_rows(["#" * 9] * 9)
    window.close()

    again = open_window(size=SMALL, home=window.home, newcomer=True)
    again.click("#learn")
    again.wait_for("#lesson-basics.learnt")


def test_an_invited_newcomer_can_skip_to_the_room_and_a_name_asks_nothing(open_window: Windows, server: Server) -> None:
    server.join("Bo", "den", create={"layout": WALL})
    assert open_window("--name", "Ada", size=SMALL, newcomer=True).screen() == "title"
    window = open_window(server.url("den"), size=SMALL, newcomer=True)
    window.click("#new-player")
    window.click("#close-study")
    window.wait_text("#scoreboard", "Bo")


def test_a_hint_shows_where_then_why_guards_its_mine_and_links_its_lesson(open_window: Windows, server: Server) -> None:
    bo = server.join("Bo", "den", create={"layout": ["*.*", "...", "..."], "start": [1, 2]})
    board = join_board(open_window, server, "den", "Ada")
    window = board.window
    board.wait_cell(1, 1, "2")
    board.hover(0, 0)
    window.key("h")
    window.wait_text("#coach-title", "in the frame")
    assert "subject" not in window.scene()
    board.click(0, 0)
    window.wait_text("#coach-title", "Flag it")
    assert (window.scene()["subject"], window.scene()["letters"]) == ([0, 0], 2)
    assert window.text("#coach-lesson") == "The 1-2-1 pattern"
    board.click(0, 0)

    window.click("#coach-lesson")
    window.wait_screen("lesson")
    window.key("Escape")
    window.wait_screen("game")
    bo.sync()
    assert (bo.game["hints"], bo.game["mines_hit"], bo.events_of("left")) == (1, 0, [])


def test_why_counts_a_hint_in_a_game_and_waits_where_hints_are_off(open_window: Windows, server: Server) -> None:
    bo = server.join("Bo", "den", create=START)
    board = join_board(open_window, server, "den", "Ada")
    window = board.window
    board.wait_cell(2, 2, "2")
    board.click(1, 1)
    window.wait_text("#banner", "safe move elsewhere")
    for _ in range(2):
        window.click("#banner-action")
        window.wait_text("#coach-title", "had to be a mine")
        assert window.scene()["rows"][1] == "#####" and window.scene()["subject"] == [1, 1]
        window.key("Escape")
        window.wait_screen("game")
    bo.sync()
    assert bo.game["hints"] == 1 and "safe move" not in window.text("#chat")
    assert bo.refusal("why", x=3, y=1).reason == "no_hint_here"

    bo.request("configure", hints=False)
    window.wait_text("#banner", "once the game is over")
    assert "safe move" not in window.text("#banner") and not window.find("#banner-action")
    assert bo.refusal("why", x=1, y=1).reason == "hints_off"


def test_a_loss_is_explained_reviewed_and_played_again(open_window: Windows, server: Server, tmp_path: Path) -> None:
    bo = server.join("Bo", "den", create={**START, "lives": 1})
    board = join_board(open_window, server, "den", "Ada", size=(1000, 700))
    window = board.window
    board.wait_cell(2, 2, "2")
    board.click(2, 1)
    board.wait_cell(2, 1, "2")
    board.click(3, 1)
    window.click("#why")
    window.wait_text("#coach-title", "had to be a mine")
    assert window.scene()["rows"][1] == "##2##" and window.scene()["subject"] == [3, 1]
    window.click("#odds")
    window.wait_until(lambda: window.scene()["odds"] == 2, "the two tiles that are uncertain")
    window.key("comma")
    window.wait_text("#coach-title", "Proved safe")
    window.click("#summary")
    window.wait_text("#review-guesses", "1")
    advised = window.text(".advised")
    window.click("#marked-moves button")
    board.wait_cell(2, 1, "2")

    window.click("#play-from-here")
    window.wait_screen("practice")
    board.wait_cell(2, 1, "2")
    board.click(4, 1)
    board.wait_cell(4, 1, "1")
    for screen in "replay", "game":
        window.key("Escape")
        window.wait_screen(screen)
    assert board.rows()[1][3] == "*"

    (tmp_path / "lost.isoreplay").write_bytes(bo.replay())
    review = json.loads(run("isosweep-cli", "review", tmp_path / "lost.isoreplay").stdout)
    assert [(move["player"], move["action"], move.get("verdict")) for move in review["moves"]] == [
        (0, "reveal", None), (2, "reveal", "proved"), (2, "reveal", "blunder")]
    assert [(player["name"], player["guesses"], player["bbbv"]) for player in review["players"]] == [("Ada", 1, 1)]
    assert (advised, review["players"][0]["lesson"]) == ("Learn next: Just enough tiles", "all-mines")
    window.close()

    again = open_window(size=SMALL, home=window.home)
    again.click("#history")
    again.click("#games .retry")
    again.wait_screen("practice")
    Board(again).wait_rows(["#####", "#####", "11211", "00000"])


def test_why_leaves_room_around_the_mine_in_a_narrow_window(open_window: Windows, server: Server) -> None:
    layout = [row.ljust(30, ".") for row in (".*", "**", "", "...*", *[""] * 26)]
    bo = server.join("Bo", "den", create={"layout": layout, "start": [20, 20], "lives": 1})
    board = join_board(open_window, server, "den", "Ada", size=(360, 640))
    window = board.window
    bo.request("reveal", x=3, y=3)
    window.click("#why")
    window.wait_text("#coach-title", "mine")
    _, top, _, height = window.wait_for("#coach")["box"]
    above, below = board.point(3, 3)[1] - top - height, window.wait_for("#transport")["box"][1] - board.point(3, 3)[1]
    assert 2 / 3 < above / below < 3 / 2


def test_a_loss_keeps_its_mine_in_sight_and_a_win_can_show_its_numbers(open_window: Windows, server: Server) -> None:
    layout = ["." * 120] * 100 + ["." * 110 + "*" + "." * 9]
    bo = server.join("Bo", "den", create={"layout": layout, "lives": 1})
    window = join_board(open_window, server, "den", "Ada").window
    bo.request("reveal", x=110, y=100)
    left, _, width, _ = window.wait_for("#result")["box"]
    window.wait_until(lambda: window.scene()["detail"] == "blocks", "the camera to come close")
    scene = window.scene()
    assert left + width < scene["origin"][0] + 110 * scene["x_step"][0] + 100 * scene["y_step"][0] < SMALL[0]

    bo.request("new_game", settings={"layout": WALL, "start": [0, 0]})
    bo.until_phase("playing")
    bo.request("reveal", x=4, y=0)
    window.click("#show-numbers")
    window.wait_until(lambda: window.scene()["bare"], "the scenery to go")

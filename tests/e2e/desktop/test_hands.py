"""The gestures, keys and options of a fast player, in a real window."""

import math
import random

from board_window import Board, join_board
from harness.player import Player
from harness.server import Server
from window import Windows

CORNERS = ["*....", ".....", "...*.", "....*", "*.*.*"]


def start(server: Server, open_window: Windows, layout: list[str] = CORNERS) -> tuple[Player, Board]:
    watcher = server.join("Bo", "hands", create={"layout": layout, "lives": 1})
    return watcher, join_board(open_window, server, "hands", "Ada")


def switch_on(board: Board, *options: str) -> None:
    board.window.key("Escape")
    board.window.click("#open-settings")
    for option in options:
        board.window.click(f"#{option}")
    board.window.click("#done")
    if board.window.find("#resume"):
        board.window.click("#resume")


def test_a_flag_lands_on_the_press_and_its_button_goes_on_to_chord(server: Server, open_window: Windows) -> None:
    _, board = start(server, open_window)
    board.click(1, 1)
    board.wait_cell(1, 1, "1")
    origin = board.window.scene()["origin"]
    board.hover(0, 0)
    board.window.press(3)
    board.wait_cell(0, 0, "F")
    board.hover(1, 1)
    board.window.press(1)
    board.window.release(1)
    board.wait_cell(2, 2, "1")
    board.window.release(3)
    assert board.rows()[0][0] == "F" and board.window.scene()["origin"] == origin


def test_a_left_drag_carries_the_press_while_the_board_fits_and_pans_once_it_does_not(server: Server,
                                                                                      open_window: Windows) -> None:
    friend, board = start(server, open_window)
    window = board.window
    origin = window.scene()["origin"]
    window.drag(board.point(0, 0), board.point(2, 2))
    board.wait_rows(["#####", "#####", "##1##", "#####", "#####"])
    assert window.scene()["origin"] == origin

    window.wheel(4)
    origin = window.scene()["origin"]
    window.drag(board.point(2, 1), board.point(1, 2))
    assert window.scene()["origin"] != origin
    board.click(3, 2, button=3)
    friend.until(lambda: friend.cell(3, 2) == "F", "a flag that follows the drag")
    assert friend.game["revealed"] == 1


def test_200_fast_clicks_with_drift_all_land(server: Server, open_window: Windows) -> None:
    # Every safe tile touches a mine, so a click reveals one tile and no more.
    layout = ["..." * 6, ".*." * 6, "..." * 6] * 5
    friend, board = start(server, open_window, layout)
    chance = random.Random(14)
    aimed = chance.sample([(x, y) for x in range(18) for y in range(15)], 200)
    steps: list[str | int] = []
    for x, y in aimed:
        left, top = (round(pixel) for pixel in board.point(x, y))
        angle, drift = chance.uniform(0, math.tau), chance.choice([8, 12, 16])
        button = 3 if layout[y][x] == "*" else 1
        steps += ["mousemove", left, top, "mousedown", button, "mousemove", left + int(drift * math.cos(angle)),
                  top + int(drift * math.sin(angle)), "mouseup", button]
    origin = board.window.scene()["origin"]
    board.window.xdotool(*steps)
    friend.until(lambda: friend.game["revealed"] + friend.game["flags"] == 200, "every click")
    assert {(x, y) for y, row in enumerate(friend.rows()) for x, cell in enumerate(row) if cell != "#"} == set(aimed)
    assert board.window.scene()["origin"] == origin


def test_f2_and_space_on_a_result_start_again_but_f2_asks_in_company(server: Server, open_window: Windows) -> None:
    board = join_board(open_window, server, "main", "Ada")
    window = board.window

    def play_first_click() -> int:
        board.click(8, 8)
        board.wait_cell(8, 8, "012345678")
        return int(window.scene()["game"])

    game = play_first_click()
    window.key("F2")
    window.wait_until(lambda: window.scene()["game"] != game, "a new game at once")
    board.wait_rows(["#" * 16] * 16)

    friend = server.join("Bo")
    game = play_first_click()
    window.key("F2")
    window.click("#confirm")
    window.wait_until(lambda: window.scene()["game"] != game, "a new game after the question")

    friend.request("new_game", settings={"layout": ["*..", "..."], "lives": 1})
    board.wait_rows(["###"] * 2)
    board.click(0, 0)
    window.wait_for("#result")
    window.key("space")
    board.wait_rows(["###"] * 2)
    window.wait_gone("#result")


def test_every_way_to_replace_a_game_asks_if_someone_absent_played_it(server: Server, open_window: Windows) -> None:
    board = join_board(open_window, server, "main", "Ada")
    window = board.window
    friend = server.join("Bo")
    friend.request("reveal", x=8, y=8)
    board.wait_cell(8, 8, "0")
    window.key("F2")
    window.click("#confirm")
    friend.until_phase("ready")
    friend.request("reveal", x=8, y=8)
    game = friend.game["id"]
    friend.leave()
    window.wait_for("#scoreboard .exit")
    for key, *buttons in [["F2"], ["Escape", "#open-set-aside", "#set-aside .resume"], ["n", "#start-game"]]:
        window.key(key)
        for button in buttons:
            window.click(button)
        window.click("#confirmation #cancel")
    assert window.scene()["game"] == game
    window.click("#start-game")
    window.click("#confirm")
    window.wait_gone("#new-game")
    assert window.scene()["game"] != game


def test_a_result_goes_with_its_game_and_comes_back_without_a_key(server: Server, open_window: Windows) -> None:
    friend = server.join("Bo", "den", create={"layout": ["..*."]})
    board = join_board(open_window, server, "den", "Ada", size=(360, 640))
    window = board.window
    for x in (0, 3):
        friend.request("reveal", x=x, y=0)
    window.click("#dismiss-result")
    window.click("#banner.game-won #banner-action")
    window.click("#retry-board")
    board.wait_cell(3, 0, "#")
    assert not window.find("#result")
    window.click("#menu")
    window.click("#open-result")
    window.wait_text("#result-title", "Last game: Board cleared!")


def test_swapped_buttons_flagging_numbers_and_question_marks(server: Server, open_window: Windows) -> None:
    friend, board = start(server, open_window, ["..*..", "..*..", "....*"])
    switch_on(board, "swap_buttons", "number_flags", "question_marks")
    board.click(0, 0, button=3)
    board.wait_cell(1, 0, "2")
    board.click(1, 0, button=3)
    board.wait_rows(["02F##", "02F##", "01###"])

    for cell, marks in [("F", 0), ("#", 1), ("#", 0), ("F", 0)]:
        board.click(4, 2)
        board.wait_cell(4, 2, cell)
        assert board.window.scene()["question_marks"] == marks
        friend.until(lambda: friend.cell(4, 2) == cell, "the same tile for the friend")


def test_a_rebound_key_works_is_listed_and_is_kept(server: Server, open_window: Windows) -> None:
    _, board = start(server, open_window)
    window = board.window
    window.key("F1")
    window.click("#change-keys")
    window.click("#key-flag")
    window.key("Escape")
    window.click("#key-flag")
    window.key("h")
    assert "Hint" in window.text("#keys-news")
    assert (window.text("#key-flag"), window.text("#key-hint")) == ("H", "F")
    assert window.clipped() == []
    window.click("#keys-done")
    window.close()

    again = Board(open_window(server.url("hands"), home=window.home, size=(800, 600)))
    again.window.wait_screen("game")
    again.hover(0, 0)
    again.window.key("h")
    again.wait_cell(0, 0, "F")
    again.window.key("F1")
    assert again.window.text("#keys-hint") == "F"


def test_arrows_move_as_they_point_in_every_turn(server: Server, open_window: Windows) -> None:
    _, board = start(server, open_window)
    window = board.window
    for _ in range(4):
        window.key("e")
        for arrow, way in [("Right", (1, 0)), ("Left", (-1, 0)), ("Up", (0, -1)), ("Down", (0, 1))]:
            board.hover(2.1, 2.1)
            board.hover(2, 2)
            window.key(arrow, arrow)
            moved = [to - at for to, at in zip(board.point(*window.scene()["hovered"]), board.point(2, 2))]
            assert [round(part / math.hypot(*moved), 3) for part in moved] == list(way)

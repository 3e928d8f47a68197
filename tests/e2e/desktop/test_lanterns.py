"""Lanterns in a real window."""

from board_window import join_board
from game.test_lanterns import LANTERNS, edge
from harness.server import Server
from window import Windows


def test_a_player_shows_asks_and_watches_the_game_as_a_teammate_saw_it(server: Server, open_window: Windows) -> None:
    ada = server.join("Ada", "den", create=LANTERNS)
    board = join_board(open_window, server, "den", "Bo")
    window = board.window
    ada.request("reveal", x=0, y=0)
    board.wait_cell(1, 0, "a")
    assert edge(board.rows()) == "a2a1"

    ada.request("ask", x=1, y=1)
    window.wait_text("#banner-title", "Ada asks")
    window.click("#show-number")
    board.click(1, 1)
    window.wait_text("#shown", "1 shown")
    board.hover(1, 3)
    window.key("l")
    ada.until(lambda: edge(ada.rows()) == "1221", "both numbers")
    board.click(1, 2)
    window.wait_text("#banner-title", "You asked Ada")
    ada.until(lambda: ada.game["asks"] == [[2, 1, 2]], "the ask")

    for x, y in (2, 0), (2, 3), (3, 1), (3, 2), (3, 3), (4, 0), (4, 1), (4, 3):
        ada.request("reveal", x=x, y=y)
    window.wait_text("#result-shown", "2 numbers")
    window.click("#watch-replay")
    window.wait_screen("replay")
    window.key("End")
    window.wait_for("#replay-outcome")
    window.click("#previous-move")
    window.wait_until(lambda: board.rows()[3][4] == "#" and edge(board.rows()) == "1221", "every number")
    for name, numbers in ("Ada", "1221"), ("Bo", "a2a1"):
        window.click("#viewer")
        window.wait_text("#viewer", f"As {name}")
        window.wait_until(lambda: edge(board.rows()) == numbers, f"{name}'s numbers")

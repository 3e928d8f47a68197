"""The island in a real window, judged by its pixels."""

import time

from board_window import Board, join_board
from harness.server import Server
from window import Windows

ONE_MINE = ["*" + "." * 11] + ["." * 12] * 11


def is_green(board: Board, x: int, y: int) -> bool:
    """By the mean colour of a patch. The plain floor is grey."""
    across, down = (round(pixel) for pixel in board.point(x, y))
    picture = board.window.home / "picture.bmp"
    board.window.screenshot(picture)
    green = board.window.run("convert", picture, "-crop", f"60x30+{across - 30}+{down - 15}", "-format",
                             "%[fx:255*(mean.g-mean.b)]", "info:")
    return float(green) > 25


def test_a_won_board_blooms_then_rests_and_the_plain_theme_has_none_of_it(server: Server,
                                                                          open_window: Windows) -> None:
    friend = server.join("Bo", "isle", create={"layout": ONE_MINE})
    board = join_board(open_window, server, "isle", "Ada")
    window = board.window
    friend.request("reveal", x=6, y=6)
    window.wait_until(lambda: window.scene()["cleared_in_view"] == 1, "the board to count as cleared")
    window.wait_until(lambda: is_green(board, 3, 9), "life on the board")

    def rests() -> bool:
        frames = window.description()["frames"]
        time.sleep(0.5)
        return bool(window.description()["frames"] == frames)

    window.wait_until(rests, "the window to rest")

    window.click("#menu")
    window.click("#open-settings")
    window.click("#board_theme-plain")
    window.click("#done")
    if window.find("#resume"):
        window.click("#resume")
    window.wait_until(lambda: window.scene()["cleared_in_view"] == 0 and not is_green(board, 3, 9), "the bare floor")
    assert "board_theme = plain" in window.settings_file.read_text()

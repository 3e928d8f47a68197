"""Someone who has never played, on the desktop or in a page."""

from collections.abc import Callable

from board_window import Board
from window import Window


def take_the_basics(window: Window, flag: Callable[[int, int], None], gestures: tuple[str, str, str]) -> None:
    """From the first question to the button that ends them. `gestures` are the words for open, flag and chord."""
    board = Board(window)
    window.click("#new-player")
    drills = [[(4, 1)], [(2, 1)], [(2, 0)], [(1, 1)], [(4, 0), (4, 1), (2, 2), (3, 2), (4, 2)]]
    for step, (clicks, gesture) in enumerate(zip(drills, (0, 1, 0, 2, 0)), 1):
        window.wait_text("#study-caption", f"{step} of 5")
        window.wait_text("#gesture", gestures[gesture])
        for x, y in clicks:
            before = board.rows()
            if gesture == 1:
                flag(x, y)
            else:
                board.click(x, y)
            window.wait_until(lambda: board.rows() != before, f"the move at {x},{y}")
        window.click("#next-drill" if step < len(drills) else "#lesson-done")

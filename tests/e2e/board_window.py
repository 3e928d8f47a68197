"""The board in a real client window: where its tiles are, and what they show."""

from harness.server import Server
from window import Window, Windows


class Board:
    def __init__(self, window: Window) -> None:
        self.window = window

    def rows(self) -> list[str]:
        return list(self.window.scene()["rows"])

    def wait_rows(self, rows: list[str]) -> None:
        self.window.wait_until(lambda: self.rows() == rows, f"the board {rows}")

    def wait_cell(self, x: int, y: int, symbols: str) -> None:
        self.window.wait_until(lambda: self.rows()[y][x] in symbols, f"one of {symbols!r} at {x}, {y}")

    def point(self, x: float, y: float) -> tuple[float, float]:
        """The pixel at this place on the grid, on a block's top unless the tile is revealed."""
        scene = self.window.scene()
        across, down = (scene["origin"][axis] + x * scene["x_step"][axis] + y * scene["y_step"][axis]
                        for axis in (0, 1))
        rows = scene["rows"]
        revealed = round(y) < len(rows) and round(x) < len(rows[0]) and rows[round(y)][round(x)] in "012345678*"
        return across, down - (0 if revealed else scene["lift"])

    def hover(self, x: float, y: float) -> None:
        self.window.move_to(*self.point(x, y))

    def click(self, x: float, y: float, button: int = 1) -> None:
        self.window.click_at(*self.point(x, y), button)


def join_board(open_window: Windows, server: Server, room: str, name: str, size: tuple[int, int] = (800, 600),
               language: str = "en") -> Board:
    window = open_window(server.url(room), "--name", name, size=size, language=language)
    window.wait_screen("game")
    return Board(window)

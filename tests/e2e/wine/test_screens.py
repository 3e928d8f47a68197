"""Every screen has its glyphs and fits. The screenshots stay in pytest's folder."""

from pathlib import Path

import pytest

from board_window import Board
from harness.boards import WALL
from harness.server import Server
from wine.machine import Programs


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_screen(windows: Programs, server: Server, tmp_path: Path, language: str) -> None:
    folder = windows.machine.app_data / "Roaming/Isosweep"
    folder.mkdir()
    (folder / "settings.ini").write_text(f"version = 1\r\nlanguage = {language}\r\n")
    server.join("민수", "den", create={"layout": WALL})
    window = windows.window()

    def look(shown: str) -> None:
        window.wait_for(shown)
        window.screenshot(tmp_path / f"{len(list(tmp_path.glob('*.png'))):02}.png")
        assert window.clipped() == [], shown

    def tour(*steps: tuple[str, str]) -> None:
        for opener, shown in steps:
            window.click(opener)
            look(shown)

    look("#new-player")
    window.pass_welcome()
    look("input")
    window.fill("input", "Ada")
    window.key("Return")
    for steps in [[("#open-settings", "#settings"), ("#change-keys", "overlay button")], [("#join", "#address")],
                  [("#replays", ".empty"), ("#open-replay", "#files .folder")],
                  [("#host", "#room-main"), ("#create", "#create-room")]]:
        tour(*steps)
        window.key(*["Escape"] * len(steps))
    look("#title")

    window.click("#join")
    window.fill("#address", server.url("den"))
    window.key("Return")
    window.wait_screen("game")
    board = Board(window)
    board.click(0, 0)
    board.wait_cell(0, 0, "0")
    for key in ("F1", "Escape", "p"):
        window.key(key)
        look("overlay button")
        window.key("Escape")
    look("#mines")
    board.click(4, 0)
    look("#result")
    tour(("#watch-replay", "#replay-speed"))
    window.close()

    window = windows.window()
    tour(("#history", "#games"))
    window.key("Escape")
    tour(("#solo", "#mines"))
    window.key("n")
    look("overlay button")

"""Hints, results and replays in a real window."""

from board_window import Board, join_board
from harness.server import Server
from window import Windows

LAYOUT = ["....*",
          ".....",
          "...*.",
          "....."]


def test_a_hinted_game_is_finished_watched_and_saved(server: Server, open_window: Windows) -> None:
    friend = server.join("Bo", "lesson", create={"layout": LAYOUT, "lives": 1})
    board = join_board(open_window, server, "lesson", "Ada")
    window = board.window
    board.click(0, 0)
    board.wait_cell(0, 3, "0")
    opening = board.rows()

    window.click("#hint")
    window.wait_for("#coach.hint")
    window.key("h")
    window.wait_for("#argument .letter")
    assert window.text("#coach-title") in ("Open it", "Flag it")
    for x, y in [(3, 3), (4, 3), (4, 2), (4, 1)]:
        board.click(x, y)
        board.wait_cell(x, y, "12")
    window.wait_text("#result", "Board cleared!")
    assert window.text("#result-hints") == "1"
    time, ending = window.text("#result-time"), board.rows()

    window.click("#watch-replay")
    window.wait_screen("replay")
    window.wait_text("#replay-outcome", f"Cleared in {time}")
    assert board.rows() == ending
    window.key("Home")
    board.wait_rows(opening)
    window.key("Up", "Up", "space")
    assert window.text("#replay-speed") == "4×"
    board.wait_rows(ending)

    window.key("Escape")
    window.wait_screen("game")
    friend.sync()
    assert not friend.events_of("left")
    window.click("#save-replay")
    window.wait_text("#notice", "saved")
    (file,) = (window.data / "replays").iterdir()
    assert file.read_bytes() == friend.replay()

    later = open_window("--replay", file, size=(800, 600))
    later.wait_screen("replay")
    later.key("End")
    Board(later).wait_rows(ending)
    assert later.clipped() == []

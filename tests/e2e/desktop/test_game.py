"""Games played in real windows, by mouse and keyboard, on a real server."""

from pathlib import Path

import pytest

from board_window import Board, join_board
from harness.server import Server, Servers
from window import Windows

# A wall of mines keeps each side from opening the other.
TWO_SIDES = ["...*...",
             "...*...",
             "...*...",
             "*..*..."]
# Every safe tile touches a mine, so a click reveals one tile and no more.
NO_OPENINGS = ["........", ".*..*..*", "........"] * 2


def revealed(board: Board) -> set[tuple[int, int]]:
    return {(x, y) for y, row in enumerate(board.rows()) for x, cell in enumerate(row) if cell.isdigit()}


def test_two_windows_clear_one_board_by_mouse(server: Server, open_window: Windows) -> None:
    host = server.join("Host", "pair", create={"layout": TWO_SIDES, "lives": 1})
    ada = join_board(open_window, server, "pair", "Ada")
    bo = join_board(open_window, server, "pair", "Bo")
    assert "Isosweep" in ada.window.title()

    ada.click(0, 0)
    bo.wait_rows(["002####", "003####", "113####", "#######"])
    bo.click(0, 3, button=3)
    ada.wait_cell(0, 3, "F")
    assert ada.window.text("#mines") == "4"
    ada.click(0, 2)
    bo.wait_cell(1, 3, "1")
    bo.click(1, 3, button=2)
    ada.wait_cell(2, 3, "2")
    bo.click(6, 1)

    for board in (ada, bo):
        board.wait_rows(["002F200", "003F300", "113F300", "F12F200"])
        board.window.wait_text("#result", "Board cleared!")
        assert "Ada" in board.window.text("#shares") and "Bo" in board.window.text("#shares")

    host.until_phase("won")
    host.request("new_game", settings={"width": 3, "height": 2, "mines": 1})
    ada.wait_rows(["###", "###"])
    ada.window.wait_gone("#result")


def test_clicks_hit_corners_after_resizing_zooming_panning_and_turning(server: Server, open_window: Windows) -> None:
    host = server.join("Host", "aim", create={"layout": NO_OPENINGS})
    board = join_board(open_window, server, "aim", "Ada")
    window = board.window
    window.resize(700, 900)
    board.hover(3, 2)
    window.wheel(2)
    before = window.scene()["origin"]
    window.drag(board.point(3, 2), board.point(3.9, 2.3), button=2)
    assert window.scene()["origin"] != before

    aimed: set[tuple[int, int]] = set()
    for (x, y), (dx, dy), key in [((3, 2), (-0.45, -0.45), "e"), ((4, 2), (0.45, 0.45), "e"),
                                  ((3, 3), (0.45, -0.45), "t"), ((4, 3), (-0.45, 0.45), "q")]:
        board.hover(x + dx, y + dy)
        window.wait_until(lambda: window.scene().get("hovered") == [x, y], f"the hover mark on {x}, {y}")
        board.click(x + dx, y + dy)
        board.wait_cell(x, y, "12345678")
        aimed.add((x, y))
        assert revealed(board) == aimed
        steps = window.scene()["x_step"]
        window.key(key)
        window.wait_until(lambda: window.scene()["x_step"] != steps, "the view to change")
    host.until(lambda: host.game["revealed"] == len(aimed), "the same count on the server")


def test_both_buttons_chord_and_a_loss_shows_its_cause(server: Server, open_window: Windows) -> None:
    server.join("Host", "chord", create={"layout": ["*..", "..."], "lives": 1})
    board = join_board(open_window, server, "chord", "Ada")
    board.click(1, 1)
    board.wait_cell(1, 1, "1")
    board.click(0, 1, button=3)
    board.wait_cell(0, 1, "F")
    board.hover(1, 1)
    board.window.press(3)
    board.window.press(1)
    board.window.release(3)
    board.window.release(1)
    board.wait_rows(["*10", "x10"])
    board.window.wait_text("#result", "Out of lives")
    assert "Ada hit a mine at 0, 0" in board.window.text("#chat")


def test_a_game_is_joined_and_won_by_keyboard_alone(server: Server, open_window: Windows) -> None:
    host = server.join("Host", "keys", create={"layout": TWO_SIDES, "lives": 1})
    window = open_window("--name", "Ada", size=(800, 600))
    window.wait_for("#join:focus")
    window.key("Return")
    window.wait_for("#address:focus")
    window.type(server.url("keys"))
    window.key("Return")
    window.wait_screen("game")
    board = Board(window)

    window.key("t", "Up", "shift+Up", "shift+Left", "space")
    board.wait_cell(0, 2, "1")
    window.key("shift+Down", "f", "Up", "space")
    board.wait_cell(1, 3, "1")
    window.key("Down", "Right", "space", "shift+Right", "space")
    window.wait_text("#result", "Board cleared!")
    host.until_phase("won")

    window.key("n")
    window.wait_for("#start-game:focus")
    window.key("Return")
    window.wait_gone("#new-game")
    board.wait_rows(["#######"] * 4)


def test_korean_chat_markers_and_following(server: Server, open_window: Windows) -> None:
    friend = server.join("민준", "talk", create={"width": 60, "height": 60, "mines": 500, "no_guess": False})
    board = join_board(open_window, server, "talk", "서연", language="ko")
    window = board.window

    window.key("Return")
    window.type("ê한글")
    window.key("BackSpace", "Return")
    assert friend.event("chat")["text"] == "ê한"
    friend.request("chat", text="왼쪽은 내가 할게")
    window.wait_text("#chat", "왼쪽은 내가 할게")
    assert window.clipped() == []

    board.click(30, 30)
    window.wait_until(lambda: window.scene()["detail"] == "blocks", "a click from afar to zoom in")
    board.hover(31, 29)
    window.key("m")
    marker = friend.event("marker")
    assert (marker["x"], marker["y"], friend.game["phase"]) == (31, 29, "ready")

    friend.send("cursor", x=50, y=8)
    row = next(row for row in window.find_all("#scoreboard .score") if "민준" in row.text())
    window.click_at(row["box"][0] + 20, row["box"][1] + 8)
    window.wait_until(lambda: window.scene()["centre"] == [50, 8], "the camera to follow")


def test_the_window_rides_out_a_server_restart(server: Server, open_window: Windows) -> None:
    server.join("Host", "again", create={"layout": TWO_SIDES})
    board = join_board(open_window, server, "again", "Ada")
    board.click(0, 0)
    board.wait_cell(0, 2, "1")
    rows = board.rows()

    server.kill()
    board.window.wait_text("#banner", "Reconnecting")
    assert board.rows() == rows
    server.start()
    board.window.wait_gone("#banner")
    board.wait_rows(rows)
    board.click(6, 0)
    board.window.wait_text("#scoreboard", "Ada 21")


def test_the_host_starts_games_sets_options_and_kicks(servers: Servers, open_window: Windows, tmp_path: Path) -> None:
    server = servers.start("--no-rate-limits", "--max-tiles", "5000")
    board = join_board(open_window, server, "main", "Ada")
    window = board.window
    guest = server.join("Bo")

    window.click("#new")
    window.click("#preset-party")
    assert not window.find("#preset-marathon")
    window.fill("#new-mines", "4096")
    window.click("#start-game")
    window.wait_text("#new-game .problem", "4,095 mines")
    file = tmp_path / "my board.txt"
    file.write_text("\r\n".join(TWO_SIDES))
    window.fill("#new-file", str(file))
    window.key("Return")
    board.wait_rows(["#######"] * 4)

    window.click("#menu")
    window.click("#freeze-30")
    window.click("#resume")
    board.click(3, 0)
    window.wait_text("#banner", "frozen")
    assert window.text("#lives") == "2"

    window.click("#players")
    window.click("#player-list .kick")
    window.click("#confirm")
    guest.until_closed()
    assert guest.errors[-1]["code"] == "kicked"


@pytest.mark.heavy
def test_a_huge_board_is_played_from_the_overview_and_the_minimap(servers: Servers, open_window: Windows) -> None:
    server = servers.start("--no-rate-limits", "--max-tiles", "67108864")
    host = server.join("Host", "huge", view=False,
                       create={"width": 8192, "height": 8192, "mines": 1000, "lives": 0, "no_guess": False})
    host.until(lambda: host.game["phase"] != "generating", "the board")
    board = join_board(open_window, server, "huge", "Ada")
    window = board.window
    assert window.scene()["detail"] == "overview"
    board.click(4000, 4000)
    window.wait_until(lambda: window.scene()["detail"] == "blocks", "a click from afar to zoom in")

    left, top, width, height = window.wait_for("#minimap")["box"]
    window.click_at(left + width * 0.8, top + height / 2)
    x, y = (round(coordinate) for coordinate in window.scene()["centre"])
    assert x > 6000 and y < 2200
    host.request("view", x=x, y=y, width=1, height=1)
    board.click(x, y, button=3)
    host.until(lambda: host.cell(x, y) == "F", "the flag")

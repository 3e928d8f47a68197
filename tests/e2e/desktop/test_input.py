"""Each click and key does what the player meant, in a real window."""

import time

import pytest

from board_window import Board, join_board
from harness.player import Player
from harness.server import Server
from window import Window, Windows

LAYOUT = ["*....", ".....", "...*.", "....*", "*.*.*"]
# X's codes for the keys in these places of a US keyboard, and on the keypad.
CODES = {"w": 25, "a": 38, "e": 26, "f": 41, "]": 35, "/": 61, "=": 21, "-": 20, "6": 15, "q": 24,
         "pad+": 86, "pad-": 82, "pad0": 90, "pad6": 85, "NumLock": 77}


def start(server: Server, open_window: Windows) -> tuple[Player, Board]:
    friend = server.join("Bo", "team", create={"layout": LAYOUT, "lives": 1})
    return friend, join_board(open_window, server, "team", "Ada")


def settle(friend: Player, board: Board) -> None:
    """Returns once the friend has seen whatever the window has sent so far."""
    board.click(4, 4, button=3)
    friend.until(lambda: friend.cell(4, 4) == "F", "a flag that follows it")


def press(window: Window, *places: str) -> None:
    window.key(*(str(CODES[place]) for place in places))


def test_a_teammate_cannot_change_what_a_press_means(server: Server, open_window: Windows) -> None:
    friend, board = start(server, open_window)
    board.hover(0, 0)
    board.window.press(1)
    friend.request("flag", x=0, y=0, on=True)
    board.wait_cell(0, 0, "F")
    board.window.release(1)

    # With one flag beside it, a chord on this 1 would open its neighbours.
    board.hover(1, 1)
    board.window.press(1)
    friend.request("reveal", x=1, y=1)
    board.wait_cell(1, 1, "1")
    board.window.release(1)
    settle(friend, board)
    assert (friend.cell(0, 0), friend.game["revealed"]) == ("F", 1)


def test_a_teammates_flag_is_lifted_only_once_it_is_no_longer_new(server: Server, open_window: Windows) -> None:
    friend, board = start(server, open_window)
    board.hover(0, 0)
    began = time.monotonic()
    friend.request("flag", x=0, y=0, on=True)
    board.wait_cell(0, 0, "F")
    board.window.press(3)
    in_time = time.monotonic() - began < 1
    board.window.release(3)
    settle(friend, board)
    if not in_time:
        pytest.skip("the machine is too busy to click within a second")
    assert friend.cell(0, 0) == "F"

    def lifted() -> bool:
        board.click(0, 0, button=3)
        friend.sync()
        return friend.cell(0, 0) == "#"

    board.window.wait_until(lifted, "a later click to lift the flag")


def test_a_new_game_or_a_reconnection_calls_a_press_off(server: Server, open_window: Windows) -> None:
    friend, board = start(server, open_window)
    game = board.window.scene()["game"]
    board.hover(1, 1)
    board.window.press(1)
    friend.request("new_game", settings={"layout": LAYOUT, "lives": 1})
    board.window.wait_until(lambda: board.window.scene()["game"] != game, "the new game")
    board.window.release(1)

    board.window.press(1)
    server.kill()
    board.window.wait_text("#banner", "Reconnecting")
    server.start()
    board.window.wait_text("#banner", "Click any tile")
    board.window.release(1)
    friend = server.join("Cy", "team")
    settle(friend, board)
    assert friend.game["revealed"] == 0


def test_a_click_goes_by_the_keys_held_as_the_button_went_down(server: Server, open_window: Windows) -> None:
    friend, board = start(server, open_window)
    window = board.window
    root = window.run("xwininfo", "-root").split("Window id: ")[1].split()[0]

    # Ctrl goes down while another window has the keyboard, and comes up before the button does.
    board.hover(0, 0)
    window.xdotool("windowfocus", root, "keydown", "ctrl", "windowfocus", "--sync", window.id)
    window.xdotool("mousedown", 1, "keyup", "ctrl", "mouseup", 1)
    assert friend.event("marker")["x"] == 0

    board.hover(1, 1)
    window.xdotool("keydown", "ctrl", "windowfocus", root, "keyup", "ctrl", "windowfocus", "--sync", window.id)
    window.xdotool("mousedown", 1, "keydown", "ctrl", "mouseup", 1, "keyup", "ctrl")
    board.wait_cell(1, 1, "1")
    assert board.rows()[0][0] == "#"


def test_a_drifting_click_counts_for_the_pressed_tile(server: Server, open_window: Windows) -> None:
    _, board = start(server, open_window)
    origin = board.window.scene()["origin"]
    board.window.drag(board.point(0.7, 1.3), board.point(1.3, 0.7))
    board.wait_cell(1, 1, "1")
    x, y = board.point(2.45, 2)
    board.window.drag((x, y), (x + 14, y + 7))
    board.wait_rows(["#####", "#1###", "##1##", "#####", "#####"])
    assert board.window.scene()["origin"] == origin


def test_a_double_click_from_afar_only_zooms(server: Server, open_window: Windows) -> None:
    friend = server.join("Bo", "far", view=False,
                         create={"width": 1024, "height": 1024, "mines": 200_000, "no_guess": False})
    friend.until(lambda: friend.game["phase"] != "generating", "the board")
    window = join_board(open_window, server, "far", "Ada").window
    window.key("Home")
    window.move_to(380, 280)
    window.xdotool("click", "--repeat", 2, "--delay", 60, 1)
    window.wait_until(lambda: window.description()["button_events"] == 4, "both clicks")
    assert window.scene()["detail"] == "blocks"
    # Moves are made in order, so a reveal would come before this flag.
    window.click_at(460, 320, button=3)
    friend.until(lambda: friend.game["flags"] == 1 or friend.game["phase"] != "ready", "the flag")
    assert (friend.game["flags"], friend.game["revealed"], friend.game["mines_hit"]) == (1, 0, 0)


@pytest.mark.parametrize(("layout", "closer", "farther", "labels"), [
    ("de", "]", "/", ["W A S D", "Q E", "F"]),
    ("fr", "=", "6", ["Z Q S D", "A E", "F"]),
    ("ru", "=", "-", ["Ц Ф Ы В", "Й У", "А"]),
])
def test_keys_work_on_other_layouts(server: Server, open_window: Windows, layout: str, closer: str, farther: str,
                                    labels: list[str]) -> None:
    _, board = start(server, open_window)
    window = board.window
    window.run("setxkbmap", layout)
    board.hover(0, 0)
    press(window, "f")
    board.wait_cell(0, 0, "F")

    zoom = window.scene()["zoom"]
    press(window, closer)
    assert window.scene()["zoom"] > zoom
    zoom = window.scene()["zoom"]
    press(window, farther)
    assert window.scene()["zoom"] < zoom
    for place, axis in (("w", 1), ("a", 0)):
        before = window.scene()["origin"][axis]
        press(window, place)
        assert window.scene()["origin"][axis] > before and window.scene()["turns"] == 0
    press(window, "q")
    assert window.scene()["turns"] == 3

    window.key("F1")
    assert [window.text(f"#keys-{name}").split(" · ")[-1] for name in ("pan", "turn", "flag")] == labels
    assert window.clipped() == []


def test_the_keypad_works_with_and_without_num_lock(server: Server, open_window: Windows) -> None:
    _, board = start(server, open_window)
    window = board.window
    fitted = window.scene()["zoom"]
    board.hover(1, 1)
    for tile in ([2, 1], [2, 0]):
        press(window, "pad6")
        assert window.scene()["hovered"] == tile
        press(window, "pad+")
        assert window.scene()["zoom"] > fitted
        press(window, "pad0")
        assert window.scene()["zoom"] == fitted
        press(window, "NumLock")


def test_dead_keys_and_other_scripts_type_into_chat(server: Server, open_window: Windows) -> None:
    friend, board = start(server, open_window)
    window = board.window
    window.run("setxkbmap", "de")
    window.key("Return")
    window.xdotool("key", CODES["="], CODES["e"])
    window.wait_until(lambda: window.wait_for("#chat input")["value"] == "é", "the accented letter")
    window.run("setxkbmap", "ru")
    press(window, "f")
    window.key("Return")
    assert friend.event("chat")["text"] == "éа"

"""What a player is told, and no longer told, as things happen around them."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from board_window import Board, join_board
from harness.faulty_link import FaultyLink
from harness.player import Player
from harness.programs import LOOPBACK
from harness.server import Server
from harness.websocket import WebSocket
from window import Windows

SMALL = (800, 600)
FIELD = ["*....", ".....", "...*.", "....*", "*.*.*"]


@pytest.fixture
def link(server: Server) -> Iterator[FaultyLink]:
    with FaultyLink(server.port) as faulty:
        yield faulty


def join_through(link: FaultyLink, open_window: Windows) -> Board:
    window = open_window(f"{LOOPBACK}:{link.port}/field", "--name", "Ada", size=SMALL)
    window.wait_screen("game")
    return Board(window)


@pytest.mark.parametrize("restart", [False, True])
def test_a_chord_whose_answer_was_lost_is_not_made_again(server: Server, link: FaultyLink, open_window: Windows,
                                                         restart: bool) -> None:
    friend = server.join("Bo", "field", create={"layout": FIELD, "start": [1, 1]})
    board = join_through(link, open_window)
    board.wait_cell(1, 1, "1")
    link.lose_answers()
    board.click(1, 1)
    board.click(4, 4, button=3)
    friend.until(lambda: friend.rows()[4][4] == "F", "the move after the chord")
    link.cut()
    if restart:
        server.kill()
        server.start()
        friend = server.join("Bo", "field")
    friend.request("flag", x=1, y=0, on=True)
    link.mend()

    board.wait_cell(1, 0, "F")
    board.click(2, 4, button=3)
    friend.until(lambda: friend.rows()[4][2] == "F", "a move after the reconnection")
    assert friend.rows() == ["#F###", "#1###", "#####", "#####", "##F#F"]


def test_a_freeze_still_shows_after_a_reconnection(server: Server, link: FaultyLink, open_window: Windows) -> None:
    server.join("Bo", "field", create={"layout": FIELD, "freeze_seconds": 60})
    board = join_through(link, open_window)
    board.click(0, 0)
    board.window.wait_text("#banner", "frozen")
    link.cut()
    board.window.wait_text("#banner", "Reconnecting")
    link.mend()
    board.window.wait_text("#banner", "frozen")


def test_a_hint_and_a_result_go_when_they_are_out_of_date(server: Server, open_window: Windows) -> None:
    friend = server.join("Bo", "wall", create={"layout": ["..*..", "..*..", "....."], "start": [0, 0]})
    window = join_board(open_window, server, "wall", "Ada").window
    window.key("h")
    window.wait_for("#coach.hint")
    for x, y in [(2, 0), (2, 1)]:
        friend.request("flag", x=x, y=y, on=True)
    friend.request("reveal", x=2, y=2)
    window.wait_gone("#coach.hint")

    friend.request("reveal", x=4, y=0)
    window.wait_text("#unranked", "standard boards")
    window.key("n")
    window.click("#preset-beginner")
    window.click("#start-game")
    window.wait_gone("#result")


def test_a_warning_about_the_settings_survives_joining_at_once(server: Server, open_window: Windows,
                                                               tmp_path: Path) -> None:
    settings = tmp_path / "config/isosweep/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("language = en.\n")
    window = open_window(server.url(), "--name", "Ada", size=SMALL, home=tmp_path)
    window.wait_screen("game")
    window.wait_text("#message", "Line 1 of the settings file")
    window.key("Return", "Escape")
    window.click("#leave")
    window.wait_screen("lobby")
    assert not window.find("#message")


def test_a_host_is_asked_before_closing_the_window_on_a_friend(open_window: Windows) -> None:
    host = open_window("--name", "Ada", size=SMALL)
    host.click("#host")
    port = host.wait_for("#share-address .address").text().rsplit(":", 1)[1]
    host.click("#room-main .join")
    host.wait_screen("game")
    Player(WebSocket(f"ws://{LOOPBACK}:{port}/rooms/den"), "Bo", create={"listed": False}).leave()
    friend = open_window(f"{LOOPBACK}:{port}/den", "--name", "Cy", size=SMALL)
    friend.wait_screen("game")

    host.ask_to_close()
    host.wait_text("#confirmation", "1 person will be disconnected")
    host.click("#cancel")
    host.ask_to_close()
    host.wait_for("#confirm")
    host.xdotool("key", "Tab", "Return")
    assert host.process.wait(60) == 0
    friend.wait_text("#banner", "The host stopped the server")


def test_a_solo_window_closes_without_a_question(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=SMALL)
    window.click("#solo")
    window.wait_screen("game")
    window.ask_to_close()
    assert window.process.wait(60) == 0

"""Links, the first start and the ways back into a room, in real windows."""

from board_window import Board, join_board
from harness.boards import WALL
from harness.programs import LOOPBACK
from harness.server import Server
from window import Windows

SMALL = (800, 600)


def test_an_invitation_opens_the_room_and_a_newcomer_is_asked_for_a_name_once(open_window: Windows,
                                                                              server: Server) -> None:
    owner = server.join("Owner", "den", create={"layout": WALL, "listed": False})
    inviter = join_board(open_window, server, "den", "Ada", size=(1280, 720)).window
    inviter.click("#invite")
    link = inviter.clipboard()
    assert link == f"isosweep://{LOOPBACK}:{server.port}/den"
    inviter.close()

    friend = open_window(link, size=SMALL)
    friend.wait_for("#name:focus")
    assert friend.text("h2") == "Join the room den"
    friend.type("Bo")
    friend.key("Return")
    player = owner.event("joined", name="Bo")["player"]
    friend.wait_screen("game")
    friend.close()
    owner.event("left", player=player)
    owner.events.clear()

    open_window(link, size=SMALL, home=friend.home)
    assert owner.event("joined", name="Bo")["player"] == player


def test_the_title_asks_for_a_name_on_the_first_start_only(open_window: Windows) -> None:
    window = open_window(size=SMALL)
    assert not window.find("#continue")
    window.fill("#name", " ")
    window.click("#join")
    window.wait_text("#notice", "Type a name")
    window.fill("#name", "Ada")
    window.click("#join")
    assert window.wait_for("#address") and window.wait_for("#name")["value"] == "Ada"
    window.close()
    assert not open_window(size=SMALL, home=window.home).find("#name")


def test_a_host_is_told_who_can_reach_them_and_continues_the_hosted_game(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=SMALL)
    window.click("#host")
    window.wait_text("#reach", "Only this computer")
    window.click("#room-main .join")
    window.wait_screen("game")
    Board(window).click(8, 8)
    Board(window).wait_cell(8, 8, "0")
    window.close()

    again = open_window(size=SMALL, home=window.home)
    assert "main · on this computer" in again.text("#continue")
    again.key("Return")
    again.wait_screen("game")
    Board(again).wait_cell(8, 8, "0")


def test_my_rooms_leads_back_into_an_unlisted_room(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "den", create={"layout": WALL, "listed": False})
    first = join_board(open_window, server, "den", "Ada").window
    player = owner.event("joined", name="Ada")["player"]
    first.close()
    owner.event("left", player=player)
    owner.events.clear()

    again = open_window(size=SMALL, home=first.home)
    assert again.clipped() == []
    again.click("#my-rooms")
    again.wait_text(".entry", f"den {LOOPBACK}:{server.port}")
    again.click(".entry .join")
    assert owner.event("joined", name="Ada")["player"] == player


def test_the_size_of_the_window_is_remembered(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=SMALL)
    window.resize(900, 700)
    file = window.settings_file
    window.wait_until(lambda: file.exists() and "window_width = 900" in file.read_text())
    assert "window_height = 700" in file.read_text()

"""Links, the first start and the ways back into a room, in real windows."""

import socket
from pathlib import Path

import pytest

from board_window import Board, join_board
from browser.sample_site import sample_site
from harness.boards import WALL
from harness.programs import LOOPBACK, free_port, hosting_tool, in_background, run
from harness.server import Server
from harness.waiting import wait_for
from harness.websocket import Rejected, WebSocket
from window import Windows, listening_addresses

SMALL = (800, 600)


def answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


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


def test_continue_drops_a_room_that_was_deleted(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "den", create={"layout": WALL})
    first = join_board(open_window, server, "den", "Ada").window
    first.close()
    owner.request("delete_room")

    again = open_window(size=SMALL, home=first.home)
    again.click("#continue")
    again.wait_text(".problem", "There is no room named den")
    again.click("#back")
    again.wait_screen("title")
    assert not again.find("#continue")
    again.click("#my-rooms")
    again.wait_text(".card", "No rooms yet")


def test_the_server_of_a_solo_game_takes_no_pages(open_window: Windows, tmp_path: Path) -> None:
    window = open_window("--name", "Ada", size=SMALL, env={"ISOSWEEP_WEB_ROOT": str(sample_site(tmp_path)),
                                                           "ISOSWEEP_ALLOW_ORIGIN": "*"})
    window.click("#solo")
    window.wait_screen("game")
    [(_, port)] = listening_addresses(window.local_server())
    with pytest.raises(Rejected, match="403"):
        WebSocket(f"ws://{LOOPBACK}:{port}/rooms/main", {"Origin": f"http://{LOOPBACK}:{port}"})


def test_a_host_need_not_type_the_password_of_their_own_server(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=SMALL, env={"ISOSWEEP_PASSWORD": "for hosting"})
    window.click("#host")
    window.click("#room-main .join")
    window.wait_screen("game")


def test_a_server_under_a_path_is_reached_by_its_address(open_window: Windows, server: Server, tmp_path: Path) -> None:
    port = free_port()
    (tmp_path / "haproxy.cfg").write_text(f"""
listen site
    mode http
    timeout connect 5s
    timeout client 30s
    timeout server 30s
    bind {LOOPBACK}:{port}
    http-request deny deny_status 404 unless {{ path_beg /mines/ }}
    http-request replace-path /mines(/.*) \\1
    server game {LOOPBACK}:{server.port}
""")
    owner = server.join("Owner")
    address = f"http://{LOOPBACK}:{port}/mines/"
    with in_background([hosting_tool("haproxy"), "-db", "-f", tmp_path / "haproxy.cfg"], {}):
        wait_for(lambda: answers(port), "HAProxy to serve")
        assert run("isosweep-cli", "bot", address, "--seconds", "1").returncode == 0
        owner.event("joined", bot=True)

        window = open_window("--name", "Ada", size=SMALL)
        window.click("#join")
        window.fill("#address", address)
        window.key("Return")
        window.wait_screen("lobby")
        window.click("#back")
        window.click("#recent .server")
        window.click("#room-main .join")
        owner.event("joined", name="Ada")


def test_a_url_with_one_folder_still_names_a_room(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "den", create={"layout": WALL})
    address = f"http://{LOOPBACK}:{server.port}/den/"
    open_window(address, "--name", "Ada", size=SMALL)
    owner.event("joined", name="Ada")
    assert run("isosweep-cli", "bot", address, "--seconds", "1").returncode == 0
    owner.event("joined", bot=True)

"""Undoing harm and running a room, from a real window."""

from board_window import Board, join_board
from harness.boards import WALL, WALL_OPENED
from harness.programs import LOOPBACK
from harness.server import Server, Servers
from window import Window, Windows

SMALL = (800, 600)


def create_den(open_window: Windows, server: Server) -> Window:
    window = open_window("--name", "Ada", size=SMALL)
    window.click("#join")
    window.fill("#address", f"{LOOPBACK}:{server.port}")
    window.key("Return")
    window.click("#create")
    window.type("den")
    window.key("Return")
    window.wait_screen("game")
    return window


def open_from_menu(window: Window, button: str) -> None:
    window.click("#menu")
    window.click(button)


def test_a_game_that_a_stranger_replaced_is_resumed(open_window: Windows, server: Server) -> None:
    stranger = server.join("Stranger")
    stranger.request("new_game", settings={"layout": WALL})
    board = join_board(open_window, server, "main", "Ada")
    board.click(0, 0)
    board.wait_rows(WALL_OPENED)
    stranger.request("new_game", settings={"width": 9, "height": 9, "mines": 10})
    board.window.wait_text("#notice", "set aside")
    open_from_menu(board.window, "#open-set-aside")
    board.window.wait_text("#set-aside .entry", "5 × 3, 3 mines 50% cleared")
    board.window.click("#set-aside .resume")
    board.wait_rows(WALL_OPENED)


def test_the_owner_resumes_a_lost_game_and_anyone_retries_a_board(open_window: Windows, server: Server) -> None:
    window = create_den(open_window, server)
    board = Board(window)
    friend = server.join("Bo", "den")
    friend.request("new_game", settings={"layout": WALL, "lives": 1})
    friend.request("reveal", x=0, y=0)
    friend.request("reveal", x=2, y=0)
    window.wait_for("#result")
    open_from_menu(window, "#open-set-aside")
    window.click("#set-aside .resume")
    board.wait_rows(WALL_OPENED)
    friend.until_phase("playing")
    friend.request("reveal", x=4, y=0)
    window.wait_text("#result", "Board cleared")
    finished = friend.game["id"]
    window.click("#retry-board")
    friend.until(lambda: friend.game["id"] != finished, "the same board again")
    assert friend.game["practice"] and friend.game["mines"] == 3


def test_a_host_mutes_bans_and_forgives(open_window: Windows, server: Server) -> None:
    window = create_den(open_window, server)
    pest = server.join("Cy", "den")
    pest.request("chat", text="spam")
    window.wait_text("#chat", "spam")
    open_from_menu(window, "#open-players")
    window.click(f"#player-{pest.id} .hide_chat")
    window.wait_until(lambda: "spam" not in window.text("#chat"), "the chat to be hidden")
    window.click(f"#player-{pest.id} .mute")
    window.wait_for(f"#player-{pest.id} .unmute")
    assert pest.refusal("chat", text="more").code == "not_allowed"
    window.click(f"#player-{pest.id} .ban")
    window.click("#confirm")
    window.wait_gone(f"#player-{pest.id}")
    window.click("#close-players")
    open_from_menu(window, "#open-manage-room")
    window.click(f"#ban-{pest.id} .unban")
    window.wait_text("#bans", "Nobody")
    server.join("Cy", "den")


def test_the_owner_locks_the_room_and_deletes_it(open_window: Windows, server: Server) -> None:
    window = create_den(open_window, server)
    open_from_menu(window, "#open-manage-room")
    window.fill("#new-password", "sesame")
    window.key("Return")
    window.wait_for("#remove-password")
    assert server.join("Bo", "den", password="sesame").room["locked"]
    window.click("#delete-room")
    window.click("#confirm")
    window.wait_text("#message", "The room was closed")
    window.wait_until(lambda: "den" not in server.rooms(), "the room to go")


def test_an_operator_gets_into_a_locked_room_as_its_host(open_window: Windows, servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--operator-password", "skeleton")
    owner = server.join("Owner", "den", password="inner", create={"layout": WALL})
    window = open_window("--name", "Ada", size=SMALL)
    window.click("#join")
    window.fill("#address", f"{LOOPBACK}:{server.port}")
    window.key("Return")
    window.click("#operator")
    window.type("wrong")
    window.key("Return")
    window.wait_text("#operator-sign-in .problem", "not right")
    window.type("skeleton")
    window.key("Return")
    window.wait_gone("#operator-sign-in")
    window.click("#room-den .join")
    assert owner.event("joined", name="Ada")["operator"]
    open_from_menu(window, "#open-players")
    window.wait_for(f"#player-{owner.id} .kick")
    assert "skeleton" not in window.settings_file.read_text()

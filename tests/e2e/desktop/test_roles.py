"""What a host and a spectator can do in real windows, and that the game's dialogs fit."""

import pytest

from board_window import Board, join_board
from harness.server import Server, Servers
from window import Windows

WALL = ["..*..", "..*..", "..*.."]


def test_a_host_bans_one_player_and_hands_the_room_to_another(server: Server, open_window: Windows) -> None:
    window = join_board(open_window, server, "main", "Ada").window
    heir, pest = server.join("Bo"), server.join("Cy")
    window.wait_text("#player-count", "3")
    window.key("p")
    window.click(f"#player-{pest.id} .ban")
    window.click("#confirm")
    heir.event("left", player=pest.id)
    window.wait_gone(f"#player-{pest.id}")
    assert "Cy" in server.admin("bans", "main").stdout

    window.click(f"#player-{heir.id} .hand_over")
    window.click("#confirm")
    window.wait_gone(f"#player-{heir.id} .kick")
    heir.request("configure", hints=False)


def test_a_spectator_sees_the_game_and_cannot_move(server: Server, open_window: Windows) -> None:
    player = server.join("Ada", "wall", create={"layout": WALL})
    window = open_window(f"127.0.0.1:{server.port}", "--name", "Bo", size=(800, 600))
    window.wait_screen("game")
    window.key("Escape")
    window.click("#leave")
    window.click("#room-wall .watch")
    window.wait_text("#banner", "spectator")
    board = Board(window)
    board.click(4, 1)
    board.click(2, 1, button=3)
    player.request("reveal", x=0, y=0)
    board.wait_rows(["02###", "03###", "02###"])


@pytest.mark.heavy
def test_a_huge_board_shows_progress_and_can_be_cancelled(servers: Servers, open_window: Windows) -> None:
    server = servers.start("--max-tiles", str(8192 * 8192))
    window = join_board(open_window, server, "main", "Ada").window
    friend = server.join("Bo", view=False)
    friend.request("new_game", settings={"width": 8192, "height": 8192, "mines": 22_000_000, "no_guess": True})
    window.wait_text("#banner", "Making the board")
    window.click("#banner-action")
    friend.event("notice", topic="generation_cancelled")
    window.wait_text("#chat", "cancelled")
    Board(window).wait_rows(["#" * 16] * 16)


@pytest.mark.heavy
@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_game_and_its_dialogs_fit_every_size(server: Server, open_window: Windows, language: str) -> None:
    friend = server.join("보라", "wall", create={"layout": WALL})
    window = open_window(server.url("wall"), "--name", "Ada", language=language, display=(2560, 1440))
    window.wait_screen("game")
    friend.request("reveal", x=0, y=0)
    friend.request("reveal", x=4, y=0)
    window.click("#dismiss-result")
    for size in [(800, 600), (1280, 720), (2560, 1440), (600, 900)]:
        window.resize(*size)
        for key, shown in [("n", "#start-game"), ("p", "#player-list"), ("F1", "#close-controls"),
                           ("Escape", "#resume"), ("r", "#result")]:
            window.key(key)
            window.wait_for(shown)
            assert window.clipped() == [], (size, shown)
            window.key("Escape")
            window.wait_gone(shown)

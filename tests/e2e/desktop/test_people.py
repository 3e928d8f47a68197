"""One person on two desktops: linking, results that follow, invitations, and moving a history."""

import subprocess
from pathlib import Path

from board_window import join_board
from harness.boards import WALL, WALL_OPENED, win_wall
from harness.server import Server
from window import Window, Windows

SMALL = (800, 600)


def scan(window: Window, picture: Path) -> str:
    """What a camera reads from the QR code on the screen."""
    window.wait_for(".qr-code")

    def read() -> str:
        window.screenshot(picture)
        return subprocess.run(["zbarimg", "--quiet", "--raw", picture], capture_output=True, text=True).stdout.strip()

    window.wait_until(read, "a QR code that can be read")
    return read()


def test_a_second_desktop_becomes_the_same_person(open_window: Windows, server: Server, tmp_path: Path) -> None:
    bo = server.join("Bo", "den", create={"layout": WALL, "listed": False})
    first = join_board(open_window, server, "den", "Ada")
    first.click(0, 0)
    first.wait_rows(WALL_OPENED)
    first.window.click("#menu")
    first.window.click("#open-devices")
    first.window.wait_for("#device-list .entry")
    first.window.click("#link-device-button")
    link = scan(first.window, tmp_path / "code.png")
    assert link == f"isosweep://127.0.0.1:{server.port}#link={first.window.text('#link-code')}"

    second = open_window(link, size=SMALL)
    second.wait_text("#link-question", "will be Ada")
    second.click("#confirm-link")
    second.wait_text(".entry", "den")
    second.click(".entry .join")
    second.wait_screen("game")
    first.window.wait_text("#message-text", "another window or device")
    assert bo.event("joined", name="Ada")["player"] == 2 and len(server.table("people")) == 2

    second.click("#menu")
    second.click("#leave")
    bo.event("left", player=2)
    bo.request("reveal", x=4, y=0)
    bo.request("new_game", settings={})
    first.window.click("#ok")
    first.window.click("#back")
    first.window.wait_screen("join")
    first.window.click("#back")
    first.window.click("#history")
    first.window.wait_text("#notice", "won while you were away")
    first.window.click("#games .watch")
    first.window.wait_screen("replay")

    second.click("#open-devices")
    second.click(".sign-out")
    second.click("#confirm")
    second.wait_gone(".sign-out")
    second.click("#forget-me")
    second.click("#confirm")
    second.wait_text("#notice", "forgotten")
    assert [row["name"] for row in server.table("people")] == ["Bo"]


def test_a_new_name_keeps_ones_solo_game_and_ones_room(open_window: Windows, server: Server, tmp_path: Path) -> None:
    server.join("Bo", "den", create={"layout": WALL})
    for name in "Ada", "Lady L":
        window = open_window(server.url("den"), "--name", name, size=SMALL, home=tmp_path / "home")
        window.wait_screen("game")
        assert server.table("players", "den")[1]["id"] == "2"
        window.close()
        window = open_window("--name", name, size=SMALL, home=tmp_path / "home")
        window.click("#solo")
        window.click("#menu")
        window.wait_for("#add-bot")
        window.close()


def test_an_owner_makes_an_invitation_that_another_desktop_follows(open_window: Windows, server: Server) -> None:
    owner = server.join("Bo", "den", create={"layout": WALL})
    window = join_board(open_window, server, "den", "Ada").window
    owner.request("hand_over", player=2)
    window.wait_text("#notice", "host")
    for button in "#menu", "#open-invitations", "#invited-only", "#invite-day":
        window.click(button)
    link = window.wait_for("#invitation-link").text()

    stranger = open_window(server.url("den"), "--name", "Eve", size=SMALL)
    stranger.wait_text(".problem", "invited people only")
    open_window(link, "--name", "Cy", size=SMALL).wait_screen("game")
    window.click(".revoke")
    window.wait_gone(".revoke")
    stranger.fill("#address", link)
    stranger.click("#connect")
    stranger.wait_text(".problem", "was revoked")


def test_a_history_moves_by_a_file_and_a_damaged_one_changes_nothing(open_window: Windows, server: Server) -> None:
    bo = server.join("Bo", "den", create={"layout": WALL})
    first = join_board(open_window, server, "den", "Ada")
    first.click(2, 0, button=3)
    first.wait_cell(2, 0, "F")
    win_wall(bo)
    first.window.wait_text("#result-clicks", "3")
    first.window.close()
    window = open_window(size=SMALL, home=first.window.home)
    window.click("#history")
    window.wait_for("#games")
    window.click("#export-history")
    exported = Path(window.wait_for("#message-text").text().rpartition(" in ")[2]).read_text()

    second = open_window("--name", "Ada", size=SMALL)
    second.home.mkdir(exist_ok=True)
    second.click("#history")
    second.wait_for(".empty")
    for text, selector, words in [(exported[:-20], "#message-text", "not whole"), (exported, "#notice", "1 game was"),
                                  (exported, "#notice", "already")]:
        assert bool(second.find("#games")) == (words == "already")
        (second.home / "record.txt").write_text(text)
        second.click("#import-history")
        second.wait_for("#files .file")
        second.type("record")
        second.key("Return")
        second.wait_text(selector, words)
        if selector == "#message-text":
            assert "record.txt" in second.text(selector)
            second.click("#ok")
        else:
            second.wait_for("#games .watch")


def test_invite_shows_the_rooms_link_as_a_code(server: Server, open_window: Windows, tmp_path: Path) -> None:
    window = join_board(open_window, server, "main", "Ada", size=(1280, 720)).window
    window.click("#invite")
    assert scan(window, tmp_path / "code.png") == window.clipboard() == f"isosweep://127.0.0.1:{server.port}/main"

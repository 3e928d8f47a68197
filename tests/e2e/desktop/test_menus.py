"""The way from the title screen to a board, in real windows."""

import socket
from pathlib import Path

import pytest

from board_window import Board
from harness.boards import WALL
from harness.programs import LOOPBACK, free_port, refusal, run
from harness.server import Server, Servers, is_healthy
from harness.waiting import wait_for
from window import Window, Windows, listening_addresses

SMALL = (800, 600)


def has_ended(pid: int) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1].startswith("Z")
    except OSError:
        return True


def open_lobby(window: Window, address: str) -> None:
    window.click("#join")
    window.fill("#address", address)
    window.key("Return")
    window.wait_screen("lobby")


def give_password(window: Window, password: str) -> None:
    window.wait_for("#password:focus")
    window.type(password)
    window.key("Return")


def test_a_friend_joins_a_hosted_room_through_the_lobby_with_its_password(open_window: Windows) -> None:
    host = open_window("--name", "Ada", size=SMALL)
    host.click("#host")
    host.click("#copy")
    address = host.clipboard()
    assert address == host.text("#share-address .address")
    host.click("#create")
    host.type("Friday Night")
    host.fill("#room-password", "sesame")
    host.click("#board-beginner")
    host.click("#enter")
    host.wait_screen("game")
    assert "Isosweep" in host.title()

    friend = open_window("--name", "Bo", size=SMALL)
    open_lobby(friend, f" {address.upper()}/ ")
    friend.wait_text("#room-friday-night", "Password 1 player · 9 × 9, 10 mines")
    friend.click("#room-friday-night .join")
    give_password(friend, "wrong")
    friend.wait_text("#password-prompt .problem", "not right")
    give_password(friend, "sesame")
    friend.wait_screen("game")
    Board(friend).click(4, 4)
    Board(host).wait_cell(4, 4, "0")
    assert "sesame" not in friend.settings_file.read_text() + host.settings_file.read_text()

    host.close()
    assert not is_healthy(int(address.rsplit(":", 1)[1]))


def test_solo_is_private_and_its_game_outlives_a_crash(open_window: Windows) -> None:
    window = open_window(size=SMALL, env={"ISOSWEEP_HOST": "127.0.0.2", "ISOSWEEP_PASSWORD": "for hosting"})
    window.key("Down", "Down", "Return")
    window.wait_screen("game")
    server = window.local_server()
    assert [host for host, _ in listening_addresses(server)] == [LOOPBACK]
    Board(window).click(8, 8)
    Board(window).wait_cell(8, 8, "0")
    rows = Board(window).rows()

    window.process.kill()
    window.process.wait()
    wait_for(lambda: has_ended(server), "the server to follow its client")
    again = open_window(size=SMALL, home=window.home)
    again.click("#solo")
    again.wait_screen("game")
    Board(again).wait_rows(rows)


def test_host_moves_to_a_free_port_and_says_why_it_cannot_start(open_window: Windows) -> None:
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = str(taken.getsockname()[1])
        first = open_window(size=SMALL, env={"ISOSWEEP_PORT": port})
        first.click("#host")
        first.wait_for("#room-main")
        assert not first.text("#share-address .address").endswith(":" + port)

    second = open_window(size=SMALL, home=first.home)
    second.click("#host")
    second.wait_text("#message", str(first.data / "hosted"))
    assert second.screen() == "title"

    server = first.local_server()
    first.key("Escape")
    first.wait_screen("title")
    assert has_ended(server)


def test_the_keyboard_alone_gets_past_both_passwords_and_a_reopened_client_is_the_same_player(
        open_window: Windows, servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--password", "바깥 문")
    owner = server.join("Owner", "den", server_password="바깥 문", password="inner", create={"layout": WALL})
    window = open_window(size=SMALL)
    window.key("Return")
    window.wait_for("#address:focus")
    window.type(f"{LOOPBACK}:{server.port}")
    window.key("Tab")
    window.type("Ada")
    window.key("Return")
    window.wait_text("#password-prompt", "This server is locked")
    give_password(window, "typo")
    window.wait_text("#password-prompt .problem", "not right")
    give_password(window, "바깥 문")
    window.wait_for("#room-main .join:focus")
    window.key("Down", "Return")
    give_password(window, "inner")
    window.wait_screen("game")
    player = owner.event("joined", name="Ada")["player"]
    window.close()
    owner.event("left", player=player)
    owner.events.clear()

    again = open_window(size=SMALL, home=window.home)
    again.click("#join")
    again.click("#recent .server")
    again.click("#password-prompt #cancel")
    again.click("#unlock")
    give_password(again, "바깥 문")
    again.wait_for("#room-den")
    again.click("#back")
    again.click("#recent .server")
    again.click("#room-den .join")
    assert owner.event("joined", name="Ada")["player"] == player


def test_the_lobby_follows_the_server_and_lets_a_player_watch(open_window: Windows, server: Server) -> None:
    window = open_window("--name", "Eve", size=SMALL)
    open_lobby(window, f"{LOOPBACK}:{server.port}")
    owner = server.join("Owner", "wall", create={"layout": WALL})
    owner.request("reveal", x=0, y=0)
    window.wait_text("#room-wall", "50% cleared")

    window.click("#create")
    window.type("wall")
    window.key("Return")
    window.wait_text("#create-room .problem", "A room named wall exists already")
    window.key("Escape")
    window.click("#room-wall .watch")
    assert owner.event("joined", name="Eve")["spectator"]

    window.wait_screen("game")
    owner.request("kick", player=owner.event("joined", name="Eve")["player"])
    window.wait_text("#message", "You were removed from the room.")
    window.key("Return")
    window.wait_for("#room-main .join:focus")


def test_the_lobby_rounds_as_the_game_does_and_counts_spectators_apart(open_window: Windows, server: Server) -> None:
    server.join("Owner", "row", create={"layout": ["..*."]}).request("reveal", x=0, y=0)
    server.join("Eve", "row", spectator=True)
    window = open_window("--name", "Ada", size=SMALL)
    open_lobby(window, f"{LOOPBACK}:{server.port}")
    window.wait_text("#room-row", "67% cleared")
    window.wait_text("#room-row", "1 player · 1 watching")


def test_an_operator_is_refused_at_once_and_can_sign_out(open_window: Windows, servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--operator-password", "skeleton")
    owner = server.join("Owner")
    window = open_window("--name", "Ada", size=SMALL)
    open_lobby(window, f"{LOOPBACK}:{server.port}")
    window.click("#operator")
    give_password(window, "typo")
    window.wait_text("#operator-sign-in .problem", "not right")
    assert not window.find("#operator:checked")
    give_password(window, "skeleton")
    window.click("#operator:checked")
    window.click("#confirm")
    window.wait_gone("#operator:checked")
    window.click("#room-main .join")
    assert not owner.event("joined", name="Ada").get("operator")


def test_text_is_typed_erased_and_pasted_as_whole_characters(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner")
    window = open_window(size=SMALL)
    window.click("#join")
    window.fill("#name", "ê한")
    assert window.wait_for("#name")["value"] == "ê한" and window.clipped() == []
    window.key("ctrl+a", "ctrl+c")
    assert window.clipboard() == "ê한"
    window.key("End", "BackSpace")
    assert window.wait_for("#name")["value"] == "ê"
    window.key("BackSpace", "ctrl+v", "ctrl+v")
    window.fill("#address", server.url())
    window.key("Return")
    owner.event("joined", name="ê한ê한")


def test_an_input_method_composes_korean(open_window: Windows) -> None:
    window = open_window(size=SMALL, language="ko", input_method=True)
    window.key("Return")
    window.wait_for("#address:focus")
    # Shift+Space switches to Hangul and back.
    window.xdotool("key", "a", "shift+space", *"gksrmfr")
    window.wait_until(lambda: window.description()["composition"] == "긁", "the unfinished syllable")
    window.xdotool("key", "BackSpace", "space", "shift+space", "b", "c", "BackSpace")
    window.wait_until(lambda: window.wait_for("#address")["value"] == "a한글 b", "the composed text")


def test_each_wrong_address_and_refusal_gets_a_sentence(open_window: Windows, server: Server) -> None:
    closed = f"{LOOPBACK}:{free_port()}"
    window = open_window(closed, size=SMALL)
    window.wait_text(".problem", f"No server is running at {closed}.")
    for address, sentence in [("", "Type the address"),
                              (f"{LOOPBACK}:99999", "The port must be"),
                              (server.url("nowhere"), "There is no room named nowhere")]:
        window.fill("#address", address)
        window.key("Return")
        window.wait_text(".problem", sentence)

    with socket.create_server((LOOPBACK, 0)) as silent:
        window.fill("#address", f"{LOOPBACK}:{silent.getsockname()[1]}/main")
        window.key("Return")
        window.click("#joining #cancel")
        window.wait_for("#address:focus")
    assert window.errors() == ""


def test_settings_apply_at_once_and_are_kept(open_window: Windows) -> None:
    window = open_window(size=(600, 900), language="ko")
    assert window.text("#open-settings") == "설정"
    window.click("#open-settings")
    window.key("Right", "Right", "space", "Down", "Left", "Return")
    window.wait_text("#settings h2", "Settings")
    window.key("Down", "Right", "Down", "Home", "Down", "Down", "space", "Escape")
    window.wait_until(lambda: window.description()["area"] == [0, 250, 600, 400], "a landscape area")
    window.click("#replays")
    window.wait_screen("replays")
    window.close()

    again = open_window(size=SMALL, language="ko", home=window.home)
    again.click("#open-settings")
    checked = [element["id"] for element in again.find_all(":checked")]
    assert checked == ["theme-light", "language-en", "keep_landscape", "board_theme-island"]
    assert [element["number"] for element in again.find_all("slider")] == [105, 0]


def test_broken_settings_and_replays_are_reported_and_kept(open_window: Windows, tmp_path: Path) -> None:
    settings = tmp_path / "config/isosweep/settings.ini"
    replay = tmp_path / "data/isosweep/replays/torn.isoreplay"
    for file, text in [(settings, "\ufefftheme = Light\r\nvolume = loud\r\n"), (replay, "isosweep-replay 1\n")]:
        file.parent.mkdir(parents=True)
        file.write_text(text)
    window = open_window(size=SMALL, home=tmp_path, newcomer=True)
    window.wait_text("#message", "Line 2 of the settings file")
    assert window.find("root.light") and "loud" in Path(f"{settings}.broken").read_text()

    window.key("Return")
    window.wait_gone("#message")
    window.pass_welcome()
    window.click("#replays")
    window.click(".watch")
    window.wait_text("#message", "This replay cannot be shown")
    window.key("Escape")
    window.click(".delete")
    assert replay.exists()
    window.click("#confirm")
    window.wait_for(".empty")
    assert not replay.exists()


@pytest.mark.heavy
@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_menu_is_clipped_in_a_small_or_a_portrait_window(open_window: Windows, language: str) -> None:
    window = open_window(size=SMALL, language=language)
    for size in [(600, 900), SMALL]:
        window.resize(*size)
        for opener, shown in [("#open-settings", "#settings"), ("#done", "#title"), ("#join", "#address"),
                              ("#back", "#title"), ("#replays", ".empty"), ("#back", "#title"),
                              ("#host", "#room-main"), ("#create", "#create-room"), ("#cancel", "#rooms"),
                              ("#by-name", "#join-by-name"), ("#cancel", "#rooms"), ("#back", "#title")]:
            window.click(opener)
            window.wait_for(shown)
            assert window.clipped() == [], (size, shown)


def test_the_window_opens_wholly_on_a_wide_screen(open_window: Windows) -> None:
    window = open_window(size=(800, 600), display=(1280, 720))
    assert "Y=60" in window.first_geometry


def test_an_idle_window_draws_nothing_until_it_is_uncovered(open_window: Windows) -> None:
    window = open_window(size=SMALL)
    window.move_to(5, 5)
    frames = window.description()["frames"]
    for step in range(10):
        window.move_to(10 + step, 5)
    assert window.description()["frames"] == frames
    window.xdotool("windowunmap", "--sync", window.id, "windowmap", window.id)
    window.wait_until(lambda: window.description()["frames"] > frames, "a frame after the window came back")


def test_redrawing_only_what_changed_gives_the_same_picture_as_a_whole_frame(open_window: Windows) -> None:
    window = open_window(size=SMALL)

    def picture() -> str:
        return window.run("identify", "-format", "%#", f"x:{window.id}")

    window.key("Down")
    before = picture()
    window.key("Down", "Down", "Right")
    pieced = picture()
    frames = window.description()["frames"]
    window.xdotool("windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
    window.wait_until(lambda: window.description()["frames"] > frames and picture() == pieced, "the same picture")
    assert pieced != before


@pytest.mark.parametrize("display, sentence", [("", "there is no display"), ("no display", "cannot open the display")])
def test_a_missing_display_gets_a_sentence(display: str, sentence: str) -> None:
    assert sentence in refusal(run("isosweep", env={"DISPLAY": display}))


@pytest.mark.parametrize("arguments, cause", [(["host:0"], "port"), (["--name", " "], "--name"),
                                              (["--size", "9x9"], "--size"), (["--replay", "absent"], "absent"),
                                              (["--ca-file", "absent"], "absent"), (["--what"], "--what")])
def test_a_usage_error_is_one_line(arguments: list[str], cause: str) -> None:
    assert cause in refusal(run("isosweep", *arguments, env={"DISPLAY": ""}))


def test_help_and_version_need_no_display() -> None:
    assert "--ca-file" in run("isosweep", "--help", env={"DISPLAY": ""}).stdout
    assert run("isosweep", "--version", env={"DISPLAY": ""}).stdout.startswith("isosweep 2.")

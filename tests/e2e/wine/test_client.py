"""The Windows client, driven by mouse and keyboard."""

import shutil
import subprocess
from pathlib import Path

from board_window import Board, join_board
from harness.boards import WALL, win_wall
from harness.programs import REPOSITORY, environment
from harness.server import Server
from harness.waiting import wait_for
from window import LOCALES, Windows, korean_input_method
from wine.machine import SCREEN, Programs, running, windows_path

TWO_SIDES = ["...*...",
             "...*...",
             "...*...",
             "*..*..."]
CLEARED = ["002F200", "003F300", "113F300", "F12F200"]


def test_a_windows_and_a_linux_window_clear_one_board(windows: Programs, open_window: Windows) -> None:
    server = windows.server()
    server.join("Host", "pair", create={"layout": TWO_SIDES, "lives": 1})
    ada = Board(windows.window(server.url("pair"), "--name", "Ada"))
    ada.window.wait_screen("game")
    bo = join_board(open_window, server, "pair", "Bo")

    ada.click(0, 0)
    bo.wait_cell(0, 2, "1")
    ada.click(0, 3, button=3)
    bo.wait_cell(0, 3, "F")
    bo.click(0, 2)
    ada.wait_cell(1, 3, "1")
    ada.click(1, 3, button=2)
    bo.wait_cell(2, 3, "2")
    bo.click(6, 1)
    for board in (ada, bo):
        board.wait_rows(CLEARED)
        board.window.wait_text("#result", "Board cleared!")
        assert "Ada" in board.window.text("#shares") and "Bo" in board.window.text("#shares")
    wait_for(lambda: windows.machine.sound.exists() and any(windows.machine.sound.read_bytes()), "a sound")

    ada.window.click("#save-replay")
    ada.window.wait_text("#notice", "saved")
    (file,) = (ada.window.data / "replays").iterdir()
    watcher = open_window("--replay", file, size=(800, 600))
    watcher.wait_screen("replay")
    watcher.key("End")
    Board(watcher).wait_rows(CLEARED)


def test_a_linux_replay_and_settings_file_open_and_the_settings_go_back(
        windows: Programs, server: Server, open_window: Windows, tmp_path: Path) -> None:
    player = server.join("Ada", "den", create={"layout": WALL})
    win_wall(player)
    replay = tmp_path / "내 판.isoreplay"
    replay.write_bytes(player.replay())
    folder = windows.machine.app_data / "Roaming/Isosweep"
    folder.mkdir()
    shutil.copy(REPOSITORY / "tests/client/settings/version1.ini", folder / "settings.ini")

    window = windows.window(windows_path(replay), "--name", "Bo 한", size="1280x720")
    window.wait_screen("replay")
    window.key("End")
    Board(window).wait_rows(player.rows())
    window.key("Escape")
    window.wait_text("#open-settings", "설정")
    assert window.clipped() == []
    window.close()

    (tmp_path / "home/config").mkdir(parents=True)
    shutil.copytree(folder, tmp_path / "home/config/isosweep")
    linux = open_window(server.url("den"), home=tmp_path / "home")
    linux.wait_screen("game")
    player.until(lambda: "Bo 한" in str(player.received), "the name that was given on Windows")


def test_solo_stops_its_server_cleanly_and_a_killed_host_leaves_none(windows: Programs) -> None:
    def servers() -> list[int]:
        return running("isosweep-server.exe", windows.machine.prefix)

    window = windows.window("--name", "Ada")
    window.click("#solo")
    window.wait_screen("game")
    Board(window).click(8, 8)
    Board(window).wait_cell(8, 8, "0")
    window.close()
    assert "Shutting down" in (window.data / "solo.log").read_text()
    wait_for(lambda: not servers(), "the solo server to go")

    window = windows.window()
    window.click("#host")
    window.wait_for("#room-main")
    assert len(servers()) == 1
    window.process.kill()
    window.process.wait()
    wait_for(lambda: not servers(), "the hosted server to go")


def test_typing_and_the_clipboard(windows: Programs) -> None:
    window = windows.window("--name", "Ada")
    window.click("#join")
    window.fill("#address", "Example.org:7420")
    window.key("ctrl+a", "ctrl+x")
    window.wait_until(lambda: subprocess.run(["xclip", "-selection", "clipboard", "-out"], env=window.env,
                                             capture_output=True).stdout == b"Example.org:7420", "the cut text")
    subprocess.run(["xclip", "-selection", "clipboard"], env=window.env, input="민수 😀".encode(), check=True)

    def pasted() -> bool:
        window.key("ctrl+a", "ctrl+v")
        return bool(window.wait_for("#address")["value"] == "민수 😀")

    window.wait_until(pasted, "Wine to fetch the clipboard")


def test_korean_is_composed_by_the_input_method(windows: Programs, tmp_path: Path) -> None:
    subprocess.run(["localedef", "-i", "ko_KR", "-f", "UTF-8", tmp_path / LOCALES["ko"]], check=True)
    korean = {"LOCPATH": str(tmp_path), "LC_ALL": LOCALES["ko"]}
    with korean_input_method(environment({**windows.machine.env, **korean})) as method:
        window = windows.window("--name", "Ada", env={**korean, "XMODIFIERS": method})
        window.wait_text("#open-settings", "설정")
        window.click("#join")
        window.click("#address")
        window.xdotool("key", "--delay", 100, "shift+space", *"gksrmf", "space")
        window.wait_until(lambda: window.wait_for("#address")["value"].strip() == "한글", "two syllables")
        window.close()


def test_full_screen_and_the_remembered_size(windows: Programs) -> None:
    window = windows.window("--name", "Ada")
    window.resize(900, 640)
    window.wait_until(lambda: "window_width = 900" in window.settings_file.read_text(), "the size to be saved")
    for size in (SCREEN, (900, 640)):
        window.key("F11")
        window.wait_until(lambda: tuple(window.description()["area"][2:]) == size, f"the size {size}")
    window.close()
    assert windows.window(size=None).description()["area"][2:] == [900, 640]


def test_the_interface_follows_the_displays_scale(windows: Programs) -> None:
    def button_height(dpi: int) -> float:
        windows.machine.output("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                               "/d", str(dpi), "/f")
        window = windows.window("--name", "Ada", size="1000x800")
        assert window.description()["area"][2:] == [1000, 800]
        height = float(window.wait_for("#solo")["box"][3])
        window.close()
        return height

    assert 1.4 < button_height(144) / button_height(96) < 1.6

"""What the Windows packages hold, and the installer from start to end."""

import re
import subprocess
from pathlib import Path

from harness.boards import WALL, win_wall
from harness.programs import LOOPBACK, in_background
from harness.server import Server
from harness.waiting import PATIENCE, wait_for
from harness.window_manager import press_close_button
from wine.machine import Machine, Programs, package, running

SYSTEM_LIBRARIES = {"advapi32", "bcrypt", "comctl32", "crypt32", "dwrite", "gdi32", "imm32", "iphlpapi", "kernel32",
                    "msvcrt", "mswsock", "ole32", "opengl32", "shell32", "user32", "winmm", "ws2_32"}
CLASSES = ["isosweep", "isosweeps", "Isosweep.Replay", ".isoreplay"]


def test_the_programs_import_only_system_or_packed_libraries_and_come_with_licences(unpacked: Path) -> None:
    programs = [("isosweep.exe", "GUI"), ("isosweep-server.exe", "CUI"), ("isosweep-cli.exe", "CUI")]
    for name, subsystem in programs + [(library.name, "CUI") for library in unpacked.glob("*.dll")]:
        headers = subprocess.run(["x86_64-w64-mingw32-objdump", "--private-headers", unpacked / name],
                                 capture_output=True, text=True, errors="replace", check=True).stdout
        imports = {library.lower() for library in re.findall(r"DLL Name: (\S+)\.\w+", headers)}
        assert "kernel32" in imports and imports - {file.stem for file in unpacked.glob("*.dll")} <= SYSTEM_LIBRARIES
        assert f"(Windows {subsystem})" in headers
    notices = " ".join(file.name.lower() for file in (unpacked / "licences/third-party").iterdir())
    assert all(name in notices for name in ["boost", "freetype", "inter", "openssl", "sfml", "sqlite", "utf8proc"])
    assert "harfbuzz" in notices and "fribidi-source" in notices and "icu.txt" in notices
    assert "cli11" in notices and "FreeType Project" in (unpacked / "licences/copyright.txt").read_text()


def close_game(machine: Machine) -> None:
    found = subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Isosweep"], env=machine.env,
                           capture_output=True, check=True, timeout=PATIENCE)
    press_close_button(machine.env["DISPLAY"], int(found.stdout.split()[0]))
    wait_for(lambda: not running("isosweep.exe", machine.prefix), "the game to end")


def test_install_play_and_uninstall(windows: Programs, server: Server, tmp_path: Path) -> None:
    machine = windows.machine
    setup = package("-setup.exe")
    machine.tool("wine", str(setup), "/S")
    windows.folder = machine.app_data / "Local/Programs/Isosweep"
    (shortcut,) = machine.app_data.glob("Roaming/Microsoft/Windows/Start Menu/Programs/Isosweep.lnk")

    window = windows.window("--name", "Ada")
    window.click("#solo")
    window.wait_screen("game")
    assert machine.run(setup, "/S").returncode == 2
    window.close()

    # Wine 8 looks for handlers only among the whole machine's.
    for name in CLASSES:
        machine.output("reg", "copy", rf"HKCU\Software\Classes\{name}", rf"HKLM\Software\Classes\{name}", "/s", "/f")
    friend = server.join("Bo", "den", create={"layout": WALL})
    with in_background(["wine", "start", "/wait", f"isosweep://{LOOPBACK}:{server.port}/den"], machine.env):
        friend.event("joined")
        close_game(machine)
    win_wall(friend)
    replay = tmp_path / "내 판.isoreplay"
    replay.write_bytes(friend.replay())
    for file in (replay, shortcut):
        with in_background(["wine", "start", "/wait", "/unix", file], machine.env) as start:
            close_game(machine)
            assert start.wait(PATIENCE) == 0

    machine.tool("wine", str(windows.folder / "uninstall.exe"), "/S")
    wait_for(lambda: not windows.folder.exists(), "the programs to go")
    assert not shortcut.exists()
    assert all(machine.run("reg", "query", rf"HKCU\Software\Classes\{name}").returncode == 1 for name in CLASSES)
    assert window.settings_file.is_file() and (window.data / "solo/isosweep.db").is_file()

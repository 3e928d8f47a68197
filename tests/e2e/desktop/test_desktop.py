"""What a desktop hands to the client, and what the client asks of it."""

import subprocess
from pathlib import Path

import pytest

from harness.boards import WALL, win_wall
from harness.programs import LOOPBACK, in_background, program, refusal, run
from harness.server import Server
from window import Window, Windows


def test_a_link_joins_its_room(server: Server, open_window: Windows) -> None:
    friend = server.join("Bo", "den", create={"layout": WALL})
    open_window(f"isosweep://{LOOPBACK}:{server.port}/den", "--name", "Ada", size=(640, 480)).wait_screen("game")
    friend.event("joined")


def test_a_replay_opens_by_path_or_uri(server: Server, open_window: Windows, tmp_path: Path) -> None:
    player = server.join("Bo", "den", create={"layout": WALL})
    win_wall(player)
    replay = tmp_path / "내 판.isoreplay"
    replay.write_bytes(player.replay())
    for name in (str(replay), replay.as_uri()):
        open_window(name, "--name", "Ada", size=(640, 480)).wait_screen("replay")


@pytest.mark.parametrize("words", [["isosweep://localhost", "--describe", "FILE"], ["isosweep://localhost", "FILE"],
                                   ["isosweep:FILE"], ["isosweep://FILE"], ["isosweep:../../../..FILE"]])
def test_nothing_in_a_link_becomes_a_flag_or_a_path(words: list[str], tmp_path: Path) -> None:
    """Windows puts a link between quotation marks, so one in the link starts another argument."""
    file = tmp_path / "kept.isoreplay"
    file.write_text("kept")
    done = run("isosweep", "--", *(word.replace("FILE", str(file)) for word in words), env={"DISPLAY": ""})
    assert "ADDRESS" in refusal(done) or "not expected" in refusal(done)
    assert file.read_text() == "kept"


def wait_size(window: Window, size: list[int]) -> None:
    window.wait_until(lambda: window.description()["area"][2:] == size, f"the size {size}")


@pytest.mark.heavy
def test_full_screen_comes_and_goes(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=(640, 480), display=(900, 700))

    def has_the_keyboard() -> bool:
        # Asked again and again, because a window manager that is still starting may miss a request.
        subprocess.run(["xdotool", "windowactivate", window.id], env=window.env, capture_output=True)
        return f"{int(window.id):#x}" in window.run("xprop", "-root", "_NET_ACTIVE_WINDOW")

    with in_background(["openbox"], window.env):
        window.wait_until(has_the_keyboard, "the window manager")
        for size in ([900, 700], [640, 480]):
            window.key("F11")
            wait_size(window, size)


def test_the_size_is_remembered(open_window: Windows, tmp_path: Path) -> None:
    first = open_window("--name", "Ada", size=(640, 480))
    first.resize(700, 520)
    first.wait_until(lambda: "window_width = 700" in first.settings_file.read_text(), "the size to be saved")
    first.close()
    second = Window([program("isosweep")], tmp_path, first.home, first.env)
    open_window.callback(second.close)
    second.await_first_frame()
    wait_size(second, [700, 520])

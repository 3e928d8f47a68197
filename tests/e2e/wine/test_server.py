"""The Windows server keeps the Linux one's promises, and their folders are alike."""

import json
import random
from pathlib import Path

from harness.boards import WALL, WALL_OPENED, random_layout, win_wall
from harness.programs import LOOPBACK
from harness.server import Servers
from hosting.test_durability import KILLS, assert_nothing_lost, play_until_killed
from wine.machine import Programs, windows_path


def test_kills_at_random_moments_lose_no_move_that_was_seen(windows: Programs) -> None:
    server = windows.server()
    chance = random.Random(3)
    layout = random_layout(chance, 255, 255, 0.25)
    team = [server.join("Ada", "crash", create={"layout": layout, "lives": 0}), server.join("Bo", "crash")]
    team[0].request("reveal", x=0, y=0)
    at_first = team[0].game["revealed"]
    for _ in range(KILLS):
        play_until_killed(server, team, layout, chance)
        server.start()
        before, team = team, [server.join("Back", "crash", token=player.token) for player in team]
        for old, new in zip(before, team):
            assert_nothing_lost(old, new)
    assert team[0].game["revealed"] > at_first


def test_ctrl_c_tells_the_players_and_leaves_only_the_database(windows: Programs) -> None:
    server = windows.server("--log-format", "json")
    ada = server.join("Ada")
    server.stop()
    assert ada.until_closed() == 1001
    assert [file.name for file in server.data.iterdir() if file.is_file()] == ["isosweep.db"]
    assert any("우리 💣 games" in json.loads(line)["message"] for line in server.log().splitlines())


def test_a_folder_and_a_port_have_one_server_each(windows: Programs, tmp_path: Path) -> None:
    first = windows.server()
    for data, port, cause in [(first.data, 0, b"another server"), (tmp_path / "other", first.port, b"Cannot listen")]:
        second = windows.machine.run(windows.folder / "isosweep-server.exe", "--host", LOOPBACK, "--port", str(port),
                                     "--data", windows_path(data))
        assert second.returncode == 1 and cause in second.stderr and b"\r" not in second.stderr, second
    first.join("Ada")


def test_admin_commands_and_a_backup_through_the_standard_streams(windows: Programs, tmp_path: Path) -> None:
    server = windows.server()
    ada = server.join("민수", "den", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    assert "민수".encode() in server.command("players", "den")
    assert server.data.stat().st_mode & 0o007 == 0, "Wine shows what others may do in the last digit"
    server.command("backup", windows_path(tmp_path / "백업.db"))
    assert (tmp_path / "백업.db").read_bytes().startswith(b"SQLite format 3")
    backup = server.command("backup", "-")
    win_wall(ada)
    server.stop()
    server.command("restore", "-", given=backup)
    server.start()
    assert server.join("민수", "den", token=ada.token).rows() == WALL_OPENED


def test_a_data_folder_crosses_systems_even_after_a_kill(windows: Programs, servers: Servers) -> None:
    linux = servers.start("--no-rate-limits")
    ada = linux.join("Ada", "den", create={"layout": WALL}, password="열려라")
    ada.request("reveal", x=0, y=0)
    linux.kill()

    other = windows.server(data=linux.data)
    ada = other.join("Ada", "den", token=ada.token)
    assert ada.rows() == WALL_OPENED
    win_wall(other.join("Bo", "den", password="열려라"))
    ada.until_phase("won")
    replay = ada.replay()
    other.kill()

    linux.start()
    assert linux.join("Ada", "den", token=ada.token).replay() == replay

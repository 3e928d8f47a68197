"""Blocks, best times, the room main, the disk's cap and scheduled backups."""

import contextlib
import re
import sqlite3
from pathlib import Path

import pytest

from harness.boards import WALL, win_wall
from harness.disks import small_disk
from harness.peeking import win_cleanly
from harness.player import Refused
from harness.programs import LOOPBACK, refusal, run
from harness.server import Server, Servers, is_healthy
from harness.waiting import wait_for

pytestmark = pytest.mark.on_both_engines

STRANGER = "127.0.0.9"
BEGINNER = {"width": 9, "height": 9, "mines": 10}
# 32 KiB on the disk once it has been clicked.
LARGE = {"width": 512, "height": 512, "mines": 120_000, "no_guess": False}


def test_a_block_covers_a_range_in_every_room_until_it_is_lifted(server: Server) -> None:
    eve = server.join("Eve", "den", STRANGER, create={})
    assert server.admin("block", "127.0.0.11/30").stdout == "Blocked 127.0.0.8/30.\n"
    assert eve.until_closed() == 1000 and eve.errors[-1]["code"] == "banned"
    server.restart()
    assert server.table("blocks") == [{"range": "127.0.0.8/30"}]
    assert server.turns_away("Eve", "den", STRANGER, token=eve.token) == "banned"
    assert server.turns_away("Eve", "new", "127.0.0.10", create={}) == "banned"
    server.join("Bo", "den", "127.0.0.12")
    assert "RANGE" in refusal(server.admin("block", "127.0.0.1/33"))
    assert "blocks" in refusal(server.admin("unblock", STRANGER))
    assert server.admin("unblock", "127.0.0.8/30").returncode == 0
    server.join("Eve", "den", STRANGER)


@pytest.mark.on_sqlite_only
def test_removing_false_times_brings_back_the_true_ones(server: Server) -> None:
    ada = server.join("Ada", "den", create=BEGINNER)
    win_cleanly(server, ada)
    # So that the script's times displace it on any machine.
    with contextlib.closing(sqlite3.connect(server.data / "isosweep.db")) as database, database:
        database.execute("UPDATE best_times SET elapsed_ms = 3600000")
    script = server.join("Rude", "farm", STRANGER, create=BEGINNER)
    for _ in range(5):
        result = win_cleanly(server, script)
        script.request("new_game", settings=BEGINNER)
    assert [time["team"] for time in result["best_times"]] == ["Rude"] * 5
    rude = [time for time in server.table("times") if time["address"] == STRANGER]
    assert [time["team"] for time in rude] == ["Rude"] * 5
    for time in rude:
        assert server.admin("remove-time", time["id"]).returncode == 0
    assert "no best time" in refusal(server.admin("remove-time", rude[0]["id"]))
    ada.request("new_game", settings=BEGINNER)
    assert [time["team"] for time in win_cleanly(server, ada)["best_times"]] == ["Ada", "Ada"]


def test_main_can_be_fixed_and_greets_with_the_message_of_the_day(server: Server) -> None:
    server.stop()
    server.flags += ["--motd", "Be kind", "--main-settings", '{"width":30,"height":16,"mines":99,"hints":false}']
    server.start()
    eve = server.join("Eve")
    assert eve.event("notice")["text"] == eve.welcome["server"]["motd"] == "Be kind"
    assert {"motd", "fixed_main"} <= set(eve.welcome["server"]["features"])
    assert eve.room["fixed"] and not eve.room["hints"] and eve.game["mines"] == 99
    assert eve.refusal("configure", hints=True).code == "not_allowed"
    eve.request("new_game", settings={"layout": WALL})
    assert (eve.game["id"], eve.game["width"]) == (3, 30)
    assert "fixed" not in server.join("Eve", "own", create={}).room


@pytest.mark.parametrize("flags, cause", [
    (["--main-settings", "expert"], "JSON object"),
    (["--main-settings", '{"width":9}'], "height"),
    (["--main-settings", '{"width":30,"height":16,"mines":99}', "--max-tiles", "100"], "100 tiles"),
    (["--main-settings", '{"widht":30}'], '"widht"'),
    (["--main-settings", '{},"bot":true'], "JSON object"),
    (["--keep-games", "forever"], "never or a whole number"),
    (["--motd", "two\nlines"], "--motd")])
def test_bad_settings_name_their_cause(tmp_path: Path, flags: list[str], cause: str) -> None:
    assert cause in refusal(run("isosweep-server", "--host", LOOPBACK, "--port", "0", "--data", tmp_path, *flags))


def test_rooms_are_listed_with_owner_visit_and_size(server: Server) -> None:
    server.join("Ada", "den", create=LARGE).request("reveal", x=0, y=0)
    den, main = server.table("rooms")
    assert (den["owner"], main["owner"]) == ("Ada", "") and re.fullmatch(r"2\d{3}-\d\d-\d\dT[\d:]{8}Z", den["visited"])
    assert int(main["bytes"]) < 32_768 < int(den["bytes"]) < server.metric("isosweep_database_bytes")
    assert server.metric('isosweep_queue_started_total{queue="openings"}') == 1
    assert server.metric('isosweep_queue_wait_seconds_total{queue="openings"}') > 0


def fill(server: Server, rooms: int) -> Refused:
    """Starts games and clicks once in each, until that is refused."""
    with pytest.raises(Refused) as refused:
        for room in range(rooms):
            eve = server.join("Eve", f"junk-{room}", STRANGER, create=LARGE, view=False)
            for _ in range(10):
                eve.request("reveal", x=0, y=0)
                eve.request("new_game", settings=LARGE)
    return refused.value


@pytest.mark.heavy
@pytest.mark.on_sqlite_only
def test_near_the_cap_old_games_go_and_then_only_the_greedy_are_refused(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--max-disk", "2")
    ada = server.join("Ada", "team", create={"layout": WALL})
    win_wall(ada)
    ada.request("new_game", settings={"layout": WALL, "start": [0, 0]})
    eve = server.join("Eve", "churn", STRANGER, create=LARGE, view=False)
    for _ in range(80):
        eve.request("reveal", x=0, y=0)
        eve.request("new_game", settings=LARGE)
    assert ada.replay(game=1)

    refused = fill(server, 10)
    assert refused.code == "server_full" and "disk" in refused.message
    assert ada.refusal("replay", game=1).code == "no_such_game"
    win_wall(ada)
    ada.request("new_game", settings={})
    server.stop()
    assert (server.data / "isosweep.db").stat().st_size <= 2 << 20


def test_near_the_cap_lost_games_that_were_set_aside_give_way(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--max-disk", "1")
    board = {**LARGE, "lives": 1}
    for room in range(4):
        eve = server.join("Eve", f"lost-{room}", create=board, view=False)
        for _ in range(8):
            for x in range(0, 512, 4):
                if eve.game["phase"] != "lost":
                    eve.request("reveal", x=x, y=0)
            eve.request("new_game", settings=board)
    assert "was erased: the database is near --max-disk" in server.log()


@pytest.mark.heavy
@pytest.mark.on_sqlite_only
def test_on_a_full_disk_closing_a_room_frees_space(servers: Servers, tmp_path: Path) -> None:
    with small_disk(tmp_path / "disk"):
        server = servers.start("--no-rate-limits", data=tmp_path / "disk/data")
        ada = server.join("Ada", "team", create={"layout": WALL, "start": [0, 0]})
        eve = server.join("Eve", "junk", STRANGER, create=LARGE, view=False)
        with pytest.raises(Refused, match="^storage_failed"):
            for _ in range(1000):
                eve.request("reveal", x=0, y=0)
                eve.request("new_game", settings=LARGE)
        with contextlib.suppress(OSError):
            (tmp_path / "disk/other").write_bytes(bytes(8 << 20))
        with pytest.raises(Refused, match="^storage_failed"):
            for count in range(1000):
                ada.request("flag", x=2, y=0, on=count % 2 == 0)
        rows = ada.rows()
        ada = server.join("Ada again", "team", token=ada.token)
        assert ada.rows() == rows

        assert server.admin("close", "junk").stdout == "Closed room junk.\n"
        wait_for(lambda: server.metric("isosweep_database_bytes") < 2 << 20, "the files to shrink")
        wait_for(lambda: is_healthy(server.port), "the server to notice the space")
        win_wall(ada)
        server.stop()


def test_scheduled_backups_are_rotated_and_not_repeated_by_a_restart(server: Server, tmp_path: Path) -> None:
    server.join("Ada", "kept", create={})
    folder = tmp_path / "backups"
    folder.mkdir()
    others = {"isosweep-20200102T000000Z.db", "isosweep-29990101T000000Z.db", "isosweep-mine.db"}
    for name in "isosweep-20200101T000000Z.db", *others:
        (folder / name).touch()
    server.flags += ["--backup-hours", "24", "--keep-backups", "2", "--backup-dir", str(folder)]
    server.restart()
    wait_for(lambda: not (folder / "isosweep-20200101T000000Z.db").exists(), "the oldest backup to go")
    server.restart()
    server.stop()
    (new,) = {file.name for file in folder.iterdir()} - others
    assert len(list(folder.iterdir())) == 4 and server.log().count(f"Wrote the backup {folder}") == 1
    assert run("isosweep-server", "admin", "--data", tmp_path / "restored", "restore", folder / new).returncode == 0
    with Servers(tmp_path / "restored") as on_sqlite:
        assert "kept" in on_sqlite.start(data=tmp_path / "restored").rooms()

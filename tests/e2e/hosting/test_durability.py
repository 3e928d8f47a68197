"""Nothing that a player has seen is lost: not to a crash, a shutdown or a full disk."""

import contextlib
import os
import random
import resource
import socket
import sqlite3
import threading
import time
from collections.abc import Callable
from pathlib import Path

import pytest

from harness.boards import WALL, WALL_OPENED, random_layout, tiles, win_wall, win_with_hints
from harness.disks import small_disk
from harness.player import Player, Refused
from harness.programs import LOOPBACK, refusal, run
from harness.server import Server, Servers, is_healthy
from harness.waiting import wait_for
from harness.websocket import Closed

KILLS = int(os.environ.get("ISOSWEEP_TEST_KILLS", "6"))


def assert_nothing_lost(before: Player, after: Player) -> None:
    """Holds as long as no flag is taken back or placed on a safe tile."""
    assert (after.id, after.game["id"]) == (before.id, before.game["id"])
    assert all(after.game[count] >= before.game[count] for count in ("revealed", "flags", "mines_hit"))
    for seen, stored in zip(before.board.rows(0, 0, 255, 255), after.board.rows(0, 0, 255, 255)):
        assert seen == stored or all(old in ("#", new) for old, new in zip(seen, stored))
    assert before.owners.items() <= after.owners.items()


def kill_and_hang_up(server: Server, team: list[Player]) -> None:
    """Wine 8 can keep a dead process's socket open, so each player reads what has arrived and waits for no more."""
    server.process.kill()
    server.process.wait()
    for player in team:
        with contextlib.suppress(OSError):
            player.connection.socket.shutdown(socket.SHUT_RD)


def play_until_killed(server: Server, team: list[Player], layout: list[str], chance: random.Random) -> None:
    killer = threading.Timer(chance.uniform(0, 0.25), kill_and_hang_up, [server, team])
    killer.start()
    with contextlib.suppress(Closed):
        for x, y in chance.sample(tiles(team[0].rows(), "#"), 5000):
            player = chance.choice(team)
            if layout[y][x] == "*" and chance.random() < 0.9:
                player.ask("flag", x=x, y=y, on=True)
            else:
                player.request("reveal", x=x, y=y)
    killer.join()
    server.expect_killed()
    for player in team:
        player.until_closed()


def test_kills_at_random_moments_lose_no_move_that_was_seen(server: Server) -> None:
    chance = random.Random(3)
    layout = random_layout(chance, 255, 255, 0.25)
    team = [server.join("Ada", "crash", create={"layout": layout, "lives": 0}), server.join("Bo", "crash")]
    team[0].request("reveal", x=0, y=0)
    for _ in range(KILLS):
        play_until_killed(server, team, layout, chance)
        server.start()
        before, team = team, [server.join("Back", "crash", token=player.token) for player in team]
        for old, new in zip(before, team):
            assert_nothing_lost(old, new)
        if team[0].game["revealed"] > 30_000:
            team[0].request("new_game", settings={"layout": layout, "lives": 0})
            team[1].until(lambda: team[1].game["id"] == team[0].game["id"], "the next game")


@pytest.mark.heavy
def test_a_flood_that_is_killed_again_and_again_still_finishes(servers: Servers) -> None:
    chance = random.Random(4)
    settings = {"width": 8192, "height": 4096, "mines": 1, "no_guess": False}
    safe_tiles = 8192 * 4096 - 1
    server = servers.start("--no-rate-limits", "--max-tiles", str(8192 * 8192))
    ada = server.join("Ada", "flood", create=settings)
    kills_in_mid_flood = 0
    for _ in range(max(KILLS // 3, 3)):
        if ada.game["phase"] == "won":
            ada.request("new_game", settings=settings)
        ada.request("reveal", x=0, y=0)
        goal = min(ada.game["revealed"] + chance.randrange(safe_tiles // 5), safe_tiles)
        ada.until(lambda: ada.game["revealed"] >= goal, "the flood to spread")
        server.kill()
        ada.until_closed()
        kills_in_mid_flood += ada.game["phase"] == "playing"
        server.start()
        before, ada = ada, server.join("Ada", "flood", token=ada.token)
        assert_nothing_lost(before, ada)
    print(f"{kills_in_mid_flood} kills came in mid-flood")
    ada.until_phase("won")
    assert kills_in_mid_flood > 0 and ada.game["revealed"] == safe_tiles


def test_a_generated_board_is_the_same_board_after_a_kill(server: Server) -> None:
    ada = server.join("Ada", "same", create={"width": 30, "height": 16, "mines": 99, "lives": 0})
    ada.request("reveal", x=0, y=0)
    opening = ada.rows()
    server.kill()
    server.start()
    ada = server.join("Ada", "same", token=ada.token)
    assert ada.rows() == opening and ada.game["no_guess"]
    assert set(win_with_hints(ada)) <= {"safe", "mine"} and ada.game["mines_hit"] == 0


@pytest.mark.threaded
def test_sigterm_tells_the_players_and_saves(server: Server) -> None:
    ada = server.join("Ada", "night", create={"layout": WALL, "hints": False, "freeze_seconds": 5})
    ada.request("reveal", x=0, y=0)
    frozen_client = server.join("Bo", "night")
    frozen_client.connection.stall()
    server.connect()
    began = time.monotonic()
    server.stop()
    assert time.monotonic() - began < 10
    assert ada.until_closed() == 1001 and ada.errors[-1]["code"] == "shutting_down"

    server.start()
    back = server.join("Ada", "night", token=ada.token)
    assert (back.id, back.room, back.rows()) == (ada.id, ada.room, WALL_OPENED)
    back.until(lambda: back.scores.get(ada.id, {}).get("revealed") == 6, "the same score")
    assert server.join("Cy", "night").id not in (ada.id, frozen_client.id)
    win_wall(back)


def restored(backup: Path) -> Path:
    folder = backup.with_suffix("")
    assert run("isosweep-server", "admin", "--data", folder, "restore", backup).returncode == 0
    return folder


def flag_until_refused(player: Player) -> Refused:
    """Files keep some room of their own, so the first moves on a full disk may still fit."""
    for index in range(20_000):
        before = player.rows()
        try:
            player.request("flag", x=2, y=0, on=index % 2 == 0)
        except Refused as refused:
            player.sync()
            assert player.rows() == before
            return refused
    raise AssertionError("every move was accepted")


def ride_out_a_full_disk(server: Server, fill: Callable[[], object], free: Callable[[], object]) -> None:
    ada = server.join("Ada", "full", create={"layout": WALL})
    bo = server.join("Bo", "full")
    ada.request("reveal", x=0, y=0)
    fill()
    refused = flag_until_refused(ada)
    assert refused.code == "storage_failed" and "disk" in refused.message
    assert server.get("/healthz")[0] == 503
    assert run("isosweep-server", "healthcheck", "--port", str(server.port)).returncode != 0
    assert bo.refusal("reveal", x=4, y=0).code == "storage_failed"
    bo.until_rows(ada.rows())
    assert bo.game["phase"] == "playing" and bo.game["revealed"] == 6

    free()
    wait_for(lambda: is_healthy(server.port), "the server to notice the space")
    win_wall(bo)
    server.kill()
    server.start()
    assert server.join("Cy", "full").rows() == bo.rows()


def test_a_full_disk_refuses_moves_until_there_is_space(servers: Servers, tmp_path: Path) -> None:
    ballast = tmp_path / "disk/ballast"

    def fill() -> None:
        with pytest.raises(OSError, match="No space"):
            ballast.write_bytes(bytes(8 << 20))

    with small_disk(ballast.parent):
        server = servers.start("--no-rate-limits", data=ballast.parent / "data")
        ride_out_a_full_disk(server, fill, ballast.unlink)
        fill()
        assert server.admin("backup", tmp_path / "rescued.db").returncode == 0
        assert "full" in servers.start(data=restored(tmp_path / "rescued.db")).rooms()
        assert "No space" in refusal(server.admin("backup", ballast.parent / "too-much.db"))
        assert {file.name for file in ballast.parent.iterdir()} == {"ballast", "data"}
        ballast.unlink()
        server.stop()
        fill()
        start = run("isosweep-server", "--host", LOOPBACK, "--port", "0", "--data", server.data)
        assert "disk is full" in refusal(start)


def test_a_file_size_limit_is_treated_as_a_full_disk(server: Server) -> None:
    def limit(size: int) -> None:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    ride_out_a_full_disk(server, lambda: limit(4096), lambda: limit(resource.RLIM_INFINITY))


def test_a_failed_checkpoint_is_an_error_and_is_tried_again(server: Server) -> None:
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "isosweep.db")) as database:
        database.executescript("CREATE TABLE ballast AS SELECT zeroblob(2000000)")
    server.start()
    # The log can grow, but not the database.
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1_500_000, resource.RLIM_INFINITY))
    ada = server.join("Ada", "wide", create={"width": 500, "height": 500, "mines": 50_000, "no_guess": False})
    ada.request("reveal", x=0, y=0)
    wait_for(lambda: " error   A checkpoint failed" in server.log(), "the checkpoint to fail")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    wait_for(lambda: "Checkpoints work again" in server.log(), "the next checkpoint")
    assert server.log().count("A checkpoint failed") == 1

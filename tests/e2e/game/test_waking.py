"""A large room wakes from its summaries, and reads the rest as it is looked at."""

import contextlib
import sqlite3
from pathlib import Path

import pytest

from harness.player import Player
from harness.programs import run
from harness.server import Server, Servers
from harness.waiting import wait_for

WIDTH, HEIGHT = 1280, 1024
FLAGS = ("--no-rate-limits", "--max-tiles", str(WIDTH * HEIGHT))
FAR_CORNER = {"x": WIDTH - 128, "y": HEIGHT - 128, "width": 128, "height": 128}


def query(server: Server, sql: str) -> list[tuple[int]]:
    with contextlib.closing(sqlite3.connect(server.data / "isosweep.db")) as database, database:
        return database.execute(sql).fetchall()


def play_everywhere(server: Server) -> Player:
    """Returns once every column of chunks has been summarised."""
    ada = server.join("Ada", "large", view=False,
                      create={"width": WIDTH, "height": HEIGHT, "mines": 200_000, "lives": 0, "no_guess": False})
    for x in range(30, WIDTH, 64):
        for y in range(30, HEIGHT, 64):
            ada.ask("reveal", x=x, y=y)
    ada.until_all_answered()
    wait_for(lambda: query(server, "SELECT count(*) FROM summaries") == [(WIDTH // 64,)], "the summaries")
    return ada


def seen_by_newcomer(server: Server) -> object:
    player = server.join("Cy", "large", view=False, spectator=True)
    player.request("overview", windows=[{"scale": scale, "x": 0, "y": 0, "width": 256, "height": 256}
                                        for scale in (8, 32)])
    player.request("view", **FAR_CORNER)
    player.sync()
    assert player.owners and set("".join(player.overview[8].rows())) != {"0"}
    return player.rows(), player.owners, player.overview[8].rows(), player.overview[32].rows(), player.game["revealed"]


@pytest.mark.threaded
def test_moves_made_after_the_summaries_outlast_a_kill_and_a_backup(servers: Servers, tmp_path: Path) -> None:
    server = servers.start(*FLAGS)
    ada = play_everywhere(server)
    for x in range(WIDTH - 60, WIDTH):
        ada.request("flag", x=x, y=HEIGHT - 1, on=True)
    before = seen_by_newcomer(server)
    server.kill()
    server.start()
    assert seen_by_newcomer(server) == before

    back = server.join("Ada", "large", token=ada.token)
    for x in range(64):
        back.request("reveal", x=x, y=300)
    assert back.game["revealed"] > ada.game["revealed"]
    assert server.admin("backup", tmp_path / "backup.db").returncode == 0
    assert run("isosweep-server", "admin", "--data", tmp_path / "restored", "restore",
               tmp_path / "backup.db").returncode == 0
    restored = servers.start(*FLAGS, data=tmp_path / "restored")
    assert seen_by_newcomer(restored) == seen_by_newcomer(server)
    assert "read whole" not in server.log() + restored.log()


def test_a_chunk_is_not_read_until_it_is_looked_at_and_its_damage_is_then_reported(servers: Servers) -> None:
    server = servers.start(*FLAGS)
    ada = play_everywhere(server)
    server.stop()
    query(server, f"UPDATE chunks SET cells = x'ff' WHERE x = {WIDTH // 64 - 1} AND y = {HEIGHT // 64 - 1}")
    server.start()

    back = server.join("Ada", "large", token=ada.token)
    assert back.cell(30, 30) != "#"
    back.ask("view", **FAR_CORNER)
    back.until_closed()
    assert server.turns_away("Ada", "large", token=ada.token) == "storage_failed"
    assert "Cannot load room large: a saved game holds impossible data" in server.log()
    server.join("Bo").request("reveal", x=0, y=0)

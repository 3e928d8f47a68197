"""A household at its limits delays only itself."""

import contextlib
import json
import random
import socket
from pathlib import Path

import pytest

from harness.boards import WALL, win_wall
from harness.player import Player, Refused
from harness.server import Server, Servers
from harness.waiting import wait_for

HOUSEHOLD = "127.0.0.9"
MIB = 1 << 20


def jobs(server: Server, queue: str) -> float:
    return server.metric(f'isosweep_queue_jobs{{queue="{queue}"}}')


def stall(player: Player) -> None:
    player.connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    player.connection.stall()


def tangle(side: int) -> list[str]:
    """With its odd tiles revealed, every number bears on the next and none is decisive: the solver's hardest work."""
    chance = random.Random(1)

    def is_mine(x: int, y: int) -> bool:
        if x % 2 or y % 2:
            return (y if x % 2 else x) % 4 == 0
        return chance.random() < 0.5

    return ["".join("*" if is_mine(x, y) else "." for x in range(side)) for y in range(side)]


@pytest.mark.heavy
def test_others_join_click_and_get_hints_ahead_of_a_households_hints(servers: Servers) -> None:
    server = servers.start("--max-jobs", "100")
    household = [server.join("Eve", "dense", HOUSEHOLD, create={"layout": tangle(21)})]
    for index in range(100):
        household[0].request("reveal", x=index % 10 * 2 + 1, y=index // 10 * 2 + 1)
    household += [server.join("Eve", "dense", HOUSEHOLD, view=False) for _ in range(119)]
    for player in household:
        player.ask("hint", x=9, y=9)
    wait_for(lambda: server.metric('isosweep_errors_total{code="busy"}'), "the queue to fill")

    ada = server.join("Ada")
    ada.request("reveal", x=8, y=8)
    ada.request("hint", x=8, y=8)
    assert "dense" in server.rooms() and jobs(server, "advice") > 10
    started = server.metric('isosweep_queue_started_total{queue="advice"}')
    waiting = jobs(server, "advice")
    for player in household:
        player.leave()
    wait_for(lambda: jobs(server, "advice") == 0, "the queue to empty")
    assert server.metric('isosweep_queue_started_total{queue="advice"}') - started < waiting - 8


def test_nothing_waits_behind_a_households_large_boards(servers: Servers, tmp_path: Path) -> None:
    server = servers.start()
    dense = {"width": 1024, "height": 1024, "mines": 1024 * 1024 * 2 // 5}
    household = [server.join("Eve", f"slow-{room}", HOUSEHOLD, create=dense, view=False) for room in range(30)]
    assert server.admin("backup", tmp_path / "backup.db").returncode == 0 and len(server.table("rooms")) == 31
    server.join("Ada", "plain", create={"width": 300, "height": 300, "mines": 30_000, "no_guess": False}).request(
        "reveal", x=0, y=0)
    server.join("Bo", "marathon", create={"width": 110, "height": 110, "mines": 1500}).until_phase("playing")
    assert jobs(server, "boards") > 10

    for player in reversed(household[10:]):
        player.request("cancel")
    assert jobs(server, "boards") <= 10


def test_a_flood_of_chat_drops_and_silences_nobody_else(servers: Servers) -> None:
    server = servers.start()
    host = server.join("Ada", "den", create={"layout": WALL})
    friend = server.join("Bo", "den", "127.0.0.2")
    flooders = [server.join("Eve", "den", HOUSEHOLD, view=False) for _ in range(60)]
    for flooder in flooders:
        flooder.connection.stall()
    stall(host)
    for flooder in flooders:
        for _ in range(10):
            flooder.send("chat", text="💣" * 500)
    wait_for(lambda: server.metric('isosweep_errors_total{code="rate_limited"}'), "the room's limit")
    friend.request("chat", text="💣" * 499)
    host.connection.resume()
    win_wall(host)
    assert host.room["host"] == host.id and server.metric("isosweep_slow_readers_dropped_total") == 0


def test_a_slow_reader_misses_lines_instead_of_being_dropped(server: Server) -> None:
    ada = server.join("Ada", "slow", create={"layout": WALL})
    reader = server.join("Reader", "slow")
    stall(reader)
    for _ in range(1000):
        ada.request("chat", text="💣" * 500)
    reader.connection.resume()
    win_wall(reader)
    assert 0 < len(reader.events_of("chat")) < 500


@pytest.mark.heavy
def test_downloads_share_one_file_which_is_counted(server: Server) -> None:
    eve = server.join("Eve", "long", HOUSEHOLD, create={"layout": WALL}, view=False)
    flags = [json.dumps({"type": "flag", "x": 2, "y": 0, "on": on}) for on in (True, False)]
    for index in range(40_000):
        eve.connection.send(flags[index % 2])
    win_wall(eve)
    size, before = len(eve.replay()), server.metric("isosweep_board_memory_bytes")
    readers = [server.join("Eve", "long", HOUSEHOLD, view=False) for _ in range(20)]
    for reader in readers:
        stall(reader)
        reader.ask("replay")
    wait_for(lambda: server.metric('isosweep_queue_started_total{queue="advice"}') == 21 and not jobs(server, "advice"),
             "the files")
    assert size <= server.metric("isosweep_board_memory_bytes") - before < 2 * size
    for reader in readers:
        reader.leave()
    wait_for(lambda: server.metric("isosweep_board_memory_bytes") == before, "the memory to be returned")


def test_flags_are_counted_as_memory(server: Server) -> None:
    eve = server.join("Eve", "flags", create={"width": 64, "height": 64, "mines": 1, "no_guess": False}, view=False)
    bare = server.metric("isosweep_board_memory_bytes")
    for index in range(4095):
        eve.connection.send(json.dumps({"type": "flag", "x": index % 64, "y": index // 64, "on": True}))
    eve.request("flag", x=63, y=63, on=True)
    assert bare < 4096 * 12 < server.metric("isosweep_board_memory_bytes")
    server.restart()
    server.join("Eve", "flags")
    assert 4096 * 12 < server.metric("isosweep_board_memory_bytes")


def test_a_board_that_takes_all_the_memory_can_still_be_played(servers: Servers) -> None:
    board = {"width": 1024, "height": 1024, "mines": 1, "no_guess": False}
    servers.start("--max-board-memory", "2").join("Ada", "large", create=board).request("flag", x=0, y=0, on=True)


def test_a_household_leaves_some_memory_for_others(servers: Servers) -> None:
    server = servers.start("--max-board-memory", "16")
    two_mib = {"width": 1024, "height": 1024, "mines": 1, "no_guess": False}
    with pytest.raises(Refused, match="^server_full"):
        for room in range(8):
            server.join("Eve", f"large-{room}", HOUSEHOLD, create=two_mib, view=False)
    assert server.metric("isosweep_board_memory_bytes") == 14 * MIB
    server.join("Ada", "large", create=two_mib, view=False)


def test_rooms_count_against_their_creator_wherever_they_go(servers: Servers) -> None:
    server = servers.start("--max-rooms", "16")
    with contextlib.suppress(Refused):
        for room in range(16):
            token = server.join("Eve", f"mine-{room}", HOUSEHOLD, create={}).token
            server.join("Eve", f"mine-{room}", f"127.0.0.{20 + room}", token=token)
    assert len(server.rooms()) == 14 and server.turns_away("Eve", "more", HOUSEHOLD, create={}) == "server_full"
    server.join("Ada", "den", create={})


@pytest.mark.threaded
def test_a_household_that_is_made_to_wait_for_its_thread_loses_no_request(servers: Servers) -> None:
    server = servers.start()
    ada = server.join("Ada", "den", create={"layout": WALL})
    board = {"width": 1024, "height": 1024, "mines": 1, "no_guess": False}
    household = [server.join("Eve", f"busy-{room}", HOUSEHOLD, create=board, view=False) for room in range(4)]
    for step in range(20):
        for player in household:
            player.ask("view", x=step % 2 * 512, y=0, width=512, height=512)
            player.ask("flag", x=512, y=0, on=step % 2 == 1)
    win_wall(ada)
    for player in household:
        player.until_all_answered()
        assert not player.errors and player.cell(512, 0) == "F"

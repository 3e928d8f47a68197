"""A room outlives its server, and waits out its database."""

import contextlib
import signal

import pytest

from cluster.cluster import Cluster, begin, come_back
from harness.boards import WALL_OPENED, win_wall
from harness.postgres import sql
from harness.server import is_healthy
from harness.waiting import wait_for
from harness.websocket import Closed

pytestmark = pytest.mark.threaded


def test_a_server_that_stops_leaves_its_rooms_free(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")
    holder.stop()
    again = other.join("Ada", "den", token=ada.welcome["token"])
    assert (again.id, again.rows(), other.metric("isosweep_handovers_total")) == (ada.id, WALL_OPENED, 1)


def test_after_a_kill_nobody_stands_in_for_an_owner_who_was_there(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add("--stand-in-seconds", "3600")
    ada = begin(holder, "den")
    bo = other.join("Bo", "den")
    sql(cluster.url, "UPDATE players SET seen_at = seen_at - 86400000")
    holder.kill()
    bo.until_closed()
    back = come_back(other, bo)
    assert back.rows() == WALL_OPENED and back.room["host"] != bo.id
    win_wall(come_back(other, ada))


def test_a_frozen_server_can_never_write_again(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")
    bo = other.join("Bo", "den")
    holder.process.send_signal(signal.SIGSTOP)
    try:
        bo.until_closed()
        back = come_back(other, bo)
        ada.ask("flag", x=2, y=0, on=True)
    finally:
        holder.process.send_signal(signal.SIGCONT)
    ada.until_closed()
    back.request("flag", x=2, y=2, on=True)
    other.stop()
    assert come_back(holder, ada).rows() == ["02###", "03###", "02F##"]


def test_a_commit_whose_answer_was_lost_happens_once(cluster: Cluster) -> None:
    server = cluster.add()
    ada = begin(server, "den")
    ada.request("flag", x=2, y=1, on=True, seq=1)
    steps = "SELECT count(*) FROM steps"
    before = int(sql(cluster.url, steps))
    cluster.links[server].lose_answers()
    request = ada.ask("flag", x=2, y=0, on=True, seq=2)
    with pytest.raises(Closed):
        ada.answer(request)
    cluster.links[server].cut()
    cluster.links[server].mend()
    again = come_back(server, ada)
    again.request("flag", x=2, y=0, on=True, seq=2)
    assert again.cell(2, 0) == "F" and int(sql(cluster.url, steps)) == before + 1


def test_while_postgres_is_down_moves_are_refused_and_then_play_resumes(fragile_cluster: Cluster) -> None:
    sql(fragile_cluster.url, "ALTER SYSTEM SET synchronous_commit = off")
    sql(fragile_cluster.url, "SELECT pg_reload_conf()")
    server = fragile_cluster.add()
    ada = begin(server, "den")
    ada.request("flag", x=2, y=0, on=True)
    fragile_cluster.postgres.stop(crash=True)
    # A write that was under way may fail first, and be named until the server next tries the database.
    wait_for(lambda: "database cannot be reached" in server.get("/healthz")[1], "/healthz to name the cause")
    assert not is_healthy(server.port) and server.metric("isosweep_saving") == 0
    # On a slow machine the lease may lapse first, and with it the connection.
    with contextlib.suppress(Closed):
        assert ada.refusal("reveal", x=4, y=0).code == "storage_failed"
    fragile_cluster.postgres.start()
    again = come_back(server, ada)
    assert again.rows() == ["02F##", "03###", "02###"]
    win_wall(again)
    assert is_healthy(server.port)

"""To players and admins, servers that share a database are one."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluster.cluster import Cluster, begin
from harness.boards import WALL_OPENED, win_wall
from harness.peeking import win_cleanly
from harness.player import Player, Refused
from harness.postgres import sql
from harness.programs import LOOPBACK, REPOSITORY, free_port, hosting_tool, refusal, run
from harness.server import Server
from harness.waiting import wait_for
from harness.websocket import Rejected

pytestmark = pytest.mark.threaded


def test_any_server_leads_to_any_room_and_lists_who_is_there(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")
    bo = other.join("Bo", "den")
    assert bo.rows() == WALL_OPENED
    win_wall(bo)
    ada.until_phase("won")
    wait_for(lambda: bool(other.rooms()["den"]["players"] == 2), "the other lobby to count them")
    wait_for(lambda: holder.metric("isosweep_rooms_held") == 1, "the room to be counted")
    assert (other.metric("isosweep_rooms_awake"), other.metric("isosweep_servers")) == (0, 2)


def test_a_forwarded_player_keeps_their_address_and_nobody_else_can_claim_one(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")
    pest = other.join("Bo", "den", source="127.0.0.3")
    ada.request("ban", player=pest.id)
    pest.until_closed()
    assert holder.turns_away("Bo", "den", source="127.0.0.3") == "banned"
    with pytest.raises(Rejected, match="503"):
        holder.connect("den", {"Isosweep-Key": "guess", "Isosweep-Client": "127.0.0.9"}, source="127.0.0.3")
    other.join("Cy", "den", source="127.0.0.4")
    wait_for(lambda: other.metric("isosweep_connections") == 2, "the ended tunnel to be let go")


def test_a_forwarded_connection_keeps_what_an_undeclared_proxy_claimed(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")

    def join(name: str, claim: str) -> Player:
        return Player(other.connect("den", {"X-Forwarded-For": claim, "Isosweep-Claimed-Client": name}), name)

    ada.request("ban", player=join("Bo", "198.51.100.2").id)
    with pytest.raises(Refused, match="^banned"):
        join("Disguise", "198.51.100.2")
    join("Cy", "198.51.100.3")


def test_a_name_made_on_two_servers_at_once_is_one_room(cluster: Cluster) -> None:
    pair = [cluster.add(), cluster.add()]

    def outcome(server: Server, room: str) -> str:
        try:
            begin(server, room)
            return "made"
        except Refused as refused:
            return refused.code

    with ThreadPoolExecutor(2) as pool:
        for index in range(10):
            assert sorted(pool.map(outcome, pair, [f"room-{index}"] * 2)) == ["made", "room_exists"]


def test_admin_commands_reach_rooms_on_other_servers(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")
    bo, cy, di = (holder.join(name, "den", source=f"127.0.0.{at}") for at, name in enumerate(["Bo", "Cy", "Di"], 2))
    assert [row["name"] for row in other.table("players", "den")] == ["Ada", "Bo", "Cy", "Di"]
    assert "no player" in refusal(other.admin("kick", "den", "99")).lower()
    other.admin("announce", "Supper!")
    ada.event("notice", text="Supper!")

    other.admin("ban", "den", str(bo.id))
    other.admin("block", "127.0.0.3")
    assert holder.turns_away("Cy", source="127.0.0.3") == "banned"
    other.admin("forget", str(di.welcome["person"]))
    for player in bo, cy, di:
        player.until_closed()
    assert di.errors[-1]["reason"] == "forgotten"
    other.admin("unblock", "127.0.0.3")
    holder.join("Cy", source="127.0.0.3")

    assert other.admin("close", "den").returncode == 0
    ada.until_closed()
    assert ada.errors[-1]["code"] == "room_closed" and "den" not in holder.rooms()


def test_people_and_best_times_are_shared(cluster: Cluster) -> None:
    first, second = cluster.add(), cluster.add()
    ada = first.join("Ada", "den", create={"width": 9, "height": 9, "mines": 10})
    win_cleanly(first, ada)
    assert [row["team"] for row in second.table("times")] == ["Ada"]
    phone = second.join("Ada", "attic", create={}, link_code=ada.fetch("link_code", "link"))
    assert phone.welcome["person"] == ada.welcome["person"]
    laptop = next(device for device in second.person(phone).request("devices")["devices"] if not device.get("current"))
    second.person(phone).request("sign_out", device=laptop["id"])
    ada.until_closed()


def test_a_server_that_finds_a_newer_schema_says_so_and_stops(cluster: Cluster) -> None:
    server = cluster.add()
    sql(cluster.url, "UPDATE isosweep SET schema_version = 99")
    assert server.process.wait(60) == 1 and "a newer Isosweep wrote it (schema version 99" in server.log()
    server.running = False
    assert "a newer Isosweep" in refusal(run("isosweep-server", "--data", server.data, "--database", cluster.url))


@pytest.mark.parametrize("url", ["postgresql://ada:sesame@{}/x", "postgresql://ada:open@sesame@{}/x",
                                 "postgresql://ada:open/sesame@{}/x", "postgres://ada:sesame%zz@{}", "sesame=1 {}"])
def test_a_refusal_never_has_the_password(url: str, tmp_path_factory: pytest.TempPathFactory) -> None:
    said = refusal(run("isosweep-server", "--data", tmp_path_factory.mktemp("data"), "--database",
                       url.format(f"{LOOPBACK}:{free_port()}")))
    assert "sesame" not in said and "open" not in said and ("PostgreSQL" in said or "--database" in said)


def test_the_redis_flag_is_refused_with_the_upgrade_step() -> None:
    url = f"redis://:sesame@{LOOPBACK}"
    for done in run("isosweep-server", "--directory", url), run("isosweep-server", env={"ISOSWEEP_DIRECTORY": url}):
        assert "--database" in refusal(done) and "admin import" in done.stderr and "sesame" not in done.stderr


def test_the_alert_rules_pass_their_tests_and_name_real_metrics(cluster: Cluster) -> None:
    subprocess.run([hosting_tool("promtool"), "test", "rules", REPOSITORY / "tests/e2e/cluster/alerts_test.yaml"],
                   check=True)
    metrics = cluster.add().get("/metrics")[1]
    subprocess.run([hosting_tool("promtool"), "check", "metrics"], input=metrics, text=True, check=True)
    used = set(re.findall(r"isosweep_[a-z_]+", (REPOSITORY / "docker/alerts.yaml").read_text()))
    assert len(used) > 5 and used <= set(re.findall(r"^\w+", metrics, re.MULTILINE))


def test_moves_go_on_while_a_join_waits_for_another_servers_turn(cluster: Cluster) -> None:
    server = cluster.add()
    ada = begin(server, "den")
    ada.request("flag", x=4, y=0, on=True)
    turn = int.from_bytes(b"ISWP", "big")

    with ThreadPoolExecutor() as pool, subprocess.Popen(["psql", "--no-psqlrc", "--quiet", cluster.url],
                                                        stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as other:
        assert other.stdin
        other.stdin.write(f"SELECT pg_advisory_lock({turn}); SET application_name = other;\n".encode())
        other.stdin.flush()
        wait_for(lambda: sql(cluster.url, "SELECT 1 FROM pg_stat_activity WHERE application_name = 'other'"), "a turn")
        joining = pool.submit(server.join, "Bo", "main")
        wait_for(lambda: sql(cluster.url, f"SELECT 1 FROM pg_locks WHERE objid = {turn} AND NOT granted"), "a queue")
        ada.request("flag", x=4, y=0, on=False)
        assert not joining.done()
    assert joining.result().room["name"] == "main"

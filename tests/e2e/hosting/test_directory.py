"""One lobby over several servers, with a real Redis and the HAProxy configuration of docker/cluster."""

import contextlib
import json
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.boards import WALL, WALL_OPENED, win_wall
from harness.player import Player, Refused
from harness.programs import LOOPBACK, REPOSITORY, free_port, hosting_tool, in_background
from harness.server import Server, Servers, http_request, is_healthy
from harness.waiting import wait_for
from harness.websocket import Rejected, WebSocket

pytestmark = pytest.mark.threaded


class Cluster(contextlib.ExitStack):
    """Redis, and HAProxy with places for three servers."""

    def __init__(self, servers: Servers) -> None:
        super().__init__()
        self._servers = servers
        self._redis = self.enter_context(contextlib.ExitStack())
        self._redis_port, self.port = free_port(), free_port()
        self._places = [free_port() for _ in range(3)]
        self.start_redis()
        env = {f"SERVER_{number}": f"{LOOPBACK}:{port}" for number, port in enumerate(self._places, 1)}
        self.enter_context(in_background([hosting_tool("haproxy"), "-db", "-f",
                                          REPOSITORY / "docker/cluster/haproxy.cfg"],
                                         {**env, "LISTEN": f"{LOOPBACK}:{self.port}"}))

    def start_redis(self) -> None:
        self._redis.enter_context(in_background([hosting_tool("redis-server"), "--bind", LOOPBACK, "--port",
                                                 str(self._redis_port), "--save", "", "--loglevel", "warning"], {}))
        wait_for(lambda: self.redis("ping") == "PONG", "Redis to answer")

    def stop_redis(self) -> None:
        self._redis.close()

    def redis(self, *command: str) -> str:
        return subprocess.run([hosting_tool("redis-cli"), "-h", LOOPBACK, "-p", str(self._redis_port), *command],
                              capture_output=True, text=True).stdout.strip()

    def add(self, alone_before: Server | None = None) -> Server:
        server = alone_before or self._servers.start("--no-rate-limits", "--trusted-proxy", LOOPBACK)
        server.stop()
        server.port = self._places.pop(0)
        server.flags += ["--directory", f"redis://{LOOPBACK}:{self._redis_port}"]
        server.start()
        wait_for(lambda: is_healthy(self.port), "HAProxy to serve")
        return server

    def join(self, room: str, create: bool = False) -> Player:
        def connect() -> WebSocket | None:
            # HAProxy may not have noticed yet which servers are up.
            with contextlib.suppress(Rejected):
                return WebSocket(f"ws://{LOOPBACK}:{self.port}/rooms/{room}", source="127.0.0.2")
            return None

        connection = wait_for(connect, f"a connection to {room}")
        self.callback(connection.close)
        return Player(connection, "Ada", create={"layout": WALL}) if create else Player(connection, "Bo")

    def lobby(self) -> list[str]:
        status, text = http_request(self.port, "/api/rooms")
        return sorted(room["name"] for room in json.loads(text)["rooms"]) if status == 200 else []


@pytest.fixture
def cluster(servers: Servers) -> Iterator[Cluster]:
    with Cluster(servers) as started:
        yield started


def begin(server: Server, room: str) -> Player:
    player = server.join("Ada", room, create={"layout": WALL})
    player.request("reveal", x=0, y=0)
    return player


def held_by(server: Server) -> set[str]:
    return {line.split()[0] for line in server.admin("rooms").stdout.splitlines()[1:]} - {"main"}


def await_lobby(server: Server, *rooms: str) -> None:
    wait_for(lambda: set(server.rooms()) == {"main", *rooms}, f"the rooms {rooms}")


def test_a_forwarded_connection_keeps_what_an_undeclared_proxy_claimed(servers: Servers, cluster: Cluster) -> None:
    holder, other = (cluster.add(servers.start("--no-rate-limits")) for _ in range(2))
    ada = begin(holder, "den")
    await_lobby(other, "den")

    def join(name: str, claim: str) -> Player:
        return Player(other.connect("den", {"X-Forwarded-For": claim, "Isosweep-Claimed-Client": name}), name)

    ada.request("ban", player=join("Bo", "198.51.100.2").id)
    with pytest.raises(Refused, match="^banned"):
        join("Disguise", "198.51.100.2")
    join("Cy", "198.51.100.3")
    assert other.get("/rooms/den?probe")[0] == 200
    holder.kill()
    assert other.get("/rooms/den?probe")[0] == 503


def test_adding_a_server_moves_nothing(servers: Servers, cluster: Cluster) -> None:
    old = servers.start("--no-rate-limits", "--trusted-proxy", LOOPBACK)
    ada = old.join("Ada")
    ada.request("new_game", settings={"layout": WALL, "start": [0, 0]})
    ada.until_rows(WALL_OPENED)
    pair = [cluster.add(), cluster.add(old)]
    names = [f"room-{index}" for index in range(9)]
    for name in names:
        cluster.join(name, create=True).request("reveal", x=0, y=0)
    before = [held_by(server) for server in pair]
    assert before[0] ^ before[1] == set(names)

    third = cluster.add()
    for server in *pair, third:
        await_lobby(server, *names)
    assert cluster.lobby() == ["main", *names]
    for name in "main", *names:
        assert cluster.join(name).rows() == third.join("Cy", name).rows() == WALL_OPENED
    assert [held_by(server) for server in (*pair, third)] == [*before, set()]


def test_a_forwarded_player_keeps_their_address_and_nobody_else_can_claim_one(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    ada = begin(holder, "den")
    pest = other.join("Bo", "den", source="127.0.0.3")
    ada.request("ban", player=pest.id)
    pest.until_closed()
    assert pest.errors[-1]["code"] == "banned"
    with pytest.raises(Refused, match="^banned"):
        holder.join("Bo", "den", source="127.0.0.3")
    with pytest.raises(Rejected, match="503"):
        holder.connect("den", {"Isosweep-Key": "guess", "Isosweep-Client": "127.0.0.9"}, source="127.0.0.3")
    win_wall(other.join("Cy", "den", source="127.0.0.4"))
    wait_for(lambda: other.metric("isosweep_connections") == 2, "the ended tunnel to be let go")


def test_a_dead_servers_rooms_wait_for_it_even_if_redis_is_wiped(cluster: Cluster) -> None:
    doomed, second, third = cluster.add(), cluster.add(), cluster.add()
    begin(doomed, "den")
    begin(second, "attic")
    for server in second, third:
        await_lobby(server, "den", "attic")
    doomed.kill()
    cluster.redis("flushall")

    begin(third, "cellar")
    with pytest.raises(Refused, match="^room_exists"):
        begin(third, "attic")
    for server in second, third:
        with pytest.raises(Rejected, match="503"):
            begin(server, "den")
    assert "den" not in third.rooms() and cluster.redis("hexists", "isosweep:rooms", "den") == "1"
    win_wall(cluster.join("attic"))

    doomed.start()
    assert cluster.join("den").rows() == WALL_OPENED
    assert [held_by(server) for server in (doomed, second, third)] == [{"den"}, {"attic"}, {"cellar"}]


def test_a_name_made_on_two_servers_at_once_is_one_room(cluster: Cluster) -> None:
    trio = [cluster.add() for _ in range(3)]

    def outcome(server: Server, room: str) -> str:
        try:
            begin(server, room)
            return "made"
        except Refused as refused:
            return refused.code

    names = [f"room-{index}" for index in range(12)]
    with ThreadPoolExecutor(2) as pool:
        for name in names:
            if name == names[6]:
                cluster.redis("flushall")
                assert outcome(trio[2], names[5]) == "room_exists"
            assert sorted(pool.map(outcome, trio[:2], [name] * 2)) == ["made", "room_exists"]
    assert sorted(name for server in trio for name in held_by(server)) == sorted(names)


def test_while_redis_is_down_only_new_rooms_are_refused(cluster: Cluster) -> None:
    holder, other = cluster.add(), cluster.add()
    begin(holder, "den")
    other.join("Bo")
    await_lobby(other, "den")
    cluster.stop_redis()
    other.restart()

    win_wall(other.join("Bo", "den"))
    assert cluster.join("main").game["phase"] == "ready"
    with pytest.raises(Refused, match="^busy.*directory"):
        begin(other, "attic")
    assert other.metric("isosweep_directory_up") == 0

    cluster.start_redis()
    wait_for(lambda: other.metric("isosweep_directory_up") == 1, "Redis to be found again")
    begin(other, "attic")
    await_lobby(holder, "den", "attic")


def test_names_are_freed_by_closing_a_room_and_by_retiring_a_server(cluster: Cluster) -> None:
    lost, other = cluster.add(), cluster.add()
    for name in "den", "attic":
        begin(lost, name)
    await_lobby(other, "den", "attic")
    lost.admin("close", "den")
    wait_for(lambda: cluster.redis("hexists", "isosweep:rooms", "den") == "0", "the name to be given up")
    lost.kill()
    cluster.redis("hdel", "isosweep:servers", (lost.data / "server-id").read_text().split()[0])
    wait_for(lambda: "attic" not in (other.data / "directory.json").read_text(), "the names to be freed")
    for name in "den", "attic":
        begin(other, name)
    assert held_by(other) == {"den", "attic"}

"""Past each limit the refusal is clear, and one bad connection does not hurt the others."""

import contextlib
import json
import os
import resource
import socket
from collections.abc import Callable

import pytest

from harness.boards import WALL, win_wall
from harness.player import Player, Refused
from harness.programs import LOOPBACK
from harness.schema import Json
from harness.server import Server, Servers, http_request, is_healthy
from harness.waiting import PATIENCE, wait_for
from harness.websocket import Closed, Rejected, WebSocket


def try_to_join(server: Server, room: str = "main", source: str | None = None) -> Player | None:
    try:
        return server.join("Patient", room, source)
    except (Rejected, Refused):
        return None


def successes_before_rate_limit(attempt: Callable[[int], object], at_most: int) -> int:
    for count in range(at_most):
        try:
            attempt(count)
        except Refused as refused:
            assert refused.code == "rate_limited"
            return count
    raise AssertionError("the limit was never reached")


def test_connections_in_all(servers: Servers) -> None:
    server = servers.start("--max-connections", "3")
    players = [server.join("Player", source=f"127.0.0.{host}") for host in (2, 3, 4)]
    with pytest.raises(Rejected, match="503"):
        server.connect()
    assert is_healthy(server.port)
    players[0].leave()
    wait_for(lambda: try_to_join(server), "the freed place")


def test_connections_from_one_address_whatever_it_claims(servers: Servers) -> None:
    server = servers.start("--max-connections-per-address", "2")
    players = [server.join("Player", source="127.0.0.2") for _ in range(2)]
    with pytest.raises(Rejected, match="429"):
        server.connect(source="127.0.0.2", headers={"X-Forwarded-For": "127.0.0.9"})
    server.join("Neighbour", source="127.0.0.3")
    players[0].leave()
    wait_for(lambda: try_to_join(server, source="127.0.0.2"), "the freed place")


def test_behind_a_trusted_proxy_the_forwarded_address_counts(servers: Servers) -> None:
    server = servers.start("--max-connections-per-address", "1", "--trusted-proxy", "127.0.0.1,127.0.1.0/24")

    def connect(chain: str) -> WebSocket:
        return server.connect(headers={"X-Forwarded-For": chain})

    for chain in "192.0.2.1", "192.0.2.2", "2001:db8::1":
        Player(connect(chain), "Player")
    for same_client in "192.0.2.77, 192.0.2.1", "192.0.2.2, 127.0.1.5", "2001:db8::2":
        with pytest.raises(Rejected, match="429"):
            connect(same_client)


def test_a_household_behind_one_address_meets_no_limit(servers: Servers) -> None:
    server = servers.start()
    for index in range(12):
        server.join("Player")
        win_wall(server.join("Player", f"room-{index}", create={"layout": WALL}))


def test_a_connection_must_shake_hands_and_join_in_time(servers: Servers) -> None:
    server = servers.start("--handshake-seconds", "2")
    ada = server.join("Ada")
    silent = server.connect()
    with socket.create_connection((LOOPBACK, server.port), PATIENCE) as slow:
        slow.sendall(b"GET /rooms/main HTTP/1.1\r\n")
        assert slow.recv(1) == b""
    assert "2 seconds" in json.loads(silent.receive() or "")["message"]
    with pytest.raises(Closed):
        silent.receive()
    ada.sync()


def test_rooms_and_players(servers: Servers) -> None:
    server = servers.start("--max-rooms", "2", "--max-players", "2")
    ada = server.join("Ada", "only", create={})
    bo = server.join("Bo", "only")
    with pytest.raises(Refused, match="^server_full.* 2 rooms"):
        server.join("Cy", "another", create={})
    with pytest.raises(Refused, match="^room_full.* 2 players"):
        server.join("Cy", "only", spectator=True)
    server.join("Bo", "only", token=bo.token)
    ada.request("kick", player=bo.id)
    server.join("Cy", "only")


def test_board_size_even_without_rate_limits(servers: Servers) -> None:
    ada = servers.start("--max-tiles", "300", "--no-rate-limits").join("Ada")
    assert ada.welcome["server"]["max_tiles"] == 300
    ada.request("new_game", settings={"width": 20, "height": 15, "mines": 1})
    for settings in {"width": 43, "height": 7, "mines": 1}, {"layout": ["." * 43] * 7}:
        refused = ada.refusal("new_game", settings=settings)
        assert refused.code == "bad_settings" and "300" in refused.message


def test_board_memory_is_shared_and_returned_by_rooms_that_sleep(servers: Servers) -> None:
    server = servers.start("--max-board-memory", "3")
    two_mib = {"width": 1024, "height": 1024, "mines": 1, "no_guess": False}
    ada = server.join("Ada", "large", create=two_mib)
    ada.request("new_game", settings=two_mib)
    bo = server.join("Bo")
    assert bo.refusal("new_game", settings=two_mib).code == "server_full"
    with pytest.raises(Refused, match="^server_full"):
        server.join("Cy", "larger", create=two_mib)
    ada.leave()
    wait_for(lambda: server.metric("isosweep_rooms_awake") == 1, "the empty room to sleep")
    bo.request("new_game", settings=two_mib)
    with pytest.raises(Refused, match="^server_full"):
        server.join("Ada", "large")


def test_queued_password_hashing(servers: Servers) -> None:
    server = servers.start("--max-jobs", "1", "--no-rate-limits")
    connections = [server.connect(f"room-{index}") for index in range(30)]
    for connection in connections:
        connection.send('{"type":"join","protocol":1,"name":"Ada","password":"sesame","create":{}}')
    answers = [json.loads(connection.receive() or "") for connection in connections]
    assert {answer.get("code", answer["type"]) for answer in answers} == {"welcome", "busy"}


@pytest.mark.parametrize("kind, fields, burst", [("chat", {"text": "hi"}, 10), ("marker", {"x": 0, "y": 0}, 10),
                                                 ("new_game", {"settings": {}}, 20)])
def test_rates_for_each_player(servers: Servers, kind: str, fields: Json, burst: int) -> None:
    server = servers.start()
    ada = server.join("Ada")
    assert burst <= successes_before_rate_limit(lambda _: ada.request(kind, **fields), 100)
    ada.request("flag", x=0, y=0, on=True)
    server.join("Bo").request(kind, **fields)


def test_new_rooms_from_one_address(servers: Servers) -> None:
    server = servers.start()
    assert 30 <= successes_before_rate_limit(lambda count: server.join("Ada", f"room-{count}", create={}), 60)
    server.join("Bo", "bos", source="127.0.0.2", create={})


def test_rooms_that_one_address_owns(servers: Servers) -> None:
    server = servers.start("--no-rate-limits")
    for index in range(100):
        server.join("Ada", f"room-{index}", create={}, view=False).leave()
    server.flags.clear()
    server.restart()
    with pytest.raises(Refused, match="^server_full.* 100 "):
        server.join("Ada", "one-more", create={})
    server.join("Bo", "one-more", source="127.0.0.2", create={})


def test_browser_origins_are_refused_unless_allowed(servers: Servers) -> None:
    page = {"Origin": "https://mines.example.org"}
    with pytest.raises(Rejected, match="403"):
        servers.start().connect(headers=page)
    server = servers.start("--allow-origin", "https://other.example.org,https://Mines.example.org/")
    Player(server.connect(headers=page), "Ada")
    for origin in "null", "http://mines.example.org", "https://mines.example.org.example.com":
        with pytest.raises(Rejected, match="403"):
            server.connect(headers={"Origin": origin})
        assert http_request(server.port, "/api/rooms", headers={"Origin": origin})[0] == 403


@pytest.mark.threaded
def test_a_flooding_client_is_closed_while_its_neighbour_is_answered(servers: Servers) -> None:
    server = servers.start("--threads", "2")
    ada = server.join("Ada", "noisy", create={"layout": WALL})
    flooder = server.join("Flooder", "noisy")
    for _ in range(100):
        for _ in range(500):
            flooder.connection.send('{"type":"cursor","x":1,"y":1}')
        ada.request("flag", x=2, y=0, on=ada.cell(2, 0) == "#")
        if ada.events_of("left"):
            break
    assert flooder.until_closed() == 1008
    assert {error["code"] for error in flooder.errors} == {"rate_limited"}
    win_wall(ada)


def stall(player: Player) -> None:
    player.connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
    player.connection.stall()


def test_a_stalled_reader_is_sent_the_present_rather_than_a_queue(server: Server) -> None:
    layout = [".*" * 127 + "."] + ["*." * 127 + "*"] * 254
    ada = server.join("Ada", "slow", create={"layout": layout}, view=False)
    reader = server.join("Reader", "slow")
    stall(reader)
    # The end of each game shows every mine: 64 KiB for whoever has the board in view.
    games = 60
    for _ in range(games):
        ada.request("new_game", settings={"layout": layout, "lives": 1})
        ada.request("reveal", x=1, y=0)
    assert server.metric("isosweep_sent_bytes_total") < games * 65_000 / 4
    reader.connection.resume()
    reader.until(lambda: reader.game["id"] == ada.game["id"] and reader.result, "the latest game")
    reader.until_rows(server.join("Late", "slow").rows())


def test_a_client_that_asks_and_never_reads_is_no_longer_read(server: Server) -> None:
    ada = server.join("Ada", "deaf", create={"layout": WALL})
    deaf = server.join("Deaf", "deaf")
    stall(deaf)
    deaf.connection.socket.settimeout(1)
    frames = b"\x81\x82\0\0\0\0{}" * 10_000
    with pytest.raises(TimeoutError):
        for _ in range(1000):
            deaf.connection.socket.sendall(frames)
    assert server.metric("isosweep_messages_received_total") < 50_000
    win_wall(ada)
    deaf.connection.socket.shutdown(socket.SHUT_RDWR)


@pytest.mark.heavy  # A sanitizer needs descriptors of its own to check a virtual call.
def test_out_of_file_descriptors_play_goes_on_and_the_door_reopens(server: Server) -> None:
    ada = server.join("Ada", "inside", create={"layout": WALL})
    limit = len(os.listdir(f"/proc/{server.process.pid}/fd")) + 5
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (limit, limit))
    with contextlib.ExitStack() as crowd:
        for _ in range(30):
            crowd.enter_context(socket.create_connection((LOOPBACK, server.port)))
        wait_for(lambda: "Too many open files" in server.log(), "the server to run out")
        win_wall(ada)
        ada.replay()
    assert server.join("Bo", "inside").game["phase"] == "won"
    assert server.log().count("Too many open files") == 1


@pytest.mark.parametrize("piece", [1, 10_000])
def test_a_join_may_follow_the_handshake_at_once_in_pieces_of_any_size(server: Server, piece: int) -> None:
    join = json.dumps({"type": "join", "protocol": 1, "name": "Hasty"}).encode()
    request = (b"GET /rooms/main HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
               b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
               + bytes([0x81, 0x80 + len(join), 0, 0, 0, 0]) + join)
    with socket.create_connection((LOOPBACK, server.port), PATIENCE) as hasty:
        hasty.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for start in range(0, len(request), piece):
            hasty.sendall(request[start:start + piece])
        received = b""
        while b'"welcome"' not in received:
            assert (block := hasty.recv(4096)), received
            received += block


@pytest.mark.heavy  # A sanitizer reserves terabytes of address space.
def test_a_board_that_does_not_fit_in_memory_fails_alone(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--max-tiles", str(8192 * 8192))
    ada = server.join("Ada", "small", create={"layout": WALL})
    with open(f"/proc/{server.process.pid}/statm") as statm:
        mapped = int(statm.read().split()[0]) * resource.getpagesize()
    resource.prlimit(server.process.pid, resource.RLIMIT_AS, (mapped + (4 << 20), resource.RLIM_INFINITY))
    bo = server.join("Bo", "huge", create={})
    bo.ask("new_game", settings={"width": 8192, "height": 8192, "mines": 10_000_000})
    wait_for(lambda: "out of memory" in server.log(), "the board to fail")
    server.join("Cy", "huge").sync()
    win_wall(ada)
    assert is_healthy(server.port)

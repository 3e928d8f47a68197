"""What a server tells, and to whom, before anyone has joined."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from browser.sample_site import sample_site
from harness import schema
from harness.player import Player
from harness.programs import LOOPBACK
from harness.schema import Json
from harness.server import Server, Servers, http_request
from harness.waiting import wait_for
from harness.websocket import Rejected

HANDSHAKE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
             "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="}


def bearer(password: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {password}"}


def room_list(server: Server, headers: dict[str, str]) -> Json:
    status, text = http_request(server.port, "/api/rooms", headers=headers)
    assert status == 200, text
    listing: Json = json.loads(text)
    schema.check("room_list", listing)
    return listing


def handshake(server: Server, host: str, origin: str) -> int:
    return http_request(server.port, "/rooms/main", headers={**HANDSHAKE, "Host": host, "Origin": origin})[0]


def test_the_password_covers_the_rooms_and_the_metrics(servers: Servers) -> None:
    server = servers.start("--password", "front door")
    for headers in dict[str, str](), bearer("back door"):
        listing = room_list(server, headers)
        assert listing["server_password"] and listing["withheld"] and listing["rooms"] == []
        assert http_request(server.port, "/metrics", headers=headers)[0] == 401
    assert server.get("/healthz")[0] == 200
    assert [room["name"] for room in room_list(server, bearer("front door"))["rooms"]] == ["main"]
    assert "isosweep_players 0" in http_request(server.port, "/metrics", headers=bearer("front%20door"))[1]

    assert server.admin("block", LOOPBACK).returncode == 0
    assert room_list(server, {})["rooms"] == []
    for path in "/api/rooms", "/metrics":
        assert http_request(server.port, path, headers=bearer("front door"))[0] == 403
    assert "door" not in server.log().replace(str(server.data.parent), "")


def test_typos_over_http_and_at_a_join_share_one_queue(servers: Servers) -> None:
    server = servers.start("--password", "right")
    for _ in range(5):
        assert room_list(server, bearer("typo"))["withheld"]
        assert server.turns_away("Eve", server_password="typo") == "wrong_server_password"
    with ThreadPoolExecutor(1) as pool:
        metrics = pool.submit(http_request, server.port, "/metrics", headers=bearer("right"))
        server.join("Bo", source="127.0.0.2", server_password="right")
        # Bo is counted only because the answer waited for its turn.
        assert "isosweep_players 1" in metrics.result()[1]


def test_the_room_list_says_whether_an_operators_password_is_right(servers: Servers) -> None:
    server = servers.start("--operator-password", "skeleton")
    assert room_list(server, {"Isosweep-Operator-Password": "skeleton"})["operator"]
    assert "operator" not in room_list(server, {"Isosweep-Operator-Password": "typo"})
    wait_for(lambda: "wrong password" in server.log(), "the log")


def test_a_browser_under_a_strange_name_gets_the_page_and_nothing_else(servers: Servers, tmp_path: Path) -> None:
    server = servers.start("--web-root", str(sample_site(tmp_path)), "--public-url", "http://mines.example:7420")
    assert handshake(server, "evil.example", "http://evil.example") == 403
    wait_for(lambda: "evil.example" in server.log() and "--public-url" in server.log(), "the log")
    for sign in {"Origin": "http://evil.example"}, {"User-Agent": "Mozilla/5.0"}, {"Accept-Language": "en"}:
        for path in "/api/rooms", "/metrics", "/rooms/main?probe":
            status, text = http_request(server.port, path, headers={"Host": "evil.example", **sign})
            assert status == 403 and "--public-url" in text
        assert http_request(server.port, "/", headers={"Host": "evil.example", "Accept": "text/html", **sign})[0] == 200
    for host in "mines.example:7420", "nas:7420", "nas.local:7420", "192.168.1.5:7420":
        assert handshake(server, host, f"http://{host}") == 101
    assert room_list(server, {"Host": "isosweep.default.svc", "User-Agent": "curl/8"})["rooms"]


def test_a_proxy_may_drop_the_port_and_the_log_names_worse_mistakes(servers: Servers, tmp_path: Path) -> None:
    server = servers.start("--web-root", str(sample_site(tmp_path)), "--trusted-proxy", LOOPBACK)
    assert handshake(server, "mines.example", "https://mines.example:8443") == 101
    assert handshake(server, f"{LOOPBACK}:{server.port}", "https://mines.example:8443") == 403
    wait_for(lambda: "have the proxy pass Host on" in server.log(), "the log")
    stripped = {name: value for name, value in HANDSHAKE.items() if name.startswith("Sec-")}
    assert http_request(server.port, "/rooms/main", headers=stripped)[0] == 426
    wait_for(lambda: "without its Upgrade" in server.log(), "the log")


def test_an_allowed_site_may_send_the_password(servers: Servers) -> None:
    server = servers.start("--password", "right", "--allow-origin", "https://play.example")
    assert http_request(server.port, "/api/rooms", "OPTIONS", {"Origin": "https://play.example"})[0] == 200
    assert http_request(server.port, "/api/rooms", "OPTIONS", {"Origin": "https://evil.example"})[0] == 405


def test_a_forwarded_address_is_read_with_its_port(servers: Servers) -> None:
    server = servers.start("--trusted-proxy", LOOPBACK)
    Player(server.connect(headers={"X-Forwarded-For": "198.51.100.7:50002"}), "Ada")
    assert server.table("players", "main")[0]["address"] == "198.51.100.7"


def test_an_undeclared_proxys_claims_raise_no_limit(servers: Servers) -> None:
    server = servers.start("--max-connections-per-address", "3")
    for number in range(3):
        server.connect(headers={"X-Forwarded-For": f"198.51.100.{number}"})
    with pytest.raises(Rejected, match="429"):
        server.connect(headers={"X-Forwarded-For": "198.51.100.4"})


def test_spectators_are_counted_apart_from_players(server: Server) -> None:
    server.join("Ada")
    server.join("Eve", spectator=True)
    assert (server.rooms()["main"]["players"], server.rooms()["main"]["spectators"]) == (1, 1)

"""What a host uses: flags and variables, admin commands, health, metrics, logs and retention."""

import contextlib
import hashlib
import http.client
import json
import re
import shutil
import socket
import sqlite3
import subprocess
from pathlib import Path

import pytest

from harness.boards import WALL, WALL_OPENED, win_wall
from harness.player import Refused
from harness.programs import LOOPBACK, REPOSITORY, free_port, hosting_tool, in_background, program, refusal, run
from harness.server import Server, Servers, http_request, is_healthy
from harness.waiting import PATIENCE, wait_for


def test_the_hosting_guide_lists_every_flag_with_its_default() -> None:
    pages = "hosting.md", "community.md", "limits.md", "data.md"
    guide = "".join((REPOSITORY / "docs" / page).read_text() for page in pages)
    documented = dict(re.findall(r"^\| `(--[a-z-]+)[^`]*` \| ([^|]*)\|", guide, re.MULTILINE))
    flags = re.findall(r"^  (--[a-z-]+)(?: \S+ \[(\w+)\])?", run("isosweep-server", "--help").stdout, re.MULTILINE)
    assert set(documented) == {flag for flag, _ in flags} - {"--version"}
    assert all(default in documented[flag].replace(",", "") for flag, default in flags if default)


def test_the_version_is_the_one_that_players_are_told(server: Server) -> None:
    version = server.join("Ada").welcome["server"]["version"]
    assert run("isosweep-server", "--version").stdout == f"isosweep-server {version}\n"


def test_a_bad_setting_is_one_line_that_names_it(tmp_path: Path) -> None:
    def start(*flags: str, **env: str) -> str:
        return refusal(run("isosweep-server", "--host", LOOPBACK, "--data", tmp_path / "data", *flags, env=env))

    for flag, value in [("--port", "65536"), ("--port", "http"), ("--max-tiles", "67108865"), ("--max-tiles", "0"),
                        ("--threads", "0"), ("--log-format", "xml"), ("--trusted-proxy", "127.0.0.0/33")]:
        assert flag in start(flag, value)
        variable = "ISOSWEEP_" + flag[2:].upper().replace("-", "_")
        assert variable in start(**{variable: value})
    assert "--colour" in start("--colour")
    assert "absent" in start("--password-file", str(tmp_path / "absent"))
    assert not (tmp_path / "data").exists()


def test_a_mistake_that_would_leave_the_server_open_stops_the_start(tmp_path: Path) -> None:
    def start(*flags: str | Path, **env: str) -> str:
        return refusal(run("isosweep-server", "--host", LOOPBACK, "--data", tmp_path / "data", *flags, env=env))

    for name in "ISOSWEEP_PASWORD", "ISOSWEEP_PASSWROD", "ISOSWEP_PASSWORD", "isosweep_password":
        line = start(**{name: "sesame"})
        assert name in line and "ISOSWEEP_PASSWORD?" in line and "sesame" not in line
    assert "--operator-password" in start("--password", "sesame", ISOSWEEP_OPERATOR_PASSWORD="sesame")
    assert "ISOSWEEP_PASSWORD is empty" in start(ISOSWEEP_PASSWORD="", ISOSWEEP_REQUIRE_PASSWORD="true")
    assert "--password is not UTF-8" in start("--password", "s\udce9same")
    for content, cause in ("sésame".encode("latin-1"), "UTF-8"), (b" \r\n", "empty"):
        (tmp_path / "secret").write_bytes(content)
        for flag in "--password-file", "--operator-password-file":
            line = start(flag, tmp_path / "secret")
            assert str(tmp_path / "secret") in line and cause in line
    assert not (tmp_path / "data").exists()


def test_the_variables_of_other_programs_are_ignored(servers: Servers) -> None:
    service = "tcp://10.96.0.7:7420"
    env = {"ISOSWEEP_PORT": service, "ISOSWEEP2_PORT": service, "ISOSWEEP_PORT_7420_TCP": service,
           "ISOSWEEP_SERVICE_HOST": "10.96.0.7", "ISOSWEEP_SERVICE_PORT": "7420", "ISOSWEEP_ROOM_PASSWORD": "barley"}
    server = servers.start(env=env)
    assert run("isosweep-server", "admin", "--data", server.data, "rooms", env=env).returncode == 0
    wait_for(lambda: "The password is off" in server.log(), "the first log lines")


def test_a_port_in_use_is_named(server: Server, tmp_path: Path) -> None:
    port = str(server.port)
    line = refusal(run("isosweep-server", "--host", LOOPBACK, "--port", port, "--data", tmp_path / "other"))
    assert port in line and "in use" in line


def test_variables_configure_the_server_and_flags_win(servers: Servers) -> None:
    env = {"ISOSWEEP_MAX_TILES": "500", "ISOSWEEP_PUBLIC_URL": "wss://mines.example.org", "ISOSWEEP_PASSWORD": "",
           "ISOSWEEP_NO_RATE_LIMITS": "true", "ISOSWEEP_MAX_CONNECTIONS_PER_ADDRESS": "1", "ISOSWEEP_PORT": "nonsense"}
    server = servers.start("--max-tiles", "400", env=env)
    assert server.output() == "Friends join at wss://mines.example.org\n"
    for name in "Ada", "Bo":
        told = server.join(name).welcome["server"]
        assert (told["max_tiles"], told["url"]) == (400, "wss://mines.example.org")


def test_port_0_prints_the_port_that_was_picked(servers: Servers) -> None:
    printed = re.fullmatch(r"Friends join at ws://127\.0\.0\.1:(\d+)\n", servers.start("--port", "0").output())
    assert printed and is_healthy(int(printed[1]))


def test_a_password_file_may_come_from_any_editor(servers: Servers, tmp_path: Path) -> None:
    (tmp_path / "password").write_bytes(b"\xef\xbb\xbfopen sesame \r\n\r\n")
    server = servers.start(env={"ISOSWEEP_PASSWORD_FILE": str(tmp_path / "password")})
    server.join("Ada", server_password="open sesame")
    with pytest.raises(Refused, match="^wrong_server_password"):
        server.join("Eve")
    assert "The password is on" in server.log() and "sesame" not in server.log()


def test_healthcheck(server: Server) -> None:
    assert run("isosweep-server", "healthcheck", "--port", str(server.port)).returncode == 0
    assert run("isosweep-server", "healthcheck", env={"ISOSWEEP_PORT": str(server.port)}).returncode == 0
    server.stop()
    assert str(server.port) in refusal(run("isosweep-server", "healthcheck", "--port", str(server.port)))


def test_http_that_is_not_for_this_server_gets_the_matching_status(server: Server) -> None:
    for method, path, status in [("HEAD", "/healthz", 200), ("GET", "/", 200), ("POST", "/healthz", 405),
                                 ("GET", "/rooms/main", 426), ("GET", "/admin", 404), ("GET", "/" + "a" * 70_000, 431)]:
        assert http_request(server.port, path, method)[0] == status
    with socket.create_connection((LOOPBACK, server.port), PATIENCE) as stranger:
        stranger.sendall(b"hello\r\n\r\n")
        assert stranger.recv(12) == b"HTTP/1.1 400"


def test_a_refusal_names_the_method_or_protocol_to_use(server: Server) -> None:
    old_websocket = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "8",
                     "Sec-WebSocket-Key": "A" * 22 + "=="}
    cases: list[tuple[str, dict[str, str], tuple[int, str | None, str | None]]] = [
        ("POST", {}, (405, "GET, HEAD", None)), ("GET", {}, (426, None, "websocket")),
        ("GET", old_websocket, (426, None, "websocket"))]
    for method, headers, expected in cases:
        with contextlib.closing(http.client.HTTPConnection(LOOPBACK, server.port, timeout=PATIENCE)) as connection:
            connection.request(method, "/rooms/main", headers=headers)
            response = connection.getresponse()
            assert (response.status, response.getheader("Allow"), response.getheader("Upgrade")) == expected


def test_room_passwords_get_owasps_cost_and_those_from_1_0_0_still_verify(server: Server) -> None:
    def hashed(salt: str, n: int, p: int) -> str:
        key = hashlib.scrypt(b"sesame", salt=salt.encode(), n=n, r=8, p=p, maxmem=64 << 20, dklen=32)
        return f"scrypt${n}$8${p}${salt}${key.hex()}"

    server.join("Ada", "den", create={}, password="sesame")
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "isosweep.db")) as database, database:
        stored = database.execute("SELECT password_hash FROM rooms WHERE name = 'den'").fetchone()[0]
        assert stored == hashed(stored.split("$")[4], 8192, 10)
        database.execute("UPDATE rooms SET password_hash = ? WHERE name = 'den'", [hashed("5a" * 16, 32768, 1)])
    server.start()
    with pytest.raises(Refused, match="^wrong_password"):
        server.join("Eve", "den", password="barley")
    server.join("Bo", "den", password="sesame")


def test_metrics_count_what_happens_and_satisfy_promtool(server: Server) -> None:
    ada = server.join('Ada"} 1', "counted", create={"layout": WALL})
    ada.refusal("reveal", x=99, y=0)
    win_wall(ada)
    expected = {"players": 1, "moves_total": 2, "games_won_total": 1, 'errors_total{code="out_of_bounds"}': 1}
    assert {name: server.metric(f"isosweep_{name}") for name in expected} == expected
    metrics = server.get("/metrics")[1]
    subprocess.run([hosting_tool("promtool"), "check", "metrics"], input=metrics, text=True, check=True)


def test_json_logs_are_one_object_a_line(servers: Servers) -> None:
    server = servers.start("--log-format", "json")
    name = '","level":"fake\\ 보라'
    server.join(name)
    server.stop()
    entries = [json.loads(line) for line in server.log().splitlines()]
    assert all(set(entry) == {"time", "level", "message"} and entry["level"] == "info" for entry in entries)
    assert any(name in entry["message"] for entry in entries)


@pytest.mark.threaded
def test_the_operator_lists_kicks_bans_and_unbans(server: Server) -> None:
    server.join("Ada", "den", create={"listed": False})
    bo = server.join("보라", "den", source="127.0.0.2")
    assert {row["room"]: row["players"] for row in server.table("rooms")} == {"den": "2", "main": "0"}
    assert [(row["name"], row["address"], row["host"]) for row in server.table("players", "DEN")] == \
        [("Ada", LOOPBACK, "yes"), ("보라", "127.0.0.2", "no")]

    assert server.admin("kick", "den", str(bo.id)).returncode == 0
    bo.until_closed()
    assert bo.errors[-1]["code"] == "kicked"
    assert server.admin("ban", "den", str(bo.id)).returncode == 0
    assert server.table("bans", "den") == [{"id": str(bo.id), "name": "보라", "address": "127.0.0.2"}]
    with pytest.raises(Refused, match="^banned"):
        server.join("보라", "den", token=bo.token)
    assert server.admin("unban", "den", str(bo.id)).returncode == 0
    assert server.join("보라", "den", source="127.0.0.2", token=bo.token).id == bo.id


@pytest.mark.threaded
def test_closing_a_room_frees_its_name_and_main_starts_afresh(server: Server) -> None:
    ada = server.join("Ada", "den", create={}, password="old")
    bo = server.join("Bo")
    bo.request("reveal", x=0, y=0)
    for player in ada, bo:
        assert server.admin("close", player.room["name"]).returncode == 0
        player.until_closed()
        assert player.errors[-1]["code"] == "room_closed"
    assert server.join("Bo").game["phase"] == "ready"
    heir = server.join("Cy", "den", create={})
    assert server.join("Ada", "den", token=ada.token).id != heir.id


def test_a_wrong_admin_command_is_explained(server: Server) -> None:
    for command, word in [("dance", "command"), ("kick main", "PLAYER"), ("kick main Ada", "id"), ("kick main 9", "9"),
                          ("players absent", "absent"), ("unban main 9", "not banned"), ("close absent", "absent"),
                          ("announce \x07", "control")]:
        assert word in refusal(server.admin(*command.split()))
    server.stop()
    assert str(server.data) in refusal(server.admin("rooms"))


def test_admin_works_in_a_folder_whose_path_is_too_long_for_a_socket(servers: Servers, tmp_path: Path) -> None:
    assert servers.start(data=tmp_path / ("long" * 40)).table("rooms")[0]["room"] == "main"


def test_an_empty_room_leaves_memory_and_wakes_on_a_join(server: Server) -> None:
    ada = server.join("Ada", "nap", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    ada.leave()
    wait_for(lambda: server.metric("isosweep_rooms_awake") == 0, "the room to sleep")
    assert server.metric("isosweep_board_memory_bytes") == 0 and server.rooms()["nap"]["revealed"] == 6
    assert server.join("Bo", "nap").rows() == WALL_OPENED


def test_retention_drops_old_games_and_rooms_but_never_a_long_game_in_progress(server: Server) -> None:
    win_wall(server.join("Ada", "finished", create={"layout": WALL}))
    ada = server.join("Ada", "unfinished", create={"layout": WALL})
    for _ in range(3):
        win_wall(ada)
        ada.request("new_game", settings={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    for move in range(20):
        ada.request("flag", x=2, y=0, on=move % 2 == 0)
    server.flags += ["--keep-games", "1", "--keep-rooms-days", "0"]
    server.restart()

    def stored_games() -> int:
        with contextlib.closing(sqlite3.connect(server.data / "isosweep.db")) as database:
            return int(database.execute("SELECT count(*) FROM games").fetchone()[0])

    wait_for(lambda: set(server.rooms()) == {"main", "unfinished"} and stored_games() == 3, "the sweep")
    ada = server.join("Ada", "unfinished", token=ada.token)
    assert ada.room["host"] == ada.id and ada.rows() == WALL_OPENED
    assert ada.replay(game=3) and ada.refusal("replay", game=2).code == "no_such_game"
    assert "Game 2 of room unfinished was erased" in server.log()


def test_web_root_none_serves_no_page_even_where_one_is_installed(tmp_path: Path) -> None:
    (tmp_path / "web").mkdir()
    (tmp_path / "web/index.html").write_text("<html><head></head><body>The installed client</body></html>")
    installed = shutil.copy(program("isosweep-server"), tmp_path)
    port = free_port()
    with in_background([installed, "--host", LOOPBACK, "--port", str(port), "--data", tmp_path / "data",
                        "--web-root", "none"], {}):
        wait_for(lambda: is_healthy(port), "the server to listen")
        status, page = http_request(port, "/", headers={"Accept": "text/html"})
        assert status == 200 and "The installed client" not in page

"""How the server gives browsers their files."""

import contextlib
import gzip
import http.client
import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

import pytest

from browser.sample_site import PAGE, PROGRAM, PROGRAM_BYTES, sample_site
from harness.boards import WALL, win_wall
from harness.player import Player
from harness.programs import LOOPBACK, free_port, in_background, program, refusal, run
from harness.server import Server, Servers, http_request, is_healthy
from harness.waiting import PATIENCE, wait_for
from harness.websocket import Rejected

AS_BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8", "Accept-Encoding": "gzip, deflate, br"}


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes


def fetch(server: Server, path: str, headers: Mapping[str, str] | None = None, method: str = "GET",
          source: str = LOOPBACK) -> Answer:
    with contextlib.closing(http.client.HTTPConnection(LOOPBACK, server.port, PATIENCE, (source, 0))) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())


def features(server: Server) -> list[str]:
    return list(json.loads(server.get("/api/rooms")[1])["features"])


@pytest.fixture
def site(servers: Servers, tmp_path: Path) -> Server:
    return servers.start("--web-root", str(sample_site(tmp_path)))


def test_browsers_get_the_page_and_programs_the_answers_of_the_first_release(site: Server) -> None:
    for path, top in [("/", "./"), ("/?name=Ada", "./"), ("/rooms/night", "../"), ("/Rooms/Night/?a=b/c", "../../")]:
        answer = fetch(site, path, AS_BROWSER)
        assert (answer.status, answer.body.decode()) == (200, PAGE.replace("./", top)), path
        assert answer.headers["Content-Type"] == "text/html; charset=utf-8"
        assert answer.headers["Cache-Control"] == "no-cache"
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert site.get("/")[1].startswith("This is an Isosweep server.")
    assert site.get("/rooms/night")[0] == 426
    assert fetch(site, "/rooms/a/b", AS_BROWSER).status == 404
    assert "web" in features(site)


def test_without_the_files_a_page_says_how_to_join(server: Server) -> None:
    for path in "/", "/rooms/night":
        answer = fetch(server, path, AS_BROWSER)
        assert answer.status == 200 and b"desktop client" in answer.body
    assert "web" not in features(server)
    with pytest.raises(Rejected, match="403"):
        server.connect(headers={"Origin": f"http://{LOOPBACK}:{server.port}"})


def test_a_file_is_compressed_and_cached_by_its_content(site: Server) -> None:
    packed = fetch(site, f"/{PROGRAM}", AS_BROWSER)
    assert packed.headers["Content-Encoding"] == "gzip" and gzip.decompress(packed.body) == PROGRAM_BYTES
    assert packed.headers["Content-Type"] == "application/wasm" and "immutable" in packed.headers["Cache-Control"]
    plain = fetch(site, f"/{PROGRAM}", {"Accept-Encoding": "gzip;q=0", "If-None-Match": packed.headers["ETag"]})
    assert plain.body == PROGRAM_BYTES and "Content-Encoding" not in plain.headers
    again = fetch(site, f"/{PROGRAM}", {**AS_BROWSER, "If-None-Match": packed.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")
    assert fetch(site, f"/{PROGRAM}", method="HEAD").headers["Content-Length"] == str(len(PROGRAM_BYTES))


def test_no_path_gives_a_file_that_is_not_the_sites(servers: Servers, tmp_path: Path) -> None:
    folder = sample_site(tmp_path)
    (folder / "below").mkdir()
    for secret in "outside.txt", "site/.hidden.txt", "site/rooms.db", "site/below/deep.txt":
        (tmp_path / secret).write_text("secret")
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    server = servers.start("--web-root", str(folder))
    for path in ["/../outside.txt", "/%2e%2e/outside.txt", "/..%2foutside.txt", "/..\\outside.txt", "/link.txt",
                 "/rooms/../../outside.txt", f"/{tmp_path}/outside.txt", f"{tmp_path}/outside.txt", "/.hidden.txt",
                 "/rooms.db", "/below/deep.txt", "/below", "/index.html%00", "/index.html/", f"/{PROGRAM}.gz"]:
        assert fetch(server, path, AS_BROWSER).status == 404, path


def test_only_its_own_pages_may_connect(servers: Servers, tmp_path: Path) -> None:
    server = servers.start("--web-root", str(sample_site(tmp_path)), "--public-url", "wss://mines.example.org/game")
    for origin in f"http://{LOOPBACK}:{server.port}", "https://mines.example.org":
        Player(server.connect(headers={"Origin": origin}), "Ada")
    for origin in f"http://{LOOPBACK}", f"http://{LOOPBACK}:{server.port}0", "http://mines.example.org", "null", "":
        with pytest.raises(Rejected, match="403"):
            server.connect(headers={"Origin": origin})


def test_a_link_with_a_full_stop_leads_to_the_room(site: Server) -> None:
    answer = fetch(site, "/rooms/night.?name=Ada", AS_BROWSER)
    assert answer.status == 302
    assert urljoin("/mines/rooms/night.?name=Ada", answer.headers["Location"]) == "/mines/rooms/night?name=Ada"


def test_headers_may_be_64_kib_long(site: Server) -> None:
    cookies = {"Cookie": "c" * 65_000}
    assert fetch(site, "/", {**AS_BROWSER, **cookies}).status == 200
    assert Player(site.connect(headers=cookies), "Ada").id
    for length in 65_536, 200_000:
        with pytest.raises(Rejected, match="431"):
            site.connect(headers={"Cookie": "c" * length})


def test_one_address_cannot_download_without_end(site: Server) -> None:
    assert any(fetch(site, f"/{PROGRAM}").status == 429 for _ in range(40))
    assert fetch(site, f"/{PROGRAM}", source="127.0.0.2").status == 200
    win_wall(site.join("Ada", "wall", create={"layout": WALL}))


def test_a_stalled_download_delays_no_room_and_outlasts_the_time_for_a_request(servers: Servers,
                                                                               tmp_path: Path) -> None:
    server = servers.start("--web-root", str(sample_site(tmp_path)), "--threads", "1", "--handshake-seconds", "2")
    with contextlib.closing(http.client.HTTPConnection(LOOPBACK, server.port, PATIENCE)) as slow:
        slow.request("GET", f"/{PROGRAM}")
        response = slow.getresponse()
        win_wall(server.join("Ada", "wall", create={"layout": WALL}))
        silent = server.connect().receive()
        assert silent and json.loads(silent)["type"] == "error"
        assert response.read() == PROGRAM_BYTES


def test_an_empty_message_comes_back_only_to_one_who_asked_for_that(server: Server) -> None:
    echoing, usual = server.connect("main?echo"), server.connect("main")
    echoing.send("")
    assert echoing.receive() == ""
    Player(echoing, "Ada")
    usual.send("")
    assert json.loads(usual.receive() or "")["code"] == "bad_message"


def test_the_copy_installed_with_the_server_is_found(tmp_path: Path) -> None:
    sample_site(tmp_path / "share/isosweep").rename(tmp_path / "share/isosweep/web")
    (tmp_path / "bin").mkdir()
    installed = shutil.copy(program("isosweep-server"), tmp_path / "bin")
    port = free_port()
    with in_background([installed, "--host", LOOPBACK, "--port", str(port), "--data", tmp_path / "data"], {}):
        wait_for(lambda: is_healthy(port), "the server to listen")
        assert http_request(port, "/", headers=AS_BROWSER) == (200, PAGE)


def test_a_web_root_that_is_no_site_is_named(tmp_path: Path) -> None:
    for folder, cause in (tmp_path / "missing", "No such file"), (tmp_path, "no index.html"):
        said = refusal(run("isosweep-server", "--host", LOOPBACK, "--port", "0", "--data", tmp_path / "data",
                           "--web-root", folder))
        assert str(folder) in said and cause in said

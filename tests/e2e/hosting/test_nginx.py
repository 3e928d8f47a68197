"""docker/nginx.conf, run by the real nginx on a port that is not the default one."""

import contextlib
import ssl
from collections.abc import Iterator, Mapping
from pathlib import Path

import pytest

from browser.sample_site import PAGE, sample_site
from harness.boards import WALL, win_wall
from harness.player import Player, Refused
from harness.programs import LOOPBACK, REPOSITORY, free_port, hosting_tool, in_background
from harness.server import Servers
from harness.waiting import wait_for
from harness.websocket import Rejected, WebSocket
from hosting.test_proxies import TlsSite, check_metrics_are_hidden, is_listening, make_certificate


@contextlib.contextmanager
def behind_nginx(servers: Servers, folder: Path, changes: Mapping[str, str]) -> Iterator[TlsSite]:
    nginx = hosting_tool("nginx")
    port = free_port()
    server = servers.start("--no-rate-limits", "--trusted-proxy", LOOPBACK, "--web-root", str(sample_site(folder)))
    certificate = make_certificate(folder / "site", "-addext", "subjectAltName=DNS:localhost")
    live = "/etc/letsencrypt/live/mines.example.org"
    example = (REPOSITORY / "docker/nginx.conf").read_text()
    for old, new in {"listen 443": f"listen {LOOPBACK}:{port}", "127.0.0.1:7420": f"{LOOPBACK}:{server.port}",
                     f"{live}/fullchain.pem": str(certificate), f"{live}/privkey.pem": f"{folder}/site.key",
                     **changes}.items():
        assert example.count(old) == 1, old
        example = example.replace(old, new)
    scratch = [f"{kind}_temp_path {kind};" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]]
    (folder / "nginx.conf").write_text("\n".join(["daemon off; master_process off; pid nginx.pid; events {}",
                                                  "http {", "access_log off;", *scratch, example, "}"]))
    with in_background([nginx, "-p", folder, "-e", "stderr", "-c", "nginx.conf"], {}):
        wait_for(lambda: is_listening(port), "nginx to listen")
        yield TlsSite(server, port, certificate)


@pytest.fixture
def site(servers: Servers, tmp_path: Path) -> Iterator[TlsSite]:
    with behind_nginx(servers, tmp_path, {}) as started:
        yield started


def connect_page(site: TlsSite, origin: str, **headers: str) -> WebSocket:
    trust = ssl.create_default_context(cafile=str(site.authority))
    return WebSocket(site.url("safe"), {"Origin": origin, **headers}, tls=trust)


def test_its_page_plays_and_no_other(site: TlsSite) -> None:
    assert site.get("/", accept="text/html") == (200, PAGE)
    page = connect_page(site, f"https://localhost:{site.port}", Cookie="sibling=" + "x" * 20_000)
    win_wall(Player(page, "Ada", create={"layout": WALL}))
    with pytest.raises(Rejected, match="403"):
        connect_page(site, "https://elsewhere.example")


def test_it_passes_on_each_players_real_address(site: TlsSite) -> None:
    ada = Player(site.connect("door", "127.0.0.2"), "Ada", create={})
    ada.request("ban", player=Player(site.connect("door", "127.0.0.3"), "Bo").id)
    with pytest.raises(Refused, match="^banned"):
        Player(site.connect("door", "127.0.0.3"), "Not Bo")
    Player(site.connect("door", "127.0.0.4"), "Cy")


def test_it_hides_the_metrics(site: TlsSite) -> None:
    check_metrics_are_hidden(site.server, site.get)


def test_a_page_plays_although_the_host_header_has_lost_its_port(servers: Servers, tmp_path: Path) -> None:
    with behind_nginx(servers, tmp_path, {"Host $http_host": "Host $host"}) as site:
        win_wall(Player(connect_page(site, f"https://localhost:{site.port}"), "Ada", create={"layout": WALL}))

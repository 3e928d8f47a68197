"""The Caddy and HAProxy configurations in docker/, run by the real programs."""

import contextlib
import http.client
import itertools
import socket
import ssl
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

from browser.sample_site import PAGE, sample_site
from harness.player import Player, Refused
from harness.programs import LOOPBACK, REPOSITORY, free_port, hosting_tool, in_background, refusal, run
from harness.server import Server, Servers, http_request, is_healthy
from harness.waiting import PATIENCE, wait_for
from harness.websocket import Rejected, WebSocket


def make_certificate(stem: Path, *options: str) -> Path:
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                    "-days", "2", "-subj", f"/CN={stem.name}", "-keyout", f"{stem}.key", "-out", f"{stem}.pem",
                    *options], check=True, capture_output=True)
    return stem.with_suffix(".pem")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def check_metrics_are_hidden(server: Server, get: Callable[[str], tuple[int, str]]) -> None:
    """The proxy refuses each spelling itself, so that it stays hidden if the server comes to accept more of them."""
    assert "isosweep_" in http_request(server.port, "/Metrics/?a=b")[1]
    refusal_by_server = http_request(server.port, "/nothing")
    assert get("/metrics-of-another-kind") == refusal_by_server
    for start, name, end in itertools.product(["/", "//", "http://localhost/"],
                                              ["metrics", "Metrics", "METRICS", "%6detrics", "%4Detric%73"],
                                              ["", "/", "//", "%2F", "?", "?a=b", "/?a=/rooms/b", "?%zz"]):
        path = start + name + end
        answer = get(path)
        assert answer[0] in (400, 404) and answer != refusal_by_server, path


@dataclass
class TlsSite:
    server: Server
    port: int
    authority: Path

    def url(self, room: str, host: str = "localhost") -> str:
        return f"wss://{host}:{self.port}/rooms/{room}"

    def get(self, path: str, accept: str = "*/*") -> tuple[int, str]:
        trust = ssl.create_default_context(cafile=str(self.authority))
        connection = http.client.HTTPSConnection("localhost", self.port, timeout=PATIENCE, context=trust)
        with contextlib.closing(connection):
            connection.request("GET", path, headers={"Accept": accept})
            response = connection.getresponse()
            return response.status, response.read().decode()

    def connect(self, room: str, source: str) -> WebSocket:
        claim = {"X-Forwarded-For": "127.0.0.99"}
        return WebSocket(self.url(room), claim, source, ssl.create_default_context(cafile=str(self.authority)))


@pytest.fixture
def site(servers: Servers, tmp_path: Path) -> Iterator[TlsSite]:
    caddy = hosting_tool("caddy")
    server = servers.start("--no-rate-limits", "--trusted-proxy", LOOPBACK, "--web-root", str(sample_site(tmp_path)))
    authority = make_certificate(tmp_path / "authority", "-addext", "keyUsage=keyCertSign")
    certificate = make_certificate(tmp_path / "site", "-CA", str(authority), "-CAkey", f"{tmp_path}/authority.key",
                                   "-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=CA:FALSE")
    # Around the example as shipped: loopback only, with a certificate that is given rather than fetched.
    options = ["admin off", "auto_https off", "ocsp_stapling off", f"default_bind {LOOPBACK}", "default_sni localhost"]
    example = (REPOSITORY / "docker/Caddyfile").read_text()
    assert example.count("\treverse_proxy") == 1
    example = example.replace("\treverse_proxy", f"\ttls {certificate} {tmp_path}/site.key\n\treverse_proxy")
    (tmp_path / "Caddyfile").write_text(example.replace("\n{\n", "\n".join(["", "{", *options, ""]), 1))
    port = free_port()
    env = {"SITE": f"https://localhost:{port}", "UPSTREAM": f"{LOOPBACK}:{server.port}", "HOME": str(tmp_path),
           "XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    with in_background([caddy, "run", "--config", tmp_path / "Caddyfile"], env):
        wait_for(lambda: is_listening(port), "Caddy to listen")
        yield TlsSite(server, port, authority)


def test_a_bot_wins_over_wss_with_a_private_authority(site: TlsSite) -> None:
    ada = site.server.join("Ada", "safe", create={"width": 9, "height": 9, "mines": 10})
    ada.request("reveal", x=4, y=4)
    bot = run("isosweep-cli", "bot", site.url("safe"), "--ca-file", site.authority, "--pace", "100", "--games", "1")
    assert bot.returncode == 0, bot
    ada.until_phase("won")


def test_a_certificate_must_be_from_a_trusted_authority_and_for_that_host(site: TlsSite, tmp_path: Path) -> None:
    ada = site.server.join("Ada")
    for arguments in ([site.url("main")],
                      [site.url("main"), "--ca-file", str(make_certificate(tmp_path / "stranger"))],
                      [site.url("main", host=LOOPBACK), "--ca-file", str(site.authority)]):
        assert "certificate" in refusal(run("isosweep-cli", "bot", *arguments))
    ada.sync()
    assert not ada.events_of("joined", bot=True)


def test_caddy_passes_on_each_players_real_address(site: TlsSite) -> None:
    ada = Player(site.connect("door", "127.0.0.2"), "Ada", create={})
    ada.request("ban", player=Player(site.connect("door", "127.0.0.3"), "Bo").id)
    with pytest.raises(Refused, match="^banned"):
        Player(site.connect("door", "127.0.0.3"), "Not Bo")
    Player(site.connect("door", "127.0.0.4"), "Cy")


def test_the_page_from_behind_caddy_may_connect_and_no_other(site: TlsSite) -> None:
    assert site.get("/", accept="text/html") == (200, PAGE)
    trust = ssl.create_default_context(cafile=str(site.authority))
    Player(WebSocket(site.url("main"), {"Origin": f"https://localhost:{site.port}"}, tls=trust), "Ada")
    with pytest.raises(Rejected, match="403"):
        WebSocket(site.url("main"), {"Origin": "https://localhost"}, tls=trust)


def test_the_page_from_behind_haproxy_may_connect_and_no_other(servers: Servers, tmp_path: Path) -> None:
    server = servers.start("--trusted-proxy", LOOPBACK, "--web-root", str(sample_site(tmp_path)))
    port = free_port()
    front, back = f"{LOOPBACK}:{port}", f"{LOOPBACK}:{server.port}"
    with in_background([hosting_tool("haproxy"), "-db", "-f", REPOSITORY / "docker/cluster/haproxy.cfg"],
                       {"LISTEN": front, "SERVER_1": back, "SERVER_2": back, "SERVER_3": back}):
        wait_for(lambda: is_healthy(port), "HAProxy to serve")
        check_metrics_are_hidden(server, lambda path: http_request(port, path))
        assert http_request(port, "/", headers={"Accept": "text/html"}) == (200, PAGE)
        Player(WebSocket(f"ws://{front}/rooms/main", {"Origin": f"http://{front}"}), "Ada")
        with pytest.raises(Rejected, match="403"):
            WebSocket(f"ws://{front}/rooms/main", {"Origin": f"http://{LOOPBACK}"})


def test_caddy_hides_the_metrics(site: TlsSite) -> None:
    check_metrics_are_hidden(site.server, site.get)

"""The compose files, used as the README and the manual say."""

import json
import shutil
import ssl
from pathlib import Path

import pytest

from engine.installation import COMPOSE, NAME, Installation
from engine.manual import recipe
from harness.boards import WALL, WALL_OPENED, win_wall
from harness.player import Player, Refused
from harness.programs import LOOPBACK, free_port
from harness.server import http_request, is_healthy
from harness.waiting import wait_for
from harness.websocket import Rejected, WebSocket

DATABASES = Path(__file__).parents[1] / "databases"


def test_the_readmes_server_keeps_its_games_and_its_address(installation: Installation) -> None:
    installation.start_as_in_the_readme()
    installation.until_printed("docker inspect --format '={{.State.Health.Status}}' isosweep", "=healthy")
    status, page = http_request(installation.port, "/", headers={"Accept": "text/html"})
    assert status == 200 and "<html" in page.lower()
    ada = installation.join("Ada", "boxed", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    assert "libcli11-dev" in installation.run("docker exec isosweep ls -R /usr/local/share/doc")
    installation.run(recipe("docs/data.md", "docker cp"))

    installation.run(f"{COMPOSE} down")
    assert ada.until_closed() == 1001
    installation.start()
    ada = installation.join("Ada", "boxed", token=ada.token)
    assert ada.welcome["server"]["url"] == "ws://mines.example.org:7420" and ada.rows() == WALL_OPENED
    win_wall(ada)

    installation.start(recipe("docs/data.md", "docker stop"))
    ada = installation.join("Ada", "boxed", token=ada.token)
    assert ada.rows() == WALL_OPENED
    win_wall(ada)


def test_settings_arrive_from_both_files_and_the_shell(installation: Installation) -> None:
    installation.port = free_port()
    installation.set(".env", PASSWORD="'$esame'", HOST=LOOPBACK, PORT=str(installation.port), MOTD="top", DATA="/tmp/x")
    installation.set("docker/.env", MOTD="Welcome", MAIN_SETTINGS='{"width":12,"height":7,"mines":9}', MAX_TILES="5000")
    installation.start(f"ISOSWEEP_MAX_TILES=4000 {COMPOSE} up --detach")
    with pytest.raises(Refused, match="^wrong_server_password"):
        installation.join("Eve")
    ada = installation.join("Ada", server_password="$esame")
    server = ada.welcome["server"]
    assert (ada.game["width"], server["motd"], server["max_tiles"]) == (12, "Welcome", 4000)
    assert installation.run("docker port isosweep").split()[2:] == [f"{LOOPBACK}:{installation.port}"]
    assert "isosweep.db" in installation.run("docker exec isosweep ls /data").split()


def test_a_password_that_cannot_be_used_stops_the_start(installation: Installation) -> None:
    # With `up` it would be started again and again, which leaves an emulated processor no time for the test.
    refused = f"if timeout 900 {COMPOSE} run --rm -T server 2>&1; then false; fi"
    unmounted = installation.folder / "secret"
    unmounted.write_text("sesame\n")
    installation.set("docker/.env", PASSWORD_FILE=str(unmounted))
    assert f"Cannot read the password file {unmounted}" in installation.run(refused)
    (installation.folder / "docker/.env").unlink()
    installation.set("docker/.env", PASSWORD="$esame")
    assert "ISOSWEEP_PASSWORD is empty" in installation.run(refused)
    (installation.folder / "docker/.env").unlink()
    installation.set(".env", PASWORD="sesame")
    assert "ISOSWEEP_PASWORD" in installation.run(refused)


@pytest.mark.in_guest
def test_a_password_file_and_a_backup_folder_from_the_host(installation: Installation) -> None:
    (installation.folder / "password").write_text("sesame\n")
    script = recipe("docs/hosting.md", "compose.mine.yaml").replace("/mnt/spare", f"{installation.folder}/spare")
    installation.start(script.replace("/etc/isosweep-password", f"{installation.folder}/password"))
    with pytest.raises(Refused, match="^wrong_server_password"):
        installation.join("Eve")
    installation.join("Ada", server_password="sesame")
    wait_for(lambda: list(installation.folder.glob("spare/isosweep/*.db")), "a scheduled backup")


def test_an_upgrade_takes_over_the_volume_and_network_of_1_1_0(installation: Installation) -> None:
    shutil.copyfile(DATABASES / "version-2.db", installation.folder / "old.db")
    saved = json.loads((DATABASES / "version-2.json").read_text())
    labels = "--label com.docker.compose.project=isosweep --label com.docker.compose"
    installation.run(f"""
        docker image inspect isosweep || {COMPOSE} build
        docker network create --ipv6 --subnet 172.30.74.0/24 --subnet fd6b:3c1e:7420::/64 \
            {labels}.network=default {NAME}_default
        docker volume create {labels}.volume=data {NAME}_data
        docker run --rm -i --network none -v {NAME}_data:/data --entrypoint dd isosweep of=/data/isosweep.db <old.db""")
    installation.set("docker/.env", KEEP_GAMES_DAYS="100000", KEEP_ROOMS_DAYS="100000")
    installation.start()
    for room, token in saved["tokens"].items():
        ada = installation.join("Ada", room, token=token)
        assert (ada.id, ada.rows()) == (saved["rooms"][room]["player"], saved["rooms"][room]["rows"])
    assert "-schema-2.db" in installation.run("docker exec isosweep ls /data/backups")


def test_a_game_over_wss_through_caddy(installation: Installation) -> None:
    # For this name Caddy uses an authority of its own.
    script = recipe("docs/hosting.md", "compose.tls.yaml").replace("mines.example.org", "localhost")
    installation.run(script.replace(" --build", ""))
    installation.until_printed(f"docker logs {NAME}-caddy-1 2>&1", "certificate obtained successfully")
    installation.until_printed("docker logs isosweep 2>&1", "Friends join at")
    installation.run(f"docker cp {NAME}-caddy-1:/data/caddy/pki/authorities/local/root.crt root.crt")
    trust = ssl.create_default_context(cafile=str(installation.folder / "root.crt"))
    site = f"localhost:{installation.tls_port}".removesuffix(":443")
    address = f"wss://localhost:{installation.tls_port}"

    page = {"Origin": f"https://{site}"}
    ada = Player(WebSocket(f"{address}/rooms/safe", page, tls=trust), "Ada", create={"layout": WALL})
    assert ada.welcome["server"]["url"] == "wss://localhost"
    win_wall(ada)
    with pytest.raises(Rejected, match="403"):
        WebSocket(f"{address}/rooms/safe", {"Origin": "https://elsewhere.example"}, tls=trust)
    assert not is_healthy(installation.port)

"""Builds the container image and uses it as a host would."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from board_window import Board
from browser.tab import Tabs
from harness.player import Player
from harness.programs import LOOPBACK, free_port
from harness.server import is_healthy
from harness.waiting import PATIENCE, wait_for
from harness.websocket import WebSocket
from image.engines import Buildah, Docker, Engine

PORT = free_port()
URL = f"ws://{LOOPBACK}:{PORT}/rooms/boxed"


@pytest.fixture
def engine(tmp_path: Path) -> Iterator[Engine]:
    engines: dict[str, Engine] = {"docker": Docker(PORT), "buildah": Buildah(PORT, tmp_path)}
    chosen = engines[os.environ.get("ISOSWEEP_IMAGE_ENGINE", "docker")]
    try:
        chosen.build()
        yield chosen
    finally:
        chosen.remove()


@contextlib.contextmanager
def running(engine: Engine) -> Iterator[None]:
    container = engine.start()
    try:
        wait_for(lambda: is_healthy(PORT), "the container to serve")
        yield
    finally:
        engine.stop(container)
        status = container.wait(PATIENCE)
    assert status == 0


def test_a_game_begun_in_one_container_is_won_in_the_next_from_a_browser(engine: Engine, tmp_path: Path) -> None:
    with running(engine):
        engine.execute(*engine.health_command())
        assert engine.execute("id", "--user") != "0"
        assert "sfml" not in engine.execute("dpkg-query", "--show")
        ada = Player(WebSocket(URL), "Ada", create={"layout": ["..*.", "..*."]})
        ada.request("reveal", x=0, y=0)
        assert "Ada" in engine.execute("isosweep-server", "admin", "players", "boxed")
        engine.execute("isosweep-server", "admin", "backup", "/data/backup.db")
        assert {"isosweep.db", "backup.db"} <= set(engine.execute("ls", "/data").split())
    assert ada.until_closed() == 1001

    with running(engine), Tabs(tmp_path) as open_tab:
        ada = Player(WebSocket(URL), "Ada", token=ada.token)
        tab = open_tab()
        tab.open(f"http://{LOOPBACK}:{PORT}/rooms/boxed?name=Bo")
        tab.wait_screen("game")
        bo = Board(tab)
        bo.wait_rows(["02##", "02##"])
        ada.request("reveal", x=3, y=0)
        bo.click(3, 1)
        ada.until_phase("won")

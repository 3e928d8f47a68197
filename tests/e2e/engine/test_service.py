"""The Debian package's service, under a real systemd."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from engine.installation import PARTS
from engine.manual import recipe, shell
from harness.boards import WALL, WALL_OPENED, win_wall
from harness.player import Player
from harness.programs import LOOPBACK
from harness.server import is_healthy
from harness.waiting import wait_for
from harness.websocket import WebSocket

pytestmark = pytest.mark.in_guest

PORT = 7420
OTHER_DISK = Path("/mnt/spare")


def join(**fields: Any) -> Player:
    wait_for(lambda: is_healthy(PORT), "the service to serve")
    return Player(WebSocket(f"ws://{LOOPBACK}:{PORT}/rooms/kept"), "Ada", **fields)


@pytest.fixture
def package() -> Iterator[None]:
    shell(f"dpkg --install {PARTS}/package/isosweep-server_*.deb; mount --mkdir --types tmpfs spare {OTHER_DISK}")
    yield
    print(shell("journalctl --unit isosweep-server --lines 40"))
    shell(f"dpkg --purge isosweep-server; umount {OTHER_DISK}")


def test_the_service_backs_up_to_another_disk_and_is_restored_from_there(package: None, tmp_path: Path) -> None:
    assert shell("systemctl show --property ActiveState --value isosweep-server") == "inactive\n"
    shell("systemctl enable --now isosweep-server")
    ada = join(create={"layout": WALL})
    ada.request("reveal", x=0, y=0)

    shell(recipe("docs/data.md", "ReadWritePaths"))
    (backup,) = wait_for(lambda: list(OTHER_DISK.glob("isosweep/*.db")), "a scheduled backup")
    win_wall(join(token=ada.token))
    shell(f"isosweep-server admin backup {tmp_path}/won.db")

    restore = recipe("docs/data.md", "systemctl stop")
    shell(restore.replace("backup.db", str(backup)))
    assert join(token=ada.token).rows() == WALL_OPENED
    shell(restore.replace("backup.db", f"{tmp_path}/won.db"))
    assert join(token=ada.token).game["phase"] == "won"

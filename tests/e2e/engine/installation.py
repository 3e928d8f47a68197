"""A copy of the checkout whose container, image, volume and network cannot be those of a real installation."""

import csv
import json
import os
import re
import shutil
import time
from pathlib import Path
from typing import Any

from engine.manual import recipe, shell
from harness.player import Player
from harness.programs import LOOPBACK, REPOSITORY, free_port
from harness.server import is_healthy
from harness.waiting import PATIENCE, wait_for
from harness.websocket import WebSocket

IN_GUEST = "ISOSWEEP_IN_GUEST" in os.environ
# What docker/test-engine built outside the guest.
PARTS = os.environ.get("ISOSWEEP_PARTS")

NAME = f"isosweep-test-{os.getpid()}"
COMPOSE = "docker compose -f docker/compose.yaml"
IPV4_NETWORK, IPV6_NETWORK = "172.30.174.", "fd6b:3c1e:7e57:"


def on_own_networks(text: str) -> str:
    return re.sub("fd6b:3c1e:742[01]:", IPV6_NETWORK, re.sub(r"172\.30\.7[45]\.", IPV4_NETWORK, text))


def renamed(text: str) -> str:
    text = re.sub(r"(?<![\w./-])isosweep(?![\w./-])", NAME, text)
    return on_own_networks(text.replace("name: isosweep-cluster", f"name: {NAME}-cluster"))


def left_out(folder: str, names: list[str]) -> list[str]:
    pattern = r"\.env|\.git|build(-.*)?|packages|isosweep-data|tests|docs" if Path(folder) == REPOSITORY else r"\.env"
    return [name for name in names if re.fullmatch(pattern, name)]


class Installation:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        shutil.copytree(REPOSITORY, folder, ignore=left_out)
        for file in [*folder.glob("docker/*.yaml"), folder / "docker/cluster/compose.yaml"]:
            file.write_text(renamed(file.read_text()))
        servers = folder / "docker/cluster/servers.yaml"
        servers.write_text(on_own_networks(servers.read_text()))
        if PARTS:
            contexts = json.dumps({stage: f"{PARTS}/{stage}" for stage in ("build", "web")})
            self._edit("server.yaml", "      args:\n", f"      additional_contexts: {contexts}\n      args:\n")
            self._edit("cluster/servers.yaml", "  build:\n", f"  build:\n    additional_contexts: {contexts}\n")
        self.port, self.tls_port = 7420, 443
        if not IN_GUEST:
            self.port, self.tls_port = free_port(), free_port()
            self.set(".env", HOST=LOOPBACK, PORT=str(self.port))
            self._edit("compose.tls.yaml", '"80:80"', f'"{LOOPBACK}:{free_port()}:80"')
            self._edit("compose.tls.yaml", '"443:443"', f'"{LOOPBACK}:{self.tls_port}:443"')

    def _edit(self, name: str, old: str, new: str) -> None:
        file = self.folder / "docker" / name
        assert file.read_text().count(old) == 1
        file.write_text(file.read_text().replace(old, new))

    def set(self, file: str, **settings: str) -> None:
        with (self.folder / file).open("a") as lines:
            lines.writelines(f"ISOSWEEP_{name}={value}\n" for name, value in settings.items())

    def run(self, script: str) -> str:
        return shell(renamed(script), self.folder)

    def start(self, script: str = f"{COMPOSE} up --detach") -> None:
        self.run(script)
        wait_for(lambda: is_healthy(self.port), "the container to serve")

    def start_as_in_the_readme(self) -> None:
        self.start(recipe("README.md", "docker compose").replace("YOUR-ADDRESS", "mines.example.org"))

    def until_printed(self, script: str, text: str) -> None:
        """Asks seldom, because each command of Docker's takes much of an emulated processor."""
        deadline = time.monotonic() + PATIENCE
        while text not in (output := self.run(script)):
            assert time.monotonic() < deadline, f"{script} did not print {text}, but {output}"
            time.sleep(3)

    def join(self, name: str, room: str = "main", **fields: Any) -> Player:
        return Player(WebSocket(f"ws://{LOOPBACK}:{self.port}/rooms/{room}"), name, **fields)

    def addresses(self, room: str) -> dict[str, str]:
        rows = self.run(f"docker exec isosweep isosweep-server admin players {room}").splitlines()
        return {row["name"]: row["address"] for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE)}

    def remove(self) -> None:
        # pytest shows the log when the test failed.
        print(self.run("docker logs --tail 40 isosweep 2>&1 || true"))
        self.run(f"SITE=localhost {COMPOSE} -f docker/compose.tls.yaml down --volumes")

"""Two ways to build and run the image. Each keeps /data between runs and publishes the server on loopback only."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Protocol

from harness.programs import LOOPBACK, REPOSITORY

DOCKERFILE = REPOSITORY / "docker/Dockerfile"


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Engine(Protocol):
    def build(self) -> None:
        ...

    def health_command(self) -> list[str]:
        """The image's HEALTHCHECK."""

    def start(self) -> subprocess.Popen[bytes]:
        """Runs the image's entry point. The process ends when that does, with the same status."""

    def stop(self, container: subprocess.Popen[bytes]) -> None:
        """Sends the entry point SIGTERM."""

    def execute(self, *command: str) -> str:
        """Runs a command beside the server, as the image's user."""

    def remove(self) -> None:
        ...


class Docker:
    def __init__(self, port: int) -> None:
        self._port = port
        self._name = f"isosweep-test-{os.getpid()}"

    def build(self) -> None:
        subprocess.run(["docker", "build", "--file", DOCKERFILE, "--tag", self._name, REPOSITORY], check=True)

    def health_command(self) -> list[str]:
        test = output("docker", "image", "inspect", "--format", "{{json .Config.Healthcheck.Test}}", self._name)
        return list(json.loads(test)[1:])

    def start(self) -> subprocess.Popen[bytes]:
        self._discard("container")
        return subprocess.Popen(["docker", "run", "--name", self._name, "--volume", f"{self._name}:/data",
                                 "--publish", f"{LOOPBACK}:{self._port}:7420", self._name])

    def stop(self, container: subprocess.Popen[bytes]) -> None:
        container.terminate()

    def execute(self, *command: str) -> str:
        return output("docker", "exec", self._name, *command)

    def remove(self) -> None:
        for kind in ("container", "volume", "image"):
            self._discard(kind)

    def _discard(self, kind: str) -> None:
        subprocess.run(["docker", kind, "rm", "--force", self._name], capture_output=True)


class Buildah:
    """Needs no daemon and no registry: the base comes from debootstrap, and commands run in a chroot."""

    def __init__(self, port: int, folder: Path) -> None:
        self._folder = folder
        self._buildah = ["buildah", "--root", str(folder / "root"), "--runroot", str(folder / "run"),
                         "--storage-driver", "vfs"]
        # A chroot shares this machine's network.
        self._run = [*self._buildah, "run", "--isolation", "chroot", "--volume", f"{folder / 'data'}:/data",
                     "--env", f"ISOSWEEP_HOST={LOOPBACK}", "--env", f"ISOSWEEP_PORT={port}", "server", "--"]

    def build(self) -> None:
        self._make_base()
        subprocess.run([*self._buildah, "bud", "--isolation", "chroot", "--pull-never", "--format", "docker",
                        "--build-arg", "BASE=localhost/base", "--file", DOCKERFILE, "--tag", "isosweep", REPOSITORY],
                       check=True)
        output(*self._buildah, "from", "--pull-never", "--name", "server", "localhost/isosweep")
        # Docker makes a new volume from the image's folder, with its owner and mode.
        output("cp", "--archive", output(*self._buildah, "mount", "server") + "/data", self._folder / "data")

    def _make_base(self) -> None:
        files = self._folder / "base"
        output("debootstrap", "--variant=minbase", "bookworm", files)
        output(*self._buildah, "from", "--name", "base", "scratch")
        output(*self._buildah, "add", "--quiet", "base", files, "/")
        output(*self._buildah, "commit", "--quiet", "--rm", "base", "localhost/base")

    def _configuration(self, field: str) -> list[str]:
        template = "{{range .Docker.Config." + field + "}}{{println .}}{{end}}"
        return output(*self._buildah, "inspect", "--type", "image", "--format", template, "isosweep").splitlines()

    def health_command(self) -> list[str]:
        return self._configuration("Healthcheck.Test")[1:]

    def start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen([*self._run, *self._configuration("Entrypoint")])

    def stop(self, container: subprocess.Popen[bytes]) -> None:
        # Buildah would turn the signal into SIGKILL, so it goes straight to the end of its chain of children.
        pid = str(container.pid)
        while child := subprocess.run(["pgrep", "--parent", pid], capture_output=True, text=True).stdout.strip():
            pid = child
        os.kill(int(pid), signal.SIGTERM)

    def execute(self, *command: str) -> str:
        return output(*self._run, *command)

    def remove(self) -> None:
        subprocess.run([*self._buildah, "rm", "--all"], capture_output=True)
        shutil.rmtree(self._folder)

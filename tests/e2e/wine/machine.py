"""A Windows machine: a Wine prefix with its own display, and the project's programs running in it."""

import contextlib
import os
import shutil
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.programs import LOOPBACK, REPOSITORY, environment, in_background
from harness.server import Server
from harness.waiting import PATIENCE, wait_for
from window import Window, virtual_display

PACKAGES = Path(os.environ.get("ISOSWEEP_PACKAGES", REPOSITORY / "packages"))
UNIT_TESTS = REPOSITORY / "build-windows/test-bin"
SCREEN = (1600, 1000)


def package(ending: str) -> Path:
    found = list(PACKAGES.glob(f"isosweep-*-windows-x64{ending}"))
    assert found, f"{PACKAGES} lacks the Windows packages: run scripts/package windows"
    return max(found, key=lambda path: path.stat().st_mtime)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def running(name: str, prefix: Path) -> list[int]:
    """The processes of one program in one prefix."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if ((process / "cmdline").read_bytes().split(b"\0")[0].endswith(name.encode())
                    and f"WINEPREFIX={prefix}".encode() in (process / "environ").read_bytes().split(b"\0")):
                found.append(int(process.name))
    return found


class Machine:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder
        self.prefix = folder / "prefix"
        self.sound = folder / "sound.raw"
        (folder / ".asoundrc").write_text(f'pcm.!default {{ type file; slave.pcm null; file "{self.sound}" }}\n')
        self.env = {"HOME": str(folder), "DISPLAY": display, "WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all",
                    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winepulse.drv=", "LC_ALL": "C.UTF-8",
                    "XMODIFIERS": "", "LIBGL_ALWAYS_SOFTWARE": "1", "LP_NUM_THREADS": "0",
                    "ISOSWEEP_HOST": LOOPBACK, "ISOSWEEP_PORT": "0"}

    @property
    def app_data(self) -> Path:
        (folder,) = self.prefix.glob("drive_c/users/*/AppData/Local")
        return folder.parent

    def run(self, *command: str | Path, given: bytes = b"", cwd: Path | None = None,
            timeout: float = PATIENCE) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["wine", *command], env=environment(self.env), input=given, capture_output=True,
                              cwd=cwd, timeout=timeout)

    def output(self, *command: str | Path, given: bytes = b"") -> bytes:
        done = self.run(*command, given=given)
        assert done.returncode == 0, done
        return done.stdout

    def tool(self, *command: str) -> None:
        """For what may leave Wine's own processes behind, which would keep a pipe open."""
        subprocess.run(command, env=environment(self.env), stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       check=True, timeout=5 * PATIENCE)

    def forget_player(self) -> None:
        for part in ("Roaming", "Local"):
            shutil.rmtree(self.app_data / part / "Isosweep", ignore_errors=True)


@contextlib.contextmanager
def windows_machine(folder: Path) -> Iterator[Machine]:
    with virtual_display(SCREEN) as display:
        machine = Machine(folder, display)
        machine.prefix.mkdir()
        with in_background(["openbox"], machine.env):
            machine.tool("wineserver", "--persistent")
            try:
                machine.tool("wine", "wineboot", "--init")
                machine.tool("wine", "winecfg", "-v", "win10")
                yield machine
            finally:
                machine.tool("wineserver", "--kill")


class WindowsServer(Server):
    def __init__(self, machine: Machine, program: Path, folder: Path, flags: Sequence[str], data: Path) -> None:
        # The launcher drops the Linux program that it is given.
        super().__init__(folder, flags, data, machine.env, ["sh", "-c", 'shift; exec wine "$0" "$@"', str(program)])
        self._machine = machine
        self._program = program

    def stop(self) -> None:
        """Wine turns SIGINT into Ctrl+C."""
        self._signal(signal.SIGINT)
        self._expect_exit(0)

    def command(self, *words: str, given: bytes = b"") -> bytes:
        return self._machine.output(self._program, "admin", "--data", windows_path(self.data), *words, given=given)


class WindowsWindow(Window):
    def __init__(self, machine: Machine, command: list[str], folder: Path, env: Mapping[str, str]) -> None:
        folder.mkdir()
        super().__init__(["wine", *command], folder, folder, {**machine.env, **env})
        self.settings_file = machine.app_data / "Roaming/Isosweep/settings.ini"
        self.data = machine.app_data / "Local/Isosweep"

    def await_first_frame(self) -> None:
        self.wait_until(self._description.exists, "the first frame")
        self.id = wait_for(self._active_window, "the window to get the focus")

    def _active_window(self) -> str | None:
        found = subprocess.run(["xdotool", "getactivewindow"], env=self.env, capture_output=True, text=True)
        return found.stdout.strip() or None

    def move_to(self, x: float, y: float) -> None:
        """Under a window manager, xdotool counts the frame twice."""
        facts = dict(line.strip().split(":", 1) for line in self.run("xwininfo", "-id", self.id).splitlines()
                     if "Absolute" in line)
        left, top = (int(facts[f"Absolute upper-left {axis}"]) for axis in "XY")
        self.xdotool("mousemove", left + int(x), top + int(y))
        self.wait_until(lambda: self.description()["pointer"] == [int(x), int(y)], f"the pointer to reach {x}, {y}")

    def close(self) -> None:
        if self.process.returncode is not None:
            return
        try:
            self.ask_to_close()
            assert self.process.wait(PATIENCE) == 0, self.errors()
        finally:
            self.process.kill()


class Programs(contextlib.ExitStack):
    """Starts the Windows programs in `folder`, and at the end stops each and checks how it exited."""

    def __init__(self, machine: Machine, folder: Path, scratch: Path) -> None:
        super().__init__()
        self.machine = machine
        self.folder = folder
        self._scratch = scratch
        self._count = 0

    def _fresh(self, kind: str) -> Path:
        self._count += 1
        return self._scratch / f"windows-{kind}{self._count}"

    def server(self, *flags: str, data: Path | None = None) -> WindowsServer:
        server = WindowsServer(self.machine, self.folder / "isosweep-server.exe", self._fresh("server"),
                               ["--no-rate-limits", *flags], data or self._scratch / "우리 💣 games")
        self.callback(server.close)
        server.start()
        return server

    def window(self, *arguments: str, size: str | None = "800x600",
               env: Mapping[str, str] | None = None) -> WindowsWindow:
        command = [str(self.folder / "isosweep.exe"), *arguments, *(["--size", size] if size else [])]
        window = WindowsWindow(self.machine, command, self._fresh("window"), env or {})
        self.callback(window.close)
        window.await_first_frame()
        return window

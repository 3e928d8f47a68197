"""Real client windows under Xvfb, driven by xdotool.

All input goes through the X server, as a player's does. To learn where things are, a test reads the file that
`isosweep --describe` keeps; nothing is ever sent to the client by that way.
"""

import contextlib
import json
import os
import re
import signal
import subprocess
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pytest

from harness.programs import LOOPBACK, SANITIZER_REPORT, environment, program
from harness.waiting import PATIENCE, wait_for
from harness.window_manager import press_close_button

Value = TypeVar("Value")
LOCALES = {"en": "en_US.UTF-8", "ko": "ko_KR.UTF-8", "de": "de_DE.UTF-8", "ru": "ru_RU.UTF-8",
           "zh": "zh_CN.UTF-8"}


@dataclass
class Element:
    """One element that shows. `facts` is its entry in the description."""

    facts: dict[str, Any]
    parent: "Element | None"

    def __getitem__(self, name: str) -> Any:
        return self.facts[name]

    def __repr__(self) -> str:
        return f"<{self['tag']}#{self['id']} {self['classes']} {self['text']!r} at {self['box']}>"

    def ancestors(self) -> Iterator["Element"]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self["children"]:
            yield from Element(child, self).walk()

    def text(self) -> str:
        """Its own text and that of everything in it."""
        return " ".join(element["text"] for element in self.walk() if element["text"])

    def matches(self, selector: str) -> bool:
        """Tags, #ids, .classes, :focus, :checked and :disabled, and spaces for descendants."""
        *outer, last = selector.split()
        tests: dict[str, Callable[[str], bool]] = {
            "": lambda name: bool(self["tag"] == name),
            "#": lambda name: bool(self["id"] == name),
            ".": lambda name: name in self["classes"],
            ":": lambda name: bool(self[name]),
        }
        if not all(tests[mark](name) for mark, name in re.findall(r"([#.:]?)([^#.:]+)", last)):
            return False
        return not outer or any(ancestor.matches(" ".join(outer)) for ancestor in self.ancestors())


@contextlib.contextmanager
def virtual_display(size: tuple[int, int]) -> Iterator[str]:
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp",
               "-noreset"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writing)
            with os.fdopen(reading) as pipe:
                number = pipe.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@contextlib.contextmanager
def korean_input_method(env: Mapping[str, str]) -> Iterator[str]:
    """Runs uim on the display in `env`, and gives the XMODIFIERS that names it."""

    def registered() -> bool:
        return "@server=uim" in subprocess.run(["xprop", "-root", "XIM_SERVERS"], env=env, capture_output=True,
                                               text=True).stdout

    with subprocess.Popen(["uim-xim", "--engine=byeoru"], env={**env, "XDG_RUNTIME_DIR": ""},
                          stdout=subprocess.DEVNULL, start_new_session=True) as server:
        try:
            wait_for(registered, "the input method to start")
            yield "@im=uim"
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def listening_addresses(pid: int) -> list[tuple[str, int]]:
    """The TCP hosts and ports that a process listens on."""
    rows = subprocess.run(["ss", "--no-header", "-ltnp"], capture_output=True, text=True, check=True).stdout
    places = [row.split()[3].rsplit(":", 1) for row in rows.splitlines() if f"pid={pid}," in row]
    return [(host, int(port)) for host, port in places]


def player_environment(home: Path, language: str = "en") -> dict[str, str]:
    """Private folders, no sound, and a hosted server that listens on a free loopback port."""
    return {"HOME": str(home), "XDG_CONFIG_HOME": str(home / "config"), "XDG_DATA_HOME": str(home / "data"),
            "LC_ALL": "", "LC_MESSAGES": "", "LANGUAGE": "", "LANG": LOCALES[language], "XMODIFIERS": "",
            "DBUS_SESSION_BUS_ADDRESS": "",
            "ALSOFT_DRIVERS": "null", "LIBGL_ALWAYS_SOFTWARE": "1", "LP_NUM_THREADS": "0",
            "ISOSWEEP_HOST": LOOPBACK, "ISOSWEEP_PORT": "0",
            # The graphics driver keeps memory until exit.
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}


class Window:
    """One client, alone on its display. Each action returns once the client has handled it."""

    def __init__(self, command: list[str], folder: Path, home: Path, env: Mapping[str, str]) -> None:
        self.home = home
        self.settings_file = home / "config/isosweep/settings.ini"
        self.data = home / "data/isosweep"
        self.env = environment(env)
        self._description = folder / "description.json"
        self._stderr = folder / "stderr"
        with self._stderr.open("wb") as stderr:
            self.process = subprocess.Popen([*command, "--describe", str(self._description)], env=self.env, cwd=folder,
                                            stdin=subprocess.DEVNULL, stderr=stderr)

    def await_first_frame(self) -> None:
        self.wait_until(self._description.exists, "the first frame")
        self.id = self.xdotool("search", "--name", "Isosweep").split()[0]
        self.first_geometry = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)

    def pass_welcome(self) -> None:
        if self.screen() == "welcome":
            self.key("Escape")
            self.wait_gone("#welcome")

    def close(self) -> None:
        """Asks the client to end, and expects a clean exit."""
        if self.process.returncode is not None:
            return
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        assert status == 0 and not SANITIZER_REPORT.search(self.errors()), f"status {status}: {self.errors()}"

    def ask_to_close(self) -> None:
        press_close_button(self.env["DISPLAY"], int(self.id))

    def errors(self) -> str:
        return self._stderr.read_text(errors="replace")

    def run(self, *command: str | int | Path) -> str:
        """Runs an X client on this window's display."""
        return subprocess.run([str(word) for word in command], env={**self.env, "LC_ALL": "C.UTF-8"}, check=True,
                              stdout=subprocess.PIPE, text=True, timeout=PATIENCE).stdout

    def local_server(self) -> int:
        """The process that Host or Solo started."""
        (child,) = self.run("pgrep", "--parent", self.process.pid).split()
        return int(child)

    def xdotool(self, *arguments: str | int) -> str:
        return self.run("xdotool", *arguments)

    def description(self) -> dict[str, Any]:
        description: dict[str, Any] = json.loads(self._description.read_text())
        return description

    def screen(self) -> str:
        return str(self.description()["screen"])

    def scene(self) -> Any:
        return self.description()["scene"]

    def title(self) -> str:
        return self.xdotool("getwindowname", self.id).strip()

    def clipboard(self) -> str:
        return self.run("xclip", "-selection", "clipboard", "-out")

    def find_all(self, selector: str) -> list[Element]:
        return [element for element in Element(self.description()["root"], None).walk() if element.matches(selector)]

    def find(self, selector: str) -> Element | None:
        """The last match, which is the topmost."""
        return next(reversed(self.find_all(selector)), None)

    def text(self, selector: str) -> str:
        """Empty if nothing matches."""
        element = self.find(selector)
        return element.text() if element else ""

    def wait_until(self, condition: Callable[[], object], what: str = "a change in the window") -> None:
        self._await(condition, what)

    def _await(self, probe: Callable[[], Value | None], what: str) -> Value:
        def probe_while_alive() -> Value | None:
            assert self.process.poll() is None, f"the client ended ({self.process.returncode}): {self.errors()}"
            return probe()

        try:
            return wait_for(probe_while_alive, what)
        except AssertionError:
            if self._description.exists():
                print(f"The {self.screen()} screen says: {self.text('root')}")
            raise

    def wait_for(self, selector: str) -> Element:
        return self._await(lambda: self.find(selector), selector)

    def wait_gone(self, selector: str) -> None:
        self.wait_until(lambda: not self.find(selector), f"{selector} to go")

    def wait_text(self, selector: str, text: str) -> None:
        self.wait_until(lambda: text in self.text(selector), f"{selector} to say {text!r}")

    def wait_screen(self, name: str) -> None:
        self.wait_until(lambda: self.screen() == name, f"the {name} screen")

    def _send(self, counter: str, count: int, *arguments: str | int) -> None:
        expected = self.description()[counter] + count
        self.xdotool(*arguments)
        self.wait_until(lambda: self.description()[counter] >= expected, f"the client to handle {arguments}")

    def move_to(self, x: float, y: float) -> None:
        """In the document's pixels, like every position here."""
        left, top = self.description()["area"][:2]
        self.xdotool("mousemove", "--window", self.id, int(left + x), int(top + y))
        self.wait_until(lambda: self.description()["pointer"] == [int(x), int(y)], f"the pointer to reach {x}, {y}")

    def press(self, button: int = 1) -> None:
        """1 is left, 2 middle and 3 right."""
        self._send("button_events", 1, "mousedown", button)

    def release(self, button: int = 1) -> None:
        self._send("button_events", 1, "mouseup", button)

    def click_at(self, x: float, y: float, button: int = 1) -> None:
        self.move_to(x, y)
        self._send("button_events", 2, "mousedown", button, "mouseup", button)

    def click(self, selector: str, button: int = 1) -> None:
        element = self.wait_for(selector)
        x, y, width, height = element["visible"]
        assert width > 0 and height > 0, f"{element} is out of sight"
        self.click_at(x + width / 2, y + height / 2, button)

    def drag(self, start: tuple[float, float], end: tuple[float, float], button: int = 1) -> None:
        self.move_to(*start)
        self.press(button)
        self.move_to((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.move_to(*end)
        self.release(button)

    def wheel(self, notches: int) -> None:
        """Positive is away from the player."""
        self._send("button_events", abs(notches), "click", "--repeat", abs(notches), "--delay", 1,
                   4 if notches > 0 else 5)

    def key(self, *keys: str) -> None:
        """As xdotool names them: "Return", "ctrl+a"."""
        for key in keys:
            self._send("keys", 1, "key", "--delay", 0, key)

    def type(self, text: str) -> None:
        for run in re.findall(r"[ -~]+|.", text):
            if run.isascii():
                self._send("characters", len(run), "type", "--delay", 1, "--", run)
            else:
                # xdotool would map a spare key only for an instant, which a busy client misses.
                self.run("xmodmap", "-e", f"keycode 248 = U{ord(run):04X} U{ord(run):04X}")
                self._send("characters", 1, "key", 248)

    def fill(self, selector: str, text: str) -> None:
        """Replaces what a text field holds."""
        self.click(selector)
        self.key("ctrl+a", "BackSpace")
        self.type(text)

    def resize(self, width: int, height: int) -> None:
        """Up to the `display` size that the window was opened with."""
        self.xdotool("windowsize", self.id, width, height)

        def fitted() -> bool:
            _, top, area_width, area_height = self.description()["area"]
            return bool(area_width == width and abs(area_height + 2 * top - height) <= 1)

        self.wait_until(fitted, f"the window to be {width}x{height}")

    def screenshot(self, path: Path | str) -> None:
        self.run("import", "-window", self.id, path)

    def clipped(self) -> list[Element]:
        """Texts and controls that are cut short, partly hidden with no way to scroll to them, or missing a glyph."""

        def partly_hidden(element: Element) -> bool:
            _, _, width, height = element["box"]
            _, _, seen_width, seen_height = element["visible"]
            if any(ancestor["scrolls"] for ancestor in element.ancestors()):
                return bool(0 < seen_width < width - 1)
            return bool(seen_width < width - 1 or seen_height < height - 1)

        return [element for element in Element(self.description()["root"], None).walk()
                if (element["text"] or element["tag"] in ("button", "input", "slider"))
                and (element["cut_short"] or not element["glyphs_found"] or partly_hidden(element))]


class Windows(contextlib.ExitStack):
    """Opens clients, and at the end closes each and checks how it exited."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._count = 0

    def __call__(self, *arguments: str | Path, size: tuple[int, int] = (1280, 720), language: str = "en",
                 home: Path | None = None, display: tuple[int, int] = (1280, 1280),
                 env: Mapping[str, str] | None = None, client: Path | None = None,
                 input_method: bool = False, newcomer: bool = False) -> Window:
        """Give an earlier window's `home` to be the same player again. The input method needs language="ko"."""
        self._count += 1
        folder = self._folder / f"window{self._count}"
        folder.mkdir()
        home = home or folder
        name = self.enter_context(virtual_display((max(size[0], display[0]), max(size[1], display[1]))))
        command = [str(client or program("isosweep")), *map(str, arguments), "--size", f"{size[0]}x{size[1]}"]
        variables = {**player_environment(home, language), "DISPLAY": name, **(env or {})}
        if input_method:
            variables["LOCPATH"] = str(folder)
            subprocess.run(["localedef", "-i", "ko_KR", "-f", "UTF-8", folder / LOCALES["ko"]], check=True)
            variables["XMODIFIERS"] = self.enter_context(korean_input_method(environment(variables)))
        window = Window(command, folder, home, variables)
        self.callback(window.close)
        window.await_first_frame()
        if not newcomer:
            window.pass_welcome()
        return window


@pytest.fixture
def open_window(tmp_path: Path) -> Iterator[Windows]:
    with Windows(tmp_path) as windows:
        yield windows

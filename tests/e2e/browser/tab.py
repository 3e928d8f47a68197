"""The browser client in a tab of Chromium, with the interface of a desktop window.

Input goes in through the browser's own pipeline, so the page gets trusted events, as from a player. To learn where
things are, a test reads the description that the page keeps when its address has `?describe`.
"""

import base64
import contextlib
import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from board_window import Board
from browser.chromium import Chromium, Json
from harness.boards import tiles
from harness.programs import LOOPBACK
from harness.waiting import wait_for
from window import Window

Value = TypeVar("Value")
Point = tuple[float, float]

BUTTONS = {1: "left", 2: "middle", 3: "right"}
KEY_CODES = {"Enter": 13, "Escape": 27, "Tab": 9, "Backspace": 8}


class Tab(Window):
    """Positions are in the screen's own pixels, as in the description."""

    def __init__(self, browser: Chromium, size: tuple[int, int], scale: float, phone: bool, language: str) -> None:
        self.browser = browser
        self.scale = scale
        self.phone = phone
        self._pointer = (0.0, 0.0)
        self._target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = browser.call("Target.attachToTarget", targetId=self._target, flatten=True)["sessionId"]
        for domain in "Page", "Runtime", "Log", "Network":
            self.call(f"{domain}.enable")
        self.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=language)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)
        self._set_size(*size)

    def call(self, method: str, **parameters: Any) -> Json:
        return self.browser.call(method, self._session, **parameters)

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def events(self, method: str) -> list[Json]:
        self.evaluate("0")
        return [event["params"] for event in self.browser.events if event.get("method") == method]

    def room_sockets(self) -> int:
        """How many it has dialled, not counting those that fetch a person's record."""
        return sum("/rooms/@me" not in socket["url"] for socket in self.events("Network.webSocketCreated"))

    def faults(self) -> list[str]:
        """Uncaught errors, errors that the page logged, and what its security policy or WebGL refused."""
        logged = [call for call in self.events("Runtime.consoleAPICalled") if call["type"] == "error"]
        refused = [note for note in self.events("Log.entryAdded")
                   if note["entry"]["source"] == "security" or "INVALID_" in note["entry"]["text"]]
        return [json.dumps(fault) for fault in [*self.events("Runtime.exceptionThrown"), *logged, *refused]]

    def before_load(self, script: str) -> None:
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def navigate(self, url: str) -> None:
        self.call("Page.navigate", url=url + ("&" if "?" in url else "?") + "describe")

    def open(self, url: str) -> None:
        self.navigate(url)
        self.await_first_frame()
        self.pass_welcome()

    @contextlib.contextmanager
    def loading(self, times: int = 1) -> Iterator[None]:
        """Waits for the loads that the block sets off, and asks nothing of a page that may be on its way out."""
        def loads() -> int:
            self.browser.call("Browser.getVersion")
            return sum(event.get("method") == "Page.loadEventFired" for event in self.browser.events)

        self.evaluate("0")
        before = loads()
        yield
        wait_for(lambda: loads() >= before + times, "the page to load")
        self.await_first_frame()

    def reload(self) -> None:
        with self.loading():
            self.call("Page.reload")

    def go(self, steps: int) -> None:
        """Back, or forward."""
        self.evaluate(f"history.go({steps})")

    def wait_address(self, address: str, entries: int | None = None) -> None:
        """`entries` counts those of this site in the browser's history, up to the present one."""
        def arrived() -> bool:
            history = self.call("Page.getNavigationHistory")
            urls = [entry["url"] for entry in history["entries"][:history["currentIndex"] + 1]]
            ours = [url for url in urls if url.endswith("describe")]
            return urls[-1].removesuffix("describe")[:-1].endswith(address) and entries in (None, len(ours))

        self.wait_until(arrived, f"the address {address}")

    def await_first_frame(self) -> None:
        self.wait_until(lambda: self.evaluate("Boolean(window.isosweepDescription)"), "the first frame")

    def await_offline_copy(self) -> None:
        state = "navigator.serviceWorker.getRegistration().then((it) => !it?.installing && it?.active?.state)"
        self.wait_until(lambda: self.evaluate(state) == "activated", "the service worker")

    def description(self) -> dict[str, Any]:
        return dict(json.loads(self.evaluate("isosweepDescription")))

    def title(self) -> str:
        return str(self.evaluate("document.title"))

    def _await(self, probe: Callable[[], Value | None], what: str) -> Value:
        try:
            return wait_for(probe, what)
        except AssertionError:
            print(self.faults(), self.evaluate("window.isosweepDescription") and self.text("root"))
            raise

    def _settle(self) -> None:
        """Until the page has had the frames in which it shows what it was just sent."""
        self.evaluate("(async () => { for (let n = 0; n < 3; ++n) await new Promise(requestAnimationFrame); })()")

    def pass_time(self) -> None:
        """Long enough for several of the page's ticks, even at rest."""
        self.evaluate("new Promise((resolve) => setTimeout(resolve, 500))")

    def wait_still(self) -> None:
        def draws_nothing() -> bool:
            frames = self.description()["frames"]
            self.pass_time()
            return bool(self.description()["frames"] == frames)

        self.wait_until(draws_nothing, "the page to stop drawing")

    def _set_size(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=self.scale,
                  mobile=self.phone)

    def resize(self, width: int, height: int) -> None:
        """In CSS pixels."""
        self._set_size(width, height)
        self.wait_until(lambda: self.description()["area"][2:] == [width * self.scale, height * self.scale])

    def picture(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"])

    def screenshot(self, path: Path | str) -> None:
        Path(path).write_bytes(self.picture())

    def _mouse(self, kind: str, **details: Any) -> None:
        assert not self.phone, "a phone has no mouse"
        self.call("Input.dispatchMouseEvent", type=kind, x=self._pointer[0], y=self._pointer[1], **details)
        self._settle()

    def move_to(self, x: float, y: float) -> None:
        self._pointer = x / self.scale, y / self.scale
        self._mouse("mouseMoved")

    def press(self, button: int = 1) -> None:
        self._mouse("mousePressed", button=BUTTONS[button], clickCount=1)

    def release(self, button: int = 1) -> None:
        self._mouse("mouseReleased", button=BUTTONS[button], clickCount=1)

    def wheel(self, notches: int) -> None:
        self._mouse("mouseWheel", deltaX=0, deltaY=-100 * notches)

    def click_at(self, x: float, y: float, button: int = 1) -> None:
        """On a phone, a tap."""
        if self.phone:
            self.tap((x, y))
        else:
            self.move_to(x, y)
            self.press(button)
            self.release(button)

    def touch(self, kind: str, fingers: Sequence[Point] = (), **details: Any) -> None:
        """`kind` is Start, Move, End or Cancel; `fingers` are all that are down afterwards."""
        points = [{"id": finger, "x": x / self.scale, "y": y / self.scale} for finger, (x, y) in enumerate(fingers)]
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points, **details)

    def tap(self, point: Point) -> None:
        # Sent together, so that a busy machine cannot stretch it into a long press.
        now = time.time()
        with self.browser.together():
            self.touch("Start", [point], timestamp=now)
            self.touch("End", timestamp=now + 0.03)
        self._settle()

    def swipe(self, starts: Sequence[Point], ends: Sequence[Point]) -> None:
        """Moves one finger or several."""
        with self.browser.together():
            self.touch("Start", starts)
            for share in 0.5, 0.75, 1:
                self.touch("Move", [(x + (to_x - x) * share, y + (to_y - y) * share)
                                    for (x, y), (to_x, to_y) in zip(starts, ends)])
            self.touch("End")
        self._settle()

    def key(self, *keys: str) -> None:
        """As the browser names them: "Enter", "t"."""
        for key in keys:
            letter = len(key) == 1
            details = {"key": key, "code": f"Key{key.upper()}" if letter else key, "text": key if letter else "",
                       "windowsVirtualKeyCode": ord(key.upper()) if letter else KEY_CODES.get(key, 0)}
            for kind in "keyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=kind, **details)
            self._settle()

    def type(self, text: str) -> None:
        """As an on-screen keyboard or a paste does: with no key events."""
        self.call("Input.insertText", text=text)
        self._settle()

    def fill(self, selector: str, text: str) -> None:
        self.click(selector)
        self.call("Input.dispatchKeyEvent", type="keyDown", commands=["selectAll"])
        self.type(text)


class Tabs(contextlib.ExitStack):
    """Opens a browser for each tab, and at the end expects no page to have had a fault."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._count = 0

    def __call__(self, *flags: str, size: tuple[int, int] = (800, 600), scale: float = 1, phone: bool = False,
                 language: str = "en", may_fail: bool = False) -> Tab:
        self._count += 1
        folder = self._folder / f"browser{self._count}"
        folder.mkdir()
        browser = Chromium(folder, *flags)
        self.callback(browser.close)
        tab = Tab(browser, size, scale, phone, language)

        def expect_no_faults() -> None:
            assert may_fail or not tab.faults(), tab.faults()

        self.callback(expect_no_faults)
        return tab

    def phone(self, language: str = "en") -> Tab:
        """The smallest that the client is made for."""
        return self(size=(360, 640), scale=2, phone=True, language=language)


def link(port: int, room: str = "", name: str = "", host: str = LOOPBACK) -> str:
    return f"http://{host}:{port}/" + (f"rooms/{room}" if room else "") + (f"?name={name}" if name else "")


def enter(tab: Tab, url: str) -> Board:
    """Follows a link that has a name in it."""
    tab.open(url)
    tab.wait_screen("game")
    board = Board(tab)
    tab.wait_until(lambda: "?" not in "".join(board.rows()), "the tiles")
    return board


def flag_a_tile(tab: Tab) -> None:
    """The covered one that is nearest the middle, where no panel is."""
    board = Board(tab)
    tab.wait_until(lambda: tab.scene()["revealed"] > 0 and "?" not in "".join(board.rows()), "the opening")
    rows = board.rows()
    x, y = min(tiles(rows, "#"), key=lambda tile: math.dist(tile, (len(rows[0]) / 2, len(rows) / 2)))
    board.click(x, y, button=3)
    board.wait_cell(x, y, "F")

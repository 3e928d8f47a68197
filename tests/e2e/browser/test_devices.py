"""On-screen keyboards, Macs, and browsers that guard against fingerprinting."""

import subprocess
from pathlib import Path

from browser.tab import Tabs, enter, link
from harness.boards import WALL, WALL_OPENED
from harness.server import Server

CONTROL, COMMAND = 2, 4


def test_the_chat_field_stays_above_a_keyboard_that_does_not_resize_the_layout(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host")
    phone = open_tab.phone()
    enter(phone, link(site.port, "main", "Ada"))

    def see_only(top: int, height: int) -> None:
        phone.evaluate(f"""for (const [name, value] of [['offsetTop', {top}], ['height', {height}]])
                               Object.defineProperty(visualViewport, name, {{ value, configurable: true }});
                           visualViewport.dispatchEvent(new Event('resize'))""")
        phone.wait_until(lambda: phone.description()["area"][3] == height * phone.scale, "the canvas to follow")

    phone.click("#open-chat")
    phone.wait_for("#chat-field:focus")
    # Safari also scrolls what is seen down the page.
    see_only(top=120, height=340)
    field = phone.evaluate("document.activeElement.getBoundingClientRect().toJSON()")
    assert 120 <= field["top"] < field["bottom"] <= 460
    phone.type("hello")
    phone.key("Enter")
    assert host.event("chat")["text"] == "hello"

    x, y, width, height = phone.wait_for("#menu")["box"]
    phone.tap((x + width / 2, y + height / 2 + 120 * phone.scale))
    phone.wait_for("#game-menu")
    see_only(top=0, height=640)


def test_on_a_mac_control_click_flags_and_command_click_marks(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host", "wall", create={"layout": WALL})
    host.request("reveal", x=0, y=0)
    tab = open_tab()
    tab.before_load("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })")
    board = enter(tab, link(site.port, "wall", "Ada"))

    def click(x: int, y: int, modifier: int) -> None:
        board.hover(x, y)
        across, down = board.point(x, y)
        # The key is let go before the button.
        for kind, held in ("mousePressed", modifier), ("mouseReleased", 0):
            tab.call("Input.dispatchMouseEvent", type=kind, x=across, y=down, button="left", clickCount=1,
                     modifiers=held)

    click(2, 1, CONTROL)
    host.until(lambda: host.cell(2, 1) == "F", "the flag")
    assert not host.events_of("marker")
    click(4, 0, COMMAND)
    host.event("marker", x=4, y=0)
    tab.click("#help")
    tab.wait_text("#keys-marker", "Cmd + click")


def test_text_is_the_same_where_reading_pixels_gives_noise(site: Server, open_tab: Tabs, tmp_path: Path) -> None:
    site.join("Host", "wall", create={"layout": WALL}).request("reveal", x=0, y=0)
    tab = open_tab()
    for picture in "plain.png", "guarded.png":
        enter(tab, link(site.port, "wall", "Ada")).wait_rows(WALL_OPENED)
        tab.click("#help")
        x, y, width, height = (round(length) for length in tab.wait_for("#controls .body")["visible"])
        tab.wait_still()
        tab.screenshot(tmp_path / picture)
        tab.before_load("""CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => new ImageData(
            new Uint8ClampedArray(4 * width * height).map(() => 256 * Math.random()), width);""")
    area = f"[{width}x{height}+{x}+{y}]"
    compared = subprocess.run(["compare", "-metric", "AE", "-fuzz", "10%", f"plain.png{area}", f"guarded.png{area}",
                               "null:"], cwd=tmp_path, capture_output=True, text=True)
    assert compared.stderr == "0", "so many pixels differ"

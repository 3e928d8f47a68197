"""An island on a phone."""

from pathlib import Path

from browser.tab import Tabs, enter, link
from harness.island import set_out, win
from harness.server import Server
from harness.waiting import wait_for


def test_a_phone_pins_a_note_and_saves_the_islands_picture(site: Server, open_tab: Tabs, tmp_path: Path) -> None:
    ada = set_out(site, 34, 200)
    phone = open_tab.phone()
    board = enter(phone, link(site.port, "den", "Bo"))
    phone.click("#open-island")
    phone.click("#take-pin")
    phone.wait_for("#banner.pinning")
    phone.tap(board.point(17, 17))
    phone.fill("#words", "We began here")
    phone.click("#enter")
    ada.until(lambda: [(pin["x"], pin["y"]) for pin in ada.pins] == [(17, 17)], "the pin")

    win(site, ada)
    phone.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    phone.click("#open-atlas")
    phone.click("#save-picture")
    picture = wait_for(lambda: next(tmp_path.glob("isosweep-island-*.png"), None), "the picture")
    assert picture.read_bytes().startswith(b"\x89PNG") and picture.stat().st_size > 200_000

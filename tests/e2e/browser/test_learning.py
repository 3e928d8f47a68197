"""A first visit by a phone."""

from board_window import Board
from browser.tab import Tabs, link
from harness.boards import WALL
from harness.server import Server
from learner import take_the_basics


def test_a_phone_takes_the_basics_on_its_way_to_a_room(site: Server, open_tab: Tabs) -> None:
    site.join("Bo", "den", create={"layout": WALL})
    phone = open_tab.phone()
    phone.navigate(link(site.port, "den"))
    phone.await_first_frame()

    def hold(x: int, y: int) -> None:
        phone.touch("Start", [Board(phone).point(x, y)])
        Board(phone).wait_cell(x, y, "F")
        phone.touch("End")

    take_the_basics(phone, hold, ("Tap to open", "Touch and hold to flag", "Tap the number"))
    phone.fill("#name", "Ada")
    phone.click("#connect")
    phone.wait_screen("game")

    phone.open(link(site.port) + "?screen=learn")
    phone.wait_for("#lesson-basics.learnt")
    phone.click("#lesson-1-1")
    phone.wait_text("#coach-text", "Find")
    phone.evaluate("history.back()")
    phone.wait_screen("learn")

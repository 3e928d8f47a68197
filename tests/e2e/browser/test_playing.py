"""Whole games in Chromium."""

from board_window import Board, join_board
from browser.tab import Tabs, enter, link
from harness.boards import WALL, WALL_OPENED
from harness.server import Server
from window import Windows

LAYOUT = ["....*",
          ".....",
          "...*.",
          "....."]


def test_a_browser_and_a_desktop_window_clear_one_board(site: Server, open_tab: Tabs, open_window: Windows) -> None:
    site.join("Host", "pair", create={"layout": WALL})
    tab = open_tab()
    ada = enter(tab, link(site.port, "pair", "Ada"))
    bo = join_board(open_window, site, "pair", "Bo")
    assert tab.title() == bo.window.title()

    ada.click(0, 0)
    bo.wait_rows(WALL_OPENED)
    ada.click(2, 1, button=3)
    bo.wait_cell(2, 1, "F")
    zoom = tab.scene()["zoom"]
    tab.wheel(-1)
    tab.wait_until(lambda: tab.scene()["zoom"] < zoom, "the wheel to zoom out")
    bo.click(4, 0)
    for window in tab, bo.window:
        window.wait_text("#result", "Board cleared!")
    assert ada.rows() == bo.rows()


def test_a_phone_joins_by_link_and_wins_by_touch_alone(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host", "pocket", create={"layout": LAYOUT, "lives": 1})
    phone = open_tab.phone()
    phone.open(link(site.port, "pocket"))
    phone.fill("#name", "Ada")
    phone.click("#connect")
    phone.wait_screen("game")
    board = Board(phone)
    covered = ["#####"] * 4
    board.wait_rows(covered)

    # Each of these starts on a mine.
    before = phone.scene()
    x, y = board.point(3, 2)
    phone.swipe([(x, y), (x - 160, y)], [(x - 20, y), (x - 140, y)])
    phone.wait_until(lambda: phone.scene()["zoom"] < before["zoom"], "the pinch to zoom out")
    before = phone.scene()
    x, y = board.point(3, 2)
    phone.swipe([(x, y)], [(x, y - 70)])
    phone.wait_until(lambda: phone.scene()["centre"] != before["centre"], "the drag to pan")
    phone.wait_still()
    host.sync()
    assert host.rows() == covered

    board.click(0, 0)
    board.wait_cell(0, 3, "0")
    phone.touch("Start", [board.point(3, 2)])
    board.wait_cell(3, 2, "F")
    phone.touch("End")
    phone.click("#tap-flags")
    board.click(4, 0)
    board.wait_cell(4, 0, "F")
    phone.click("#tap-flags")
    for chorded, opened in ((2, 3), (3, 3)), ((3, 1), (4, 1)), ((3, 3), (4, 3)):
        board.click(*chorded)
        board.wait_cell(*opened, "12")
    phone.wait_text("#result", "Board cleared!")
    host.until_phase("won")


def test_a_finger_can_hit_every_control_either_way_up(site: Server, open_tab: Tabs) -> None:
    phone = open_tab.phone()

    def check_both_ways() -> None:
        for size in (640, 360), (360, 640):
            phone.resize(*size)
            assert phone.clipped() == []
            buttons = [button for button in phone.find_all("button") if button["visible"][2] > 0]
            assert buttons and [button for button in buttons if min(button["box"][2:]) < 40 * phone.scale] == []

    phone.open(link(site.port))
    phone.wait_for("#create")
    check_both_ways()
    enter(phone, link(site.port, "main", "Ada"))
    check_both_ways()
    phone.click("#menu")
    phone.wait_for("#resume")
    check_both_ways()

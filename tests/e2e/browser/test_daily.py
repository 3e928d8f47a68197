"""The daily board: reloads, wrong clocks, second tries, and copying the result."""

from board_window import Board
from browser.tab import Tabs, enter, flag_a_tile, link
from harness.boards import tiles
from harness.peeking import layout_of
from harness.server import Server


def test_solo_and_daily_each_come_back_whatever_the_devices_date(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    tab.before_load("{ const now = Date.now; Date.now = () => now() + 864e5 * (localStorage.daysAhead ?? 0); }")
    tab.open(link(site.port, name="Ada"))
    tab.click("#solo")
    tab.wait_address("/?screen=solo")
    tab.open(link(site.port) + "?screen=daily")
    tab.wait_text("#banner", "Daily 2")
    flag_a_tile(tab)
    game, rows = tab.scene()["game"], Board(tab).rows()

    for days_ahead in 1, -1:
        tab.evaluate(f"localStorage.daysAhead = {days_ahead}")
        tab.reload()
        tab.wait_screen("game")
        Board(tab).wait_rows(rows)
        tab.wait_still()
        assert tab.scene()["game"] == game
    tab.click("#menu")
    tab.click("#leave")
    tab.wait_text("#next-daily", "New board in")

    tab.open(link(site.port) + "?screen=solo")
    tab.wait_screen("game")
    assert tab.scene()["revealed"] == 0


def test_a_restarted_daily_is_try_2_and_is_called_copied_only_if_it_was(site: Server, open_tab: Tabs) -> None:
    friend = site.join("Bo", "den", create={"daily": True})
    friend.until_phase("playing")
    tab = open_tab()
    enter(tab, link(site.port, "den", "Ada"))
    flag_a_tile(tab)
    friend.request("new_game", settings={"daily": True})
    friend.until_phase("playing")
    tab.wait_until(lambda: tab.scene()["game"] == friend.game["id"], "the second try")
    flag_a_tile(tab)
    friend.until(lambda: tiles(friend.rows(), "F"), "Ada's flag")
    for x, y in tiles(layout_of(site, friend), "."):
        if friend.cell(x, y) == "F":
            friend.request("flag", x=x, y=y, on=False)
        if friend.cell(x, y) == "#":
            friend.request("reveal", x=x, y=y)
    tab.wait_text("#daily-summary", "try 2")
    assert "flawless" not in tab.text("#daily-summary")

    tab.evaluate("""navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
                    document.execCommand = () => false;""")
    tab.wait_still()
    tab.click("#copy-result")
    assert "try 2" in tab.wait_for("#text-to-copy")["value"]
    assert "copied" not in tab.text("root")
    tab.click("#close-copy")
    tab.evaluate("delete navigator.clipboard.writeText; delete document.execCommand")
    tab.click("#copy-result")
    tab.wait_text("#notice", "Your result is copied")

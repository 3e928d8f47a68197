"""A person in a browser: the cookie, links in a fragment, and a daily that is posted."""

from board_window import Board
from browser.tab import Tab, Tabs, enter, flag_a_tile, link
from harness.boards import WALL, tiles
from harness.peeking import layout_of
from harness.server import Server


def await_cookie(tab: Tab) -> dict[str, object]:
    tab.wait_until(lambda: tab.call("Network.getCookies")["cookies"], "the cookie")
    return dict(tab.call("Network.getCookies")["cookies"][0])


def test_a_person_outlives_the_pages_storage(site: Server, open_tab: Tabs) -> None:
    bo = site.join("Bo", "den", create={"layout": WALL})
    bo.request("reveal", x=0, y=0)
    tab = open_tab()
    enter(tab, link(site.port, "den", "Ada"))
    flag_a_tile(tab)
    cookie = await_cookie(tab)
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["session"]) == (True, "Strict", False)
    assert str(cookie["value"]) not in tab.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    bo.request("set_password", password="sesame")

    tab.navigate(link(site.port) + "healthz")
    tab.wait_until(lambda: tab.evaluate("location.pathname") == "/healthz", "a page without the game")
    tab.evaluate("localStorage.clear()")
    tab.open(link(site.port, "den"))
    tab.wait_screen("game")
    assert [(row["id"], row["name"]) for row in site.table("players", "den")] == [("1", "Bo"), ("2", "Ada")]


def test_a_phone_follows_a_code_and_an_invitation(site: Server, open_tab: Tabs) -> None:
    ada = site.join("Ada", "den", create={"layout": WALL, "invited_only": True})
    phone = open_tab.phone()
    phone.call("Page.navigate", url=f"{link(site.port)}?describe#link={ada.fetch('link_code', 'link')}")
    phone.await_first_frame()
    phone.wait_text("#link-question", "will be Ada")
    assert phone.evaluate("location.hash") == ""
    phone.click("#confirm-link")
    phone.wait_screen("rooms")
    phone.click(".entry .join")
    phone.wait_screen("game")
    ada.until_closed()
    assert [device["label"] for device in site.person(ada).request("devices")["devices"]] == ["", "Chrome, Linux"]

    invitation = site.admin("invite", "den").stdout.strip()
    guest = open_tab()
    guest.call("Page.navigate", url=invitation.replace("#", "?describe#"))
    guest.await_first_frame()
    guest.reload()
    guest.await_first_frame()
    guest.pass_welcome()
    guest.fill("#name", "Cy")
    guest.click("#connect")
    guest.wait_screen("game")


def test_a_daily_is_posted_once_agreed_and_a_past_one_can_be_played(site: Server, open_tab: Tabs) -> None:
    rival = site.join("Bo", "den", create={"daily": True})
    rival.until_phase("playing")
    mines = tiles(layout_of(site, rival), "*")
    for x, y in mines[:3]:
        rival.request("reveal", x=x, y=y)
    tab = open_tab(size=(1100, 700))
    tab.open(link(site.port, name="Ada") + "&screen=daily")
    tab.wait_text("#banner", "Daily 2")
    tab.wait_still()
    middle: list[int] = rival.game["start"]
    for x, y in sorted(mines, key=lambda mine: abs(mine[0] - middle[0]) + abs(mine[1] - middle[1]))[:3]:
        Board(tab).click(x, y)
        Board(tab).wait_cell(x, y, "*")
    tab.wait_text("#result-clicks", "3")
    tab.click("#open-table")
    tab.wait_text("#daily-table", "Bo")
    assert not tab.find("#daily-table .watch") and len(site.table("daily")) == 1
    tab.click("#post-daily")
    tab.click("#confirm")
    tab.wait_text(".yours", "local")
    assert {row["name"]: row["local"] for row in site.table("daily")} == {"Ada": "yes", "Bo": "no"}
    tab.click("#daily-table .watch")
    tab.wait_screen("replay")

    tab.open(link(site.port) + "?screen=calendar")
    tab.wait_for(".day.tried")
    tab.click("#earlier-month")
    day = tab.text("#chosen-day .name")
    tab.click("#play-day")
    tab.wait_text("#banner", f"Daily {day}")
    flag_a_tile(tab)
    rows = Board(tab).rows()
    tab.reload()
    tab.wait_screen("game")
    Board(tab).wait_rows(rows)

"""The page for those who cannot see it, or who have told their system what they need."""

import re

from browser.reader import Reader
from browser.tab import Tabs, enter, link
from game.test_lanterns import LANTERNS
from harness.boards import WALL
from harness.replica import Tile
from harness.server import Server
from harness.waiting import wait_for


def safe_tiles(board: dict[Tile, str]) -> set[Tile]:
    """Those that single numbers prove."""
    around = {(x, y): {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)
                       if board.get((x + dx, y + dy)) == "covered"} for (x, y), name in board.items() if name.isdigit()}
    mines = {mine for tile, covered in around.items() if len(covered) == int(board[tile]) for mine in covered}
    return {safe for tile, covered in around.items() if len(covered & mines) == int(board[tile])
            for safe in covered - mines}


def test_a_beginner_board_is_won_by_ear_and_keyboard(site: Server, open_tab: Tabs) -> None:
    layout = ["*.......*", ".........", ".........", "...**....", ".........",
              "........*", "*........", "......*..", "**.*....."]
    bo = site.join("Bo", "den", create={"layout": layout})
    reader = Reader(open_tab())
    enter(reader.tab, link(site.port, "den", "Ada"))
    reader.enter_board()
    reader.walk_to(4, 0)
    reader.tab.key(" ")
    reader.wait_heard("tiles opened")
    reader.tab.key("v", "b", "h")
    for words in "left empty, right empty", "Mines left: 10.", "Rows ":
        reader.wait_heard(words)
    for line in range(8):
        bo.request("chat", text=f"Line {line}")
    reader.wait_heard("Bo: Line 0")
    assert "Bo: Line 7" not in reader.heard()

    while not any("Board cleared" in line for line in reader.heard()):
        board: dict[Tile, str] = {}
        for corner in (2, 2), (6, 2), (6, 6), (2, 6):
            reader.walk_to(*corner)
            board.update(reader.tiles_near())
        assert safe_tiles(board) or "covered" not in board.values(), board
        for tile in sorted(safe_tiles(board)):
            reader.walk_to(*tile)
            if reader.tile()[0] == "covered":
                reader.tab.key(" ")
                wait_for(lambda: reader.tile()[0] != "covered", "the tile")
    bo.until_phase("won")


def test_the_first_lesson_is_taken_by_ear_and_keyboard(site: Server, open_tab: Tabs) -> None:
    reader = Reader(open_tab())
    reader.tab.navigate(link(site.port))
    reader.tab.await_first_frame()
    reader.press(reader.tab.text("#new-player").split()[0])
    drills = [[(" ", 4, 1)], [("f", 2, 1)], [(" ", 2, 0)], [(" ", 1, 1)],
              [(" ", x, y) for x, y in ((4, 0), (4, 1), (2, 2), (3, 2), (4, 2))]]
    for moves in drills:
        reader.enter_board()
        for key, x, y in moves:
            reader.walk_to(x, y)
            reader.tab.key(key)
        reader.wait_focus(lambda role, _: role == "button")
        reader.tab.key("Enter")
    reader.wait_heard("Click any tile to begin")


def test_a_readers_own_click_works_and_a_field_has_its_name(site: Server, open_tab: Tabs) -> None:
    bo = site.join("Bo", "den", create={"layout": WALL})
    reader = Reader(open_tab(size=(1100, 700)))
    enter(reader.tab, link(site.port, "den", "Ada"))
    reader.tab.key("Enter")
    reader.wait_focus(lambda role, name: (role, name) == ("textbox", "Chat"))
    reader.tab.type("Hello")
    reader.tab.key("Enter")
    bo.event("chat", text="Hello")
    reader.wait_focus(lambda role, _: role == "grid")
    reader.tab.evaluate("[...document.querySelectorAll('[role=button]')].find((it) => it.innerText == 'Menu').click()")
    wait_for(lambda: {"dialog", "grid"} & {node["role"]["value"] for node in reader.nodes()} == {"dialog"}, "the menu")


def test_the_systems_wishes_hold_until_the_player_chooses(site: Server, open_tab: Tabs) -> None:
    tab = open_tab(size=(1100, 700))
    for wishes, theme in (({"prefers-color-scheme": "light"}, "light"), ({"prefers-color-scheme": "dark"}, "dark"),
                          ({"prefers-contrast": "more", "prefers-reduced-motion": "reduce"}, "contrast")):
        tab.call("Emulation.setEmulatedMedia", features=[{"name": name, "value": it} for name, it in wishes.items()])
        enter(tab, link(site.port, "main", "Ada"))
        assert theme in tab.description()["root"]["classes"]
    tab.click("#menu")
    tab.click("#open-settings")
    tab.wait_for("#reduced_motion:checked")
    tab.click("#theme-light")
    tab.wait_until(lambda: "light" in tab.description()["root"]["classes"], "the theme")
    tab.reload()
    assert "light" in tab.description()["root"]["classes"]


def test_a_link_has_a_preview_and_a_phone_shares_it(site: Server, open_tab: Tabs) -> None:
    phone = open_tab.phone()
    phone.before_load("navigator.share = async ({ url }) => { window.shared = url; }")
    enter(phone, link(site.port, "main", "Ada"))
    for selector in "#menu", "#invite-qr", "#share-link":
        phone.click(selector)
    assert phone.evaluate("window.shared").endswith(f":{site.port}/rooms/main")

    phone.call("Emulation.setUserAgentOverride", userAgent="Mozilla/5.0 (compatible; Discordbot/2.0)")
    picture = re.search(r'"og:image" content="(.*?)"', phone.evaluate("fetch('rooms/den').then((it) => it.text())"))
    assert picture
    assert phone.evaluate(f"fetch('{picture[1]}').then((it) => it.headers.get('Content-Type'))") == "image/png"


def test_a_lantern_names_a_holder_who_has_not_moved_yet(site: Server, open_tab: Tabs) -> None:
    site.join("Bo", "den", create=LANTERNS)
    reader = Reader(open_tab())
    enter(reader.tab, link(site.port, "den", "Ada"))
    reader.enter_board()
    reader.walk_to(0, 0)
    reader.tab.key(" ")
    wait_for(lambda: "lantern of Bo" in reader.tiles_near().values(), "Bo's lantern")

"""Installing the page, playing with no server, and a server's upgrade."""

import gzip
import shutil
from pathlib import Path

from board_window import Board
from browser.conftest import SITE
from browser.tab import Tabs, enter, flag_a_tile, link
from harness.boards import WALL, win_wall
from harness.programs import run
from harness.server import Server, Servers


def earlier_site(folder: Path) -> Path:
    """This site as an earlier release would have built it, with other names for the files that differ."""
    shutil.copytree(SITE, folder)
    (program,) = folder.glob("*.wasm")
    (page,) = folder.glob("isosweep-*.html")
    version = run("isosweep-server", "--version").stdout.split()[-1].encode()
    assert version in program.read_bytes()
    earlier = program.read_bytes().replace(version, b"0" + version[1:])
    names = {old.name: f"isosweep-{'0' * 16}{old.suffix}" for old in (program, page)}
    for file in page, folder / "index.html", folder / "service-worker.js":
        text = file.read_text()
        for old, new in names.items():
            text = text.replace(old, new)
        (folder / names.get(file.name, file.name)).write_text(text)
    (folder / names[program.name]).write_bytes(earlier)
    (folder / f"{names[program.name]}.gz").write_bytes(gzip.compress(earlier, 1))
    return folder


def test_the_page_can_be_installed_and_plays_with_no_server(site: Server, open_tab: Tabs) -> None:
    friend = site.join("Bo", "wall", create={"layout": WALL})
    tab = open_tab()
    enter(tab, link(site.port, "wall", "Ada")).click(0, 0)
    win_wall(friend)
    tab.wait_until(lambda: tab.evaluate("Object.keys(localStorage).some((key) => key.endsWith('.isoreplay'))"),
                   "the replay to be kept")
    tab.await_offline_copy()
    assert tab.call("Page.getInstallabilityErrors")["installabilityErrors"] == []
    site.stop()
    tab.call("Network.clearBrowserCache")

    tab.open(link(site.port, "wall"))
    tab.wait_text(".problem", "reach")
    tab.open(link(site.port) + "?screen=title")
    tab.click("#daily")
    flag_a_tile(tab)
    rows = Board(tab).rows()
    tab.reload()
    tab.wait_screen("game")
    Board(tab).wait_rows(rows)
    for selector in "#menu", "#leave", "#solo":
        tab.click(selector)
    tab.wait_screen("game")
    tab.wait_still()
    Board(tab).click(4, 4)
    tab.wait_until(lambda: tab.scene()["revealed"] > 0, "the opening")
    for selector in "#menu", "#leave", "#history", ".watch":
        tab.click(selector)
    tab.wait_screen("replay")


def test_a_stale_page_never_plays_and_gives_way_to_the_new_one(servers: Servers, open_tab: Tabs,
                                                               tmp_path: Path) -> None:
    site = servers.start("--web-root", str(earlier_site(tmp_path / "earlier")))
    tab = open_tab()
    with tab.loading(times=2):
        tab.navigate(link(site.port, "main", "Ada"))
    tab.wait_text(".problem", "This page is older")
    tab.await_offline_copy()

    site.stop()
    tab.evaluate("sessionStorage.clear()")
    tab.reload()
    tab.wait_text(".problem", "reach")
    site.flags = ["--web-root", SITE]
    site.start()
    x, y, width, height = tab.wait_for("#connect")["box"]
    tab.move_to(x + width / 2, y + height / 2)
    tab.press()
    with tab.loading():
        tab.call("Input.dispatchMouseEvent", type="mouseReleased", x=x + width / 2, y=y + height / 2, button="left")
    tab.wait_screen("game")
    (program,) = Path(SITE).glob("*.wasm")
    assert tab.evaluate("document.body.dataset.program") == program.name
    (page,) = Path(SITE).glob("isosweep-*.html")
    tab.wait_until(lambda: [name.split()[-1] for name in tab.evaluate("caches.keys()")] == [page.name],
                   "the earlier page to be dropped")

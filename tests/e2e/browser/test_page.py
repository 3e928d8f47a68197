"""What the page loads, and how it uses the browser's own text input, files, clipboard and sound."""

from pathlib import Path

from browser.conftest import SITE
from browser.tab import Tabs, enter, link
from harness.boards import WALL, WALL_OPENED, win_wall
from harness.faulty_link import FaultyLink
from harness.server import Server, Servers
from harness.waiting import wait_for

MOST_BYTES_BEFORE_THE_FIRST_FRAME = 1_500_000


def test_little_is_loaded_and_all_from_the_server(site: Server, open_tab: Tabs) -> None:
    with FaultyLink(site.port) as network:
        tab = open_tab()
        tab.open(link(network.port))
        urls = [sent["request"]["url"] for sent in tab.events("Network.requestWillBeSent")]
        assert len(urls) >= 4 and all(url.startswith(link(network.port)) for url in urls)
        assert tab.evaluate("document.querySelector('progress').value") == 1
        tab.await_offline_copy()
        first = network.answered_bytes
        assert 100_000 < first <= MOST_BYTES_BEFORE_THE_FIRST_FRAME
        tab.open(link(network.port, "main"))
        tab.wait_still()
        print(f"{first} bytes for a first visit, and {network.answered_bytes - first} for a second")
        assert network.answered_bytes - first < 10_000


def test_an_idle_page_draws_nothing_and_stays_connected(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host")
    tab = open_tab()
    enter(tab, link(site.port, "main", "Ada"))
    wait_for(lambda: any(frame["response"]["payloadData"] == ""
                         for frame in tab.events("Network.webSocketFrameReceived")), "the server's sign of life")
    tab.wait_still()
    host.sync()
    assert not host.events_of("left")


def test_korean_is_composed_in_the_browsers_own_input(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host")
    tab = open_tab(language="ko")
    enter(tab, link(site.port, "main", "Ada"))
    tab.key("Enter")
    tab.wait_for("#chat-field:focus")
    tab.key("h", "x", "Backspace", "i")
    tab.type(" ")
    for syllable, steps in ("안", "ㅇ아안"), ("녕", "ㄴ녀녕"):
        for step in steps:
            tab.call("Input.imeSetComposition", text=step, selectionStart=1, selectionEnd=1)
        tab.type(syllable)
    tab.key("Enter")
    assert host.event("chat")["text"] == "hi 안녕"
    assert not host.events_of("hint")


def test_invite_copies_the_pages_link_over_plain_http(servers: Servers, open_tab: Tabs) -> None:
    site = servers.start("--web-root", SITE, "--allow-origin", "http://mines.test")
    tab = open_tab()
    enter(tab, link(site.port, "main", "Ada", host="mines.test"))
    assert not tab.evaluate("isSecureContext")
    tab.key("Escape")
    tab.click("#copy-invitation")
    tab.click("#resume")
    tab.key("Enter")
    tab.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
    invitation = link(site.port, "main", host="mines.test")
    tab.wait_until(lambda: tab.wait_for("#chat-field")["value"] == invitation, "the pasted link")


def test_a_board_is_picked_and_its_replay_downloaded(site: Server, open_tab: Tabs, tmp_path: Path) -> None:
    tab = open_tab()
    board = enter(tab, link(site.port, "main", "Ada"))
    friend = site.join("Bo")
    file = tmp_path / "wall.txt"
    file.write_text("\n".join(WALL))
    tab.call("Page.setInterceptFileChooserDialog", enabled=True)
    tab.click("#new")
    tab.click("#browse")
    (picker,) = wait_for(lambda: tab.events("Page.fileChooserOpened"), "the picker")
    tab.call("DOM.setFileInputFiles", files=[str(file)], backendNodeId=picker["backendNodeId"])
    tab.wait_until(lambda: "wall.txt" in str(tab.description()), "the file to be taken")
    tab.click("#start-game")
    board.wait_rows(["#####"] * 3)
    win_wall(friend)

    downloads = tmp_path / "downloads"
    downloads.mkdir()
    tab.browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
    tab.click("#save-replay")
    replay = friend.replay()
    wait_for(lambda: [saved for saved in downloads.iterdir()
                      if saved.suffix != ".crdownload" and saved.read_bytes() == replay], "the download")


def test_a_move_makes_a_sound(site: Server, open_tab: Tabs) -> None:
    site.join("Host", "wall", create={"layout": WALL})
    tab = open_tab()
    tab.before_load("""const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            window.loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
            start.call(this);
        };""")
    board = enter(tab, link(site.port, "wall", "Ada"))
    board.click(0, 0)
    board.wait_rows(WALL_OPENED)
    assert 0.01 < wait_for(lambda: float(tab.evaluate("window.loudest ?? 0")), "a sound") <= 1

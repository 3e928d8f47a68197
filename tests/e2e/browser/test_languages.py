"""Translations and scripts in the page."""

import re
from pathlib import Path

from PIL import Image

from browser.conftest import SITE
from browser.tab import Tab, Tabs, enter, link
from harness.boards import WALL
from harness.server import Server


def languages_fetched(tab: Tab) -> list[str]:
    """Each one's name for itself."""
    urls = [event["request"]["url"] for event in tab.events("Network.requestWillBeSent")]
    texts = [Path(SITE, url.rpartition("/")[2]).read_text("utf-8") for url in urls if url.endswith(".txt")]
    return [text.partition("language.name = ")[2].partition("\n")[0] for text in texts]


def test_a_page_loads_only_its_own_language_and_keeps_it_for_offline(site: Server, open_tab: Tabs) -> None:
    tab = open_tab(language="de-DE")
    tab.open(link(site.port) + "?screen=title")
    assert tab.text("#open-settings") == "Optionen" and languages_fetched(tab) == ["Deutsch"]
    tab.click("#open-settings")
    tab.click("#language-ru")
    tab.wait_text("#done", "Готово")
    assert languages_fetched(tab) == ["Deutsch", "Русский"]

    tab.await_offline_copy()
    site.stop()
    tab.call("Network.clearBrowserCache")
    tab.reload()
    tab.wait_text("#open-settings", "Настройки")
    assert tab.evaluate("document.documentElement.lang") == "ru"
    tab.click("#open-settings")
    tab.click("#language-es")
    tab.wait_text("root", "could not be loaded")


def test_emoji_have_colour_and_piled_marks_stay_on_their_line(site: Server, open_tab: Tabs, tmp_path: Path) -> None:
    friend = site.join("Bo", "wall", create={"layout": WALL})
    tab = open_tab()
    enter(tab, link(site.port, "wall", "Ada"))

    def last_lines_after(*texts: str) -> list[Image.Image]:
        for text in texts:
            friend.request("chat", text=text)
        tab.wait_text("#chat", texts[-1])
        tab.wait_still()
        tab.screenshot(tmp_path / "chat.png")
        picture = Image.open(tmp_path / "chat.png").convert("RGB")
        boxes = [[round(side) for side in line["box"]] for line in tab.find_all("#chat .line")[-2:]]
        return [picture.crop((x + 20, y, x + width, y + height - 4)) for x, y, width, height in boxes]

    def reds(picture: Image.Image) -> int:
        return sum(red > 180 and green < 90 and blue < 90 for red, green, blue in picture.getdata())

    clean, emoji = last_lines_after("calm", "calm", "🍎")
    assert reds(emoji) > 20 and reds(clean) == 0
    above, _ = last_lines_after("calm", "x" + "\u0301\u0302" * 40)
    assert above.tobytes() == clean.tobytes()


def test_thai_breaks_between_its_words(site: Server, open_tab: Tabs) -> None:
    friend = site.join("Bo", "wall", create={"layout": WALL})
    tab = open_tab()
    enter(tab, link(site.port, "wall", "Ada"))
    tab.evaluate("""{
        const fill = CanvasRenderingContext2D.prototype.fillText;
        window.drawn = [];
        CanvasRenderingContext2D.prototype.fillText = function (...given) {
            drawn.push(given[0]);
            fill.apply(this, given);
        };
    }""")
    word = "ประเทศ"
    friend.request("chat", text=word * 30)
    tab.wait_text("#chat", word)
    tab.wait_still()
    lines = [re.sub("[^\u0E00-\u0E7F]", "", line) for line in tab.evaluate("drawn")]
    lengths = {len(line) for line in lines if line}
    assert max(lengths) < len(word) * 30 and not any(line.replace(word, "") for line in lines)

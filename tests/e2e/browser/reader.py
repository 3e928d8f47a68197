"""A player who has only Chromium's accessibility tree and a keyboard."""

import re
from collections.abc import Callable

from browser.chromium import Json
from browser.tab import Tab
from harness.replica import Tile
from harness.waiting import wait_for

PLACE = re.compile(r"(.*), row (\d+), column (\d+)")


class Reader:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    def nodes(self) -> list[Json]:
        return [node for node in self.tab.call("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]

    def focus(self) -> tuple[str, str]:
        """Its role and its name."""
        focused = [node for node in self.nodes()
                   if any(each["name"] == "focused" and each["value"]["value"] for each in node.get("properties", []))]
        return focused[-1]["role"]["value"], focused[-1]["name"]["value"]

    def heard(self) -> list[str]:
        """The lines of the live region."""
        nodes = {node["nodeId"]: node for node in self.nodes()}
        (log,) = (node for node in nodes.values() if node["role"]["value"] == "log")
        return [nodes[nodes[line]["childIds"][0]]["name"]["value"] for line in log["childIds"]]

    def wait_heard(self, words: str) -> None:
        wait_for(lambda: any(words in line for line in self.heard()), f"to hear '{words}'")

    def wait_focus(self, condition: Callable[[str, str], bool]) -> None:
        wait_for(lambda: condition(*self.focus()), "the focus")

    def tab_to(self, name: str) -> None:
        for _ in range(40):
            before = self.focus()
            if before[1].startswith(name):
                return
            self.tab.key("Tab")
            self.wait_focus(lambda *now: now != before)
        raise AssertionError(f"Tab never reaches '{name}'")

    def press(self, name: str) -> None:
        self.tab_to(name)
        self.tab.key("Enter")

    def tile(self) -> tuple[str, Tile]:
        found = PLACE.fullmatch(self.focus()[1])
        assert found, self.focus()
        return found[1], (int(found[3]) - 1, int(found[2]) - 1)

    def enter_board(self) -> None:
        self.wait_focus(lambda role, _: role in ("grid", "gridcell"))
        self.tab.key("ArrowUp")
        self.wait_focus(lambda role, _: role == "gridcell")

    def walk_to(self, x: int, y: int) -> None:
        here = self.tile()[1]
        across, down = x - here[0], y - here[1]
        self.tab.key(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across),
                     *["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
        wait_for(lambda: self.tile()[1] == (x, y), f"the focus on {x},{y}")

    def tiles_near(self) -> dict[Tile, str]:
        places = (PLACE.fullmatch(node["name"]["value"]) for node in self.nodes()
                  if node["role"]["value"] == "gridcell")
        return {(int(place[3]) - 1, int(place[2]) - 1): place[1] for place in places if place}

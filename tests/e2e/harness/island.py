"""Crossing an island by a layout that was read from the server's database."""

from collections.abc import Iterator

from harness.peeking import layout_of
from harness.player import Player
from harness.replica import Tile
from harness.schema import Json
from harness.server import Server

SECTOR = 16


def set_out(server: Server, side: int, mines: int, room: str = "den", **options: object) -> Player:
    ada = server.join("Ada", room,
                      create={"mode": "expedition", "width": side, "height": side, "mines": mines, **options})
    ada.until(lambda: ada.game["revealed"] > 0, "the landing")
    ada.sync()
    return ada


def site_of(player: Player, kind: str) -> Json:
    return next(site for site in player.sites.values() if site["kind"] == kind)


def in_reach(server: Server, player: Player, symbol: str) -> Iterator[Tile]:
    """The covered tiles beside a number that have this in the layout."""
    player.sync()
    rows, layout = player.rows(), layout_of(server, player)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            around = (near[max(x - 1, 0):x + 2] for near in rows[max(y - 1, 0):y + 2])
            if cell == "#" and layout[y][x] == symbol and "".join(around).strip("#F*"):
                yield x, y


def clear_site(server: Server, player: Player, site: Json) -> None:
    """Heads straight for it, and leaves what is out of the way."""
    place = site["x"], site["y"]

    def distance(tile: Tile) -> int:
        return sum(max(SECTOR * sector - at, at - SECTOR * sector - SECTOR + 1, 0) for at, sector in zip(tile, place))

    while not player.sites[place]["cleared"]:
        safe = list(in_reach(server, player, "."))
        nearest = min(map(distance, safe))
        for x, y in (tile for tile in safe if distance(tile) <= nearest + 1):
            player.ask("reveal", x=x, y=y)
        player.until_all_answered()
        player.sync()


def untouched_sector(player: Player) -> Tile:
    side = player.game["width"] // SECTOR
    return next((x, y) for y in range(side) for x in range(side)
                if not "".join(player.board.rows(SECTOR * x, SECTOR * y, SECTOR, SECTOR)).strip("#F"))


def win(server: Server, player: Player) -> None:
    while not player.result:
        for x, y in in_reach(server, player, "."):
            player.ask("reveal", x=x, y=y)
        player.until_all_answered()

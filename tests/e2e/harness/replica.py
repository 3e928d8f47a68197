"""What a client knows of a room, built from messages by the rules in proto/README.md."""

from collections import defaultdict

from harness.schema import Json

Tile = tuple[int, int]


class Grid:
    """Rows of symbols, made on first use so that the largest board costs only what is patched."""

    def __init__(self, width: int, height: int, blank: str) -> None:
        self.width, self.height = width, height
        self._rows: dict[int, bytearray] = defaultdict(lambda: bytearray(blank.encode() * width))

    def apply(self, patch: Json) -> None:
        x, y, width, height = patch["x"], patch["y"], patch["width"], patch["height"]
        cells = patch["cells"].encode()
        assert x + width <= self.width and y + height <= self.height, f"a patch lies off the board: {patch}"
        assert len(cells) in (1, width * height), f"a patch has the wrong number of cells: {patch}"
        for line in range(height):
            new = cells * width if len(cells) == 1 else cells[line * width:(line + 1) * width]
            row = self._rows[y + line]
            if b"." in new:
                new = bytes(old if cell == ord(".") else cell for old, cell in zip(row[x:x + width], new))
            row[x:x + width] = new

    def rows(self, x: int = 0, y: int = 0, width: int | None = None, height: int | None = None) -> list[str]:
        right = self.width if width is None else x + width
        bottom = self.height if height is None else y + height
        return [self._rows[line][x:right].decode() for line in range(y, bottom)]


class Replica:
    def __init__(self, welcome: Json) -> None:
        self.welcome = welcome
        self.id: int = welcome["player"]
        self.token: str = welcome["token"]
        self.players: dict[int, Json] = {player["id"]: player for player in welcome["players"]}
        self.room: Json = welcome["room"]
        self.events: list[Json] = []
        self._begin_game(welcome["game"])

    def _begin_game(self, game: Json) -> None:
        self.game = dict(game)
        self.board = Grid(game["width"], game["height"], "#")
        self.overview = {scale: Grid(-(-game["width"] // scale), -(-game["height"] // scale), "0")
                         for scale in (8, 16, 32, 64)}
        self.owners: dict[Tile, int] = {}
        self.cursors: dict[int, Tile] = {}
        self.scores: dict[int, Json] = {}
        self.result: Json | None = None
        self.standings: list[Json] = []
        self.sites: dict[Tile, Json] = {}
        self.villages: dict[Tile, Json] = {}
        self.pins: list[Json] = []

    def apply(self, update: Json) -> None:
        change = update.get("game", {})
        if change.get("id", self.game["id"]) != self.game["id"]:
            self._begin_game(change)
        self.game.update(change)
        self.room = update.get("room", self.room)
        for patch in update.get("tiles", []):
            self.board.apply(patch)
        self.owners.update({(x, y): player for player, x, y in update.get("owners", [])})
        for patch in update.get("overview", []):
            self.overview[patch["scale"]].apply(patch)
        for event in update.get("events", []):
            self._apply_event(event)
        self.cursors.update({player: (x, y) for player, x, y in update.get("cursors", [])})
        if "scores" in update:
            self.scores = {score["player"]: score for score in update["scores"]}
        self.result = update.get("result", self.result)
        self.standings = update.get("standings", self.standings)
        self.sites.update({(site["x"], site["y"]): site for site in update.get("sites", [])})
        self.villages.update({(village["x"], village["y"]): village for village in update.get("villages", [])})
        self.pins = update.get("pins", self.pins)

    def _apply_event(self, event: Json) -> None:
        self.events.append(event)
        if event["kind"] == "joined":
            details = {field: value for field, value in event.items() if field not in ("kind", "player")}
            self.players[event["player"]] = {"id": event["player"], **details}
        elif event["kind"] == "left":
            self.players.pop(event["player"], None)
            self.cursors.pop(event["player"], None)

    def rows(self) -> list[str]:
        return self.board.rows()

    def cell(self, x: int, y: int) -> str:
        return self.board.rows(x, y, 1, 1)[0]

    def events_of(self, kind: str, **fields: object) -> list[Json]:
        return [event for event in self.events if event["kind"] == kind and fields.items() <= event.items()]

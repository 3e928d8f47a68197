"""A data folder that cannot be used is refused and left as it is; one that can be used opens whole."""

import contextlib
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

import pytest

from harness.boards import WALL, WALL_OPENED, win_wall
from harness.player import Refused
from harness.programs import LOOPBACK, refusal, run
from harness.server import Server, Servers
from harness.waiting import wait_for

# Root ignores file permissions unless it gives up the capability to.
OBEYING_PERMISSIONS = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.getuid() == 0 else []


def contents(folder: Path) -> dict[str, bytes | None]:
    return {file.name: file.read_bytes() if file.is_file() else None for file in folder.iterdir()}


def refusal_to_use(data: Path) -> str:
    return refusal(run("isosweep-server", "--host", LOOPBACK, "--port", "0", "--data", data,
                       launcher=OBEYING_PERMISSIONS))


def execute(database: Path, script: str) -> None:
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def overwrite(database: Path, offset: int, length: int) -> None:
    with database.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xa5" * length)


SPOILERS: dict[str, tuple[Callable[[Path], object], str]] = {
    "header": (lambda database: overwrite(database, 0, 100), "damaged"),
    "page": (lambda database: overwrite(database, 4096, 4096), "damaged"),
    "cut short": (lambda database: os.truncate(database, database.stat().st_size // 2), "damaged"),
    "newer": (lambda database: execute(database, "PRAGMA user_version = 999"), "newer"),
    "foreign": (lambda database: execute(database, "PRAGMA application_id = 1"), "not an Isosweep"),
    "read-only file": (lambda database: database.chmod(0o400), "Permission denied"),
    "read-only folder": (lambda database: database.parent.chmod(0o500), "Permission denied"),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_an_unusable_database_is_refused_and_untouched(server: Server, spoiler: str) -> None:
    server.join("Ada", "kept", create={"layout": WALL}).request("reveal", x=0, y=0)
    server.stop()
    spoil, cause = SPOILERS[spoiler]
    spoil(server.data / "isosweep.db")
    before = contents(server.data)
    line = refusal_to_use(server.data)
    assert cause in line and str(server.data) in line
    assert contents(server.data) == before
    server.data.chmod(0o700)


def test_damage_in_a_large_database_is_found_after_the_start_and_stops_the_saving(server: Server) -> None:
    server.stop()
    database = server.data / "isosweep.db"
    execute(database, "CREATE TABLE ballast (data); WITH RECURSIVE row(n) AS (SELECT 1 UNION SELECT n + 1 FROM row "
                      "LIMIT 2000) INSERT INTO ballast SELECT zeroblob(3000) FROM row")
    overwrite(database, database.stat().st_size - 4096, 4096)
    server.start()
    wait_for(lambda: "damaged" in server.get("/healthz")[1], "the background check")
    before = contents(server.data)
    with pytest.raises(Refused, match="^storage_failed"):
        server.join("Ada")
    server.stop()
    assert contents(server.data)["isosweep.db"] == before["isosweep.db"] and "restore a backup" in server.log()


def test_a_log_whose_database_is_gone_is_not_thrown_away(server: Server) -> None:
    server.join("Ada", "kept", create={})
    server.kill()
    (server.data / "isosweep.db").unlink()
    before = contents(server.data)
    assert "missing" in refusal_to_use(server.data)
    assert contents(server.data) == before


def test_a_file_is_not_a_data_folder(tmp_path: Path) -> None:
    (tmp_path / "notes").write_text("mine")
    assert "notes" in refusal_to_use(tmp_path / "notes")
    assert contents(tmp_path) == {"notes": b"mine"}


def test_a_second_server_on_a_folder_is_refused_and_the_first_carries_on(server: Server) -> None:
    ada = server.join("Ada", "kept", create={"layout": WALL})
    assert "another server" in refusal_to_use(server.data)
    assert "kept" in server.admin("rooms").stdout
    win_wall(ada)


def test_only_the_owner_can_read_the_folder_or_use_the_admin_socket(server: Server) -> None:
    for path in server.data, server.data / "admin.sock":
        assert path.stat().st_mode & 0o077 == 0


@pytest.mark.threaded
def test_a_backup_taken_during_play_can_be_restored(servers: Servers, server: Server, tmp_path: Path) -> None:
    ada = server.join("Ada", "kept", create={"layout": WALL}, password="sesame")
    ada.request("reveal", x=0, y=0)
    busy = server.join("Bo")
    for index in range(500):
        busy.ask("flag", x=index % 16, y=0, on=index % 3 == 0)
    restored = tmp_path / "restored"
    restored.mkdir()
    assert server.admin("backup", restored / "isosweep.db").returncode == 0
    win_wall(ada)
    assert "exists" in refusal(server.admin("backup", restored / "isosweep.db"))
    assert "absent" in refusal(server.admin("backup", tmp_path / "absent/backup.db"))

    second = servers.start(data=restored)
    back = second.join("Ada", "kept", token=ada.token)
    assert (back.id, back.room, back.rows()) == (ada.id, ada.room, WALL_OPENED)
    win_wall(back)
    main = second.join("Cy")
    assert main.game["flags"] == main.rows()[0].count("F")

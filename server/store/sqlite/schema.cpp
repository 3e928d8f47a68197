#include "server/store/sqlite/schema.hpp"

#include <array>

#include "proto/text.hpp"
#include "server/store/address_mark.hpp"

namespace isosweep::store {
namespace {

constexpr int application_id = 0x49535750;  // "ISWP"

// Times are milliseconds since 1970. The blobs are described in blobs.hpp.
constexpr const char* version_1 = R"sql(
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,  -- empty without a password
  listed INTEGER NOT NULL,
  hints INTEGER NOT NULL,
  freeze_seconds INTEGER NOT NULL,
  owner INTEGER NOT NULL,
  game INTEGER NOT NULL DEFAULT 0,  -- the current game's key
  last_player INTEGER NOT NULL DEFAULT 0,
  visited_at INTEGER NOT NULL
) STRICT;

CREATE TABLE players (
  room INTEGER NOT NULL,
  id INTEGER NOT NULL,
  token_hash TEXT NOT NULL,
  name TEXT NOT NULL,
  address TEXT NOT NULL,
  seen_at INTEGER NOT NULL,
  PRIMARY KEY (room, id)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX players_by_token ON players (room, token_hash);
CREATE INDEX players_by_visit ON players (seen_at);

CREATE TABLE bans (
  room INTEGER NOT NULL,
  player INTEGER NOT NULL,
  name TEXT NOT NULL,
  address TEXT NOT NULL,
  PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
  key INTEGER PRIMARY KEY,  -- room * 2^32 + the game's id in that room
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  mines INTEGER NOT NULL,
  lives INTEGER NOT NULL,
  no_guess INTEGER NOT NULL,
  given_layout INTEGER NOT NULL,
  asked_by INTEGER NOT NULL,
  bbbv INTEGER NOT NULL DEFAULT 0,  -- 0 until the layout is whole
  phase INTEGER NOT NULL,
  revealed INTEGER NOT NULL DEFAULT 0,
  flags INTEGER NOT NULL DEFAULT 0,
  mines_hit INTEGER NOT NULL DEFAULT 0,
  hints INTEGER NOT NULL DEFAULT 0,
  steps INTEGER NOT NULL DEFAULT 0,
  opened_by INTEGER NOT NULL DEFAULT 0,
  opened_x INTEGER NOT NULL DEFAULT -1,  -- -1 until the first reveal
  opened_y INTEGER NOT NULL DEFAULT -1,
  started_at INTEGER NOT NULL DEFAULT 0,
  stepped_at INTEGER NOT NULL DEFAULT 0,
  floods BLOB NOT NULL DEFAULT x'',
  replaced_at INTEGER  -- null for a room's current game; 0 once it is being erased
) STRICT;
CREATE INDEX games_by_replacement ON games (replaced_at);

CREATE TABLE layouts (
  game INTEGER NOT NULL,
  piece INTEGER NOT NULL,
  bitmap BLOB NOT NULL,
  UNIQUE (game, piece)
) STRICT;

CREATE TABLE chunks (
  game INTEGER NOT NULL,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  cells BLOB NOT NULL,
  owners BLOB NOT NULL,
  UNIQUE (game, x, y)
) STRICT;

CREATE TABLE scores (
  game INTEGER NOT NULL,
  player INTEGER NOT NULL,
  name TEXT NOT NULL,
  bot INTEGER NOT NULL,
  revealed INTEGER NOT NULL,
  flags INTEGER NOT NULL,
  right_flags INTEGER NOT NULL,
  mines_hit INTEGER NOT NULL,
  hints INTEGER NOT NULL,
  frozen_until INTEGER NOT NULL,
  PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE steps (
  game INTEGER NOT NULL,
  number INTEGER NOT NULL,
  time INTEGER NOT NULL,
  freeze_seconds INTEGER NOT NULL,
  commands BLOB NOT NULL,
  PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE best_times (
  preset TEXT NOT NULL,
  team_size INTEGER NOT NULL,
  elapsed_ms INTEGER NOT NULL,
  game INTEGER NOT NULL,
  team TEXT NOT NULL,
  PRIMARY KEY (preset, team_size, elapsed_ms, game)
) STRICT, WITHOUT ROWID;

-- Written to find out whether saving works again.
CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL) STRICT;
)sql";

constexpr const char* version_2 = R"sql(
-- The player's highest move number, and their colour when last here (-1 before their first visit).
ALTER TABLE players ADD COLUMN seq INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN color INTEGER NOT NULL DEFAULT -1;
UPDATE players SET color = (id - 1) % 10;
-- Move numbers that may be ahead of the players' rows: see seq_records.hpp.
ALTER TABLE steps ADD COLUMN seqs BLOB NOT NULL DEFAULT x'';

-- Every rule but the size and the mines, so that a new one needs no new column.
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT '';
UPDATE games SET rules = 'lives=' || lives || ' no_guess=' || no_guess || ' given_layout=' || given_layout;
ALTER TABLE games DROP COLUMN lives;
ALTER TABLE games DROP COLUMN no_guess;
ALTER TABLE games DROP COLUMN given_layout;

-- Where a given layout opens by itself; -1 if it does not.
ALTER TABLE games ADD COLUMN start_x INTEGER NOT NULL DEFAULT -1;
ALTER TABLE games ADD COLUMN start_y INTEGER NOT NULL DEFAULT -1;

-- started_at, stepped_at, frozen_until and the steps' times are now on the game's own clock. It read `clock` at the
-- real time saved_at, and had by then stood still for stopped_ms since the first reveal.
ALTER TABLE games ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN stopped_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN saved_at INTEGER NOT NULL DEFAULT 0;
UPDATE games SET clock = stepped_at, saved_at = stepped_at;

-- Version 1 ranked wins with mine hits. Those whose games are still here to tell are marked, and none is removed.
ALTER TABLE best_times ADD COLUMN mine_hit INTEGER NOT NULL DEFAULT 0;
UPDATE best_times SET mine_hit = 1 WHERE game IN (SELECT key FROM games WHERE mines_hit > 0);
ALTER TABLE best_times ADD COLUMN address TEXT NOT NULL DEFAULT '';

-- The creator's address, which the room counts against for good, and the highest id that a game has had.
ALTER TABLE rooms ADD COLUMN address TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET last_game = game & 0xFFFFFFFF,
  address = ifnull((SELECT address FROM players WHERE room = rooms.id AND id = rooms.owner), '');

-- `spared` lists those who were present at the ban, as ",3,7,". Version 1 did not note them, so it is whoever has
-- been seen since the banned player was.
ALTER TABLE bans ADD COLUMN spared TEXT NOT NULL DEFAULT '';
ALTER TABLE bans ADD COLUMN by_operator INTEGER NOT NULL DEFAULT 0;
UPDATE bans SET by_operator = room IN (SELECT id FROM rooms WHERE name = 'main'),
  spared = ifnull((SELECT ',' || group_concat(id) || ',' FROM players WHERE room = bans.room AND id <> bans.player
    AND seen_at >= (SELECT seen_at FROM players WHERE room = bans.room AND id = bans.player)), '');

-- A game's `bytes`, about what its rows take, count against the address that asked for it.
ALTER TABLE games ADD COLUMN address TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
UPDATE games SET address = ifnull((SELECT address FROM players WHERE room = key >> 32 AND id = asked_by), ''),
  bytes = 256 + width * height / 8 + (SELECT ifnull(sum(24 + length(commands)), 0) FROM steps WHERE game = key) +
    (SELECT ifnull(sum(32 + length(cells) + length(owners)), 0) FROM chunks WHERE game = key);
UPDATE games SET set_aside = 1 WHERE key IN (SELECT key FROM (
  SELECT key, row_number() OVER (PARTITION BY key >> 32 ORDER BY steps DESC) AS place FROM games
  WHERE replaced_at > 0 AND phase = 2) WHERE place <= 10);
CREATE INDEX games_set_aside ON games (key) WHERE set_aside;
CREATE INDEX games_by_address ON games (address);
CREATE INDEX games_erasable ON games (address, replaced_at, bytes) WHERE replaced_at > 0 AND NOT set_aside;

-- Expeditions.
ALTER TABLE chunks ADD COLUMN sectors BLOB NOT NULL DEFAULT x'';
ALTER TABLE scores ADD COLUMN sectors INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN perfect INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN recent_hits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN moved_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN sectors_cleared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN landings INTEGER NOT NULL DEFAULT 0;

-- Who is in which team of a race. The teams' boards are rows of `games` with negative keys: see team_key().
CREATE TABLE racers (
  race INTEGER NOT NULL,
  player INTEGER NOT NULL,
  team INTEGER NOT NULL,
  name TEXT NOT NULL,
  wins INTEGER NOT NULL,
  raced_at INTEGER NOT NULL,
  PRIMARY KEY (race, player)
) STRICT, WITHOUT ROWID;

-- What waking a large game reads in place of its chunks: a row for each column of them. It is written behind the moves,
-- so `summarised` has a bit for each chunk, column by column, that is set while the row is right about it.
CREATE TABLE summaries (game INTEGER NOT NULL, x INTEGER NOT NULL, chunks BLOB NOT NULL, UNIQUE (game, x)) STRICT;
ALTER TABLE games ADD COLUMN summarised BLOB NOT NULL DEFAULT x'';

-- Addresses and ranges that may join no room.
CREATE TABLE blocks (subnet TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* version_3 = R"sql(
-- Rooms are counted by their creator's address, and give way by it.
CREATE INDEX rooms_by_address ON rooms (address);

-- Set once one of the room's games is known to have had 20 moves, which take 180 bytes. A room whose earlier games
-- are no longer there to tell is taken to have had one.
ALTER TABLE rooms ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET played = last_game > (SELECT count(*) FROM games WHERE key >= id << 32 AND key < (id + 1) << 32) OR
  EXISTS (SELECT 1 FROM games WHERE key >= id << 32 AND key < (id + 1) << 32 AND (steps >= 20 OR
    (SELECT sum(length(commands)) FROM steps WHERE game = key) >= 180));

-- An earlier game that age and the limits may erase: neither a won expedition, nor set aside in progress.
ALTER TABLE games ADD COLUMN won_expedition INTEGER AS (phase = 3 AND sectors_cleared > 0);
ALTER TABLE games ADD COLUMN erasable INTEGER
  AS (replaced_at > 0 AND NOT won_expedition AND NOT (set_aside AND phase = 2));
DROP INDEX games_erasable;
CREATE INDEX games_erasable ON games (address, replaced_at, bytes) WHERE erasable;
CREATE INDEX games_counted ON games (key >> 32, address) WHERE erasable AND NOT set_aside;
CREATE INDEX won_expeditions ON games (key) WHERE won_expedition;

-- The retention settings of the last start.
CREATE TABLE retention (id INTEGER PRIMARY KEY, games INTEGER NOT NULL, games_days INTEGER NOT NULL,
  rooms_days INTEGER NOT NULL) STRICT;

-- When the player first moved in the room: 0 if they never have, and 1 if that was under schema 2.
ALTER TABLE players ADD COLUMN first_moved_at INTEGER NOT NULL DEFAULT 0;
UPDATE players SET first_moved_at = 1 WHERE seq > 0 OR (room, id) IN (
  SELECT game >> 32, player FROM scores WHERE game > 0 UNION SELECT race >> 32, player FROM racers WHERE raced_at > 0);

-- Bans (kind 0) and mutes (1), in the order they were made. `spared` lists players' ids between spaces. Nobody had moved
-- by a `made_at` of 0, so the bans of schema 2 cover whom they did.
CREATE TABLE restrictions (
  id INTEGER PRIMARY KEY,
  room INTEGER NOT NULL,
  kind INTEGER NOT NULL,
  player INTEGER NOT NULL,
  name TEXT NOT NULL,
  address TEXT NOT NULL,
  spared TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  by_operator INTEGER NOT NULL,
  UNIQUE (room, player, kind)
) STRICT;
INSERT INTO restrictions SELECT NULL, room, 0, player, name, address, replace(spared, ',', ' '), 0, by_operator FROM bans;
DROP TABLE bans;

-- The game that was on when the player last left, and the time of its latest step. `left_game` is null while they are in.
ALTER TABLE players ADD COLUMN left_game INTEGER DEFAULT 0;
ALTER TABLE players ADD COLUMN left_step INTEGER NOT NULL DEFAULT 0;
)sql";

constexpr const char* version_4 = R"sql(
CREATE TABLE people (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  seen_at INTEGER NOT NULL,
  played INTEGER NOT NULL DEFAULT 0,
  is_operator INTEGER NOT NULL DEFAULT 0,
  invited INTEGER NOT NULL DEFAULT 0,
  blocked INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX people_by_visit ON people (played, seen_at);

CREATE TABLE devices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  person INTEGER NOT NULL,
  secret_hash TEXT NOT NULL UNIQUE,
  label TEXT NOT NULL,
  seen_at INTEGER NOT NULL,
  used INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX devices_by_person ON devices (person);

CREATE TABLE link_codes (person INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at INTEGER NOT NULL) STRICT;

-- A player has a token on each device.
CREATE TABLE tokens (
  room INTEGER NOT NULL,
  hash TEXT NOT NULL,
  player INTEGER NOT NULL,
  device INTEGER NOT NULL,
  PRIMARY KEY (room, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (room, player);
CREATE INDEX tokens_by_device ON tokens (device);
INSERT INTO tokens SELECT room, token_hash, id, 0 FROM players;
DROP INDEX players_by_token;
ALTER TABLE players DROP COLUMN token_hash;

-- `person` is 0 for a player who is nobody's.
ALTER TABLE players ADD COLUMN person INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN record_base INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN admitted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN kicked INTEGER NOT NULL DEFAULT 0;
UPDATE players SET admitted = 1, record_base = random() & 0xFFFFFFFFFFFFF;
DROP INDEX players_by_visit;
CREATE INDEX players_by_person ON players (person, room);
CREATE INDEX players_expiring ON players (seen_at) WHERE person = 0 OR first_moved_at = 0;
CREATE INDEX players_with_address ON players (seen_at) WHERE address <> '';
CREATE INDEX players_present ON players (room) WHERE left_game IS NULL;

-- Who first played under each name in a room.
CREATE TABLE names (
  id INTEGER PRIMARY KEY,
  room INTEGER NOT NULL,
  name_key TEXT NOT NULL,
  player INTEGER NOT NULL,
  UNIQUE (room, name_key)
) STRICT;
CREATE INDEX names_by_player ON names (room, player);
INSERT OR IGNORE INTO names SELECT NULL, room, name_key(name), id FROM players
  WHERE first_moved_at > 0 AND (room, id) NOT IN (SELECT game >> 32, player FROM scores WHERE game > 0 AND bot)
  ORDER BY room, id;

ALTER TABLE rooms ADD COLUMN invited_only INTEGER NOT NULL DEFAULT 0;
CREATE TABLE invitations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  room INTEGER NOT NULL,
  hash TEXT NOT NULL UNIQUE,
  by_operator INTEGER NOT NULL,
  made_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,  -- 0 for never
  uses INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A player who is nobody's has theirs under `person` and `number` 0.
CREATE TABLE results (
  game INTEGER NOT NULL,
  player INTEGER NOT NULL,
  person INTEGER NOT NULL,
  number INTEGER NOT NULL,
  record INTEGER NOT NULL,
  room TEXT NOT NULL,
  ended_at INTEGER NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  mines INTEGER NOT NULL,
  rules TEXT NOT NULL,
  unopened INTEGER NOT NULL,
  place INTEGER NOT NULL,
  elapsed_ms INTEGER NOT NULL,
  bbbv INTEGER NOT NULL,
  team_size INTEGER NOT NULL,
  preset INTEGER NOT NULL,
  ranked INTEGER NOT NULL,
  practice INTEGER NOT NULL,
  away INTEGER NOT NULL,
  PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person, number);

-- See daily_records.cpp. `game` is 0 for a try that was posted.
CREATE TABLE daily (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  day INTEGER NOT NULL,
  person INTEGER NOT NULL,
  game INTEGER NOT NULL,
  player INTEGER NOT NULL,
  named INTEGER NOT NULL,
  state INTEGER NOT NULL DEFAULT 0,
  unopened INTEGER NOT NULL DEFAULT 0,
  elapsed_ms INTEGER NOT NULL DEFAULT 0,
  mines_hit INTEGER NOT NULL DEFAULT 0,
  hints INTEGER NOT NULL DEFAULT 0,
  team_size INTEGER NOT NULL DEFAULT 0,
  in_team INTEGER NOT NULL DEFAULT 0,
  faults INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX daily_by_person ON daily (person, day);
CREATE INDEX daily_tables ON daily (day, state, unopened, in_team, faults, elapsed_ms);
CREATE TABLE daily_replays (entry INTEGER PRIMARY KEY, day INTEGER NOT NULL, file TEXT NOT NULL) STRICT;
CREATE INDEX daily_replays_by_day ON daily_replays (day);

-- From here on these hold an address's mark, which is all that their quotas need.
UPDATE rooms SET address = address_mark(address);
UPDATE games SET address = address_mark(address);
ALTER TABLE best_times ADD COLUMN mark TEXT NOT NULL DEFAULT '';
ALTER TABLE best_times ADD COLUMN set_at INTEGER NOT NULL DEFAULT 0;
UPDATE best_times SET mark = address_mark(address),
  set_at = coalesce((SELECT saved_at FROM games WHERE key = game), (SELECT max(visited_at) FROM rooms), 0);

-- Whose each name in a best time's team is. Where the game is gone, only the name can tell.
CREATE TABLE best_time_names (
  game INTEGER NOT NULL,
  player INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO best_time_names SELECT game, player, name FROM best_times JOIN scores USING (game);
INSERT OR IGNORE INTO best_time_names SELECT game, id, name FROM best_times JOIN players ON room = game >> 32
  WHERE game NOT IN (SELECT game FROM scores) AND instr(', ' || replace(team, ' +', ', ') || ', ', ', ' || name || ', ');
)sql";

constexpr const char* version_5 = R"sql(
ALTER TABLE games ADD COLUMN island BLOB NOT NULL DEFAULT x'';
ALTER TABLE scores ADD COLUMN place_x INTEGER NOT NULL DEFAULT -1;
ALTER TABLE scores ADD COLUMN place_y INTEGER NOT NULL DEFAULT -1;
ALTER TABLE scores ADD COLUMN helps INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN helpless_until INTEGER NOT NULL DEFAULT 0;

-- Who has left text in which step, so that it can be erased without reading whole logs.
CREATE TABLE step_authors (
  game INTEGER NOT NULL,
  player INTEGER NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (game, player, number)
) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* version_6 = R"sql(
ALTER TABLE games ADD COLUMN lanterns BLOB NOT NULL DEFAULT x'';
ALTER TABLE racers ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN champion INTEGER NOT NULL DEFAULT 0;
ALTER TABLE racers ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN series_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN mine_seconds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN watch_live INTEGER NOT NULL DEFAULT 0;
)sql";

}  // namespace

std::span<const char* const> migrations() {
  static constexpr std::array scripts{version_1, version_2, version_3, version_4, version_5, version_6};
  return scripts;
}

int schema_version(SqliteDatabase& database) {
  if (database.value<int>("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  const int version = database.value<int>("PRAGMA user_version").value_or(0);
  if (database.value<int>("PRAGMA application_id") != application_id || version < 1) {
    throw core::StoreError("it is not an Isosweep database");
  }
  return version;
}

void migrate(SqliteDatabase& database, std::span<const char* const> scripts) {
  const auto version = static_cast<std::size_t>(schema_version(database));
  if (version >= scripts.size()) return;
  database.define_function("name_key", proto::name_key);
  database.define_function("address_mark", address_mark);
  database.transaction([&] {
    for (const char* script : scripts.subspan(version)) database.run_script(script);
    database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                        "; PRAGMA user_version = " + std::to_string(scripts.size()));
  });
}

}  // namespace isosweep::store

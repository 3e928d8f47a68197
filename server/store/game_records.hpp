#pragma once

#include "core/journal/records.hpp"
#include "server/store/database.hpp"

// Games in the database: each step's log entry, and the state that the steps have led to.
namespace isosweep::store {

using RoomKey = std::int64_t;
using GameKey = std::int64_t;

constexpr GameKey game_key(RoomKey room, GameId game) { return room << 32 | game; }
// A team's board in a race. It lies outside every room's range of keys, so no request can name it.
constexpr GameKey team_key(GameKey race, int team) { return -(race * max_race_teams + team - 1); }
// The game itself, or the race that it is a board of.
constexpr GameKey whole_game(GameKey game) { return game < 0 ? -game / max_race_teams : game; }
constexpr RoomKey room_of(GameKey game) { return whole_game(game) >> 32; }

// From the `rules` column, for lists, which one damaged game must not spoil.
Mode unpack_mode(std::string_view packed_rules);

// About what a game takes on the disk before its first step.
std::int64_t new_game_bytes(BoardSize size);

// Adds a game that has had no steps, and makes it the room's current one. The one that it replaces may be set aside.
void insert_game(Database& database, RoomKey room, const core::GameRecord& record, game::TimePoint now);

// A large layout is saved a piece at a time, so that it delays no other room. It counts only once it is marked whole.
inline constexpr std::size_t layout_piece_bytes = 256 * 1024;
void save_layout_piece(Database& database, GameKey game, Bytes bitmap, std::size_t piece);
void mark_layout_whole(Database& database, GameKey game, int bbbv);

// One statement. `status` is the one that the step led to.
void log_step(Database& database, GameKey game, const game::Step& step, const game::Status& status,
              const core::Seqs& seqs = {});
// Takes the words out of a player's pins and monuments, in the log and the state of each game of the room.
void erase_texts(Database& database, RoomKey room, PlayerId player);

// False if the stored state has had this many steps, or the game is gone.
bool is_state_before(Database& database, GameKey game, std::int64_t steps);
// For steps that are logged. `changes` are all those since the stored state, and `team` names at least their players.
// On a board without summaries it reads nothing, and so costs no round trip.
void save_state(Database& database, GameKey game, BoardSize size, const game::Changes& changes, const core::Team& team,
                const core::ClockRecord& clock);
// Gives a game that has had no steps those of `original` up to its record's snapshot, and that state.
void copy_steps(Database& database, GameKey original, GameKey game, const core::GameRecord& record);
// Between steps, for a game that is being played.
void save_clock(Database& database, GameKey game, const core::ClockRecord& clock);

// Who revealed most tiles, bots aside; of equals, the one with the lower id. Nobody if only bots have moved.
PlayerId who_played_most(Database& database, GameKey game);
// A game with fewer moves than this keeps no room alive.
inline constexpr int moves_that_keep_a_room = 20;
// Whether players have made that many, in a race on all its boards together.
bool keeps_its_room(Database& database, GameKey game);

// Without the layout and the chunks, and for a game in progress perhaps a few steps behind.
std::optional<core::GameRecord> load_outline(Database& database, GameKey game);
// For a game whose layout has been made.
game::SharedLayout load_layout(Database& database, GameKey game, const Rules& rules);
// Adds those from `first` to `last`, column by column.
void load_chunks(Database& database, GameKey game, BoardSize size, ChunkPos first, ChunkPos last,
                 std::map<ChunkPos, game::SharedTiles>& chunks);
// Adds all that an outline lacks.
void complete_outline(Database& database, GameKey game, core::GameRecord& record);
// Both.
std::optional<core::GameRecord> load_game(Database& database, GameKey game);
// No less than the memory that load_replay() and a file made from its result take.
std::size_t replay_memory(Database& database, GameKey game);
// Nothing unless the game is stored and finished.
std::optional<game::Replay> load_replay(Database& database, GameKey game, std::size_t max_commands);

}  // namespace isosweep::store

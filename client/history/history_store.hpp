#pragma once

#include <map>

#include "client/history/daily.hpp"
#include "client/history/history_text.hpp"
#include "client/storage/storage.hpp"

// The history and its replays, in a storage of their own. Each call reads the file afresh, since another window may
// have added to it. All throw std::system_error or LaterVersion.
namespace isosweep::history {

inline constexpr const char* history_file = "history.txt";
// A history with a line that makes no sense is copied here before it is written without it.
inline constexpr const char* damaged_history_file = "history.txt.damaged";
// The games that the player has moved in and whose end they have not seen, in the history's format.
inline constexpr const char* unfinished_file = "unfinished.txt";
inline constexpr std::size_t max_unfinished_games = 200;

// Past these the oldest games and replays go, those of the best times and of the daily streak last.
inline constexpr std::size_t max_games = 2000;
inline constexpr std::size_t max_replays_bytes = std::size_t{64} << 20U;
// A browser has about 5 MB for everything.
inline constexpr std::size_t max_replays_bytes_in_browser = std::size_t{1} << 20U;
inline constexpr std::size_t best_times_kept = 5;

struct Entered {
  GameRecord game{};  // as it was stored, if the history had it already
  bool personal_best = false;
  std::optional<std::int64_t> previous_best_ms{};
  int daily_try = 0;     // 1 for the first game on that day's board
  DailyStreak streak{};  // as of that day
};

// When a game was found to be abandoned, and how far it had come.
struct Abandonment {
  std::int64_t ended = 0;
  std::int64_t elapsed_ms = 0;
  int revealed = 0;
};

std::string replay_file_of(const GameRecord& game);

History load_history(const storage::Storage& storage);
// Remembers a game that is being played. If it had been abandoned, it leaves the history until it ends.
void note_unfinished(storage::Storage& storage, const GameRecord& game);
// Whether the game is in the history, or noted as unfinished.
bool knows_game(const storage::Storage& storage, std::int64_t id);
Entered enter_game(storage::Storage& storage, const GameRecord& game);
// Enters the game as abandoned if it is noted as unfinished, and returns whether it was.
bool abandon_game(storage::Storage& storage, std::int64_t id, const Abandonment& how);
// Notes the game's clicks, and keeps its replay unless that takes more than a quarter of `room`, in bytes.
void attach_replay(storage::Storage& storage, std::int64_t id, int clicks, std::string_view replay, std::size_t room);
// Replay files by their games' ids.
using Replays = std::map<std::int64_t, std::string>;
// Adds games from elsewhere in the order they ended, and the replays that fit. A game that is there already only gets
// its replay, or its end if it was abandoned. Returns those that were added.
Games merge_games(storage::Storage& storage, const Games& more, const Replays& replays, std::size_t room);
void clear_history(storage::Storage& storage);

}  // namespace isosweep::history

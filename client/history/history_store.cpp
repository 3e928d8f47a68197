#include "client/history/history_store.hpp"

#include <algorithm>
#include <set>
#include <system_error>

#include "client/history/atlas.hpp"
#include "client/history/statistics.hpp"

namespace isosweep::history {
namespace {

constexpr std::size_t max_history_bytes = std::size_t{4} << 20U;
constexpr std::string_view replay_extension = ".isoreplay";

History load_file(const storage::Storage& storage, const char* name) {
  return storage.contains(name) ? read_history(storage.read(name, max_history_bytes)) : History{};
}

Games load_for_writing(storage::Storage& storage) {
  History history = load_history(storage);
  if (history.damaged_line != 0) storage.write(damaged_history_file, storage.read(history_file, max_history_bytes));
  return std::move(history.games);
}

Games::iterator find_game(Games& games, std::int64_t id) {
  return std::find_if(games.begin(), games.end(), [id](const GameRecord& game) { return game.id == id; });
}

void forget_unfinished(storage::Storage& storage, std::int64_t id) {
  Games games = load_file(storage, unfinished_file).games;
  if (std::erase_if(games, [id](const GameRecord& game) { return game.id == id; }) > 0)
    storage.write(unfinished_file, write_history(games));
}

bool erase_abandoned(Games& games, std::int64_t id) {
  return std::erase_if(games, [id](const GameRecord& game) { return game.id == id && game.abandoned; }) > 0;
}

std::vector<GameRecord*> in_order_of_leaving(Games& games) {
  const std::vector<std::int64_t> streak = latest_streak_ids(games);
  std::set<std::int64_t> best(streak.begin(), streak.end());
  for (const Games& times : best_time_lists(games)) {
    for (std::size_t place = 0; place < std::min(times.size(), best_times_kept); ++place) best.insert(times[place].id);
  }
  std::vector<GameRecord*> order;
  order.reserve(games.size());
  for (GameRecord& game : games) order.push_back(&game);
  std::stable_partition(order.begin(), order.end(), [&](const GameRecord* game) { return !best.contains(game->id); });
  return order;
}

void drop_replay(storage::Storage& storage, GameRecord& game) {
  if (game.replay_bytes > 0) storage.remove(replay_file_of(game));
  game.replay_bytes = 0;
}

void limit_games(storage::Storage& storage, Games& games) {
  if (games.size() <= max_games) return;
  const std::vector<GameRecord*> order = in_order_of_leaving(games);
  std::set<std::int64_t> leaving;
  for (std::size_t index = 0; index < games.size() - max_games; ++index) {
    drop_replay(storage, *order[index]);
    leaving.insert(order[index]->id);
  }
  std::erase_if(games, [&](const GameRecord& game) { return leaving.contains(game.id); });
}

void limit_replays(storage::Storage& storage, Games& games, std::size_t room) {
  std::uint64_t total = 0;
  for (const GameRecord& game : games) total += static_cast<std::uint64_t>(game.replay_bytes);
  for (GameRecord* game : in_order_of_leaving(games)) {
    if (total <= room) return;
    total -= static_cast<std::uint64_t>(game->replay_bytes);
    drop_replay(storage, *game);
  }
}

// The list goes first, so that no replay is ever left that it does not count.
void write_with_replays(storage::Storage& storage, Games& games, const Replays& replays,
                        std::set<std::int64_t> unwritten) {
  storage.write(history_file, write_history(games));
  try {
    for (const GameRecord& game : games) {
      if (game.replay_bytes > 0 && unwritten.contains(game.id))
        storage.write(replay_file_of(game), replays.at(game.id));
      unwritten.erase(game.id);
    }
  } catch (const std::system_error&) {
    for (GameRecord& game : games) game.replay_bytes = unwritten.contains(game.id) ? 0 : game.replay_bytes;
    storage.write(history_file, write_history(games));
    throw;
  }
}

}  // namespace

std::string replay_file_of(const GameRecord& game) { return std::to_string(game.id).append(replay_extension); }

History load_history(const storage::Storage& storage) { return load_file(storage, history_file); }

void note_unfinished(storage::Storage& storage, const GameRecord& game) {
  Games unfinished = load_file(storage, unfinished_file).games;
  std::erase_if(unfinished, [&](const GameRecord& other) { return other.id == game.id; });
  if (unfinished.size() >= max_unfinished_games) unfinished.erase(unfinished.begin());
  unfinished.push_back(game);
  storage.write(unfinished_file, write_history(unfinished));
  if (Games games = load_for_writing(storage); erase_abandoned(games, game.id))
    storage.write(history_file, write_history(games));
}

bool knows_game(const storage::Storage& storage, std::int64_t id) {
  const auto has_it = [id](Games games) { return find_game(games, id) != games.end(); };
  return has_it(load_file(storage, unfinished_file).games) || has_it(load_history(storage).games);
}

Entered enter_game(storage::Storage& storage, const GameRecord& game) {
  Games games = load_for_writing(storage);
  erase_abandoned(games, game.id);
  const auto known = find_game(games, game.id);
  Entered entered{known != games.end() ? *known : game};
  const Games earlier_best = best_times(Games(games.begin(), known), entered.game.ranking());
  if (!earlier_best.empty()) entered.previous_best_ms = earlier_best.front().elapsed_ms;
  entered.personal_best =
      entered.game.ranked && (earlier_best.empty() || entered.game.elapsed_ms < earlier_best.front().elapsed_ms);
  const int date = entered.game.daily_date;
  const auto same_day = [date](const GameRecord& other) { return other.daily_date == date; };
  if (date != 0) entered.daily_try = static_cast<int>(std::count_if(games.begin(), known, same_day)) + 1;
  if (known == games.end()) {
    games.push_back(game);
    limit_games(storage, games);
    storage.write(history_file, write_history(games));
  }
  forget_unfinished(storage, game.id);
  if (date != 0) entered.streak = daily_streak(games, date);
  return entered;
}

bool abandon_game(storage::Storage& storage, std::int64_t id, const Abandonment& how) {
  Games unfinished = load_file(storage, unfinished_file).games;
  const auto game = find_game(unfinished, id);
  if (game == unfinished.end()) return false;
  game->abandoned = true;
  game->ended = how.ended;
  game->elapsed_ms = how.elapsed_ms;
  game->revealed = how.revealed;
  enter_game(storage, *game);
  return true;
}

void attach_replay(storage::Storage& storage, std::int64_t id, int clicks, std::string_view replay, std::size_t room) {
  Games games = load_for_writing(storage);
  const auto game = find_game(games, id);
  if (game == games.end()) return;
  game->clicks = clicks;
  if (replay.size() <= room / 4) {
    limit_replays(storage, games, room - replay.size());
    game->replay_bytes = static_cast<int>(replay.size());
  }
  write_with_replays(storage, games, {{id, std::string(replay)}}, {id});
}

Games merge_games(storage::Storage& storage, const Games& more, const Replays& replays, std::size_t room) {
  Games games = load_for_writing(storage);
  const Games before = games;
  Games added;
  std::set<std::int64_t> unwritten;
  for (GameRecord game : more) {
    if (!game.abandoned) erase_abandoned(games, game.id);
    auto place = find_game(games, game.id);
    if (place == games.end()) {
      game.replay_bytes = 0;
      const auto earlier = std::find_if(games.rbegin(), games.rend(),
                                        [&](const GameRecord& other) { return other.ended <= game.ended; });
      place = games.insert(earlier.base(), added.emplace_back(game));
    }
    const auto replay = replays.find(game.id);
    if (replay == replays.end() || place->replay_bytes > 0 || replay->second.size() > room / 4) continue;
    place->replay_bytes = static_cast<int>(replay->second.size());
    place->clicks = std::max(place->clicks, game.clicks);
    unwritten.insert(game.id);
  }
  if (games == before) return added;
  limit_games(storage, games);
  limit_replays(storage, games, room);
  write_with_replays(storage, games, replays, std::move(unwritten));
  return added;
}

void clear_history(storage::Storage& storage) {
  for (const storage::StoredFile& file : storage.list()) {
    if (file.name.starts_with(history_file) || file.name == unfinished_file || file.name.ends_with(replay_extension) ||
        file.name.ends_with(island_extension))
      storage.remove(file.name);
  }
}

}  // namespace isosweep::history

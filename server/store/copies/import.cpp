#include "server/store/copies/import.hpp"

#include <spdlog/fmt/fmt.h>

#include <set>

#include "proto/limits.hpp"
#include "server/store/copies/import_people.hpp"
#include "server/store/copies/rows.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::store {
namespace {

constexpr std::size_t bytes_in_a_commit = 128 * 1024;

std::string free_name(Database& database, const std::string& wanted, const std::set<std::string>& others_wanted) {
  std::string name = wanted;
  for (int number = 2; find_room(database, name) != 0 || (name != wanted && others_wanted.contains(name)); ++number) {
    const std::string suffix = '-' + std::to_string(number);
    name = wanted.substr(0, proto::max_room_name_length - suffix.size()) + suffix;
  }
  return name;
}

// Until the last commit, a game's `replaced_at` is minus the time of its import.
class Importer {
 public:
  Importer(Store& store, Database& file, int max_rooms, game::TimePoint now, std::stop_token stop)
      : store_(store), file_(file), max_rooms_(max_rooms), now_(now), stop_(std::move(stop)) {}

  std::vector<ImportedRoom> run() {
    commit([this](Database& database) { reserve_room_keys(database); });
    try {
      copy_boards();
      commit([this](Database& database) { finish(database); });
    } catch (...) {
      store_.write_and_wait([this](Database& database) { abandon(database); }, Store::Kind::frees_space);
      throw;
    }
    return rooms_;
  }

 private:
  void commit(const Store::Job& job) {
    if (stop_.stop_requested()) throw core::StoreError("the server is stopping");
    refusal_.clear();
    if (!store_.write_and_wait(job)) throw core::StoreError("the server could not save it; its log says why");
    if (!refusal_.empty()) throw core::StoreError(refusal_);
  }

  bool has_room_for_all(Database& database) {
    const int total = count_rooms(database) + count_rooms(file_);
    if (total > max_rooms_) refusal_ = fmt::format("it would make {} rooms, and --max-rooms is {}", total, max_rooms_);
    return refusal_.empty();
  }

  // Deleted rooms need one too, as results and best times name their games.
  void reserve_room_keys(Database& database) {
    if (!has_room_for_all(database)) return;
    for (const RoomKey old :
         file_.values<RoomKey>("SELECT id FROM rooms UNION SELECT game >> 32 FROM results UNION SELECT game >> 32 FROM "
                               "best_times UNION SELECT game >> 32 FROM daily WHERE game > 0")) {
      keys_.rooms[old] = insert_room(database, {}, now_);
      database.run("DELETE FROM rooms WHERE id = ?", keys_.rooms[old]);
    }
  }

  void copy_boards() {
    for_each_row(file_, "games", "", [this](Row game) {
      const GameKey old = *game.number("key");
      if (!file_.value<int>(
              "SELECT 1 FROM games JOIN rooms ON id = key >> 32 WHERE key = ? AND coalesce(replaced_at, 1) > 0",
              whole_game(old)))
        return;
      const GameKey key = *(game.number("key") = keys_.game(old));
      games_.push_back({key, std::exchange(game.number("replaced_at"), -now_.time_since_epoch().count()),
                        std::exchange(game.number("set_aside"), 0) == 1});
      add(std::move(game));
      for (const char* table : board_tables) {
        for_each_row(file_, table, "WHERE game = ?", std::array{old}, [&](Row row) {
          row.number("game") = key;
          add(std::move(row));
        });
      }
    });
    flush();
  }

  void add(Row row) {
    batch_bytes_ += row.bytes();
    batch_.push_back(std::move(row));
    if (batch_bytes_ >= bytes_in_a_commit) flush();
  }

  void flush() {
    commit([this](Database& database) {
      for (const Row& row : batch_) row.insert_into(database);
    });
    batch_.clear();
    batch_bytes_ = 0;
  }

  void finish(Database& database) {
    if (!has_room_for_all(database)) return;
    add_rooms(database);
    for (const auto& [key, replaced_at, set_aside] : games_)
      database.run("UPDATE games SET replaced_at = ?, set_aside = ? WHERE key = ?", replaced_at, set_aside, key);
    for_each_row(
        file_, "racers",
        "WHERE race IN (SELECT key FROM games JOIN rooms ON id = key >> 32 WHERE coalesce(replaced_at, 1) > 0)",
        [&](Row row) {
          row.number("race") = keys_.game(*row.number("race"));
          row.insert_into(database);
        });
    add_best_times(database);
    for_each_row(file_, "blocks", "", [&](const Row& row) { row.add_to(database); });
    import_people(file_, database, keys_, rooms_);
  }

  void add_rooms(Database& database) {
    rooms_.clear();
    const auto listed = file_.values<std::string>("SELECT name FROM rooms");
    const std::set<std::string> wanted(listed.begin(), listed.end());
    for_each_row(file_, "rooms", "ORDER BY name", [&](Row room) {
      const std::string name = room.text("name");
      rooms_.push_back({name, room.text("name") = free_name(database, name, wanted)});
      room.number("id") = keys_.rooms.at(*room.number("id"));
      room.number("game") = keys_.game(*room.number("game"));
      // Or retention would take a room from an old backup at once.
      room.number("visited_at") = now_.time_since_epoch().count();
      room.insert_into(database);
    });
    for (const std::string_view table : {"players", "restrictions", "names", "invitations"}) {
      for_each_row(file_, table, "WHERE room IN (SELECT id FROM rooms) ORDER BY id", [&](Row row) {
        row.number("room") = keys_.rooms.at(*row.number("room"));
        table == "players" ? row.insert_into(database) : row.add_to(database);
      });
    }
  }

  // One that is here already, as when a room is restored beside itself, is not listed twice.
  void add_best_times(Database& database) {
    for_each_row(file_, "best_times", "", [&](Row time) {
      if (database.value<int>(
              "SELECT 1 FROM best_times WHERE preset = ? AND team_size = ? AND elapsed_ms = ? AND set_at = ?",
              time.text("preset"), time.number("team_size"), time.number("elapsed_ms"), time.number("set_at")))
        return;
      const GameKey old = *time.number("game");
      time.number("game") = keys_.game(old);
      time.insert_into(database);
      for_each_row(file_, "best_time_names", "WHERE game = ?", std::array{old}, [&](Row name) {
        name.number("game") = keys_.game(old);
        name.add_to(database);
      });
    });
  }

  // If the last commit happened after all, no game is still marked.
  void abandon(Database& database) const {
    for (const ArrivingGame& game : games_)
      database.run("UPDATE games SET replaced_at = 0 WHERE key = ? AND replaced_at < 0", game.key);
  }

  struct ArrivingGame {
    GameKey key;
    std::optional<std::int64_t> replaced_at;
    bool set_aside;
  };

  Store& store_;
  Database& file_;
  int max_rooms_;
  game::TimePoint now_;
  std::stop_token stop_;
  NewKeys keys_;
  std::vector<ArrivingGame> games_;
  std::vector<Row> batch_;
  std::size_t batch_bytes_ = 0;
  std::vector<ImportedRoom> rooms_;
  std::string refusal_;
};

}  // namespace

std::vector<ImportedRoom> import_rooms(Store& store, Database& file, int max_rooms, game::TimePoint now,
                                       const std::stop_token& stop) {
  return Importer(store, file, max_rooms, now, stop).run();
}

void abandon_imports(Database& database, game::TimePoint before) {
  database.run("UPDATE games SET replaced_at = 0 WHERE replaced_at < 0 AND replaced_at > ?",
               -before.time_since_epoch());
}

}  // namespace isosweep::store

#include "server/store/copies/export.hpp"

#include <algorithm>

#include "server/store/copies/rows.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/schema.hpp"

namespace isosweep::store {
namespace {

class Exporter {
 public:
  Exporter(Database& source, const std::filesystem::path& file, std::stop_token stop)
      : source_(source), target_(file.string(), SqliteDatabase::Access::write), stop_(std::move(stop)) {
    target_.run_script("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA synchronous = OFF");
    migrate(target_, migrations());
  }

  void write(const std::function<void()>& fill) {
    target_.transaction([&] {
      fill();
      // A board at a time, because PostgreSQL hands over a whole result at once.
      for (const GameKey game : target_.values<GameKey>("SELECT key FROM games")) {
        for (const char* table : board_tables) copy(table, "WHERE game = ?", {game});
      }
      // A deleted room's number lives on in results and best times, and must not be given again.
      target_.run_script(
          "UPDATE sqlite_sequence SET seq = max(seq, (SELECT coalesce(max(game), 0) >> 32 FROM (SELECT key AS game "
          "FROM games UNION ALL SELECT game FROM results UNION ALL SELECT game FROM best_times UNION ALL SELECT game "
          "FROM daily))) WHERE name = 'rooms'");
    });
  }

  void copy(std::string_view table, std::string_view rest, const std::vector<std::int64_t>& bound) {
    for_each_row(source_, table, rest, bound, [this](const Row& row) {
      if (stop_.stop_requested()) throw core::StoreError("it was interrupted");
      row.insert_into(target_);
    });
  }

  [[nodiscard]] SqliteDatabase& target() { return target_; }

 private:
  Database& source_;
  SqliteDatabase target_;
  std::stop_token stop_;
};

}  // namespace

void export_everything(Database& source, const std::filesystem::path& file, const std::stop_token& stop) {
  Exporter exporter(source, file, stop);
  exporter.write([&] {
    for (const Table& table : record_tables()) {
      if (std::ranges::find(board_tables, table.name) == board_tables.end()) exporter.copy(table.name, {}, {});
    }
  });
}

void export_room(Database& source, const std::string& room, const std::filesystem::path& file,
                 const std::stop_token& stop) {
  const RoomKey key = find_room(source, room);
  if (key == 0) throw core::StoreError("it has no room named " + room);
  const GameKey first = game_key(key, 0);
  const GameKey last = game_key(key + 1, 0) - 1;
  Exporter exporter(source, file, stop);
  exporter.write([&] {
    exporter.copy("rooms", "WHERE id = ?", {key});
    for (const char* table : {"players", "tokens", "names", "restrictions", "invitations"})
      exporter.copy(table, "WHERE room = ?", {key});
    exporter.copy("people", "WHERE id IN (SELECT person FROM players WHERE room = ?)", {key});
    exporter.copy("devices", "WHERE person IN (SELECT person FROM players WHERE room = ?)", {key});
    exporter.copy("games", "WHERE key BETWEEN ? AND ? OR key BETWEEN ? AND ?",
                  {first, last, team_key(last, max_race_teams), team_key(first, 1)});
    exporter.copy("racers", "WHERE race BETWEEN ? AND ?", {first, last});
    for (const char* table : {"results", "daily", "best_times", "best_time_names"})
      exporter.copy(table, "WHERE game BETWEEN ? AND ?", {first, last});
    exporter.target().run_script(
        "UPDATE people SET is_operator = FALSE, invited = FALSE; UPDATE invitations SET by_operator = FALSE");
  });
}

}  // namespace isosweep::store

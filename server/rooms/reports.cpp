#include "server/rooms/reports.hpp"

#include <spdlog/fmt/fmt.h>

#include "proto/codec.hpp"
#include "server/platform/process.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::rooms {
namespace {

void describe_metric(std::string& text, std::string_view name, std::string_view help) {
  text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, name.ends_with("_total") ? "counter" : "gauge");
}

}  // namespace

std::string metrics_text(Services& services) {
  std::string text;
  const auto add = [&](std::string_view name, std::uint64_t value, std::string_view help) {
    describe_metric(text, name, help);
    text += fmt::format("{} {}\n", name, value);
  };
  const Census::Rooms awake = services.census.rooms();
  std::uint64_t players = 0;
  for (const auto& [name, present] : awake) players += static_cast<std::uint64_t>(present);
  const Counters& counters = services.counters;

  add("isosweep_connections", services.connections.used(), "Open connections.");
  add("isosweep_players", players, "Players and spectators in rooms.");
  add("isosweep_rooms_awake", awake.size(), "Rooms in memory.");
  add("isosweep_board_memory_bytes", services.board_memory.used(), "Memory counted against --max-board-memory.");
  add("isosweep_jobs", services.quick_work.load() + services.long_work.load() + services.password_work.load(),
      "Background jobs that are waiting or running.");
  add("isosweep_saving", services.store.trouble() ? 0 : 1, "1 while moves can be saved.");
  add("isosweep_messages_received_total", counters.messages_received, "Messages from clients.");
  add("isosweep_messages_sent_total", counters.messages_sent, "Messages to clients.");
  add("isosweep_sent_bytes_total", counters.bytes_sent, "Size of the messages to clients.");
  add("isosweep_moves_total", counters.moves, "Moves saved.");
  add("isosweep_games_started_total", counters.games_started, "Games started.");
  add("isosweep_games_won_total", counters.games_won, "Games won.");
  add("isosweep_games_lost_total", counters.games_lost, "Games lost.");
  add("isosweep_commits_total", services.store.commits(), "Database transactions committed.");
  add("isosweep_failed_commits_total", services.store.failed_commits(), "Database transactions that failed.");
  add("isosweep_connections_refused_total", counters.connections_refused, "Connections refused at a limit.");
  add("isosweep_slow_readers_dropped_total", counters.slow_readers_dropped, "Clients dropped for reading too slowly.");
  add("process_resident_memory_bytes", server_platform::resident_bytes(), "Resident memory size in bytes.");
  add("process_start_time_seconds",
      static_cast<std::uint64_t>(
          std::chrono::floor<std::chrono::seconds>(services.started_at).time_since_epoch().count()),
      "Start time of the process since the Unix epoch in seconds.");

  describe_metric(text, "isosweep_errors_total", "Error messages sent to clients.");
  for (std::size_t code = 1; code < counters.errors.size(); ++code) {
    text += fmt::format("isosweep_errors_total{{code=\"{}\"}} {}\n",
                        proto::name_of(static_cast<proto::ErrorCode>(code)), counters.errors[code].load());
  }
  return text;
}

std::vector<RoomReport> report_rooms(Services& services) {
  std::vector<store::RoomListing> stored;
  services.store.read([&](store::Database& database) { stored = store::list_rooms(database); });
  const Census::Rooms awake = services.census.rooms();
  std::vector<RoomReport> reports;
  for (const store::RoomListing& room : stored) {
    const int players = awake.contains(room.name) ? awake.at(room.name) : 0;
    reports.push_back(
        {{room.name, players, room.locked, room.size.width, room.size.height, room.mines, room.phase, room.revealed},
         room.listed});
  }
  std::stable_sort(reports.begin(), reports.end(),
                   [](const RoomReport& a, const RoomReport& b) { return a.summary.players > b.summary.players; });
  return reports;
}

proto::RoomList listed_rooms(Services& services) {
  proto::RoomList list{.server_password = !services.config.password.empty(),
                       .max_tiles = services.config.max_tiles,
                       .features = proto::all_features()};
  for (RoomReport& room : report_rooms(services)) {
    if (room.listed && list.rooms.size() < max_rooms_listed) list.rooms.push_back(std::move(room.summary));
  }
  return list;
}

}  // namespace isosweep::rooms

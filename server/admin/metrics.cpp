#include "server/admin/metrics.hpp"

#include <spdlog/fmt/fmt.h>

#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/platform/process.hpp"

namespace isosweep::server {
namespace {

void describe_metric(std::string& text, std::string_view name, std::string_view help) {
  text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, name.ends_with("_total") ? "counter" : "gauge");
}

}  // namespace

std::string metrics_text(Backend& backend) {
  const Counters& counters = backend.counters;
  std::string text;
  const auto add = [&](std::string_view name, std::uint64_t value, std::string_view help) {
    describe_metric(text, name, help);
    text += fmt::format("{} {}\n", name, value);
  };
  const Census::Rooms awake = backend.census.rooms();
  std::uint64_t players = 0;
  for (const auto& [name, state] : awake) players += static_cast<std::uint64_t>(state.players);

  add("isosweep_connections", backend.connections.used(), "Open connections.");
  add("isosweep_players", players, "Players and spectators in rooms.");
  add("isosweep_rooms_awake", awake.size(), "Rooms in memory.");
  add("isosweep_board_memory_bytes", backend.board_memory.used(), "Memory counted against --max-board-memory.");
  add("isosweep_jobs", backend.workers.load(), "Background jobs that are waiting or running.");
  add("isosweep_database_bytes", backend.store.file_bytes(), "Size of the database and its log.");
  add("isosweep_saving", backend.store.trouble() ? 0 : 1, "1 while moves can be saved.");
  const auto cluster = backend.cluster ? backend.cluster->figures() : Cluster::Figures{1, awake.size(), 0};
  add("isosweep_servers", cluster.servers, "Servers that share the database.");
  add("isosweep_rooms_held", cluster.rooms_held, "Rooms that only this server may run at the moment.");
  add("isosweep_handovers_total", cluster.handovers, "Rooms taken over from a server that had stopped or lapsed.");
  describe_metric(text, "isosweep_build_info", "The server's version.");
  text += fmt::format("isosweep_build_info{{version=\"{}\"}} 1\n", proto::product_version());
  if (backend.config.backup_hours > 0) {
    const auto now = static_cast<std::uint64_t>(std::time(nullptr));
    const auto started = static_cast<std::uint64_t>(std::chrono::system_clock::to_time_t(backend.started_at));
    const std::uint64_t backed_up = counters.backed_up_at;
    add("isosweep_backup_age_seconds", now - std::min(now, backed_up > 0 ? backed_up : started),
        "Since the last good backup, or without any, since the start.");
    add("isosweep_backup_period_seconds", static_cast<std::uint64_t>(backend.config.backup_hours) * 3600,
        "As --backup-hours sets it.");
  }
  add("isosweep_messages_received_total", counters.messages_received, "Messages from clients.");
  add("isosweep_messages_sent_total", counters.messages_sent, "Messages to clients.");
  add("isosweep_sent_bytes_total", counters.bytes_sent, "Size of the messages to clients.");
  add("isosweep_moves_total", counters.moves, "Moves saved.");
  add("isosweep_games_started_total", counters.games_started, "Games started.");
  add("isosweep_games_won_total", counters.games_won, "Games won.");
  add("isosweep_games_lost_total", counters.games_lost, "Games lost.");
  add("isosweep_commits_total", backend.store.totals().commits, "Database transactions committed.");
  describe_metric(text, "isosweep_commit_seconds_total", "How long those took.");
  text += fmt::format("isosweep_commit_seconds_total {}\n",
                      static_cast<double>(backend.store.totals().commit_microseconds) / 1e6);
  add("isosweep_failed_commits_total", backend.store.totals().failed_commits, "Database transactions that failed.");
  add("isosweep_connections_refused_total", counters.connections_refused, "Connections refused at a limit.");
  add("isosweep_slow_readers_dropped_total", counters.slow_readers_dropped, "Clients dropped for reading too slowly.");
  add("process_resident_memory_bytes", server_platform::resident_bytes(), "Resident memory size in bytes.");
  add("process_start_time_seconds",
      static_cast<std::uint64_t>(
          std::chrono::floor<std::chrono::seconds>(backend.started_at).time_since_epoch().count()),
      "Start time of the process since the Unix epoch in seconds.");

  const auto add_queues = [&](std::string_view name, const auto figure, std::string_view help) {
    describe_metric(text, name, help);
    for (const auto& each : backend.workers.all()) {
      text += fmt::format("{}{{queue=\"{}\"}} {}\n", name, each.name, figure(each.pool.usage()));
    }
  };
  using Usage = WorkerPool::Usage;
  add_queues("isosweep_queue_jobs", [](const Usage& usage) { return usage.load; }, "Jobs that are waiting or running.");
  add_queues(
      "isosweep_queue_started_total", [](const Usage& usage) { return usage.started; }, "Jobs that have started.");
  add_queues(
      "isosweep_queue_wait_seconds_total", [](const Usage& usage) { return usage.waited.count(); },
      "How long those jobs waited to start.");

  describe_metric(text, "isosweep_errors_total", "Error messages sent to clients.");
  for (std::size_t code = 1; code < counters.errors.size(); ++code) {
    text += fmt::format("isosweep_errors_total{{code=\"{}\"}} {}\n",
                        proto::name_of(static_cast<proto::ErrorCode>(code)), counters.errors[code].load());
  }
  return text;
}

}  // namespace isosweep::server

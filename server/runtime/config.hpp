#pragma once

#include <filesystem>
#include <limits>
#include <string>

#include "proto/client_messages.hpp"
#include "proto/features.hpp"

namespace isosweep::server {

inline constexpr std::string_view main_room = "main";
// For a retention setting: more games, days or backups than there will ever be.
inline constexpr int never_expires = std::numeric_limits<int>::max();

// What the host can set, with its defaults.
struct Config {
  std::filesystem::path data = "isosweep-data";
  std::string database{};  // what libpq takes; empty for SQLite in `data`
  std::string public_url{};
  std::string password{};
  std::string operator_password{};
  std::string motd{};
  std::optional<proto::Create> main_settings{};  // fixed, if they are given
  bool invited_only = false;
  bool rate_limits = true;
  bool serves_site = false;  // whether the browser client is served

  int max_tiles = proto::default_max_tiles;
  int max_connections = 10'000;
  int max_connections_per_address = 128;
  int max_rooms = 1000;
  int max_players = 2000;
  int max_board_memory_mib = 1024;
  int max_disk_mib = 10'240;
  int max_jobs = 256;
  int handshake_seconds = 10;
  int generation_seconds = 180;
  int stand_in_seconds = 120;
  int forfeit_seconds = 120;

  int keep_games = 100;
  int keep_games_days = 30;
  int keep_rooms_days = 90;

  int backup_hours = 24;  // 0 makes none
  int keep_backups = 7;
  std::filesystem::path backup_folder{};  // by default `backups` in the data folder
};

std::filesystem::path backup_folder_of(const Config& config);

// What a server that is set up like this offers.
proto::Features features_of(const Config& config);

}  // namespace isosweep::server

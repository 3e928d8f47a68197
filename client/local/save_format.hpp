#pragma once

#include "core/journal/journal.hpp"

// The files of a local room, as JSON with the journal's blobs in Base64. Reading throws core::Damaged, or NewerSave.
namespace isosweep::local {

inline constexpr int save_version = 2;
// No local board is larger.
inline constexpr int max_local_tiles = 256 * 256;

// A file from a later release, which must be left as it is.
class NewerSave : public core::StoreError {
 public:
  using StoreError::StoreError;
};

struct KeptTime {
  std::string ranking{};
  int team_size = 0;
  GameId game = 0;
  std::int64_t elapsed_ms = 0;
  std::string team{};
};

// All of a room but its games.
struct RoomIndex {
  std::string identity{};  // random, so that History can tell its games from those of any other room
  GameId current = 0;
  GameId last_id = 0;
  GameId previous = 0;  // the latest finished game that is not set aside; it is kept for its replay
  proto::RoomOptionValues options = proto::usual_room_options;
  std::vector<std::string> bots{};  // their names, in the order of their ids
  std::vector<proto::GameSetAside> set_aside{};
  std::vector<KeptTime> best_times{};  // fastest first
};

std::string write_index(const RoomIndex& index);
RoomIndex read_index(std::string_view text);

// A game as of its last checkpoint.
std::string write_state(const core::GameRecord& record);
core::GameRecord read_state(std::string_view text);

// One line of a log, with its line break.
std::string write_log_line(const game::Step& step);
game::Step read_log_line(std::string_view line, BoardSize size);

}  // namespace isosweep::local

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/storage/storage.hpp"
#include "proto/server_messages.hpp"

// Won islands, each in a file of its own beside the history. They stay when their games and replays have made way.
// All throw std::system_error.
namespace isosweep::history {

inline constexpr std::string_view island_extension = ".island";
inline constexpr std::size_t max_islands = 100;

struct AtlasPage {
  std::int64_t id = 0;     // of its game in the history
  std::int64_t ended = 0;  // seconds since 1970
  proto::WonIsland island{};
};

// Past max_islands, the smallest goes.
void enter_island(storage::Storage& storage, const AtlasPage& page);
bool has_island(const storage::Storage& storage, std::int64_t id);

struct Atlas {
  std::vector<AtlasPage> pages{};  // the latest first
  std::vector<std::string> damaged_files{};
};
Atlas load_atlas(const storage::Storage& storage);

}  // namespace isosweep::history

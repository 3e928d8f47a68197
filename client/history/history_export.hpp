#pragma once

#include "client/history/history_store.hpp"

// A whole history as one text file: its list, then each replay after a line "replay ID", and last "total GAMES".
namespace isosweep::history {

inline constexpr std::size_t max_export_bytes = max_replays_bytes + (std::size_t{16} << 20U);

struct Export {
  Games games{};
  Replays replays{};
  friend bool operator==(const Export&, const Export&) = default;
};

// Throws as the history's store does.
Export load_export(const storage::Storage& storage);
std::string write_export(const Export& history);
// All of it is checked, and each replay played. Throws formats::FormatError, which names the fault, or LaterVersion.
Export read_export(std::string_view bytes);

}  // namespace isosweep::history

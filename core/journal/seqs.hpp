#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "common/board/play.hpp"

namespace isosweep::core {

// The highest `seq` of each player among some moves.
class Seqs {
 public:
  void raise(PlayerId player, std::optional<std::int64_t> seq) {
    if (seq > of(player)) highest_[player] = *seq;
  }
  void raise(const Seqs& others) {
    for (const auto& [player, seq] : others) raise(player, seq);
  }
  void forget(PlayerId player) { highest_.erase(player); }

  [[nodiscard]] std::int64_t of(PlayerId player) const {
    const auto found = highest_.find(player);
    return found == highest_.end() ? 0 : found->second;
  }
  [[nodiscard]] bool covers(PlayerId player, std::optional<std::int64_t> seq) const {
    return seq && *seq <= of(player);
  }

  using Iterator = std::map<PlayerId, std::int64_t>::const_iterator;
  [[nodiscard]] Iterator begin() const { return highest_.begin(); }
  [[nodiscard]] Iterator end() const { return highest_.end(); }
  [[nodiscard]] bool empty() const { return highest_.empty(); }

 private:
  std::map<PlayerId, std::int64_t> highest_;
};

}  // namespace isosweep::core

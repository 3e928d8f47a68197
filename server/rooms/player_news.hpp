#pragma once

#include "server/runtime/cluster.hpp"
#include "server/store/player_records.hpp"

namespace isosweep::server {

// What a room must hear of one of its players, once the store has it.
enum class PlayerNews : std::uint8_t {
  changed,  // their person, devices or admission
  forgotten,
};

// For the other servers of a cluster.
Cluster::Letter letter_about(const std::vector<store::PlayerPlace>& places, PlayerNews news);
// Nothing if the letter is about something else.
std::optional<std::pair<std::vector<store::PlayerPlace>, PlayerNews>> read_player_news(const Cluster::Letter& letter);

}  // namespace isosweep::server

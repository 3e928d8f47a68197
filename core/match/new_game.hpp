#pragma once

#include "core/journal/records.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::core {

// Why these settings, which the codec has found sound in themselves, cannot be played where boards have this limit.
std::optional<proto::Error> settings_refusal(const proto::Settings& settings, int max_tiles, game::TimePoint now);

// The game that these settings ask for, with what they leave open settled. `now` tells which day's board is the daily
// one.
GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by, std::string address,
                     game::TimePoint now);

}  // namespace isosweep::core

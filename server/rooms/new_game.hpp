#pragma once

#include "proto/server_messages.hpp"
#include "server/rooms/config.hpp"
#include "server/store/game_records.hpp"

// From a player's settings to a game.
namespace isosweep::rooms {

// Why this server will not play these settings, which the codec has found sound in themselves.
std::optional<proto::Error> settings_refusal(const proto::Settings& settings, const Config& config);

store::GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by);

std::size_t board_bytes(BoardSize size);

void ensure_main_room(store::Database& database, game::TimePoint now);

}  // namespace isosweep::rooms

#pragma once

#include "client/storage/storage.hpp"
#include "proto/server_messages.hpp"

// What fills the screens most: long names, large figures and every option.
namespace isosweep::fit {

inline constexpr const char* long_room = "a-wordy-name-for-a-room-of-32-ch";
std::string long_name(PlayerId player);

proto::RoomList busy_lobby();
// Of player 1, who owns it, with an expert board in play.
proto::Welcome busy_room(Mode mode = Mode::classic);
std::vector<proto::Score> busy_scores();
proto::Update bans_and_visitors();
proto::Result result_of(const proto::GameInfo& game);
std::vector<proto::Standing> race_standings(bool finished);
void fill_history(storage::Storage& storage);
proto::Reply busy_person();

}  // namespace isosweep::fit

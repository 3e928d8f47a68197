#pragma once

#include "core/journal/draft.hpp"
#include "server/store/person_records.hpp"

// Each person's finished games. They outlive the games themselves, and their rooms.
namespace isosweep::store {

inline constexpr int results_kept_per_person = 1000;

// For the step that ends a game, once its state is saved. Gives each player but the bots their result, and ends their
// try at a daily board.
void save_results(Database& database, GameKey game, const core::Draft& draft);
// Those with a higher number, the oldest first.
std::vector<proto::PersonalResult> list_results(Database& database, PersonId person, std::int64_t after);

struct ResultSource {
  GameKey game = 0;
  PlayerId player = nobody;
};
// Nothing if it has no replay to give.
std::optional<ResultSource> find_result(Database& database, PersonId person, std::int64_t number);

// Both give the results new numbers, so that the person's devices fetch them.
void move_results(Database& database, PersonId into, PersonId from, game::TimePoint now);
void adopt_results(Database& database, PersonId person, RoomKey room, PlayerId player, game::TimePoint now);

}  // namespace isosweep::store

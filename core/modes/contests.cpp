#include "core/modes/contests.hpp"

#include "core/modes/classic/shared_board.hpp"
#include "core/modes/expedition/expedition.hpp"
#include "core/modes/lanterns/lanterns.hpp"
#include "core/modes/race/race.hpp"

namespace isosweep::core {
namespace {

// One for the record itself, and then one for each of its teams' boards.
using Reservations = std::vector<std::unique_ptr<Reservation>>;

template <typename Kind>
std::unique_ptr<Contest> make_on_one_board(GameRecord record, Reservations memory) {
  return std::make_unique<Kind>(std::move(record), std::move(memory.front()));
}

template <typename Kind>
std::unique_ptr<Contest> make_for_teams(GameRecord record, Reservations memory) {
  return std::make_unique<Kind>(std::move(record), std::move(memory));
}

// In the order of Mode.
constexpr std::array contest_makers{
    &make_on_one_board<SharedBoard>,
    &make_on_one_board<Expedition>,
    &make_for_teams<Race>,
    &make_on_one_board<Lanterns>,
};
static_assert(contest_makers.size() == mode_table.size());

}  // namespace

std::unique_ptr<Contest> make_contest(GameRecord record, std::unique_ptr<Reservation> memory,
                                      const ReserveBoard& reserve) {
  Reservations all;
  all.push_back(std::move(memory));
  while (all.size() <= record.team_boards.size()) {
    if (!all.emplace_back(reserve())) return nullptr;
  }
  const auto make = contest_makers.at(static_cast<std::size_t>(record.rules.mode));
  return make(std::move(record), std::move(all));
}

}  // namespace isosweep::core

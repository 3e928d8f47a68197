#include "core/modes/expedition/expedition.hpp"

#include "common/game/sectors.hpp"
#include "core/modes/expedition/island_refusals.hpp"
#include "core/modes/expedition/landings.hpp"

namespace isosweep::core {

Expedition::Expedition(const std::map<PlayerId, std::string>& addresses, GameRecord& record,
                       std::unique_ptr<Reservation> memory)
    : SharedBoard(std::move(record), std::move(memory)), attendance_(board().shown().view, addresses) {}

std::optional<proto::Error> Expedition::move_refusal(const QueuedMove& move) const {
  if (auto refusal = SharedBoard::move_refusal(move)) return refusal;
  return game::is_island_action(move.command.action) ? island_refusal(shown(), move) : std::nullopt;
}

// The log holds what the rules cannot work out: who is a bot, and where a landing comes ashore.
std::variant<Draft, proto::Error> Expedition::draft(const StepInput& input) {
  for (QueuedMove& move : input.moves) {
    game::Command& command = move.command;
    command.by_bot = move.player.bot && rules().is_island() && command.action <= game::Action::chord;
    if (command.action == game::Action::land)
      command.tile = landing_in(*board().layout(), game::sector_of(command.tile));
  }
  return SharedBoard::draft(input);
}

bool Expedition::landing_owed() const {
  return has_place_to_land_ && !board().flooding() &&
         status().landings < landings_for(rules().size, attendance_.explorers());
}

std::vector<QueuedMove> Expedition::automatic_moves() {
  std::vector<QueuedMove> moves = attendance_.owed();
  if (landing_owed()) {
    const auto tile = choose_landing(shown().view, *board().layout());
    has_place_to_land_ = tile.has_value();
    if (tile) moves.push_back(automatic_reveal(*tile));
  }
  return moves;
}

}  // namespace isosweep::core

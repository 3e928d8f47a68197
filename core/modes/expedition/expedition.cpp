#include "core/modes/expedition/expedition.hpp"

#include "core/modes/expedition/landings.hpp"

namespace isosweep::core {

Expedition::Expedition(const std::map<PlayerId, std::string>& addresses, GameRecord& record,
                       std::unique_ptr<Reservation> memory)
    : SharedBoard(std::move(record), std::move(memory)), attendance_(board().shown().view, addresses) {}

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

#pragma once

#include "core/modes/classic/shared_board.hpp"
#include "core/modes/expedition/attendance.hpp"

namespace isosweep::core {

// A shared board that lands again as people come, and passes freezes on within an address. Its reach, sectors and
// freezes themselves are rules, in common/game.
class Expedition final : public SharedBoard {
 public:
  Expedition(GameRecord record, std::unique_ptr<Reservation> memory)
      : Expedition(std::map(record.addresses), record, std::move(memory)) {}

  [[nodiscard]] std::optional<proto::Error> move_refusal(const QueuedMove& move) const override;
  [[nodiscard]] std::variant<Draft, proto::Error> draft(const StepInput& input) override;

  void arrive(const Subscriber& client) override {
    attendance_.arrive(client.info, client.origin_address, client.has_played);
  }
  void depart(PlayerId player) override { attendance_.depart(player); }
  [[nodiscard]] game::TimePoint frozen_until(PlayerId player) const override {
    return attendance_.frozen_until(player);
  }

 private:
  Expedition(const std::map<PlayerId, std::string>& addresses, GameRecord& record, std::unique_ptr<Reservation> memory);

  [[nodiscard]] bool landing_owed() const;
  [[nodiscard]] bool has_automatic_moves() const override { return landing_owed() || !attendance_.owed().empty(); }
  [[nodiscard]] std::vector<QueuedMove> automatic_moves() override;
  void follow_step(const game::Changes& changes, const std::vector<QueuedMove>& moves) override {
    attendance_.follow(changes, moves);
  }
  void complete_result(proto::Result& result) const override { shown().add_credits(result); }

  Attendance attendance_;
  bool has_place_to_land_ = true;
};

}  // namespace isosweep::core

#pragma once

#include "server/match/step_record.hpp"
#include "server/store/race_records.hpp"

namespace isosweep::server {

// All that one change to a race writes, as one transaction.
struct RaceStep {
  struct LineUpChange {
    store::Racers before;
    store::Racers after;
  };
  struct Start {
    std::vector<int> teams;
    TilePos tile;
    int bbbv = 0;
  };

  store::GameKey race = 0;
  store::ClockRecord clock{};
  game::Status status{};  // of the whole race, afterwards
  std::optional<LineUpChange> line_up{};
  std::optional<Start> start{};
  std::map<int, StepRecord> boards{};  // by team

  [[nodiscard]] bool changes_a_board() const;
  [[nodiscard]] bool writes_anything() const;
  [[nodiscard]] proto::Seq seq_of(PlayerId player) const;
};

void save_race_step(store::Database& database, const RaceStep& step);

}  // namespace isosweep::server

#pragma once

#include <algorithm>

#include "core/journal/records.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::core {

// A board's state after its steps since the last checkpoint.
struct Checkpoint {
  game::Changes changes{};
  Team team{};  // at least the players in `changes`; at the end of the game, everyone who played
  Seqs seqs{};
};

// What a step does to one board.
struct BoardStep {
  int team = 0;
  std::optional<game::Step> step{};  // the log's entry; nothing if the moves changed nothing
  game::Changes changes{};
  Seqs seqs{};  // the highest of each mover
  std::optional<Checkpoint> checkpoint{};
};

struct MadeLayout {
  game::SharedLayout layout{};
  int bbbv = 0;
};

// The best times that a game which ends is shown beside.
struct Ranking {
  std::string name{};  // "expert", or at another level of logic "expert-hard"
  int team_size = 0;
  std::optional<proto::BestTime> entry{};  // if the game counts
};

// All that one step writes: wholly or not at all.
struct Draft {
  struct LineUpChange {
    Racers before;
    Racers after;
  };
  struct TeamsStart {
    std::vector<int> teams;
    TilePos tile;
    Rules rules;  // of their boards
  };

  GameId game = 0;
  Rules rules{};
  ClockRecord clock{};
  game::Status status{};  // of the whole game, afterwards
  std::vector<BoardStep> boards{};
  MadeLayout made{};  // with the step that brings the layout
  std::optional<LineUpChange> line_up{};
  std::optional<TeamsStart> start{};
  std::optional<Ranking> ranking{};
  std::string address{};  // of the last mover

  [[nodiscard]] bool changes_a_board() const {
    return std::any_of(boards.begin(), boards.end(), [](const BoardStep& board) { return board.step.has_value(); });
  }
  [[nodiscard]] bool writes_anything() const {
    const auto has_seqs = [](const BoardStep& board) { return !board.seqs.empty(); };
    return line_up || start || changes_a_board() || std::any_of(boards.begin(), boards.end(), has_seqs);
  }
};

}  // namespace isosweep::core

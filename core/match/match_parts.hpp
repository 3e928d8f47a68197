#pragma once

#include "core/journal/journal.hpp"
#include "core/match/layout_job.hpp"

namespace isosweep::core {

// What a match is given by the program that runs it.
struct MatchParts {
  Journal& journal;
  LayoutMaker& layouts;
  MemoryQuota& memory;
  Executor& loading;  // for earlier games and layouts
  Executor& advice;   // for hints, verdicts and replay files
  int max_tiles = 0;
  std::chrono::seconds longest_team_absence{};
  std::optional<proto::Settings> fixed_settings{};  // of every new game
};

// How a match asks and tells its room.
struct RoomHooks {
  std::function<bool(PlayerId)> is_host;
  // The owner or an operator.
  std::function<bool(PlayerId)> is_owner;
  std::function<void(std::vector<proto::GameSetAside>)> games_set_aside;
  std::function<void(PlayerId)> newcomer_moved = [](PlayerId /*player*/) {};
};

}  // namespace isosweep::core

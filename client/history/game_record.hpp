#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/board/presets.hpp"
#include "common/board/rules.hpp"

namespace isosweep::history {

// A game that this player took part in.
struct GameRecord {
  std::int64_t id = 0;     // the same whenever the player is told of that game again
  std::int64_t ended = 0;  // seconds since 1970
  bool won = false;
  BoardSize size{};
  int mines = 0;
  bool standard = false;  // a preset's board, made by the server
  std::int64_t elapsed_ms = 0;
  int bbbv = 0;
  int clicks = 0;  // the whole team's; 0 if not known
  int team = 1;
  bool ranked = false;   // a win on a standard board, alone unless in Lanterns, with no hint, mine hit or pause
  int replay_bytes = 0;  // 0 if its replay is not kept
  Mode mode = Mode::classic;
  Logic logic = Logic::normal;
  int daily_date = 0;      // YYYYMMDD
  int place = 0;           // in a race, if the board was cleared; only the first has `won`
  int revealed = 0;        // safe tiles; 0 if not known
  bool abandoned = false;  // it was replaced while being played
  bool late = false;       // an earlier day's board, which counts for no streak

  // Empty unless the board is standard.
  [[nodiscard]] std::string_view preset() const {
    const Preset* found = standard ? find_preset(size, mines) : nullptr;
    return found != nullptr ? found->name : std::string_view();
  }
  // Games are compared only within one of these: "daily", a mode's name but for classic, a preset ("expert"), a preset
  // at another level than normal ("expert-hard"), or the empty one of the other boards.
  [[nodiscard]] std::string category() const {
    if (daily_date != 0) return "daily";
    if (mode != Mode::classic) return std::string(traits_of(mode).name);
    std::string name(preset());
    return name.empty() || logic == Logic::normal ? name : name.append("-").append(name_of(logic));
  }
  // Times are compared only within one of these: a category, or in another mode than classic, each of its boards.
  [[nodiscard]] std::string ranking() const {
    if (mode == Mode::classic) return category();
    return category().append("-").append(preset()).append("-").append(name_of(logic));
  }
  // To a day's table, if it is the first try.
  [[nodiscard]] bool can_be_posted() const {
    return team == 1 && !late && !abandoned && replay_bytes > 0 && mode == Mode::classic;
  }
  // The 3BV is the whole board's, so these mean something only for a win.
  [[nodiscard]] std::optional<double> bbbv_per_second() const {
    return won && elapsed_ms > 0 ? std::optional(bbbv * 1000.0 / static_cast<double>(elapsed_ms)) : std::nullopt;
  }
  [[nodiscard]] std::optional<double> efficiency() const {
    return won && clicks > 0 ? std::optional(static_cast<double>(bbbv) / clicks) : std::nullopt;
  }

  friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

// Oldest first.
using Games = std::vector<GameRecord>;

}  // namespace isosweep::history

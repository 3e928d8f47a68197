#pragma once

#include "common/game/log.hpp"
#include "common/teaching/argument.hpp"
#include "common/teaching/drill.hpp"

namespace isosweep::teaching {

struct Mistake {
  std::string kind{};  // its string is `mistake.KIND`
  std::optional<Argument> argument{};
};

// A drill being played. Only a move that can be justified is made, however lucky another would have been.
class Exercise {
 public:
  Exercise(const Lesson& lesson, const DrillPlan& plan, Drill drill);

  // A mistake changes nothing.
  std::optional<Mistake> play(game::Action action, TilePos tile);
  // The simplest argument for a tile that is still to be settled.
  [[nodiscard]] std::optional<Argument> help() const;

  [[nodiscard]] const Drill& drill() const { return drill_; }
  // How many tiles are still to be settled, or 1 where one move ends it.
  [[nodiscard]] int left() const;

 private:
  std::optional<Mistake> chord(TilePos number);

  Drill drill_;
  bool total_counts_;
  bool by_chord_;
  bool by_guess_;
};

}  // namespace isosweep::teaching

#pragma once

#include <functional>

#include "client/screens/context.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// What kind of game a form asks for.
struct GameKind {
  Mode mode = Mode::classic;
  Logic logic = Logic::normal;
  bool daily = false;
};

// The rows of buttons that choose it, in the forms for a new game and a new room. They offer what the server has, and
// give the form the class `kind-classic`, `kind-expedition`, `kind-race` or `kind-daily`. Copies share one choice.
class ModeChoice {
 public:
  ModeChoice(const Context& context, ui::Element& form, proto::Features features, GameKind first);

  void append_modes(ui::Element& parent) const;
  void append_levels(ui::Element& parent) const;
  // Until the player picks a mode, boards from Party upwards are expeditions. A smaller race stays a race.
  void suit_board(int tiles) const;
  [[nodiscard]] GameKind kind() const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

// Says why no server has that mode or level on a board of this size; empty if nothing is wrong.
std::string size_problem(const Context& context, const Rules& rules);

}  // namespace isosweep::screens

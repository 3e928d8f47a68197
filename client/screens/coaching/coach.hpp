#pragma once

#include "client/screens/game/board_pane.hpp"
#include "common/teaching/argument.hpp"

namespace isosweep::screens {

struct CoachButton {
  std::string id;
  std::string text;
  std::function<void()> action;
};

struct Coaching {
  std::string topic{};  // its class in the style sheet; without one there is nothing to say
  std::string icon{};
  std::string title{};
  std::string text{};
  std::optional<teaching::Argument> argument{};
  bool is_hint = false;   // it first shows only where to look, and ends with what to do
  std::string gesture{};  // as in a teaching::DrillPlan
  std::vector<CoachButton> buttons{};
  std::function<void()> close{};
  view::Notes beneath{};
};

Coaching coaching_for_hint(teaching::Argument hint, std::function<void()> close);

// A card of words, and the notes on the board that go with them.
class Coach {
 public:
  enum class Links : std::uint8_t { to_lessons, none };
  Coach(Context& context, ui::Element& parent, BoardPane& pane, Links links = Links::to_lessons);
  ~Coach();
  Coach(const Coach&) = delete;
  Coach& operator=(const Coach&) = delete;

  void show(Coaching coaching);
  // Goes on to the argument's next step. False if it has none.
  bool advance();
  // Whether the move would open a tile that the hint on show says is a mine. The card then says why.
  bool stops(world::Move move);

  [[nodiscard]] const Coaching& shown() const { return shown_; }
  [[nodiscard]] ui::Element& element() const { return card_; }

 private:
  [[nodiscard]] bool is_last_step() const { return step_ + 1 >= std::ssize(shown_.argument->steps); }
  void refresh();
  void append_argument(ui::Element& body, ui::Element& buttons);
  [[nodiscard]] std::string title() const;
  [[nodiscard]] view::Notes notes() const;

  Context& context_;
  BoardPane& pane_;
  Links links_;
  ui::Element& card_;
  Coaching shown_;
  std::ptrdiff_t step_ = 0;  // -1 while it shows only where to look
};

}  // namespace isosweep::screens

#pragma once

#include "client/screens/game/board_pane.hpp"
#include "client/screens/game/visit.hpp"

namespace isosweep::screens {

// The one thing that the player most needs to know now: a lost connection, a board being made, a freeze, a hint...
class Banner {
 public:
  // `show_result` brings back a result, or a race's card.
  Banner(Context& context, ui::Element& parent, Visit& visit, BoardPane& pane, std::function<void()> show_result);

  // `marking`: the next click places a marker. `result_closed`: there is a result to bring back.
  void update(Clock::time_point now, bool marking, bool result_closed);
  [[nodiscard]] const ui::Element& element() const { return panel_; }

 private:
  struct Message {
    std::string topic{};  // its class in the style sheet
    std::string icon{};
    std::string title{};
    std::string text{};
    std::string button{};
    std::function<void()> action{};
  };

  [[nodiscard]] Message most_urgent(Clock::time_point now, bool marking, bool result_closed) const;
  [[nodiscard]] Message about_the_news(const ExpeditionNews::Item& item) const;
  [[nodiscard]] Message about_the_race() const;
  [[nodiscard]] Message about_the_view() const;
  void rebuild(const Message& message);

  Context& context_;
  session::Session& session_;
  ExpeditionNews& news_;
  BoardPane& pane_;
  std::function<void()> show_result_;
  ui::Element& panel_;
  Message shown_;
};

}  // namespace isosweep::screens

#pragma once

#include "client/screens/game/board_pane.hpp"
#include "client/screens/game/visit.hpp"

namespace isosweep::screens {

// The one thing that the player most needs to know now: a lost connection, a board being made, a freeze, a hint...
class Banner {
 public:
  // `show_race` brings back a race's card.
  Banner(Context& context, ui::Element& parent, Visit& visit, BoardPane& pane, std::function<void()> show_race);

  // `marking`: the next click places a marker.
  void update(Clock::time_point now, bool marking);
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

  [[nodiscard]] Message most_urgent(Clock::time_point now, bool marking) const;
  [[nodiscard]] Message about_the_news(const ExpeditionNews::Item& item) const;
  [[nodiscard]] Message about_the_race() const;
  [[nodiscard]] Message about_the_view() const;
  void rebuild(const Message& message);

  Context& context_;
  session::Session& session_;
  ExpeditionNews& news_;
  BoardPane& pane_;
  std::function<void()> show_race_;
  ui::Element& panel_;
  Message shown_;
};

}  // namespace isosweep::screens

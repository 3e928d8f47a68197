#pragma once

#include "client/screens/game/board_pane.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// The one thing that the player most needs to know now: a lost connection, a board being made, a freeze, a hint...
class Banner {
 public:
  Banner(Context& context, ui::Element& parent, session::Session& session, BoardPane& pane);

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
  [[nodiscard]] Message about_the_view() const;
  void rebuild(const Message& message);

  Context& context_;
  session::Session& session_;
  BoardPane& pane_;
  ui::Element& panel_;
  Message shown_;
};

}  // namespace isosweep::screens

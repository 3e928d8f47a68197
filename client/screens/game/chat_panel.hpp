#pragma once

#include <deque>

#include "client/screens/game/board_pane.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// The latest lines, which go after a while, and a field to type in. While that has the focus, the whole history shows.
class ChatPanel {
 public:
  ChatPanel(Context& context, ui::Element& parent, session::Session& session, BoardPane& pane);

  void update(Clock::time_point now);
  void open() { field_.focus(); }
  [[nodiscard]] const ui::Element& field() const { return field_; }

 private:
  struct Line {
    ui::Element* element;
    Clock::time_point until;
  };

  ui::Element& append_line(const world::LogEntry& entry);
  void retire_cut_lines();
  void send();

  Context& context_;
  session::Session& session_;
  BoardPane& pane_;
  ui::Element& panel_;
  ui::Element& log_;
  ui::Element& field_;
  std::deque<Line> lines_;
  world::Revision last_serial_ = 0;
  bool open_ = false;
};

}  // namespace isosweep::screens

#pragma once

#include <deque>

#include "client/screens/game/board_pane.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// The latest lines, which go after a while, and a field to type in. While that has the focus, the whole history shows.
// Solo has no chat, and what matters to one player comes as a notice.
class ChatPanel {
 public:
  ChatPanel(Context& context, ui::Element& parent, session::Session& session, BoardPane& pane);

  void update(Clock::time_point now);
  void open();
  // As of the last update.
  [[nodiscard]] bool is_open() const { return open_; }
  void set_key(std::string label) { key_.set_text(std::move(label)); }
  [[nodiscard]] const ui::Element& field() const { return field_; }

 private:
  struct Line {
    ui::Element* element;
    Clock::time_point until;
    PlayerId speaker = nobody;
  };

  ui::Element& append_line(const world::LogEntry& entry);
  void follow_moderation(const world::LogEntry& entry);
  void announce(const world::LogEntry& entry) const;
  void retire_cut_lines();
  void send();
  void tell_alone(const world::LogEntry& entry);

  Context& context_;
  session::Session& session_;
  BoardPane& pane_;
  ui::Element& panel_;
  ui::Element& log_;
  ui::Element& field_;
  ui::Element& key_;
  std::deque<Line> lines_;
  world::Revision last_serial_ = 0;
  bool open_ = false;
};

}  // namespace isosweep::screens

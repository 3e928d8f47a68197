#pragma once

#include "client/screens/coaching/coach.hpp"
#include "client/session/playback.hpp"
#include "common/teaching/review.hpp"

namespace isosweep::screens {

// Reviews the replay while it plays, and explains the move that the player stops at.
class ReviewPanel {
 public:
  // `stop` pauses the playback just before a move, or at its end.
  ReviewPanel(Context& context, session::Playback& playback, BoardPane& pane,
              std::function<void(std::optional<game::Moment>)> stop);

  // Again after the screen has been emptied.
  void build(ui::Element& side, ui::Element& timeline, ui::Element& transport);
  void update(bool paused);

  // By 1 or -1.
  void step(int way, bool only_marked = false);
  // The playback has gone elsewhere.
  void leave_move();
  // As soon as the review has come that far.
  void go_to_last_hit() { wants_last_hit_ = true; }
  [[nodiscard]] PlayerId viewer() const;
  void next_viewer();
  void toggle_odds();

  [[nodiscard]] bool at_move() const { return move_.has_value(); }
  [[nodiscard]] ui::Element& card() const { return coach_->element(); }

 private:
  void go_to(std::size_t move);
  void explain(bool paused);
  [[nodiscard]] Coaching about_move(const solver::Position& position) const;

  Context& context_;
  session::Playback& playback_;
  BoardPane& pane_;
  std::function<void(std::optional<game::Moment>)> stop_;
  teaching::Reviewer reviewer_;
  std::optional<Coach> coach_;
  ui::Element* tools_ = nullptr;
  ui::Element* viewer_button_ = nullptr;  // its words
  std::optional<std::size_t> move_;
  std::optional<std::pair<game::Moment, bool>> explained_;  // where the playback was, and whether paused
  bool odds_ = false;
  bool wants_last_hit_ = false;
};

}  // namespace isosweep::screens

#pragma once

#include "client/screens/coaching/coach.hpp"
#include "client/screens/game/status_bar.hpp"
#include "common/game/log.hpp"

namespace isosweep::screens {

game::Action action_for(world::Move move);

// Makes the replica show a game in progress of which just this much is known. A new `id` covers the board first.
void show_still(world::Replica& replica, GameId id, const Rules& rules, const VisibleArea& area, Clock::time_point now);

// A board that no room runs, with a coach beside it. The board holds still whatever is said.
class StudyScreen : public Screen {
 public:
  ~StudyScreen() override { root_->remove(); }
  StudyScreen(const StudyScreen&) = delete;
  StudyScreen& operator=(const StudyScreen&) = delete;

  [[nodiscard]] std::string describe() const override { return pane_.describe(); }
  void draw(gfx::Surface& surface) override { pane_.draw(surface); }
  void resize(ui::Size size) override;
  void update(Clock::time_point now) override;
  void handle(const ui::Input& input) override;
  void appearance_changed() override;
  void set_covered(bool covered) override;

 protected:
  struct Options {
    bool playable = true;
    bool is_game = false;  // it has a status bar, and on a large screen the coach lies over a corner of it
    Coach::Links links = Coach::Links::to_lessons;
    const char* way_out = "game.close";
  };
  StudyScreen(Context& context, std::shared_ptr<world::Replica> replica, Options options);

  virtual void play(world::Move /*move*/) {}
  virtual void give_hint() {}

  void set_caption(const std::string& text);
  [[nodiscard]] Coach& coach() { return *coach_; }
  [[nodiscard]] BoardPane& pane() { return pane_; }
  [[nodiscard]] StatusBar& status() { return *status_; }
  [[nodiscard]] world::Replica& replica() const { return *replica_; }

  Context& context_;

 private:
  void build();
  void ask_hint();
  void act(const view::Intent& intent);
  [[nodiscard]] view::Stance stance() const { return {.can_move = options_.playable, .tap_flags = tap_flags_}; }

  Options options_;
  std::shared_ptr<world::Replica> replica_;
  BoardPane pane_;
  ui::Element* root_ = nullptr;
  std::optional<StatusBar> status_;
  std::optional<Coach> coach_;
  std::string caption_;
  bool tap_flags_ = false;
};

}  // namespace isosweep::screens

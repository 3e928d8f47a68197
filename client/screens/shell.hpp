#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Runs a screen and any that are pushed over it: hands them input and time, and replaces them as the navigator says.
class Shell {
 public:
  explicit Shell(Platform platform);
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  void resize(ui::Size size, float display_scale = 1);
  void handle(const ui::Input& input);
  void update(Clock::time_point now);
  // The player has asked to close the window. One who is hosting friends is asked first.
  void close();

  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] float display_scale() const { return display_scale_; }
  // Null until the first update.
  [[nodiscard]] Screen* screen() const { return screens_.empty() ? nullptr : screens_.back().get(); }

 private:
  void apply_preferences();
  void apply_language();
  void save_preferences();
  void change_screen();
  void change_layers();
  void drop_screens();
  [[nodiscard]] bool in_room() const { return !screens_.empty() && screens_.front()->in_room(); }
  void show_unread();
  void go_to(Route route);
  void report_route();

  Context context_;
  settings::Preferences applied_;
  float display_scale_ = 1;
  std::pair<Route, int> reported_route_;
  bool awaiting_language_ = false;
  bool pointer_on_screen_ = false;
  std::vector<std::unique_ptr<Screen>> screens_;  // the top one last
};

}  // namespace isosweep::screens

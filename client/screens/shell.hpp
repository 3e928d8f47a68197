#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Runs one screen at a time: hands it input and time, and replaces it as the navigator says.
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
  [[nodiscard]] Screen* screen() const { return screen_.get(); }

 private:
  void apply_preferences();
  void save_preferences();
  void change_screen();
  void show_unread();
  void go_to(Route route);
  void report_route();

  Context context_;
  settings::Preferences applied_;
  float display_scale_ = 1;
  std::pair<Route, int> reported_route_;
  bool pointer_on_screen_ = false;
  std::unique_ptr<Screen> screen_;
};

}  // namespace isosweep::screens

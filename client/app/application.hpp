#pragma once

#include <functional>

#include "client/app/description.hpp"
#include "client/app/letterbox.hpp"
#include "client/app/mirror.hpp"
#include "client/app/window_backend.hpp"
#include "client/gfx/resident.hpp"
#include "client/screens/shell.hpp"
#include "common/game/replay.hpp"

namespace isosweep::app {

// How the client was asked to start.
struct Launch {
  std::string address{};
  std::string name{};
  std::optional<game::Replay> replay{};
  // If set, it is given a new description of the window after each change.
  std::function<void(const std::string& json)> describe{};
  // Likewise, with what a screen reader is to know.
  std::function<void(const std::string& json)> reflect{};
};

// The whole client but for its platform, which provides the window and calls `tick`.
class Application {
 public:
  Application(WindowBackend& window, screens::Platform platform, Launch launch);

  // One pass of the main loop: input, the screen's update, and a frame if anything changed. It never blocks, and
  // returns when the next pass is due: soon just after activity, later at rest.
  screens::Clock::time_point tick(screens::Clock::time_point now);
  [[nodiscard]] bool quitting() const { return context_.navigator.quitting(); }
  // Fills a square surface with the game's icon.
  void draw_icon(gfx::Surface& surface);

 private:
  void take_input(screens::Clock::time_point now);
  void offer_field();
  void remember_size(screens::Clock::time_point now);
  void draw(screens::Clock::time_point now);
  void draw_on(gfx::Surface& surface);

  WindowBackend& window_;
  screens::Shell shell_;
  screens::Context& context_ = shell_.context();
  std::function<void(const std::string&)> describe_;
  Description description_;
  std::function<void(const std::string&)> reflect_;
  Mirror mirror_;
  gfx::Resident<Letterbox> letterbox_;
  ui::Rect area_;  // the document's place in the window
  ui::DrawList tree_;
  screens::Clock::time_point next_frame_;
  screens::Clock::time_point lively_until_;
  gfx::PixelSize size_ = window_.size();
  std::optional<screens::Clock::time_point> size_settles_;
  bool last_frame_requested_ = false;
};

}  // namespace isosweep::app

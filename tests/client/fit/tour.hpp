#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>

#include "client/screens/shell.hpp"
#include "tests/client/fit/staged_server.hpp"

namespace isosweep::fit {

// The client's screens with the installed fonts and no window, and someone who walks through them.
class Tour {
 public:
  explicit Tour(std::string language) : language_(std::move(language)) {}

  // Starts the client afresh: in a page under a finger, or on a desktop with a mouse.
  void start_in_page(screens::ScreenMaker first, const std::function<void(screens::Platform&)>& prepare = {});
  void start_on_desktop(screens::ScreenMaker first, const std::function<void(screens::Platform&)>& prepare = {});

  // Lets the client take in what has happened, over most of a second.
  void settle();
  // Both throw if nothing that matches is displayed.
  [[nodiscard]] ui::Element& find(const std::string& selector);
  void press(const std::string& selector);
  void press_key(ui::Key key);
  void set_window(ui::Size size, int ui_scale);

  // Fails the test if `selector` is not there, or if anything does not fit in some window at some interface size.
  void look_at(const std::string& selector, const std::string& occasion = {});
  // The names of the screens, and the ids of the dialogs, that were looked at.
  [[nodiscard]] const std::set<std::string>& seen() const { return seen_; }

  // What the top screen says of its board.
  [[nodiscard]] nlohmann::json scene() const { return nlohmann::json::parse(shell_->screen()->describe()); }
  [[nodiscard]] TilePos hovered() const { return {scene()["hovered"][0], scene()["hovered"][1]}; }
  void click_tile(TilePos tile, ui::Button button);

  [[nodiscard]] screens::Context& context() { return shell_->context(); }
  [[nodiscard]] StagedServer& server() { return *server_; }

 private:
  void start(screens::Platform platform, screens::ScreenMaker first,
             const std::function<void(screens::Platform&)>& prepare);

  std::string language_;
  std::shared_ptr<StagedServer> server_ = std::make_shared<StagedServer>();
  std::optional<screens::Shell> shell_;
  screens::Clock::time_point now_ = screens::Clock::now();
  std::set<std::string> seen_;
};

}  // namespace isosweep::fit

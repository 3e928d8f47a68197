#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client/audio/sound.hpp"
#include "client/screens/screen.hpp"
#include "client/settings/preferences.hpp"
#include "client/settings/translations.hpp"
#include "client/ui/document.hpp"
#include "client/ui/fonts.hpp"

namespace isosweep::screens {

class Context;
// It may call Context::leave and return nothing.
using ScreenMaker = std::function<std::unique_ptr<Screen>(Context&)>;

struct Message {
  std::string title{};
  std::string text{};
};

// What the program around the screens provides. The defaults do nothing, so screens run without a display.
struct Services {
  ui::Clipboard clipboard{};
  std::function<void(sf::RenderTarget&, const ui::DrawList&)> paint = [](sf::RenderTarget&, const ui::DrawList&) {};
  std::function<void(audio::Sound, int volume)> play = [](audio::Sound, int) {};
  std::filesystem::path settings_file{};  // empty: preferences are not kept
  std::filesystem::path data_folder{};    // replays, and the games of the local server
  std::filesystem::path server_program{};
  std::filesystem::path ca_file{};
  std::vector<std::string> locales{};
};

// All that a screen can reach. It outlives every screen.
class Context {
 public:
  explicit Context(Services services = {});
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  [[nodiscard]] ui::Document& document() { return document_; }
  // The current screen's part of the tree; it fills the window.
  [[nodiscard]] ui::Element& page() { return *page_; }
  // Above the page, for dialogs that outlive a rebuilding of it. Emptied when the screen changes.
  [[nodiscard]] ui::Element& overlay() { return *overlay_; }
  [[nodiscard]] const ui::Fonts& fonts() const { return fonts_; }
  [[nodiscard]] const Services& services() const { return services_; }
  // A colour variable of the style sheets, such as "--accent".
  [[nodiscard]] ui::Color color(std::string_view variable) const { return document_.sheet().color(variable); }
  // Smooth boxes, icons and text in any script, for use in Screen::draw and custom-drawn elements.
  void paint(sf::RenderTarget& target, const ui::DrawList& list) const { services_.paint(target, list); }

  // tr("lobby.players", {{"count", 3}})
  [[nodiscard]] std::string tr(std::string_view key, settings::Arguments arguments = {}) const;
  [[nodiscard]] const settings::Translations& translations() const { return translations_; }
  // Never `automatic`.
  [[nodiscard]] settings::Language language() const;

  [[nodiscard]] const settings::Preferences& preferences() const { return preferences_; }
  // Takes effect, and is saved, on the next pass of the main loop.
  void change_preferences(const std::function<void(settings::Preferences&)>& change);

  void play(audio::Sound sound) const { services_.play(sound, preferences_.volume); }
  void copy(const std::string& text) const { services_.clipboard.write(text); }
  // Shows a sentence above everything for a few seconds.
  void notify(std::string text);
  // Where replays are saved, as NAME.EXTENSION. It may not exist yet.
  [[nodiscard]] std::filesystem::path replay_folder() const { return services_.data_folder / "replays"; }

  // The time of this pass of the main loop.
  [[nodiscard]] Clock::time_point now() const { return now_; }
  // Asks for one whole frame, as any change to what a screen draws by itself must; an animation asks from each update.
  void request_redraw();
  // The window's title becomes "TEXT - Isosweep" until the screen changes.
  void set_title(std::string text) { title_ = std::move(text); }

  // These take effect on the next pass of the main loop, so a handler may call them.
  void show(ScreenMaker next);
  // Shows a game or a replay, and says where `leave` goes from it.
  void show(ScreenMaker next, ScreenMaker back);
  // Goes back to where the player came from. A reason is shown there in a dialog.
  void leave(std::string reason = {});
  void leave_with(Message message);
  void quit() { quitting_ = true; }
  // Keeps something, such as the local server, alive until it is replaced.
  void hold(std::shared_ptr<void> resource) { held_ = std::move(resource); }

  // For the main loop.
  void resize(ui::Size size);
  void handle(const ui::Input& input);
  void update(Clock::time_point now);
  // Whether a whole frame was asked for since the last call.
  bool take_redraw_request();
  [[nodiscard]] Screen* screen() const { return screen_.get(); }
  [[nodiscard]] std::string window_title() const;
  [[nodiscard]] bool quitting() const { return quitting_; }

 private:
  void load_appearance();
  void apply_preferences();
  void save_preferences();
  void change_screen();

  Services services_;
  ui::Fonts fonts_;
  ui::Document document_;
  ui::Element* stage_;
  ui::Element* page_;
  ui::Element* overlay_;
  ui::Element* notice_;
  settings::Preferences preferences_;
  settings::Preferences applied_;
  settings::Preferences saved_;
  settings::Translations translations_;
  Clock::time_point now_ = Clock::now();
  Clock::time_point notice_until_;
  std::string title_;
  Message pending_message_;
  bool pointer_on_screen_ = false;
  bool redraw_requested_ = false;
  bool quitting_ = false;
  std::shared_ptr<void> held_;
  ScreenMaker next_;
  ScreenMaker back_;
  std::unique_ptr<Screen> screen_;
};

}  // namespace isosweep::screens

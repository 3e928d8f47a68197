#pragma once

#include <string>
#include <string_view>

#include "client/screens/platform.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/speech/spoken_grid.hpp"
#include "client/ui/access/announcer.hpp"
#include "client/ui/paint/painter.hpp"

namespace isosweep::screens {

// What screens show themselves in: the element tree with its layers, the title, and the frames.
class Window {
 public:
  explicit Window(const Platform& platform);

  [[nodiscard]] ui::Document& document() { return document_; }
  // The current screen's part of the tree; it fills the window.
  [[nodiscard]] ui::Element& page() { return *page_; }
  // Above the page, for dialogs that outlive a rebuilding of it. Emptied when the screen changes.
  [[nodiscard]] ui::Element& overlay() { return overlay_; }
  [[nodiscard]] const ui::Fonts& fonts() const { return fonts_; }
  // A colour variable of the style sheets, such as "--accent".
  [[nodiscard]] gfx::Color color(std::string_view variable) const { return document_.sheet().color(variable); }
  // Smooth boxes, icons and text in any script, for use in Screen::draw and custom-drawn elements.
  void paint(gfx::Surface& surface, const ui::DrawList& list) const { painter_.draw(surface, list); }

  // Shows a sentence above everything for a few seconds.
  void notify(std::string text);
  // The title becomes "TEXT - Isosweep" until the screen changes.
  void set_title(std::string text) { title_ = std::move(text); }
  // Takes effect on this pass of the main loop, where the system allows it. F11 does this on every screen.
  void toggle_full_screen() { full_screen_toggled_ = !full_screen_toggled_; }
  // Calls `step` on each pass of the main loop, for as long as it returns true and `owner` shows.
  void keep_calling(ui::Element& owner, std::function<bool()> step);
  // The time of this pass of the main loop.
  [[nodiscard]] Clock::time_point now() const { return now_; }
  // Asks for one whole frame, as any change to what a screen draws by itself must; an animation asks from each update.
  void request_redraw();

  // What the element tree will cover in the frame that is being drawn.
  [[nodiscard]] const std::vector<ui::Rect>& hidden_areas() const { return hidden_areas_; }

  // For screen readers.
  [[nodiscard]] ui::Announcer& announcer() { return announcer_; }
  // A board that shows offers itself on each pass of the main loop.
  void offer_grid(const std::shared_ptr<std::function<SpokenGrid()>>& source) { grid_ = source; }
  [[nodiscard]] std::optional<SpokenGrid> grid() const;

  // For the main loop.
  void set_hidden_areas(std::vector<ui::Rect> areas) { hidden_areas_ = std::move(areas); }
  void advance(Clock::time_point now);
  // Removes all that a screen put there.
  void clear();
  // Whether a whole frame was asked for since the last call.
  bool take_redraw_request();
  bool take_full_screen_toggle();
  [[nodiscard]] std::string title() const { return title_.empty() ? "Isosweep" : title_ + " - Isosweep"; }

 private:
  const ui::Fonts& fonts_;
  mutable ui::Painter painter_;  // it only caches glyphs
  ui::Document document_;
  ui::Element& stage_;
  ui::Element* page_;
  ui::Element& overlay_;
  ui::Element& notice_;
  Clock::time_point now_ = Clock::now();
  Clock::time_point notice_until_;
  std::vector<std::pair<std::weak_ptr<ui::Element>, std::function<bool()>>> steps_;
  std::vector<ui::Rect> hidden_areas_;
  ui::Announcer announcer_;
  std::weak_ptr<std::function<SpokenGrid()>> grid_;
  std::string title_;
  bool redraw_requested_ = false;
  bool full_screen_toggled_ = false;
};

}  // namespace isosweep::screens

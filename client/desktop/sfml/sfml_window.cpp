#include "client/desktop/sfml/sfml_window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <ostream>

#include "client/desktop/sfml/sfml_surface.hpp"
#include "client/desktop/sfml/versions.hpp"
#include "client/desktop/system/partial_frames.hpp"
#include "client/desktop/system/window_system.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {
namespace {

sf::String to_sfml_string(const std::string& text) { return sf::String::fromUtf8(text.begin(), text.end()); }

std::string from_sfml_string(const sf::String& string) {
  std::string text;
  for (const char32_t code_point : string) text += ui::utf8(code_point);
  return text;
}

sf::Vector2u opening_size(std::optional<gfx::PixelSize> size, gfx::PixelSize remembered) {
  if (size) return {static_cast<unsigned>(size->width), static_cast<unsigned>(size->height)};
  const sf::Vector2u desktop = sfml::desktop_size();
  // By height, because several monitors side by side count as one wide desktop.
  const unsigned height = std::max(720U, desktop.y * 2 / 3);
  sf::Vector2u wanted(height * 16 / 9, height);
  if (remembered.width > 0 && remembered.height > 0) {
    wanted.x = static_cast<unsigned>(std::max(remembered.width, min_window_side));
    wanted.y = static_cast<unsigned>(std::max(remembered.height, min_window_side));
  }
  if (desktop.x == 0) return wanted;
  return {std::min(wanted.x, desktop.x), std::min(wanted.y, desktop.y)};
}

// SFML 2.5 centres a window vertically by the screen's width, which shows where no window manager places it.
void keep_on_screen(sf::Window& window) {
  const int lowest = static_cast<int>(sfml::desktop_size().y) - static_cast<int>(window.getSize().y);
  const sf::Vector2i position = window.getPosition();
  if (lowest >= 0 && position.y > lowest) window.setPosition({position.x, lowest / 2});
}

}  // namespace

struct SfmlWindow::Parts {
  WindowSystem system;  // before the window, which would abort where this throws
  sf::RenderWindow window;
  SfmlSurface surface{window};
  std::optional<PartialFrames> partial_frames;
  std::string title;
  bool partial = false;
};

SfmlWindow::SfmlWindow(std::optional<gfx::PixelSize> size, Sync sync, gfx::PixelSize remembered)
    : parts_(std::make_unique<Parts>()) {
  // SFML remarks on harmless things, such as the lack of a sound device or of vertical sync.
  sf::err().rdbuf(nullptr);
  parts_->window.create(sfml::video_mode(opening_size(size, remembered)), "Isosweep");
  keep_on_screen(parts_->window);
  parts_->window.setVerticalSyncEnabled(sync == Sync::vertical);
  parts_->system.watch(sfml::handle_of(parts_->window), min_window_side, min_window_side);
  parts_->partial_frames.emplace();
}

SfmlWindow::~SfmlWindow() = default;

ui::WindowNews SfmlWindow::poll(std::optional<ui::Point> spot) {
  ui::WindowNews news = parts_->system.poll(spot);
  const gfx::PixelSize before = size();
  news.closed = sfml::drain_events(parts_->window);
  news.damaged = news.damaged || size() != before;
  return news;
}

gfx::PixelSize SfmlWindow::size() const { return parts_->surface.size(); }

bool SfmlWindow::visible() const { return parts_->system.window_visible(); }

void SfmlWindow::set_title(const std::string& title) {
  if (title == parts_->title) return;
  parts_->title = title;
  parts_->window.setTitle(to_sfml_string(title));
}

float SfmlWindow::display_scale() const { return parts_->system.display_scale(); }

bool SfmlWindow::full_screen() const { return parts_->system.full_screen(); }

void SfmlWindow::set_full_screen(bool on) { parts_->system.set_full_screen(on); }

gfx::Surface& SfmlWindow::begin_frame(std::optional<gfx::Rect> changed) {
  const gfx::Rect part = intersection(changed.value_or(gfx::Rect{}).grown(1), size().rect());
  parts_->partial = changed && !part.empty() && parts_->partial_frames->available();
  if (parts_->partial) {
    parts_->partial_frames->begin({static_cast<int>(part.x), static_cast<int>(part.y), static_cast<int>(part.width),
                                   static_cast<int>(part.height)},
                                  size().height);
  }
  return parts_->surface;
}

void SfmlWindow::end_frame() { parts_->partial ? parts_->partial_frames->end() : parts_->window.display(); }

void SfmlWindow::set_icon(const std::function<void(gfx::Surface&)>& draw) {
  const sf::Vector2u icon_size(128, 128);
  sf::RenderTexture canvas;
  if (!sfml::allocate(canvas, icon_size)) return;
  SfmlSurface surface(canvas);
  draw(surface);
  canvas.display();
  sfml::set_icon(parts_->window, icon_size, canvas.getTexture().copyToImage().getPixelsPtr());
}

ui::Clipboard system_clipboard() {
  if (auto native = native_clipboard()) return std::move(*native);
  return {.read = [] { return from_sfml_string(sf::Clipboard::getString()); },
          .write = [](const std::string& text) { sf::Clipboard::setString(to_sfml_string(text)); }};
}

}  // namespace isosweep::desktop

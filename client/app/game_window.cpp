#include "client/app/game_window.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>

#include "client/desktop/system/window_system.hpp"
#include "client/platform/partial_frames.hpp"
#include "client/ui/unicode.hpp"

namespace isosweep::app {
namespace {

sf::String to_sfml_string(const std::string& text) { return sf::String::fromUtf8(text.begin(), text.end()); }

std::string from_sfml_string(const sf::String& string) {
  std::string text;
  for (const sf::Uint32 code_point : string) text += ui::utf8(code_point);
  return text;
}

sf::VideoMode opening_mode(std::optional<ui::Size> size) {
  if (size) return {static_cast<unsigned>(size->width), static_cast<unsigned>(size->height)};
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  // By height, because several monitors side by side count as one wide desktop.
  const unsigned height = std::max(720U, desktop.height * 2 / 3);
  if (desktop.width == 0) return {height * 16 / 9, height};
  return {std::min(height * 16 / 9, desktop.width), std::min(height, desktop.height)};
}

// SFML 2.5 centres a window vertically by the screen's width, which shows where no window manager places it.
void keep_on_screen(sf::Window& window) {
  const int lowest = static_cast<int>(sf::VideoMode::getDesktopMode().height) - static_cast<int>(window.getSize().y);
  const sf::Vector2i position = window.getPosition();
  if (lowest >= 0 && position.y > lowest) window.setPosition({position.x, lowest / 2});
}

void view_in_pixels(sf::RenderTarget& target) {
  target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target.getSize()))));
}

}  // namespace

struct GameWindow::Parts {
  desktop::WindowSystem desktop;  // before the window, which would abort where this throws
  sf::RenderWindow window;
  std::optional<sf::RenderTexture> letterbox;
  std::optional<platform::PartialFrames> partial_frames;
  sf::Vector2u size;
  ui::Rect area;
  std::string title;
  bool partial = false;
};

GameWindow::GameWindow(std::optional<ui::Size> size) : parts_(std::make_unique<Parts>()) {
  // SFML remarks on harmless things, such as the lack of a sound device or of vertical sync.
  sf::err().rdbuf(nullptr);
  parts_->window.create(opening_mode(size), "Isosweep");
  keep_on_screen(parts_->window);
  parts_->window.setVerticalSyncEnabled(true);
  parts_->size = parts_->window.getSize();
  parts_->desktop.watch(parts_->window.getSystemHandle(), min_window_side, min_window_side);
  parts_->partial_frames.emplace();
}

GameWindow::~GameWindow() = default;

WindowNews GameWindow::poll(bool keep_landscape, std::optional<ui::Rect> typing) {
  auto system = parts_->desktop.poll(typing ? std::optional(ui::Point{typing->x, typing->bottom() + parts_->area.y})
                                            : std::nullopt);
  WindowNews news{std::move(system.inputs), std::move(system.composition), std::move(system.keyboard), system.damaged};
  for (sf::Event event{}; parts_->window.pollEvent(event);) {
    if (event.type == sf::Event::Closed) news.closed = true;
    if (event.type == sf::Event::Resized) {
      parts_->size = {event.size.width, event.size.height};
      news.damaged = true;
    }
  }
  const sf::Vector2f size(parts_->size);
  parts_->area = keep_landscape ? ui::landscape_area({size.x, size.y}) : ui::Rect{0, 0, size.x, size.y};
  for (ui::Input& input : news.inputs) input.position.y -= parts_->area.y;
  return news;
}

ui::Rect GameWindow::area() const { return parts_->area; }

bool GameWindow::visible() const { return parts_->desktop.window_visible(); }

void GameWindow::set_title(const std::string& title) {
  if (title == parts_->title) return;
  parts_->title = title;
  parts_->window.setTitle(to_sfml_string(title));
}

void GameWindow::set_icon(const ui::CustomPaint& paint) {
  constexpr unsigned side = 128;
  sf::RenderTexture canvas;
  if (!canvas.create(side, side)) return;
  canvas.clear(sf::Color::Transparent);
  paint(canvas, {0, 0, side, side});
  canvas.display();
  parts_->window.setIcon(side, side, canvas.getTexture().copyToImage().getPixelsPtr());
}

sf::RenderTarget& GameWindow::begin_frame(ui::Color backdrop, std::optional<ui::Rect> changed) {
  auto& letterbox = parts_->letterbox;
  const sf::Vector2u size(sf::Vector2f(parts_->area.width, parts_->area.height));
  if (size == parts_->size) {
    letterbox.reset();
  } else if ((!letterbox || letterbox->getSize() != size) && !letterbox.emplace().create(size.x, size.y)) {
    throw std::runtime_error("the graphics driver cannot draw off screen");
  }
  sf::RenderTarget& target = letterbox ? static_cast<sf::RenderTarget&>(*letterbox) : parts_->window;
  const ui::Rect part = intersection(changed.value_or(ui::Rect{}).grown(1), parts_->area);
  parts_->partial = changed && !part.empty() && !letterbox && parts_->partial_frames->available();
  if (parts_->partial) {
    parts_->partial_frames->begin(sf::IntRect(sf::FloatRect(part.x, part.y, part.width, part.height)),
                                  static_cast<int>(size.y));
  }
  view_in_pixels(target);
  target.clear({backdrop.red, backdrop.green, backdrop.blue});
  return target;
}

void GameWindow::end_frame() {
  if (parts_->partial) {
    parts_->partial_frames->end();
    return;
  }
  if (parts_->letterbox) {
    parts_->letterbox->display();
    sf::Sprite picture(parts_->letterbox->getTexture());
    picture.setPosition(parts_->area.x, parts_->area.y);
    view_in_pixels(parts_->window);
    parts_->window.clear();
    parts_->window.draw(picture, sf::BlendNone);
  }
  parts_->window.display();
}

ui::Clipboard system_clipboard() {
  return {.read = [] { return from_sfml_string(sf::Clipboard::getString()); },
          .write = [](const std::string& text) { sf::Clipboard::setString(to_sfml_string(text)); }};
}

}  // namespace isosweep::app

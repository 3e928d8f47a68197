#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>
#include <bit>
#include <cstdint>

// Every call for windows and drawing that SFML 2.5 and 2.6 spell differently from SFML 3.
namespace isosweep::desktop::sfml {

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode video_mode(sf::Vector2u size) { return sf::VideoMode(size); }
inline sf::Vector2u desktop_size() { return sf::VideoMode::getDesktopMode().size; }
inline std::uintptr_t handle_of(const sf::Window& window) {
  return std::bit_cast<std::uintptr_t>(window.getNativeHandle());
}
inline void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
  window.setIcon(size, pixels);
}

// Returns whether one of them asks to close the window.
inline bool drain_events(sf::Window& window) {
  bool closed = false;
  while (const auto event = window.pollEvent()) closed = closed || event->is<sf::Event::Closed>();
  return closed;
}

template <typename Picture>
bool allocate(Picture& picture, sf::Vector2u size) {
  return picture.resize(size);
}

inline void write(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u corner) {
  texture.update(pixels, size, corner);
}

inline sf::Image image_of(sf::Vector2u size, const std::uint8_t* pixels) { return {size, pixels}; }

#else

inline sf::VideoMode video_mode(sf::Vector2u size) { return {size.x, size.y}; }
inline sf::Vector2u desktop_size() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}
inline std::uintptr_t handle_of(const sf::Window& window) {
  return std::bit_cast<std::uintptr_t>(window.getSystemHandle());
}
inline void set_icon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
  window.setIcon(size.x, size.y, pixels);
}

inline bool drain_events(sf::Window& window) {
  bool closed = false;
  for (sf::Event event{}; window.pollEvent(event);) closed = closed || event.type == sf::Event::Closed;
  return closed;
}

template <typename Picture>
bool allocate(Picture& picture, sf::Vector2u size) {
  return picture.create(size.x, size.y);
}

inline void write(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u corner) {
  texture.update(pixels, size.x, size.y, corner.x, corner.y);
}

inline sf::Image image_of(sf::Vector2u size, const std::uint8_t* pixels) {
  sf::Image image;
  image.create(size.x, size.y, pixels);
  return image;
}

#endif

}  // namespace isosweep::desktop::sfml

#pragma once

#include <SFML/Window/Event.hpp>
#include <chrono>
#include <optional>
#include <set>

#include "client/ui/input.hpp"

namespace isosweep::app {

// Turns SFML's events into input, and adds what they lack: repeats, double clicks, and modifiers on the pointer.
class InputTranslator {
 public:
  std::optional<ui::Input> translate(const sf::Event& event);

 private:
  [[nodiscard]] ui::Input make(ui::InputKind kind) const;
  std::optional<ui::Input> translate_key(const sf::Event::KeyEvent& key, bool down);
  std::optional<ui::Input> translate_button(const sf::Event::MouseButtonEvent& button, bool down);
  void move_to(int x, int y) { pointer_ = {static_cast<float>(x), static_cast<float>(y)}; }

  ui::Point pointer_;
  bool shift_ = false;
  bool control_ = false;
  bool alt_ = false;
  std::set<ui::Key> held_;
  ui::Input last_press_;
  std::chrono::steady_clock::time_point last_press_time_;
};

}  // namespace isosweep::app

#pragma once

#include <SFML/System/String.hpp>
#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Event.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace isosweep::platform {

// The desktop's input method (IBus, Fcitx, uim), which composes Korean and other scripts. SFML 2.5 never connects to
// one, and would keep only the first character of each commit; so where there is one, the keyboard is read here.
class InputMethod {
 public:
  // `window` is the system's handle. Make it after Desktop.
  explicit InputMethod(std::uintptr_t window);
  ~InputMethod();
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;

  // While true, `poll` stands in for SFML's key and text events.
  [[nodiscard]] bool connected() const;

  // `spot` is where in the window text is being typed. Without one, keys bypass the input method, so that a game's
  // shortcuts work whatever it is set to. Never blocks.
  std::vector<sf::Event> poll(std::optional<sf::Vector2i> spot);
  // What has been typed but not yet committed, such as the syllable in the making.
  [[nodiscard]] sf::String composition() const;

 private:
  class Session;
  std::unique_ptr<Session> session_;
};

}  // namespace isosweep::platform

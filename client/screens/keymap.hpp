#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/ui/input.hpp"

namespace isosweep::screens {

// What a key can do over a board.
// clang-format off
enum class Action : std::uint8_t {
  reveal, flag, cursor_left, cursor_right, cursor_up, cursor_down,
  pan_up, pan_left, pan_down, pan_right, zoom_in, zoom_out, turn_left, turn_right, top_down, fit, follow_team,
  hint, marker, chat, new_game, result, players, help, back,
  // In a replay these come first, so they may share keys with the others.
  pause, seek_back, seek_forward, faster, slower, seek_start, seek_end,
};
// clang-format on

enum class KeyScope : std::uint8_t { game, replay };

// The table of bindings, laid over one keyboard layout. Every action gets a key of its own on any layout.
class Keymap {
 public:
  explicit Keymap(const ui::KeyboardLayout& layout);

  // For a key going down. Nothing while Ctrl or Alt is held.
  [[nodiscard]] std::optional<Action> action(const ui::Input& input, KeyScope scope = KeyScope::game) const;
  // The action's main keys, as they are printed: "F", "Home · 0".
  [[nodiscard]] std::string label(Action action) const;

 private:
  struct Entry {
    Action action;
    ui::Key place;
    std::string label;  // empty for a spare key, which the list of keys leaves out
  };

  [[nodiscard]] std::optional<Action> action_at(ui::Key place, KeyScope scope) const;

  std::vector<Entry> entries_;
};

inline std::optional<Action> action_of(const ui::Input& input, const ui::KeyboardLayout& layout,
                                       KeyScope scope = KeyScope::game) {
  return input.kind == ui::InputKind::key_down ? Keymap(layout).action(input, scope) : std::nullopt;
}

}  // namespace isosweep::screens

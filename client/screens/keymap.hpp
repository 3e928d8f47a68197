#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/input.hpp"

namespace isosweep::screens {

// What a key can do over a board.
// clang-format off
enum class Action : std::uint8_t {
  reveal, flag, cursor_left, cursor_right, cursor_up, cursor_down,
  pan_up, pan_left, pan_down, pan_right, zoom_in, zoom_out, turn_left, turn_right, top_down, fit, follow_team,
  unfinished, read_around, read_status, hint, marker, pin, island, show, chat, new_game, restart, result, players, help, back,
  // In a replay these come first, so they may share keys with the others.
  pause, seek_back, seek_forward, faster, slower, seek_start, seek_end, previous_move, next_move,
};
// clang-format on

enum class KeyScope : std::uint8_t { game, replay };

// As the settings keep them: the name of a key's place, by the action's name.
using ReboundKeys = std::map<std::string, std::string>;

// All those of a game but `back`, in the order of the enumeration.
std::vector<Action> rebindable_actions();
// Of a rebindable action: "pan_up".
std::string_view name_of(Action action);
// Whether the interface itself needs the key.
bool is_reserved(ui::Key place);
// What a binding to this press would be kept as.
ui::Key place_of(const ui::Input& input);

// The table of bindings, laid over one keyboard layout. Every action gets a key of its own on any layout,
// whatever the player has rebound.
class Keymap {
 public:
  explicit Keymap(const ui::KeyboardLayout& layout, const ReboundKeys& rebound = {});

  // For a key going down. Nothing while Ctrl or Alt is held.
  [[nodiscard]] std::optional<Action> action(const ui::Input& input, KeyScope scope = KeyScope::game) const;
  // The action's main keys, as they are printed: "F", "Home · 0".
  [[nodiscard]] std::string label(Action action) const;
  [[nodiscard]] ui::Key main_key(Action action) const;
  [[nodiscard]] std::optional<Action> action_at(ui::Key place, KeyScope scope = KeyScope::game) const;

 private:
  struct Entry {
    Action action;
    ui::Key place;
    std::string label;  // empty for a spare key, which the list of keys leaves out
  };

  std::vector<Entry> entries_;
};

// Gives the action this key. Another action whose main key that was gets the old one in exchange, and is returned.
std::optional<Action> rebind(ReboundKeys& keys, const ui::KeyboardLayout& layout, Action action, ui::Key place);

struct Context;

// With the player's keyboard and bindings.
Keymap keymap_of(Context& context);
std::optional<Action> action_of(Context& context, const ui::Input& input, KeyScope scope = KeyScope::game);

}  // namespace isosweep::screens

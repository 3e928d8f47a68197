#include "client/screens/keymap.hpp"

#include <algorithm>
#include <array>

#include "client/screens/context.hpp"
#include "common/text/ascii.hpp"

namespace isosweep::screens {
namespace {

using ui::Key;

// Keys that lie together under the hand go by place, and those that are remembered by their sign go by character.
struct Binding {
  Action action;
  Key place = Key::unknown;
  char32_t character = 0;
  bool spare = false;
};

constexpr Binding by_character(Action action, char32_t character) { return {action, Key::unknown, character}; }
constexpr Binding spare(Binding binding) { return {binding.action, binding.place, binding.character, true}; }

const std::vector<Binding>& bindings() {
  using enum Action;
  static const std::vector<Binding> table{
      {reveal, Key::space},
      by_character(flag, 'f'),
      {cursor_left, Key::left},
      {cursor_right, Key::right},
      {cursor_up, Key::up},
      {cursor_down, Key::down},
      {pan_up, Key::w},
      {pan_left, Key::a},
      {pan_down, Key::s},
      {pan_right, Key::d},
      by_character(zoom_in, '+'),
      by_character(zoom_out, '-'),
      {turn_left, Key::q},
      {turn_right, Key::e},
      by_character(top_down, 't'),
      {fit, Key::home},
      by_character(fit, '0'),
      by_character(follow_team, 'g'),
      by_character(unfinished, 'u'),
      by_character(read_around, 'v'),
      by_character(read_status, 'b'),
      by_character(hint, 'h'),
      by_character(marker, 'm'),
      by_character(pin, 'k'),
      by_character(island, 'i'),
      by_character(show, 'l'),
      {chat, Key::enter},
      by_character(new_game, 'n'),
      {restart, Key::f2},
      by_character(result, 'r'),
      by_character(players, 'p'),
      {help, Key::f1},
      {back, Key::escape},

      spare({cursor_left, Key::pad4}),
      spare({cursor_right, Key::pad6}),
      spare({cursor_up, Key::pad8}),
      spare({cursor_down, Key::pad2}),
      spare({zoom_in, Key::pad_plus}),
      spare({zoom_out, Key::pad_minus}),
      spare({fit, Key::pad0}),
      spare({help, Key::pad_slash}),
      spare(by_character(help, '?')),

      {pause, Key::space},
      {seek_back, Key::left},
      {seek_forward, Key::right},
      {faster, Key::up},
      {slower, Key::down},
      {seek_start, Key::home},
      {seek_end, Key::end},
      {previous_move, Key::comma},
      {next_move, Key::period},
      spare({seek_back, Key::pad4}),
      spare({seek_forward, Key::pad6}),
      spare({faster, Key::pad8}),
      spare({slower, Key::pad2}),
  };
  return table;
}

KeyScope scope_of(Action action) { return action >= Action::pause ? KeyScope::replay : KeyScope::game; }

// The label that the key has on a US keyboard, as one plain word: "w", "page_up", "num_4".
std::string place_name(Key place) {
  static const std::map<Key, std::string> signs{
      {Key::equal, "equal"}, {Key::minus, "minus"},         {Key::semicolon, "semicolon"},
      {Key::quote, "quote"}, {Key::iso_extra, "iso_extra"}, {Key::pad_minus, "num_-"},
      {Key::left, "left"},   {Key::right, "right"},         {Key::up, "up"},
      {Key::down, "down"}};
  if (const auto sign = signs.find(place); sign != signs.end()) return sign->second;
  std::string name = lower_case(ui::label_of(place, ui::us_layout()));
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

// `unknown` if the action has no binding of the player's that can be used.
Key rebound_key(const ReboundKeys& rebound, Action action) {
  const auto found = rebound.find(std::string(name_of(action)));
  for (Key place = Key::a; found != rebound.end() && place <= Key::page_down; place = ui::key_after(place, 1)) {
    if (!is_reserved(place) && place_name(place) == found->second) return place;
  }
  return Key::unknown;
}

// The player's own come first. They replace their actions' main keys, and take their keys from other actions.
std::vector<Binding> bindings_with(const ReboundKeys& rebound) {
  std::vector<Binding> own;
  const auto is_taken = [&](Key place) {
    return std::any_of(own.begin(), own.end(), [place](const Binding& binding) { return binding.place == place; });
  };
  for (const Action action : rebindable_actions()) {
    const Key place = rebound_key(rebound, action);
    if (place != Key::unknown && !is_taken(place)) own.push_back({action, place});
  }
  std::vector<Binding> table = own;
  for (Binding binding : bindings()) {
    const auto same_action = [&](const Binding& other) { return other.action == binding.action; };
    if (!binding.spare && std::any_of(own.begin(), own.end(), same_action)) continue;
    if (scope_of(binding.action) == KeyScope::game && is_taken(binding.place)) binding.place = Key::unknown;
    table.push_back(binding);
  }
  return table;
}

}  // namespace

std::vector<Action> rebindable_actions() {
  std::vector<Action> actions(static_cast<std::size_t>(Action::back));
  for (int number = 0; Action & action : actions) action = static_cast<Action>(number++);
  return actions;
}

std::string_view name_of(Action action) {
  static constexpr std::array names{
      "reveal",      "flag",       "cursor_left", "cursor_right", "cursor_up", "cursor_down", "pan_up",   "pan_left",
      "pan_down",    "pan_right",  "zoom_in",     "zoom_out",     "turn_left", "turn_right",  "top_down", "fit",
      "follow_team", "unfinished", "read_around", "read_status",  "hint",      "marker",      "pin",      "island",
      "show",        "chat",       "new_game",    "restart",      "result",    "players",     "help"};
  static_assert(names.size() == static_cast<std::size_t>(Action::back));
  return names.at(static_cast<std::size_t>(action));
}

bool is_reserved(Key place) { return place == Key::escape || place == Key::tab || place == Key::f11; }

// Without Num Lock, the keypad's 7 is Home. An on-screen keyboard's keys may have no place.
Key place_of(const ui::Input& input) {
  const bool by_meaning = !ui::is_character_key(input.key) || input.place == Key::unknown;
  return by_meaning && input.key != Key::unknown ? input.key : input.place;
}

Keymap::Keymap(const ui::KeyboardLayout& layout, const ReboundKeys& rebound) {
  const std::vector<Binding> table = bindings_with(rebound);
  for (const Binding& binding : table) entries_.push_back({binding.action, binding.place, {}});
  const auto offer = [&](auto place_for) {
    for (std::size_t index = 0; index < table.size(); ++index) {
      if (entries_[index].place != Key::unknown) continue;
      const Key place = place_for(table[index]);
      if (!action_at(place, scope_of(table[index].action))) entries_[index].place = place;
    }
  };
  // A character that the layout lacks, or has under the hand that pans, goes where a US keyboard has it, and failing
  // that to any free key.
  offer([&](const Binding& binding) {
    return binding.character != 0 ? ui::place_of(binding.character, layout) : Key::unknown;
  });
  offer([](const Binding& binding) { return ui::us_place_of(binding.character); });
  for (const auto& key : ui::us_layout())
    offer([&](const Binding& binding) { return binding.spare ? Key::unknown : key.first; });

  for (std::size_t index = 0; index < table.size(); ++index) {
    const Binding& binding = table[index];
    if (binding.spare) continue;
    Entry& entry = entries_[index];
    const bool as_bound = binding.character != 0 && ui::place_of(binding.character, layout) == entry.place;
    entry.label = as_bound ? ui::label_of(binding.character) : ui::label_of(entry.place, layout);
  }
}

std::optional<Action> Keymap::action(const ui::Input& input, KeyScope scope) const {
  if (input.kind != ui::InputKind::key_down || input.control || input.alt) return std::nullopt;
  const auto meant = action_at(place_of(input), scope);
  return meant ? meant : action_at(input.place, scope);
}

std::string Keymap::label(Action action) const {
  std::string text;
  for (const Entry& entry : entries_) {
    if (entry.action == action && !entry.label.empty()) text += (text.empty() ? "" : " · ") + entry.label;
  }
  return text;
}

Key Keymap::main_key(Action action) const {
  const auto of_action = [action](const Entry& entry) { return entry.action == action; };
  return std::find_if(entries_.begin(), entries_.end(), of_action)->place;
}

std::optional<Action> Keymap::action_at(Key place, KeyScope scope) const {
  const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
    return entry.place == place && scope_of(entry.action) == scope;
  });
  return place == Key::unknown || found == entries_.end() ? std::nullopt : std::optional(found->action);
}

std::optional<Action> rebind(ReboundKeys& keys, const ui::KeyboardLayout& layout, Action action, Key place) {
  const Keymap before(layout, keys);
  keys[std::string(name_of(action))] = place_name(place);
  const std::optional<Action> other = before.action_at(place);
  if (!other || other == action) return std::nullopt;
  // An action that loses only a second key keeps just its first.
  const bool was_main = before.main_key(*other) == place;
  keys[std::string(name_of(*other))] = place_name(before.main_key(was_main ? action : *other));
  return was_main ? other : std::nullopt;
}

Keymap keymap_of(Context& context) {
  return Keymap(context.window.document().keyboard(), context.preferences.get().keys);
}

std::optional<Action> action_of(Context& context, const ui::Input& input, KeyScope scope) {
  return input.kind == ui::InputKind::key_down ? keymap_of(context).action(input, scope) : std::nullopt;
}

}  // namespace isosweep::screens

#include "client/screens/keymap.hpp"

#include <algorithm>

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
      by_character(hint, 'h'),
      by_character(marker, 'm'),
      {chat, Key::enter},
      by_character(new_game, 'n'),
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
      spare({seek_back, Key::pad4}),
      spare({seek_forward, Key::pad6}),
      spare({faster, Key::pad8}),
      spare({slower, Key::pad2}),
  };
  return table;
}

KeyScope scope_of(Action action) { return action >= Action::pause ? KeyScope::replay : KeyScope::game; }

}  // namespace

Keymap::Keymap(const ui::KeyboardLayout& layout) {
  const std::vector<Binding>& table = bindings();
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
  offer([&](const Binding& binding) { return ui::place_of(binding.character, layout); });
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
  // Without Num Lock, the keypad's 7 is Home. An on-screen keyboard's keys may have no place.
  const bool by_meaning = !ui::is_character_key(input.key) || input.place == Key::unknown;
  const auto meant = by_meaning ? action_at(input.key, scope) : std::nullopt;
  return meant ? meant : action_at(input.place, scope);
}

std::string Keymap::label(Action action) const {
  std::string text;
  for (const Entry& entry : entries_) {
    if (entry.action == action && !entry.label.empty()) text += (text.empty() ? "" : " · ") + entry.label;
  }
  return text;
}

std::optional<Action> Keymap::action_at(Key place, KeyScope scope) const {
  const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
    return entry.place == place && scope_of(entry.action) == scope;
  });
  return place == Key::unknown || found == entries_.end() ? std::nullopt : std::optional(found->action);
}

}  // namespace isosweep::screens

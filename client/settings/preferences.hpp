#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::settings {

enum class Theme : std::uint8_t { dark, light, contrast };
enum class BoardTheme : std::uint8_t { island, plain };
enum class Language : std::uint8_t { automatic, english, korean };

inline constexpr int min_ui_scale = 75;
inline constexpr int max_ui_scale = 200;
inline constexpr int max_window_side = 8192;
inline constexpr int max_color = 10;
inline constexpr std::size_t max_rebound_keys = 100;
inline constexpr std::size_t max_recent_servers = 5;
inline constexpr std::size_t max_saved_tokens = 200;

// Lets a player come back to a room as themselves.
struct SavedToken {
  std::string room;
  std::string name;
  std::string token;

  friend bool operator==(const SavedToken&, const SavedToken&) = default;
};

struct Preferences {
  Theme theme = Theme::dark;
  BoardTheme board_theme = BoardTheme::island;
  Language language = Language::automatic;
  int ui_scale = 100;  // percent
  int volume = 60;     // percent
  bool reduced_motion = false;
  bool keep_landscape = false;
  bool top_down = false;
  bool phone_top_down = true;  // takes the place of top_down on a small touch screen
  bool swap_buttons = false;
  bool number_flags = false;  // a click on a number flags its neighbours when they must all be mines
  bool question_marks = false;
  int color = 0;         // counted from 1; 0 leaves the choice to the server
  int window_width = 0;  // 0 until a size is remembered
  int window_height = 0;
  std::map<std::string, std::string> keys{};  // the name of each rebound action's key, by the action's name
  std::string name{};
  std::vector<std::string> recent_servers{};  // latest first
  std::vector<SavedToken> tokens{};           // latest first

  void remember_server(const std::string& address);
  void remember_token(SavedToken saved);
  // Empty if there is none.
  [[nodiscard]] std::string token_for(std::string_view room, std::string_view player) const;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

// The part of the Settings dialog that has a setting's control.
enum class Section : std::uint8_t { none, look, board, controls };

struct Setting {
  std::string_view key{};  // in the file, as the control's id, and in the keys of its strings
  Section section = Section::none;
  int min = 0;  // of a number or an enumeration
  int max = 0;
};

// Calls `visit` with each preference that has one value, and its member. The file and the dialog follow from this list.
void for_each_setting(const auto& visit) {
  using enum Section;
  visit(Setting{"name"}, &Preferences::name);
  visit(Setting{"theme", look, 0, static_cast<int>(Theme::contrast)}, &Preferences::theme);
  visit(Setting{"language", look, 0, static_cast<int>(Language::korean)}, &Preferences::language);
  visit(Setting{"ui_scale", look, min_ui_scale, max_ui_scale}, &Preferences::ui_scale);
  visit(Setting{"volume", look, 0, 100}, &Preferences::volume);
  visit(Setting{"reduced_motion", look}, &Preferences::reduced_motion);
  visit(Setting{"keep_landscape", look}, &Preferences::keep_landscape);
  visit(Setting{"board_theme", board, 0, static_cast<int>(BoardTheme::plain)}, &Preferences::board_theme);
  visit(Setting{"swap_buttons", controls}, &Preferences::swap_buttons);
  visit(Setting{"number_flags", controls}, &Preferences::number_flags);
  visit(Setting{"question_marks", controls}, &Preferences::question_marks);
  visit(Setting{"top_down"}, &Preferences::top_down);
  visit(Setting{"phone_top_down"}, &Preferences::phone_top_down);
  visit(Setting{"color", none, 0, max_color}, &Preferences::color);
  visit(Setting{"window_width", none, 0, max_window_side}, &Preferences::window_width);
  visit(Setting{"window_height", none, 0, max_window_side}, &Preferences::window_height);
}

std::string_view name_of(Theme theme);
std::string_view name_of(BoardTheme theme);
// "auto", "en" or "ko".
std::string_view name_of(Language language);

}  // namespace isosweep::settings

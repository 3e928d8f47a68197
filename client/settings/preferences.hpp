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

std::string_view name_of(Theme theme);
std::string_view name_of(BoardTheme theme);
// "auto", "en" or "ko".
std::string_view name_of(Language language);

}  // namespace isosweep::settings

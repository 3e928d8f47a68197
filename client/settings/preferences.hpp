#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::settings {

enum class Theme : std::uint8_t { dark, light, contrast };
enum class Language : std::uint8_t { automatic, english, korean };

inline constexpr int min_ui_scale = 75;
inline constexpr int max_ui_scale = 200;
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
  Language language = Language::automatic;
  int ui_scale = 100;  // percent
  int volume = 60;     // percent
  bool reduced_motion = false;
  bool keep_landscape = false;
  bool top_down = false;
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
// "auto", "en" or "ko".
std::string_view name_of(Language language);

}  // namespace isosweep::settings

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::settings {

enum class Theme : std::uint8_t { automatic, dark, light, contrast };
enum class Announcements : std::uint8_t { own, news, all };
enum class BoardTheme : std::uint8_t { island, plain };

// A code such as "ko" or "zh-cn". One that this version lacks is kept, and counts as "auto".
struct Language {
  std::string code = "auto";

  friend bool operator==(const Language&, const Language&) = default;
};

inline constexpr int min_ui_scale = 75;
inline constexpr int max_ui_scale = 200;
inline constexpr int max_window_side = 8192;
inline constexpr int max_color = 10;
inline constexpr std::size_t max_rebound_keys = 100;
inline constexpr std::size_t max_recent_servers = 5;
inline constexpr std::size_t max_saved_tokens = 200;
inline constexpr std::size_t max_saved_people = 200;

// Lets a player come back to a room as themselves.
struct SavedToken {
  std::string room;
  std::string name;
  std::string token;

  friend bool operator==(const SavedToken&, const SavedToken&) = default;
};

// Who the player is on one server.
struct SavedPerson {
  std::string server{};
  std::string profile{};  // the secret; empty in a browser, which keeps it in a cookie
  std::int64_t person = 0;
  std::int64_t last_result = 0;  // the number of the latest that the history has been given
  bool shares_daily = false;     // they have agreed to have their daily games posted there
  friend bool operator==(const SavedPerson&, const SavedPerson&) = default;
};

struct Preferences {
  Theme theme = Theme::automatic;
  BoardTheme board_theme = BoardTheme::island;
  Language language{};
  int ui_scale = 100;                    // percent
  int volume = 60;                       // percent
  std::optional<bool> reduced_motion{};  // nothing leaves it to the system
  bool keep_landscape = false;
  bool top_down = false;
  bool phone_top_down = true;  // takes the place of top_down on a small touch screen
  bool swap_buttons = false;
  bool number_flags = false;  // a click on a number flags its neighbours when they must all be mines
  bool question_marks = false;
  Announcements announcements = Announcements::news;
  bool welcomed = false;  // they have been asked whether they are new
  int color = 0;          // counted from 1; 0 leaves the choice to the server
  int window_width = 0;   // 0 until a size is remembered
  int window_height = 0;
  std::map<std::string, std::string> keys{};  // the name of each rebound action's key, by the action's name
  std::set<std::string> lessons{};            // those that they have finished
  std::string name{};
  std::vector<std::string> recent_servers{};  // latest first
  std::vector<SavedToken> tokens{};           // latest first
  std::vector<SavedPerson> people{};          // latest first

  void remember_server(const std::string& address);
  void remember_token(SavedToken saved);
  void remember_person(SavedPerson saved);
  // The latest, under whatever name. Empty if there is none.
  [[nodiscard]] std::string token_for(std::string_view room) const;
  // Null if there is none.
  [[nodiscard]] const SavedPerson* person_on(std::string_view server) const;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

// The part of the Settings dialog that has a setting's control.
enum class Section : std::uint8_t { none, look, board, controls, speech };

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
  visit(Setting{"language", look}, &Preferences::language);
  visit(Setting{"ui_scale", look, min_ui_scale, max_ui_scale}, &Preferences::ui_scale);
  visit(Setting{"volume", look, 0, 100}, &Preferences::volume);
  visit(Setting{"reduced_motion", look}, &Preferences::reduced_motion);
  visit(Setting{"keep_landscape", look}, &Preferences::keep_landscape);
  visit(Setting{"board_theme", board, 0, static_cast<int>(BoardTheme::plain)}, &Preferences::board_theme);
  visit(Setting{"swap_buttons", controls}, &Preferences::swap_buttons);
  visit(Setting{"number_flags", controls}, &Preferences::number_flags);
  visit(Setting{"question_marks", controls}, &Preferences::question_marks);
  visit(Setting{"announcements", speech, 0, static_cast<int>(Announcements::all)}, &Preferences::announcements);
  visit(Setting{"top_down"}, &Preferences::top_down);
  visit(Setting{"phone_top_down"}, &Preferences::phone_top_down);
  visit(Setting{"welcomed"}, &Preferences::welcomed);
  visit(Setting{"color", none, 0, max_color}, &Preferences::color);
  visit(Setting{"window_width", none, 0, max_window_side}, &Preferences::window_width);
  visit(Setting{"window_height", none, 0, max_window_side}, &Preferences::window_height);
}

std::string_view name_of(Theme theme);
std::string_view name_of(Announcements announcements);
std::string_view name_of(BoardTheme theme);

}  // namespace isosweep::settings

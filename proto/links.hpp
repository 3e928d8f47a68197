#pragma once

#include <array>
#include <string_view>

// What both ends of an HTTP request agree on, beyond the messages.
namespace isosweep::proto {

// A refusal's Reason, by name.
inline constexpr const char* reason_header = "Isosweep-Reason";
inline constexpr const char* operator_password_header = "Isosweep-Operator-Password";
inline constexpr const char* profile_header = "Isosweep-Profile";
// A page says here what its browser would give as Origin in a handshake, which it leaves out of a plain GET.
inline constexpr const char* origin_header = "Isosweep-Origin";

// A link that is copied out of a sentence often takes along what followed it. The marks in `kept` are left on.
constexpr std::string_view without_punctuation(std::string_view link, std::string_view kept = {}) {
  constexpr auto marks = std::to_array<std::string_view>(
      {".",      ",",      ";",      ":",      "!",      "?",      ")",      "]",      "}",      ">",
       "'",      "\"",     "`",      "*",      "~",      " ",      "\u00a0", "\u00bb", "\u2019", "\u201d",
       "\u2026", "\u3001", "\u3002", "\u300d", "\u300f", "\uff01", "\uff09", "\uff0c", "\uff1f"});
  for (std::size_t before = 0; before != link.size();) {
    before = link.size();
    for (const std::string_view mark : marks) {
      if (link.ends_with(mark) && kept.find(mark) == std::string_view::npos) link.remove_suffix(mark.size());
    }
  }
  return link;
}

}  // namespace isosweep::proto

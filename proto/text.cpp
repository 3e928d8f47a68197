#include "proto/text.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "common/text/ascii.hpp"
#include "common/text/trim.hpp"
#include "proto/limits.hpp"

namespace isosweep::proto {
namespace {

bool overrides_direction(utf8proc_int32_t point) {
  return (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
}

bool is_control(const utf8proc_property_t& property) {
  return property.category == UTF8PROC_CATEGORY_CC || property.category == UTF8PROC_CATEGORY_ZL ||
         property.category == UTF8PROC_CATEGORY_ZP;
}

bool leaves_ink(const utf8proc_property_t& property) {
  return property.category != UTF8PROC_CATEGORY_ZS && property.ignorable == 0;
}

// Returns its length, or a negative number if it is not UTF-8.
utf8proc_ssize_t first_character(std::string_view text, utf8proc_int32_t& point) {
  return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                          static_cast<utf8proc_ssize_t>(text.size()), &point);
}

std::optional<std::string> text_problem(std::string_view text, const std::string& what, std::size_t limit) {
  bool blank = true;
  for (std::size_t length = 1; !text.empty(); ++length) {
    if (length > limit) return what + " is at most " + std::to_string(limit) + " characters long.";
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t bytes = first_character(text, point);
    if (bytes <= 0) return what + " must be valid UTF-8.";
    const utf8proc_property_t& property = *utf8proc_get_property(point);
    if (is_control(property)) return what + " cannot hold control characters or line breaks.";
    if (overrides_direction(point)) return what + " cannot hold characters that override the text direction.";
    blank = blank && !leaves_ink(property);
    text.remove_prefix(static_cast<std::size_t>(bytes));
  }
  if (blank) return what + " cannot be blank.";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> name_problem(std::string_view name) { return text_problem(name, "A name", max_name_length); }

std::optional<std::string> chat_problem(std::string_view text) {
  return text_problem(text, "A chat text", max_chat_length);
}

std::optional<std::string> pin_problem(std::string_view text) { return text_problem(text, "A pin", max_pin_length); }

std::string with_valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t bytes = first_character(text, point);
    const std::size_t taken = bytes > 0 ? static_cast<std::size_t>(bytes) : 1;
    valid += bytes > 0 ? text.substr(0, taken) : "\xEF\xBF\xBD";
    text.remove_prefix(taken);
  }
  return valid;
}

std::string name_key(std::string_view name) {
  constexpr auto options = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange): the values are flags
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t bytes = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                              static_cast<utf8proc_ssize_t>(name.size()), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(mapped, std::free);
  if (bytes >= 0) name = {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(bytes)};
  std::string key;
  for (const char byte : trimmed(name)) {
    if (byte != ' ' || !key.ends_with(' ')) key += byte;
  }
  return key;
}

std::string numbered_name(std::string_view name, int number) {
  const std::string suffix = ' ' + std::to_string(number);
  name = trimmed(name);
  std::size_t length = suffix.size();
  std::size_t end = 0;
  for (; end < name.size(); ++end) {
    const bool starts_character = (static_cast<unsigned char>(name[end]) & 0xC0U) != 0x80U;
    if (starts_character && ++length > max_name_length) break;
  }
  return std::string(trimmed(name.substr(0, end))) + suffix;
}

std::optional<std::string> fold_room_name(std::string_view name) {
  if (name.empty() || name.size() > max_room_name_length) return std::nullopt;
  std::string folded = lower_case(name);
  if (folded.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) return std::nullopt;
  return folded;
}

std::string_view product_version() { return ISOSWEEP_VERSION; }

}  // namespace isosweep::proto

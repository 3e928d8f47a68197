#pragma once

#include <optional>
#include <string>
#include <string_view>

// The rules for text that players choose.
namespace isosweep::proto {

// A sentence that says what is wrong, or nothing. Text must be valid UTF-8, within its limit, not blank, and free of
// control, line-break and direction-override characters.
std::optional<std::string> name_problem(std::string_view name);
std::optional<std::string> chat_problem(std::string_view text);
std::optional<std::string> pin_problem(std::string_view text);

// With U+FFFD for each byte that is no part of a character.
std::string with_valid_utf8(std::string_view text);

// Equal for names that differ only in letter case, spacing, invisible characters or Unicode compatibility forms.
std::string name_key(std::string_view name);
// "Sam 2". The name is cut short where the number would not fit otherwise.
std::string numbered_name(std::string_view name, int number);

// The name in lower case, or nothing unless it is 1 to 32 of a-z, 0-9 and '-'.
std::optional<std::string> fold_room_name(std::string_view name);

std::string_view product_version();

}  // namespace isosweep::proto

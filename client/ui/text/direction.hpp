#pragma once

#include <string>
#include <string_view>

// Right-to-left text, by the Unicode bidirectional algorithm's isolates. Text that runs only left to right gets none.
namespace isosweep::ui {

// By its first letter outside any isolate.
bool runs_right_to_left(std::string_view text);

// The text, made unable to reorder whatever it is joined to.
std::string isolated(std::string_view text);

// The part of a paragraph from `start` to `end`, made to read alone as it does there.
std::string line_of(std::string_view paragraph, std::size_t start, std::size_t end);

}  // namespace isosweep::ui

#pragma once

#include <span>
#include <utility>
#include <vector>

#include "client/ui/text/text_measurer.hpp"

// Between offsets in a line and whole pixels along it, whichever way its parts run.
namespace isosweep::ui {

// At the end of the character before the offset, where the next one that is typed in the same script will go.
float caret_x(std::span<const CharacterPlace> places, std::size_t offset);

// How many characters precede the caret after a press at `x`.
std::size_t characters_before(std::span<const CharacterPlace> places, float x);

// The left and right ends of what the characters between two offsets cover.
std::vector<std::pair<float, float>> stretches(std::span<const CharacterPlace> places, std::size_t from,
                                               std::size_t to);

}  // namespace isosweep::ui

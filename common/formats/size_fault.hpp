#pragma once

#include <cstdint>
#include <optional>

#include "common/formats/phrase.hpp"

namespace isosweep::formats {

// What board_problem says of these figures, as a phrase.
std::optional<Phrase> size_fault(std::int64_t width, std::int64_t height, std::int64_t mines);

}  // namespace isosweep::formats

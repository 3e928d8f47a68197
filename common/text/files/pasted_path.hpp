#pragma once

#include <filesystem>
#include <string_view>

namespace isosweep {

// The file that a person means by this UTF-8 text, typed, pasted or dropped: a path or a file: URI, perhaps in quotes,
// with a shell's escapes, a leading ~ or a line end. Of several lines the first counts. If a file has exactly this
// name, that is the one.
std::filesystem::path pasted_path(std::string_view text);

}  // namespace isosweep

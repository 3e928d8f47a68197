#pragma once

#include <string>

namespace isosweep::cli {

// The review of a replay file, as one line of JSON. Throws if the file is none.
std::string review_json(const std::string& replay_file);

}  // namespace isosweep::cli

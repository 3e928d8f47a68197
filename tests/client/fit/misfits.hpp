#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/document.hpp"

namespace isosweep::fit {

// Text that has this in it is a player's own. It may be of any length, so it may end in an ellipsis or break anywhere.
inline constexpr std::string_view players_text = "wordy";

// A line for each thing that is off screen, cut or covered, and that no scrolling would show. Under a modal element,
// only that counts.
std::vector<std::string> find_misfits(ui::Document& document);

}  // namespace isosweep::fit

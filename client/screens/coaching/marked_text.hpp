#pragma once

#include "client/ui/element.hpp"

namespace isosweep::screens {

// Stands in a sentence for a number of an argument.
std::string letter_mark(std::size_t number);
// Each such mark shows as the letter and colour that its number has on the board.
void append_marked_text(ui::Element& parent, std::string id, std::string_view sentence);

}  // namespace isosweep::screens

#pragma once

#include "client/history/game_record.hpp"
#include "client/screens/context.hpp"

// A game's figures, as the result panel and the history both show them.
namespace isosweep::screens {

// Each gives a dash for nothing.
std::string rate_text(std::optional<double> rate);
std::string efficiency_text(std::optional<double> share);

// A caption above a value, which is returned.
ui::Element& append_figure(ui::Element& row, std::string id, std::string caption, std::string value);

}  // namespace isosweep::screens

#pragma once

#include <functional>

#include "client/screens/context.hpp"
#include "client/view/paint/palette.hpp"
#include "proto/server_messages.hpp"

// The parts of a won expedition's result, which the atlas shows too.
namespace isosweep::screens {

// It plays once, and again at a click. With reduced motion it waits for the click.
ui::Element& append_time_lapse(Context& context, ui::Element& parent, const view::Palette& palette,
                               const proto::TimeLapse& lapse);

// The totals, who cleared how much and freed how many, and the monuments.
void append_credits(const Context& context, ui::Element& parent, const proto::WonIsland& island, PlayerId me);

}  // namespace isosweep::screens

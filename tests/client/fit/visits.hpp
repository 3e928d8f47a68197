#pragma once

#include "tests/client/fit/tour.hpp"

namespace isosweep::fit {

// Follows a link into a room, as someone who has played before.
void enter(Tour& tour, const proto::Welcome& welcome, proto::Update update = {});
// Looks at every screen and dialog.
void visit_everything(Tour& tour);

}  // namespace isosweep::fit

#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The path of lessons.
std::unique_ptr<Screen> make_learn_screen(Context& context);

// Whether this is the first start, and nothing says that the player has been here before.
bool needs_welcome(const Context& context);
// Asks whether the player is new. Either way it leads to `next`, but one who is new and was not `invited` there
// goes on from the basics to a Beginner board.
std::unique_ptr<Screen> make_welcome_screen(Context& context, ScreenMaker next, bool invited);

}  // namespace isosweep::screens

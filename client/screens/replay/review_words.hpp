#pragma once

#include "client/screens/context.hpp"
#include "common/teaching/review.hpp"

// A review, in words and signs.
namespace isosweep::screens {

// "A needless guess, and a mine"
std::string move_text(const Context& context, const teaching::ReviewedMove& move);
std::string mover_name(const Context& context, const game::Replay& replay, PlayerId player);

// Hits, needless guesses, wrong flags and stalls each have a shape of their own.
ui::DrawList timeline_picture(const Context& context, const teaching::Review& review, std::chrono::milliseconds length,
                              ui::Rect area);

// Each player's figures and lesson, and the marked moves. `go_to` is given the index of one that is chosen.
void open_review_summary(Context& context, const game::Replay& replay, const teaching::Review& review,
                         const std::function<void(std::size_t)>& go_to);

}  // namespace isosweep::screens

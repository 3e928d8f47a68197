#pragma once

#include "client/screens/context.hpp"
#include "common/teaching/lesson.hpp"

namespace isosweep::screens {

enum class LessonPlace : std::uint8_t {
  path,     // it leads on to the next
  aside,    // over a game or a review
  welcome,  // before the player's first game
};

// It ends with Navigator::back.
ScreenMaker way_to_lesson(const teaching::Lesson& lesson, LessonPlace place);
std::string lesson_title(const Context& context, const teaching::Lesson& lesson);

}  // namespace isosweep::screens

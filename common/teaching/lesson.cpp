#include "common/teaching/lesson.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace isosweep::teaching {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DrillPlan, id, gesture, board, percent, most_covered, only)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Lesson, id, needs, total, drills)

const std::vector<Lesson>& lessons() {
  static const auto path = nlohmann::json::parse(lessons_json()).get<std::vector<Lesson>>();
  return path;
}

const Lesson* find_lesson(std::string_view id) {
  const auto found =
      std::find_if(lessons().begin(), lessons().end(), [id](const Lesson& each) { return each.id == id; });
  return found == lessons().end() ? nullptr : &*found;
}

const Lesson* lesson_for(const Tags& tags) {
  const Lesson* best = nullptr;
  for (const Lesson& lesson : lessons()) {
    const bool is_met = std::includes(tags.begin(), tags.end(), lesson.needs.begin(), lesson.needs.end());
    if (is_met && lesson.needs.size() > (best != nullptr ? best->needs.size() : 0)) best = &lesson;
  }
  return best;
}

}  // namespace isosweep::teaching

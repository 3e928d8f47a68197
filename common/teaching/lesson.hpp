#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

// The path of lessons. It is data: docs/learning.md describes lessons.json.
namespace isosweep::teaching {

// Words that describe an argument, such as "pair" and "1-2".
using Tags = std::set<std::string>;

struct DrillPlan {
  std::string id{};       // if it has a sentence of its own
  std::string gesture{};  // "open", "flag" or "chord", to show; a chord must then be made
  std::vector<std::string> board{};
  int percent = 0;  // of mines among the tiles that are left to chance
  int most_covered = 1000;
  Tags only{};  // what its arguments must have beyond the lesson's needs
};

struct Lesson {
  std::string id{};
  Tags needs{};        // an argument with all of these uses its idea
  bool total = false;  // the count of mines left is shown, and may be used
  std::vector<DrillPlan> drills{};
};

std::string_view lessons_json();

// In the order of the path. The first is for someone who has never played.
const std::vector<Lesson>& lessons();
// Null if there is none.
const Lesson* find_lesson(std::string_view id);
// Of those whose needs are met, the one that needs most, and then the first.
const Lesson* lesson_for(const Tags& tags);

}  // namespace isosweep::teaching

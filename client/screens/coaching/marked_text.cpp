#include "client/screens/coaching/marked_text.hpp"

#include "client/view/layers/note_marks.hpp"
#include "common/text/number.hpp"

namespace isosweep::screens {
namespace {

constexpr char mark_end = '\x01';

}  // namespace

std::string letter_mark(std::size_t number) { return mark_end + std::to_string(number) + mark_end; }

// An element's text has one colour, so each word is an element, and their row wraps.
void append_marked_text(ui::Element& parent, std::string id, std::string_view sentence) {
  auto& line = parent.append("div", {.id = std::move(id), .classes = {"marked"}});
  while (!sentence.empty()) {
    std::string_view word = sentence.substr(0, sentence.find(' '));
    sentence.remove_prefix(std::min(sentence.size(), word.size() + 1));
    auto& parts = line.append("span");
    for (bool is_mark = false; !word.empty(); is_mark = !is_mark) {
      const std::string_view part = word.substr(0, word.find(mark_end));
      word.remove_prefix(std::min(word.size(), part.size() + 1));
      if (is_mark) {
        const std::size_t number = parse_integer<std::size_t>(part).value_or(0);
        auto& chip = parts.append("span", {.classes = {"letter"}});
        chip.set_color(view::letter_color(number));
        chip.append("span", {.text = std::string(1, view::letter_of(number))});
      } else if (!part.empty()) {
        parts.append("span", {.text = std::string(part)});
      }
    }
  }
}

}  // namespace isosweep::screens

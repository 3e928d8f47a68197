#include "client/ui/style/selector.hpp"

#include <algorithm>

#include "client/ui/element.hpp"
#include "client/ui/style/words.hpp"
#include "common/text/trim.hpp"

namespace isosweep::ui {
namespace {

State parse_state(std::string_view name) {
  if (name == "hover") return State::hover;
  if (name == "focus") return State::focus;
  if (name == "active") return State::active;
  if (name == "disabled") return State::disabled;
  if (name == "checked") return State::checked;
  throw StyleError("unknown state ':" + std::string(name) + "'");
}

}  // namespace

Selector::Selector(std::string_view text) {
  if (trimmed(text).empty() || trimmed(text).starts_with('>') || trimmed(text).ends_with('>')) {
    throw StyleError("'" + std::string(text) + "' is not a selector");
  }
  for (const auto chain : pieces(text, ">")) {
    const std::size_t first = parts_.size();
    for (const auto word : pieces(chain)) parts_.push_back(parse_part(word));
    parts_[first].child = first > 0;
  }
}

Selector::Part Selector::parse_part(std::string_view text) {
  Part part;
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find_first_of("#.:", start + 1), text.size());
    const auto token = text.substr(start, end - start);
    const auto name = token.substr(1);
    if (token == ":root") {
      part.tag = "root";
    } else if (token.front() == '#') {
      part.id = name;
    } else if (token.front() == '.') {
      part.classes.emplace_back(name);
    } else if (token.front() == ':') {
      part.states.push_back(parse_state(name));
    } else if (token != "*") {
      part.tag = token;
    }
    start = end;
  }
  return part;
}

bool Selector::Part::matches(const Element& element) const {
  return (tag.empty() || tag == element.tag()) && (id.empty() || id == element.id()) &&
         std::all_of(classes.begin(), classes.end(), [&](const auto& name) { return element.has_class(name); }) &&
         std::all_of(states.begin(), states.end(), [&](State state) { return element.is(state); });
}

bool Selector::matches(const Element& element) const { return matches_up_to(parts_.size() - 1, element); }

bool Selector::matches_up_to(std::size_t last, const Element& element) const {
  if (!parts_[last].matches(element)) return false;
  if (last == 0) return true;
  for (const Element* ancestor = element.parent(); ancestor != nullptr; ancestor = ancestor->parent()) {
    if (matches_up_to(last - 1, *ancestor)) return true;
    if (parts_[last].child) break;
  }
  return false;
}

int Selector::specificity() const {
  int total = 0;
  for (const Part& part : parts_) {
    total += (part.id.empty() ? 0 : 10'000) + 100 * static_cast<int>(part.classes.size() + part.states.size()) +
             (part.tag.empty() ? 0 : 1);
  }
  return total;
}

}  // namespace isosweep::ui

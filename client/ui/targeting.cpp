#include "client/ui/targeting.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "client/ui/control.hpp"

namespace isosweep::ui {
namespace {

bool takes_pointer(const Element& element) {
  const Style& style = element.style();
  return style.pointer_events &&
         (style.resolve(style.background).alpha > 0 || element.options().focusable ||
          (element.control() != nullptr && element.control()->focusable()) || element.placement().scroll_limit > 0 ||
          element.listens_for(Event::click) || element.listens_for(Event::pointer_down));
}

template <typename Wanted>
void collect_displayed(Element& element, Wanted wanted, std::vector<Element*>& found) {
  if (!element.displayed()) return;
  if (wanted(element)) found.push_back(&element);
  for (const auto& child : element.children()) collect_displayed(*child, wanted, found);
}

template <typename Wanted>
std::vector<Element*> displayed_where(Element& scope, Wanted wanted) {
  std::vector<Element*> found;
  collect_displayed(scope, wanted, found);
  return found;
}

// Turns a box so that the arrow points down.
Rect facing(Rect box, Key arrow) {
  if (arrow == Key::left || arrow == Key::right) box = {box.y, box.x, box.height, box.width};
  if (arrow == Key::left || arrow == Key::up) box.y = -box.bottom();
  return box;
}

}  // namespace

Element* element_at(Element& scope, Point point) {
  const bool inside = scope.box().contains(point);
  if (!scope.displayed() || (!inside && scope.style().overflow != Overflow::visible)) return nullptr;
  // The parts of a control, such as a button's icon, count as the control.
  if (scope.control() == nullptr) {
    for (std::size_t count = scope.children().size(); count > 0; --count) {
      if (Element* found = element_at(*scope.children()[count - 1], point)) return found;
    }
  }
  return inside && takes_pointer(scope) ? &scope : nullptr;
}

std::vector<Element*> focus_order(Element& scope) {
  return displayed_where(scope, [](const Element& element) { return element.focusable(); });
}

Element* next_in_order(Element& scope, const Element* from, bool backwards) {
  auto order = focus_order(scope);
  if (order.empty()) return nullptr;
  if (backwards) std::reverse(order.begin(), order.end());
  const auto place = std::find(order.begin(), order.end(), from);
  return place == order.end() || place + 1 == order.end() ? order.front() : *(place + 1);
}

Element* nearest_towards(Element& scope, const Element& from, Key arrow) {
  const Rect origin = facing(from.box(), arrow);
  const bool sideways = arrow == Key::left || arrow == Key::right;
  Element* nearest = nullptr;
  float best = std::numeric_limits<float>::max();
  for (Element* candidate : focus_order(scope)) {
    const Rect box = facing(candidate->box(), arrow);
    if (box.y < origin.centre().y || box.centre().y <= origin.bottom()) continue;
    const float aside = std::max({0.F, box.x - origin.right(), origin.x - box.right()});
    // Rows are walked one by one even where they do not line up; columns only within a row.
    const float cost = box.y - origin.bottom() + aside * (sideways ? 8 : 0.15F) + std::abs(box.x - origin.x) / 100;
    if (cost < best) {
      best = cost;
      nearest = candidate;
    }
  }
  return nearest;
}

Element* topmost_modal(Element& root) {
  const auto modals = displayed_where(root, [](const Element& element) { return element.options().modal; });
  return modals.empty() ? nullptr : modals.back();
}

Element* enclosing_scroller(Element* element) {
  while (element != nullptr && element->placement().scroll_limit <= 0) element = element->parent();
  return element;
}

Element* first_scroller(Element& scope) {
  const auto scrollers =
      displayed_where(scope, [](const Element& element) { return element.placement().scroll_limit > 0; });
  return scrollers.empty() ? nullptr : scrollers.front();
}

bool scroll_by(Element* scroller, float distance) {
  if (scroller != nullptr) scroller->scroll_to(std::round(scroller->placement().scroll + distance));
  return scroller != nullptr;
}

}  // namespace isosweep::ui

#include "tests/client/fit/misfits.hpp"

#include <algorithm>

#include "client/ui/style/words.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::fit {
namespace {

using ui::Element;
using ui::Rect;

constexpr float slack = 1.5;  // pixels, for rounding

// Such as "#result .details span.count".
std::string path_of(const Element& element) {
  if (!element.id().empty()) return '#' + element.id();
  const auto& classes = element.options().classes;
  const std::string own = classes.empty() ? element.tag() : '.' + classes.front();
  return element.parent() != nullptr ? path_of(*element.parent()) + ' ' + own : own;
}

bool filled(const Element& element) { return element.style().resolve(element.style().background).alpha > 0; }
bool clips(const Element& element) { return element.style().overflow != ui::Overflow::visible; }
bool scrolls(const Element& element) { return element.placement().scroll_limit > 0; }
bool solid(const Element& element) { return filled(element) || element.control() != nullptr || element.style().shape; }

bool holds(Rect outer, Rect inner) {
  outer = outer.grown(slack);
  return inner.x >= outer.x && inner.right() <= outer.right() && inner.y >= outer.y && inner.bottom() <= outer.bottom();
}

class Inspection {
 public:
  explicit Inspection(const ui::Document& document) : document_(document) {}

  // Returns the parts of the window that the element and its descendants take.
  std::vector<Rect> inspect(const Element& element) {
    if (solid(element)) check_reach(element, element.box());
    if (scrolls(element)) check_viewport(element);
    std::vector<Rect> taken = inspect_children(element);
    if (!element.text().empty()) {
      check_reach(element, element.placement().text);
      check_text(element);
      taken.push_back(element.placement().text);
    }
    if (solid(element) || scrolls(element)) return {element.box()};
    if (clips(element)) {
      for (Rect& rect : taken) rect = intersection(rect, element.box());
    }
    return taken;
  }

  std::vector<std::string> found;

 private:
  std::vector<Rect> inspect_children(const Element& parent) {
    std::vector<Rect> taken;
    std::vector<const Element*> takers;
    for (const auto& child : parent.children()) {
      // A notice goes by itself, and the key that opens the chat lies on its field.
      if (!child->displayed() || child->id() == "chat-key") continue;
      const std::vector<Rect> own = inspect(*child);
      if (child->id() == "notice") continue;
      for (std::size_t earlier = 0; earlier < taken.size(); ++earlier) {
        const auto covers = [&](Rect rect) { return !intersection(rect, taken[earlier]).grown(-slack).empty(); };
        if (std::any_of(own.begin(), own.end(), covers)) report(*child, "covers " + path_of(*takers[earlier]));
      }
      taken.insert(taken.end(), own.begin(), own.end());
      takers.resize(taken.size(), child.get());
    }
    return taken;
  }

  // The nearest ancestor with edges must hold it. That one is checked in its turn.
  void check_reach(const Element& element, Rect rect) {
    if (rect.width < 1 || rect.height < 1) {
      if (element.control() != nullptr) report(element, "has no size");
      return;
    }
    const Element* frame = rect == element.box() ? element.parent() : &element;
    while (frame->parent() != nullptr && !solid(*frame) && !clips(*frame)) frame = frame->parent();
    Rect room = frame->box();
    if (scrolls(*frame)) {
      room.y -= frame->placement().scroll;
      room.height += frame->placement().scroll_limit;
    }
    // The closed chat shows the end of its latest line; opened, it scrolls.
    if (frame->id() == "chat-log" && !scrolls(*frame)) rect = {rect.x, room.y, rect.width, 0};
    if (!holds(room, rect)) return report(element, "leaves " + path_of(*frame));
    if (!solid(*frame) && frame->parent() != nullptr) check_reach(*frame, frame->box());
  }

  void check_viewport(const Element& scroller) {
    constexpr float least_rem = 4;
    const float wanted =
        std::min(least_rem * document_.rem(), scroller.box().height + scroller.placement().scroll_limit);
    if (scroller.box().height + slack < wanted) report(scroller, "is too low to scroll through");
  }

  void check_text(const Element& element) {
    const ui::Style& style = element.style();
    const float room = element.placement().text.width + 1;
    const auto width = [&](std::string_view text) { return document_.measurer().width(text, style.font); };
    if (width(element.text()) <= room) return;
    if (element.text().find(players_text) != std::string::npos) {
      if (room < 2.5F * style.font.size) report(element, "has no room for a name");
    } else if (!style.wrap_text) {
      report(element, "cuts \"" + element.text() + '"');
    } else {
      std::size_t start = 0;
      for (const std::size_t end : ui::line_breaks(element.text())) {
        const std::string unbroken = element.text().substr(start, end - start);
        start = end;
        for (const std::string_view word : ui::pieces(unbroken, " \n")) {
          if (width(word) > room) report(element, "breaks \"" + std::string(word) + '"');
        }
      }
    }
  }

  void report(const Element& element, const std::string& fault) { found.push_back(path_of(element) + ' ' + fault); }

  const ui::Document& document_;
};

}  // namespace

std::vector<std::string> find_misfits(ui::Document& document) {
  document.refresh();
  Inspection inspection(document);
  inspection.inspect(document.modal() != nullptr ? *document.modal() : document.root());
  return std::move(inspection.found);
}

}  // namespace isosweep::fit

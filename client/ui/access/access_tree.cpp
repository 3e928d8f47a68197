#include "client/ui/access/access_tree.hpp"

#include <algorithm>

#include "client/ui/targeting.hpp"

namespace isosweep::ui {
namespace {

void add_words(std::string& text, const std::string& more) {
  if (!more.empty()) text.append(text.empty() ? "" : " ").append(more);
}

std::string words_in(const Element& element, bool with_buttons) {
  std::string text;
  for (const auto& child : element.children()) {
    // A small screen may have no room for a button's words, which still name it.
    const bool counts = element.tag() == "button" ? !child->hidden() : child->displayed();
    if (counts && (with_buttons || child->tag() != "button")) add_words(text, words_in(*child, with_buttons));
  }
  add_words(text, element.text());
  return text;
}

bool is_heading(const Element& element) {
  return element.tag() == "h1" || element.tag() == "h2" || element.tag() == "h3";
}

// Whether it reads as one line: it holds no control, heading or paragraph.
bool is_plain(const Element& element) {
  return std::all_of(element.children().begin(), element.children().end(), [](const auto& child) {
    const bool stands_alone = child->control() != nullptr || child->options().focusable || is_heading(*child) ||
                              child->tag() == "p" || child->has_class("entry") || child->has_class("score");
    return !child->displayed() || (!stands_alone && is_plain(*child));
  });
}

// The label that begins its group, or its group's group.
std::string label_before(const Element& element) {
  const Element* group = element.parent();
  for (int level = 0; level < 2 && group != nullptr; ++level, group = group->parent()) {
    if (const Element& first = *group->children().front(); first.tag() == "label") return first.text();
  }
  return {};
}

std::string control_name(const Element& element, const Namer& namer) {
  std::string name = words_in(element, true);
  if (name.empty()) name = namer(element.id());
  if (name.empty()) name = namer(element.options().icon);
  if (name.empty()) name = label_before(element);
  return name.empty() ? element.options().placeholder : name;
}

std::string control_role(const Element& element) {
  const std::string& tag = element.tag();
  if (tag == "input") return "textbox";
  if (tag == "toggle") return "switch";
  if (tag == "progress") return "progressbar";
  if (tag == "slider" || tag == "button") return tag;
  return element.options().focusable && element.listens_for(Event::click) && !element.options().modal ? "button" : "";
}

void add_nodes(const Element& element, const Namer& namer, std::vector<AccessNode>& nodes) {
  if (!element.displayed()) return;
  const ElementOptions& options = element.options();
  AccessNode node{.key = element.serial(),
                  .role = control_role(element),
                  .box = element.box(),
                  .focusable = element.focusable(),
                  .disabled = element.is(State::disabled)};
  if (!node.role.empty()) {
    node.name = control_name(element, namer);
    node.value = options.masked ? "" : options.value;
    if (node.role == "switch" || options.checked || element.parent()->has_class("choices"))
      node.checked = options.checked;
    if ((node.role == "slider" || node.role == "progressbar") && options.max > options.min)
      node.share = (options.number - options.min) / (options.max - options.min);
  } else if (is_heading(element) || (is_plain(element) && element.tag() != "dialog")) {
    node.role = is_heading(element) ? "heading" : "text";
    node.name = words_in(element, true);
    if (node.name.empty() && !node.focusable) return;
  } else {
    const bool is_group = element.tag() == "dialog" || node.focusable || element.has_class("choices");
    std::vector<AccessNode>& inside = is_group ? node.children : nodes;
    for (const auto& child : element.children()) add_nodes(*child, namer, inside);
    if (!element.text().empty()) inside.push_back({.key = ~element.serial(), .role = "text", .name = element.text()});
    if (!is_group) return;
    node.role = element.tag() == "dialog" ? "dialog" : "group";
    node.name = element.has_class("choices") || inside.empty() ? label_before(element) : inside.front().name;
  }
  nodes.push_back(std::move(node));
}

}  // namespace

std::vector<AccessNode> access_tree(const Document& document, const Namer& namer) {
  std::vector<AccessNode> nodes;
  add_nodes(document.scope(), namer, nodes);
  return nodes;
}

std::string spoken_text(const Element& element) { return words_in(element, false); }

void reach_element(Document& document, std::uint32_t serial, bool click) {
  document.refresh();
  const std::vector<Element*> order = focus_order(document.scope());
  const auto found =
      std::find_if(order.begin(), order.end(), [serial](const Element* each) { return each->serial() == serial; });
  if (found == order.end()) return;
  if (*found != document.focused()) document.focus_by_keyboard(*found);
  if (click && !document.editing()) (*found)->emit(Event::click);
}

}  // namespace isosweep::ui

#include "client/ui/element.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"

namespace isosweep::ui {
namespace {

void collect_matches(const Element& parent, const Selector& selector, std::vector<Element*>& found) {
  for (const auto& child : parent.children()) {
    if (selector.matches(*child)) found.push_back(child.get());
    collect_matches(*child, selector, found);
  }
}

}  // namespace

Element::Element(Document& document, Element* parent, std::string tag, ElementOptions options)
    : document_(document),
      parent_(parent),
      serial_(++document.last_serial_),
      tag_(std::move(tag)),
      options_(std::move(options)) {
  if (!options_.icon.empty()) append("icon", {.classes = {options_.icon}});
  control_ = make_control(*this);
  if (control_) options_.value = control_->accept_value(options_.value);
  set_number(options_.number);
}

Element::~Element() = default;

Element& Element::append(std::string tag, ElementOptions options) {
  document_.invalidate_layout();
  return *children_.emplace_back(std::make_unique<Element>(document_, this, std::move(tag), std::move(options)));
}

void Element::remove() {
  if (parent_ == nullptr) return;
  auto& siblings = parent_->children_;
  const auto place =
      std::find_if(siblings.begin(), siblings.end(), [this](const auto& sibling) { return sibling.get() == this; });
  auto self = std::move(*place);
  siblings.erase(place);
  document_.retire(std::move(self));
  parent_ = nullptr;
}

void Element::clear() {
  while (!children_.empty()) children_.back()->remove();
}

Element* Element::query(std::string_view selector) const {
  const auto found = query_all(selector);
  return found.empty() ? nullptr : found.front();
}

std::vector<Element*> Element::query_all(std::string_view selector) const {
  std::vector<Element*> found;
  collect_matches(*this, Selector(selector), found);
  return found;
}

Element& Element::get(std::string_view selector) const {
  if (Element* found = query(selector)) return *found;
  throw std::out_of_range("no element matches '" + std::string(selector) + "'");
}

bool Element::contains(const Element* other) const {
  while (other != nullptr && other != this) other = other->parent_;
  return other == this;
}

bool Element::has_class(std::string_view name) const {
  return std::find(options_.classes.begin(), options_.classes.end(), name) != options_.classes.end();
}

void Element::set_class(std::string_view name, bool on) {
  if (has_class(name) == on) return;
  if (on) {
    options_.classes.emplace_back(name);
  } else {
    std::erase(options_.classes, name);
  }
  restyle();
}

bool Element::is(State state) const {
  switch (state) {
    case State::hover:
      return !options_.disabled && contains(document_.hovered());
    case State::focus:
      return document_.focused() == this;
    case State::active:
      return !options_.disabled && document_.pressed() == this;
    case State::disabled:
      return options_.disabled;
    case State::checked:
      return options_.checked;
  }
  return false;
}

void Element::set_text(std::string text) {
  if (text == options_.text) return;
  options_.text = std::move(text);
  if (shown()) document_.invalidate_layout();
}

void Element::set_value(std::string value) {
  if (value == options_.value) return;
  options_.value = control_ ? control_->accept_value(std::move(value)) : std::move(value);
  document_.invalidate_picture();
}

void Element::set_number(double number) {
  number = std::max(options_.min, std::min(number, options_.max));
  if (std::exchange(options_.number, number) != number && shown()) document_.invalidate_picture();
}

void Element::set_checked(bool checked) {
  if (std::exchange(options_.checked, checked) != checked) restyle();
}

void Element::set_disabled(bool disabled) {
  if (std::exchange(options_.disabled, disabled) != disabled) restyle();
}

void Element::set_hidden(bool hidden) {
  if (std::exchange(options_.hidden, hidden) != hidden) restyle();
}

void Element::set_color(std::optional<gfx::Color> color) {
  if (std::exchange(color_, color) != color) restyle();
}

void Element::set_style(std::string declarations) {
  if (declarations == declarations_) return;
  declarations_ = std::move(declarations);
  restyle();
}

void Element::set_paint(CustomPaint paint) {
  paint_ = std::move(paint);
  document_.invalidate_picture();
}

Element& Element::on(Event type, std::function<void()> handler) {
  return on(type, [handler = std::move(handler)](EventInfo&) { handler(); });
}

Element& Element::on(Event type, std::function<void(EventInfo&)> handler) {
  listeners_.push_back({type, std::move(handler)});
  return *this;
}

bool Element::listens_for(Event type) const {
  return std::any_of(listeners_.begin(), listeners_.end(),
                     [type](const Listener& listener) { return listener.type == type; });
}

bool Element::emit(Event type, const Input& input) {
  // The path is fixed first, because a handler may take elements out of the tree.
  std::vector<Element*> path;
  for (Element* element = this; element != nullptr; element = element->options_.modal ? nullptr : element->parent_) {
    path.push_back(element);
  }
  const Document::Dispatch dispatch(document_);
  if (type == Event::click && control_) control_->activate();
  if (type == Event::click && control_ && document_.on_activation) document_.on_activation();
  EventInfo event{type, this, input};
  for (Element* element : path) {
    element->notify(event);
    if (event.stopped) return true;
  }
  if (type == Event::click && options_.submits) emit(Event::submit, input);
  return false;
}

void Element::notify(EventInfo& event) {
  // A copy, because a handler may add listeners.
  for (const Listener& listener : std::vector(listeners_)) {
    if (listener.type != event.type) continue;
    listener.handler(event);
    if (event.type == Event::cancel) event.stop();
  }
}

void Element::focus() { document_.set_focus(this); }

bool Element::focusable() const {
  return !options_.disabled && (options_.focusable || (control_ && control_->focusable()));
}

bool Element::shown() const {
  if (options_.hidden) return false;
  return parent_ != nullptr ? parent_->shown() : this == document_.root_.get();
}

std::weak_ptr<Element> Element::weak() {
  if (!self_) self_ = std::shared_ptr<Element>(this, [](Element*) {});
  return self_;
}

void Element::scroll_to(float offset) {
  offset = std::clamp(offset, 0.F, placement_.scroll_limit);
  if (std::exchange(placement_.scroll, offset) != offset) document_.invalidate_layout();
  at_end_ = offset == placement_.scroll_limit;
}

void Element::scroll_to_end() {
  follows_end_ = at_end_ = true;
  if (placement_.scroll != placement_.scroll_limit) document_.invalidate_layout();
}

void Element::restyle() {
  style_stale_ = true;
  document_.invalidate_layout();
}

}  // namespace isosweep::ui

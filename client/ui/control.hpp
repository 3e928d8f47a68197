#pragma once

#include <memory>

#include "client/ui/element.hpp"

namespace isosweep::ui {

// What makes an element more than a box.
class Control {
 public:
  virtual ~Control() = default;

  [[nodiscard]] virtual bool focusable() const { return true; }
  [[nodiscard]] virtual bool focused_by_pointer() const { return false; }
  [[nodiscard]] virtual bool takes_text() const { return false; }
  // The default action for input that no listener stopped. Returns whether it used the input.
  virtual bool handle(const Input& /*input*/) { return false; }
  // Runs before the listeners hear of a click.
  virtual void activate() {}
  // The element's value was set; returns what it should hold instead.
  virtual std::string accept_value(std::string value) { return value; }
  virtual void focused_by_keyboard() {}
  // Draws within the content box, and leaves the clip as it found it.
  virtual void paint(DrawList& /*list*/, Rect /*clip*/, float /*opacity*/) {}
};

// Offers the input to the element's listeners, and then to its control. Returns whether either used it.
bool deliver(Element& element, Event type, const Input& input);

// Nothing for a tag without behaviour.
std::unique_ptr<Control> make_control(Element& element);
std::unique_ptr<Control> make_text_field(Element& element);

}  // namespace isosweep::ui

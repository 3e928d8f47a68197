#pragma once

#include <vector>

#include "client/ui/element.hpp"

// Which element input is meant for.
namespace isosweep::ui {

// The topmost element within `scope` that takes the pointer there.
Element* element_at(Element& scope, Point point);

// What Tab visits, in document order.
std::vector<Element*> focus_order(Element& scope);
Element* next_in_order(Element& scope, const Element* from, bool backwards);
// The focusable element that lies nearest in the direction of an arrow key.
Element* nearest_towards(Element& scope, const Element& from, Key arrow);

Element* topmost_modal(Element& root);
// The element itself or its nearest ancestor that has something to scroll.
Element* enclosing_scroller(Element* element);
Element* first_scroller(Element& scope);
// False if there is no scroller.
bool scroll_by(Element* scroller, float distance);

}  // namespace isosweep::ui

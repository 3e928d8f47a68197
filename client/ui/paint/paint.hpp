#pragma once

#include "client/ui/element.hpp"

namespace isosweep::ui {

// The picture of a tree that has been laid out.
DrawList paint_tree(const Element& root);

// The thumb of an element's scroll bar; empty if it has nothing to scroll.
Rect scroll_thumb(const Element& element);

// The part of the element's box that no ancestor clips.
Rect visible_box(const Element& element);

}  // namespace isosweep::ui

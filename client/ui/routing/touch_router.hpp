#pragma once

#include <vector>

#include "client/ui/routing/pointer_router.hpp"

namespace isosweep::ui {

// Turns a finger into the left button, or into scrolling.
class TouchRouter {
 public:
  TouchRouter(Document& document, PointerRouter& pointer) : document_(document), pointer_(pointer) {}

  // Returns whether the finger is the tree's.
  bool handle(const Input& input);
  void cancel() { finger_.reset(); }
  void forget_within(const Element& removed) {
    if (removed.contains(touched_scroller_)) touched_scroller_ = nullptr;
  }

 private:
  // The one finger that works the tree.
  struct Finger {
    int id = 0;
    Point start{};
    float scroll_at_start = 0;
    bool scrolling = false;
    bool pressing = false;  // the element has heard of it
  };

  bool land_finger(const Input& input);
  void move_finger(const Input& input);
  void lift_finger(const Input& input);

  Document& document_;
  PointerRouter& pointer_;
  std::optional<Finger> finger_;
  std::vector<int> fingers_on_tree_;
  Element* touched_scroller_ = nullptr;
};

}  // namespace isosweep::ui

#pragma once

#include <utility>

#include "client/ui/element.hpp"

namespace isosweep::ui {

// The one element, if any, that is in a state such as hover. Changing it restyles whatever that concerns.
class StateHolder {
 public:
  [[nodiscard]] Element* get() const { return element_; }

  // The state holds for the ancestors too, so all below the deepest common one need their styles again.
  void set(Element* next) {
    Element* const previous = std::exchange(element_, next);
    if (previous == next) return;
    for (const auto& [changed, other] : {std::pair(previous, next), std::pair(next, previous)}) {
      Element* top = changed;
      while (top != nullptr && top->parent() != nullptr && !top->parent()->contains(other)) top = top->parent();
      if (top != nullptr) top->restyle();
    }
  }

  void forget_within(const Element& removed) {
    if (removed.contains(element_)) set(nullptr);
  }

 private:
  Element* element_ = nullptr;
};

}  // namespace isosweep::ui

#pragma once

#include <optional>

#include "client/ui/state_holder.hpp"

namespace isosweep::ui {

// Takes the mouse to the elements, as Document::handle describes. Each handler returns whether the tree consumed it.
class PointerRouter {
 public:
  explicit PointerRouter(Document& document) : document_(document) {}

  bool handle_press(const Input& input);
  bool handle_move(const Input& input);
  bool handle_release(const Input& input);
  bool handle_wheel(const Input& input);
  // The pointer has left the window.
  void leave();
  // Ends a press without a click.
  void release();

  void press(Element& target, const Input& input);
  // It only looks pressed, and hears nothing.
  void show_pressed(Element* element) { pressed_.set(element); }
  // After things have moved under the pointer.
  void update_hover();
  void forget_within(const Element& removed);

  [[nodiscard]] Element* hovered() const { return hovered_.get(); }
  [[nodiscard]] Element* pressed() const { return pressed_.get(); }

 private:
  Document& document_;
  StateHolder hovered_;
  StateHolder pressed_;
  Element* dragged_scroller_ = nullptr;
  std::optional<Point> position_;
  unsigned buttons_down_ = 0;
  bool press_is_ours_ = false;
};

}  // namespace isosweep::ui

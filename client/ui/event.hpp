#pragma once

#include <cstdint>

#include "client/ui/input.hpp"

namespace isosweep::ui {

class Element;

// Every event bubbles from its target to the root, and no further than a modal element.
enum class Event : std::uint8_t {
  click,   // the left button, or Enter or Space on a focused element
  submit,  // Enter in a text field, or a click on a button made with `.submits`
  cancel,  // Escape; the first element that listens for it stops it
  change,  // the player edited a field, or moved a toggle or a slider
  focus,
  blur,
  pointer_down,  // the target then holds the pointer until every button is up
  pointer_move,
  pointer_up,
  wheel,
  key_down,
};

struct EventInfo {
  Event type = Event::click;
  Element* target = nullptr;
  Input input{};  // what caused it
  bool stopped = false;

  // Keeps the event from the ancestors, from the default action and from the screen.
  void stop() { stopped = true; }
};

}  // namespace isosweep::ui

#include "client/desktop/system/linux/input_reader.hpp"

#include <X11/XKBlib.h>

#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {

InputReader::InputReader(Display* display, Window window, const std::string& input_method)
    : keys_(display), method_(display, window, input_method) {
  XkbSetDetectableAutoRepeat(display, True, nullptr);
}

void InputReader::read(XEvent& event, ui::WindowNews& news) {
  switch (event.type) {
    case MotionNotify:
      pointer_ = {static_cast<float>(event.xmotion.x), static_cast<float>(event.xmotion.y)};
      news.inputs.push_back(make(ui::InputKind::pointer_move, event.xmotion.state, event.xmotion.time));
      break;
    case ButtonPress:
    case ButtonRelease:
      read_button(event.xbutton, news);
      break;
    case LeaveNotify:
      // A window manager's grab of a click is no leaving.
      if (event.xcrossing.mode == NotifyNormal) news.inputs.push_back(make(ui::InputKind::pointer_leave));
      break;
    case KeyPress:
    case KeyRelease:
      read_key(event, news);
      break;
    case FocusOut:
      down_.clear();
      reported_.clear();
      news.inputs.push_back(make(ui::InputKind::focus_lost));
      break;
    default:
      break;
  }
}

void InputReader::read_button(const XButtonEvent& button, ui::WindowNews& news) {
  const bool down = button.type == ButtonPress;
  const bool is_wheel = button.button == Button4 || button.button == Button5;
  if (button.button > Button5 || (is_wheel && !down)) return;
  pointer_ = {static_cast<float>(button.x), static_cast<float>(button.y)};
  const auto kind = is_wheel ? ui::InputKind::wheel : down ? ui::InputKind::pointer_down : ui::InputKind::pointer_up;
  ui::Input& input = news.inputs.emplace_back(make(kind, button.state, button.time));
  if (is_wheel) {
    input.wheel = button.button == Button4 ? 1 : -1;
    return;
  }
  input.button = button.button == Button1   ? ui::Button::left
                 : button.button == Button3 ? ui::Button::right
                                            : ui::Button::middle;
  if (!down) return;
  input.clicks = ui::clicks_so_far(last_press_, input);
  last_press_ = input;
  news.keyboard = keys_.layout(button.state);
}

// A press that the input method sends back may come after the key's release. A commit comes as a press without a code.
void InputReader::read_key(XEvent& event, ui::WindowNews& news) {
  const XKeyEvent key = event.xkey;
  const bool taken = method_.take(event);
  if (key.type == KeyRelease) {
    down_.erase(key.keycode);
    return add_key(key, false, news);
  }
  if (taken || !method_.relays_presses()) down_.insert(key.keycode);
  if (taken) return;
  add_key(key, true, news);
  for (const char32_t character : method_.text_of(event.xkey)) {
    if (character < ' ' || character == 0x7F) continue;
    news.inputs.emplace_back(make(ui::InputKind::text, key.state, key.time)).text = ui::utf8(character);
  }
  if (!down_.contains(key.keycode)) add_key(key, false, news);
}

void InputReader::add_key(const XKeyEvent& key, bool down, ui::WindowNews& news) {
  if (key.keycode == 0 || keys_.is_modifier(key.keycode)) return;
  ui::Input& input =
      news.inputs.emplace_back(make(down ? ui::InputKind::key_down : ui::InputKind::key_up, key.state, key.time));
  input.key = keys_.meaning(key.keycode, key.state);
  input.place = keys_.place(key.keycode);
  if (down) {
    input.repeat = !reported_.insert(key.keycode).second;
    news.keyboard = keys_.layout(key.state);
  } else {
    reported_.erase(key.keycode);
  }
}

ui::Input InputReader::make(ui::InputKind kind, unsigned state, Time time) const {
  return {.kind = kind,
          .position = pointer_,
          .shift = (state & ShiftMask) != 0,
          .control = (state & ControlMask) != 0,
          .alt = (state & Mod1Mask) != 0,
          .time = ui::InputTime(static_cast<std::uint32_t>(time))};
}

}  // namespace isosweep::desktop

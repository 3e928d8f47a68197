#include "client/desktop/system/windows/input_reader.hpp"

#include <windowsx.h>

#include <utility>

#include "client/desktop/system/windows/wide_text.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {
namespace {

ui::Point point_of(LPARAM position) {
  return {static_cast<float>(GET_X_LPARAM(position)), static_cast<float>(GET_Y_LPARAM(position))};
}

bool is_held(int key) { return GetKeyState(key) < 0; }

}  // namespace

bool InputReader::read(UINT message, WPARAM word, LPARAM details, ui::WindowNews& news) {
  switch (message) {
    case WM_MOUSEMOVE:
      read_motion(details, news);
      return true;
    case WM_MOUSELEAVE:
      pointer_inside_ = false;
      if (GetCapture() != window_) news.inputs.push_back(make(ui::InputKind::pointer_leave));
      return true;
    case WM_LBUTTONDOWN:
    case WM_LBUTTONUP:
      read_button(ui::Button::left, message == WM_LBUTTONDOWN, word, details, news);
      return true;
    case WM_RBUTTONDOWN:
    case WM_RBUTTONUP:
      read_button(ui::Button::right, message == WM_RBUTTONDOWN, word, details, news);
      return true;
    case WM_MBUTTONDOWN:
    case WM_MBUTTONUP:
      read_button(ui::Button::middle, message == WM_MBUTTONDOWN, word, details, news);
      return true;
    case WM_MOUSEWHEEL:
      read_wheel(word, details, news);
      return true;
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN:
    case WM_KEYUP:
    case WM_SYSKEYUP:
      read_key(message == WM_KEYDOWN || message == WM_SYSKEYDOWN, word, details, news);
      // The system still has to see Alt+F4.
      return false;
    case WM_CHAR:
      read_character(static_cast<wchar_t>(word), news);
      return true;
    case WM_IME_STARTCOMPOSITION:
    case WM_IME_ENDCOMPOSITION:
      method_.end_composition();
      return true;
    case WM_IME_COMPOSITION:
      add_text(method_.compose(details), news);
      return true;
    case WM_KILLFOCUS:
      news.inputs.push_back(make(ui::InputKind::focus_lost));
      return false;
    default:
      return false;
  }
}

void InputReader::read_motion(LPARAM position, ui::WindowNews& news) {
  const bool entered = !std::exchange(pointer_inside_, true);
  if (TRACKMOUSEEVENT wanted{sizeof wanted, TME_LEAVE, window_, 0}; entered) TrackMouseEvent(&wanted);
  // Windows repeats the position whenever any window appears or goes.
  if (std::exchange(pointer_, point_of(position)) == pointer_ && !entered) return;
  news.inputs.push_back(make(ui::InputKind::pointer_move));
}

void InputReader::read_button(ui::Button button, bool down, WPARAM held, LPARAM position, ui::WindowNews& news) {
  // So that a drag goes on outside the window.
  if (down) SetCapture(window_);
  if ((held & (MK_LBUTTON | MK_RBUTTON | MK_MBUTTON)) == 0) ReleaseCapture();
  pointer_ = point_of(position);
  ui::Input& input = news.inputs.emplace_back(make(down ? ui::InputKind::pointer_down : ui::InputKind::pointer_up));
  input.button = button;
  if (!down) return;
  input.clicks = ui::clicks_so_far(last_press_, input);
  last_press_ = input;
  news.keyboard = keys_.layout();
}

void InputReader::read_wheel(WPARAM word, LPARAM screen_position, ui::WindowNews& news) {
  POINT point{GET_X_LPARAM(screen_position), GET_Y_LPARAM(screen_position)};
  ScreenToClient(window_, &point);
  pointer_ = {static_cast<float>(point.x), static_cast<float>(point.y)};
  news.inputs.emplace_back(make(ui::InputKind::wheel)).wheel =
      static_cast<float>(GET_WHEEL_DELTA_WPARAM(word)) / WHEEL_DELTA;
}

void InputReader::read_key(bool down, WPARAM code, LPARAM details, ui::WindowNews& news) {
  const WORD flags = HIWORD(details);
  const Keystroke key{static_cast<UINT>(code), LOBYTE(flags), (flags & KF_EXTENDED) != 0};
  if (Keys::is_modifier(key) || key.code == VK_PROCESSKEY || key.code == VK_PACKET) return;
  ui::Input& input = news.inputs.emplace_back(make(down ? ui::InputKind::key_down : ui::InputKind::key_up));
  input.key = keys_.meaning(key);
  input.place = Keys::place(key);
  input.repeat = down && (flags & KF_REPEAT) != 0;
  if (down) news.keyboard = keys_.layout();
}

void InputReader::read_character(wchar_t unit, ui::WindowNews& news) {
  unfinished_ += unit;
  if (!IS_HIGH_SURROGATE(unit)) add_text(narrowed(std::exchange(unfinished_, {})), news);
}

void InputReader::add_text(const std::string& text, ui::WindowNews& news) const {
  for (const char32_t character : ui::code_points(text)) {
    if (character < ' ' || character == 0x7F) continue;
    ui::Input& input = news.inputs.emplace_back(make(ui::InputKind::text));
    input.text = ui::utf8(character);
    input.control = input.alt = false;
  }
}

ui::Input InputReader::make(ui::InputKind kind) const {
  // AltGr, which only chooses a character, arrives as the left Control with the right Alt.
  const bool alt_graph = is_held(VK_LCONTROL) && is_held(VK_RMENU);
  return {.kind = kind,
          .position = pointer_,
          .shift = is_held(VK_SHIFT),
          .control = is_held(VK_CONTROL) && !alt_graph,
          .alt = is_held(VK_MENU) && !alt_graph,
          .time = ui::InputTime(static_cast<std::uint32_t>(GetMessageTime()))};
}

}  // namespace isosweep::desktop

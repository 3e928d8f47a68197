#include "client/desktop/system/window_system.hpp"

#include <windows.h>
// They need those above.
#include <commctrl.h>
#include <imm.h>
#include <mmsystem.h>

#include <algorithm>
#include <utility>

#include "client/desktop/system/windows/input_reader.hpp"

namespace isosweep::desktop {
namespace {

MONITORINFO monitor_of(HWND window) {
  MONITORINFO monitor{};
  monitor.cbSize = sizeof monitor;
  GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
  return monitor;
}

void place_window(HWND window, const RECT& area) {
  SetWindowPos(window, nullptr, area.left, area.top, area.right - area.left, area.bottom - area.top,
               SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

// SFML counts neither the title bar nor the taskbar, and either can push a part of the window out of reach.
void centre_in_work_area(HWND window) {
  const RECT work = monitor_of(window).rcWork;
  RECT frame{};
  GetWindowRect(window, &frame);
  const LONG width = std::min(frame.right - frame.left, work.right - work.left);
  const LONG height = std::min(frame.bottom - frame.top, work.bottom - work.top);
  const LONG left = (work.left + work.right - width) / 2;
  const LONG top = (work.top + work.bottom - height) / 2;
  place_window(window, {left, top, left + width, top + height});
}

}  // namespace

struct WindowSystem::Link {
  // Hears each message before SFML does.
  static LRESULT CALLBACK on_message(HWND target, UINT message, WPARAM word, LPARAM details, UINT_PTR /*id*/,
                                     DWORD_PTR self) {
    Link& link = *reinterpret_cast<Link*>(self);
    if (link.input->read(message, word, details, link.news)) return 0;
    if (message == WM_PAINT) link.news.damaged = true;
    if (message == WM_DPICHANGED && !link.windowed) place_window(target, *reinterpret_cast<const RECT*>(details));
    if (message == WM_IME_SETCONTEXT) details &= ~static_cast<LPARAM>(ISC_SHOWUICOMPOSITIONWINDOW);
    const LRESULT result = DefSubclassProc(target, message, word, details);
    if (message == WM_GETMINMAXINFO) reinterpret_cast<MINMAXINFO*>(details)->ptMinTrackSize = link.least_frame();
    return result;
  }

  [[nodiscard]] POINT least_frame() const {
    const UINT dpi = GetDpiForWindow(window);
    RECT frame{0, 0, MulDiv(least.x, static_cast<int>(dpi), USER_DEFAULT_SCREEN_DPI),
               MulDiv(least.y, static_cast<int>(dpi), USER_DEFAULT_SCREEN_DPI)};
    AdjustWindowRectExForDpi(&frame, WS_OVERLAPPEDWINDOW, FALSE, 0, dpi);
    return {frame.right - frame.left, frame.bottom - frame.top};
  }

  HWND window = nullptr;
  POINT least{};
  std::optional<InputReader> input;
  ui::WindowNews news;
  std::optional<WINDOWPLACEMENT> windowed;  // what to go back to, while it fills the screen
};

// A sleep otherwise lasts a multiple of 16 ms, which halves the frame rate.
WindowSystem::WindowSystem() : link_(std::make_unique<Link>()) { timeBeginPeriod(1); }

WindowSystem::~WindowSystem() { timeEndPeriod(1); }

void WindowSystem::watch(std::uintptr_t window, int min_width, int min_height) {
  link_->window = reinterpret_cast<HWND>(window);
  link_->least = {min_width, min_height};
  link_->input.emplace(link_->window);
  SetWindowSubclass(link_->window, Link::on_message, 0, reinterpret_cast<DWORD_PTR>(link_.get()));
  centre_in_work_area(link_->window);
}

ui::WindowNews WindowSystem::poll(std::optional<ui::Point> spot) {
  InputMethod& method = link_->input->method();
  method.set_spot(spot);
  for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
    TranslateMessage(&message);
    DispatchMessageW(&message);
  }
  link_->news.composition = method.composition();
  return std::exchange(link_->news, {});
}

bool WindowSystem::window_visible() const { return !IsIconic(link_->window); }

float WindowSystem::display_scale() const {
  return static_cast<float>(GetDpiForWindow(link_->window)) / USER_DEFAULT_SCREEN_DPI;
}

bool WindowSystem::full_screen() const { return link_->windowed.has_value(); }

void WindowSystem::set_full_screen(bool on) {
  if (on == full_screen()) return;
  const HWND window = link_->window;
  const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
  if (on) {
    link_->windowed.emplace().length = sizeof(WINDOWPLACEMENT);
    GetWindowPlacement(window, &*link_->windowed);
    SetWindowLongPtrW(window, GWL_STYLE, style & ~static_cast<LONG_PTR>(WS_OVERLAPPEDWINDOW));
    place_window(window, monitor_of(window).rcMonitor);
    return;
  }
  SetWindowLongPtrW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
  SetWindowPlacement(window, &*link_->windowed);
  SetWindowPos(window, nullptr, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
  link_->windowed.reset();
}

}  // namespace isosweep::desktop

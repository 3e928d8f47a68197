#include "client/desktop/system/window_system.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "client/desktop/system/linux/input_reader.hpp"

namespace isosweep::desktop {
namespace {

using XDisplay = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

// Without a UTF-8 locale, Xlib drops every typed character outside Latin-1.
void choose_input_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1 || XSupportsLocale() == False) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

XDisplay open_display() {
  choose_input_locale();
  const std::string name = XDisplayName(nullptr);
  if (name.empty())
    throw DisplayError("there is no display to open a window on; start the game from a desktop, or set DISPLAY");
  XDisplay display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) throw DisplayError("cannot open the display '" + name + "'; check the DISPLAY variable");
  int unused = 0;
  if (XQueryExtension(display.get(), "GLX", &unused, &unused, &unused) == False) {
    throw DisplayError("the display '" + name + "' has no OpenGL (GLX), which the game needs");
  }
  return display;
}

int report_lost_display(Display* /*display*/) {
  std::fputs("isosweep: the display has gone away\n", stderr);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

struct WindowSystem::Link {
  std::string input_method = claim_input_method();
  XDisplay display = open_display();
  std::optional<InputReader> input;
  bool mapped = true;
  bool focused = true;
};

WindowSystem::WindowSystem() : link_(std::make_unique<Link>()) { XSetIOErrorHandler(report_lost_display); }

WindowSystem::~WindowSystem() = default;

void WindowSystem::watch(std::uintptr_t window, int min_width, int min_height) {
  Display* const display = link_->display.get();
  XSizeHints hints{};
  hints.flags = PMinSize;
  hints.min_width = min_width;
  hints.min_height = min_height;
  XSetWMNormalHints(display, window, &hints);
  link_->input.emplace(display, window, link_->input_method);
  XSelectInput(display, window, ExposureMask | StructureNotifyMask | FocusChangeMask | KeyPressMask | KeyReleaseMask);

  // Only one connection may listen for a window's buttons, and SFML's does. So an invisible child covers the window.
  constexpr unsigned any_size = 32'767;
  XSetWindowAttributes attributes{};
  attributes.event_mask = ButtonPressMask | ButtonReleaseMask | PointerMotionMask | LeaveWindowMask;
  XMapWindow(display, XCreateWindow(display, window, 0, 0, any_size, any_size, 0, 0, InputOnly, nullptr, CWEventMask,
                                    &attributes));
  XSync(display, False);
}

ui::WindowNews WindowSystem::poll(std::optional<ui::Point> spot) {
  Display* const display = link_->display.get();
  InputReader& input = *link_->input;
  input.method().set_spot(link_->focused ? spot : std::nullopt);
  ui::WindowNews news;
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    // The input method's own messages come this way too.
    if (event.type != KeyPress && event.type != KeyRelease && XFilterEvent(&event, None) == True) continue;
    if (event.type == MapNotify || event.type == UnmapNotify) link_->mapped = event.type == MapNotify;
    if (event.type == FocusIn || event.type == FocusOut) link_->focused = event.type == FocusIn;
    if (event.type == Expose || event.type == MapNotify) news.damaged = true;
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
    input.read(event, news);
  }
  news.composition = input.method().composition();
  return news;
}

bool WindowSystem::window_visible() const { return link_->mapped; }

}  // namespace isosweep::desktop

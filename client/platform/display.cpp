#include "client/platform/display.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace isosweep::platform {
namespace {

using XDisplay = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

XDisplay open_display() {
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

// Without a UTF-8 locale, Xlib drops every typed character outside Latin-1.
void choose_input_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1 || XSupportsLocale() == False) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

int report_lost_display(Display* /*display*/) {
  std::fputs("isosweep: the display has gone away\n", stderr);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

struct Desktop::Link {
  XDisplay display = open_display();
  bool mapped = true;
};

Desktop::Desktop() {
  choose_input_locale();
  link_ = std::make_unique<Link>();
  XSetIOErrorHandler(report_lost_display);
}

Desktop::~Desktop() = default;

void Desktop::watch(std::uintptr_t window, int min_width, int min_height) {
  Display* const display = link_->display.get();
  XSizeHints hints{};
  hints.flags = PMinSize;
  hints.min_width = min_width;
  hints.min_height = min_height;
  XSetWMNormalHints(display, window, &hints);
  XSelectInput(display, window, ExposureMask | StructureNotifyMask);
  XFlush(display);
}

Desktop::News Desktop::poll() {
  Display* const display = link_->display.get();
  News news;
  while (XPending(display) > 0) {
    XEvent event;
    XNextEvent(display, &event);
    if (event.type == MapNotify || event.type == UnmapNotify) link_->mapped = event.type == MapNotify;
    if (event.type == Expose || event.type == MapNotify) news.damaged = true;
  }
  return news;
}

bool Desktop::window_visible() const { return link_->mapped; }

}  // namespace isosweep::platform

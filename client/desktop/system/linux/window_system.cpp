#include "client/desktop/system/window_system.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <span>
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

// Desktops publish their scale as the resolution of fonts.
float scale_of(Display* display) {
  constexpr float usual_dpi = 96;
  const char* dpi = XGetDefault(display, "Xft", "dpi");
  return dpi != nullptr ? std::clamp(static_cast<float>(std::strtol(dpi, nullptr, 10)) / usual_dpi, 1.F, 4.F) : 1;
}

bool has_state(Display* display, Window window, Atom property, Atom state) {
  Atom type = None;
  int format = 0;
  unsigned long count = 0;
  unsigned long left = 0;
  unsigned char* data = nullptr;
  XGetWindowProperty(display, window, property, 0, 64, False, XA_ATOM, &type, &format, &count, &left, &data);
  const std::unique_ptr<unsigned char, decltype(&XFree)> held(data, XFree);
  const std::span states(reinterpret_cast<const Atom*>(data), format == 32 ? count : 0);
  return std::find(states.begin(), states.end(), state) != states.end();
}

}  // namespace

struct WindowSystem::Link {
  std::string input_method = claim_input_method();
  XDisplay display = open_display();
  float scale = scale_of(display.get());
  Atom state_property = XInternAtom(display.get(), "_NET_WM_STATE", False);
  Atom full_screen_state = XInternAtom(display.get(), "_NET_WM_STATE_FULLSCREEN", False);
  Window window = None;
  std::optional<InputReader> input;
  bool full_screen = false;
  bool mapped = true;
  bool focused = true;
};

WindowSystem::WindowSystem() : link_(std::make_unique<Link>()) { XSetIOErrorHandler(report_lost_display); }

WindowSystem::~WindowSystem() = default;

void WindowSystem::watch(std::uintptr_t window, int min_width, int min_height) {
  Display* const display = link_->display.get();
  link_->window = window;
  XSizeHints hints{};
  hints.flags = PMinSize;
  hints.min_width = min_width;
  hints.min_height = min_height;
  XSetWMNormalHints(display, window, &hints);
  link_->input.emplace(display, window, link_->input_method);
  XSelectInput(
      display, window,
      ExposureMask | StructureNotifyMask | FocusChangeMask | PropertyChangeMask | KeyPressMask | KeyReleaseMask);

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
    if (event.type == PropertyNotify && event.xproperty.atom == link_->state_property) {
      link_->full_screen = has_state(display, link_->window, link_->state_property, link_->full_screen_state);
    }
    input.read(event, news);
  }
  news.composition = input.method().composition();
  return news;
}

bool WindowSystem::window_visible() const { return link_->mapped; }

float WindowSystem::display_scale() const { return link_->scale; }

bool WindowSystem::full_screen() const { return link_->full_screen; }

void WindowSystem::set_full_screen(bool on) {
  Display* const display = link_->display.get();
  XEvent request{};
  request.xclient.type = ClientMessage;
  request.xclient.window = link_->window;
  request.xclient.message_type = link_->state_property;
  request.xclient.format = 32;
  request.xclient.data.l[0] = on ? 1 : 0;
  request.xclient.data.l[1] = static_cast<long>(link_->full_screen_state);
  request.xclient.data.l[3] = 1;  // from an ordinary application
  XSendEvent(display, DefaultRootWindow(display), False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
  XFlush(display);
}

std::optional<ui::Clipboard> native_clipboard() { return std::nullopt; }

}  // namespace isosweep::desktop

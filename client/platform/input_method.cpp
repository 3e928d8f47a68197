#include "client/platform/input_method.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/keysym.h>

#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace isosweep::platform {
namespace {

using Keys = sf::Keyboard;

Keys::Key key_for_symbol(KeySym symbol) {
  const auto counted_from = [symbol](KeySym first, Keys::Key start) {
    return static_cast<Keys::Key>(start + static_cast<int>(symbol - first));
  };
  if (symbol >= XK_a && symbol <= XK_z) return counted_from(XK_a, Keys::A);
  if (symbol >= XK_0 && symbol <= XK_9) return counted_from(XK_0, Keys::Num0);
  if (symbol >= XK_KP_0 && symbol <= XK_KP_9) return counted_from(XK_KP_0, Keys::Numpad0);
  if (symbol >= XK_F1 && symbol <= XK_F12) return counted_from(XK_F1, Keys::F1);
  static const std::map<KeySym, Keys::Key> named{
      {XK_Escape, Keys::Escape},
      {XK_Return, Keys::Enter},
      {XK_KP_Enter, Keys::Enter},
      {XK_Tab, Keys::Tab},
      {XK_space, Keys::Space},
      {XK_BackSpace, Keys::Backspace},
      {XK_Delete, Keys::Delete},
      {XK_Insert, Keys::Insert},
      {XK_Left, Keys::Left},
      {XK_Right, Keys::Right},
      {XK_Up, Keys::Up},
      {XK_Down, Keys::Down},
      {XK_Home, Keys::Home},
      {XK_End, Keys::End},
      {XK_Prior, Keys::PageUp},
      {XK_Next, Keys::PageDown},
      {XK_equal, Keys::Equal},
      {XK_plus, Keys::Add},
      {XK_KP_Add, Keys::Add},
      {XK_minus, Keys::Hyphen},
      {XK_KP_Subtract, Keys::Subtract},
      {XK_comma, Keys::Comma},
      {XK_period, Keys::Period},
      {XK_slash, Keys::Slash},
      {XK_KP_Divide, Keys::Divide},
      {XK_bracketleft, Keys::LBracket},
      {XK_bracketright, Keys::RBracket},
      {XK_Shift_L, Keys::LShift},
      {XK_Shift_R, Keys::RShift},
      {XK_Control_L, Keys::LControl},
      {XK_Control_R, Keys::RControl},
      {XK_Alt_L, Keys::LAlt},
      {XK_Alt_R, Keys::RAlt},
  };
  const auto found = named.find(symbol);
  return found != named.end() ? found->second : Keys::Unknown;
}

sf::Event key_event(sf::Event::EventType type, XKeyEvent& key) {
  sf::Event event{};
  event.type = type;
  event.key = {};
  event.key.code = Keys::Unknown;
  event.key.alt = (key.state & Mod1Mask) != 0;
  event.key.control = (key.state & ControlMask) != 0;
  event.key.shift = (key.state & ShiftMask) != 0;
  // Each level of the first two layouts, so that shortcuts work while a layout without Latin letters is on.
  for (int index = 0; index < 4 && event.key.code == Keys::Unknown; ++index)
    event.key.code = key_for_symbol(XLookupKeysym(&key, index));
  return event;
}

bool input_method_is_named() {
  const char* modifiers = std::getenv("XMODIFIERS");
  const std::string_view text = modifiers != nullptr ? modifiers : "";
  return text.starts_with("@im=") && text != "@im=" && text != "@im=none" && text != "@im=local";
}

}  // namespace

// Has a connection of its own, because SFML leaves an input method's messages unread.
class InputMethod::Session {
 public:
  explicit Session(Window window) {
    if (!display_ || XSetLocaleModifiers("") == nullptr) return;
    method_ = XOpenIM(display_.get(), nullptr, nullptr, nullptr);
    XSetLocaleModifiers("@im=none");
    if (method_ == nullptr) return;
    XIMCallback on_exit{reinterpret_cast<XPointer>(this), [](XIM, XPointer self, XPointer) {
                          auto* session = reinterpret_cast<Session*>(self);
                          session->method_ = nullptr;
                          session->context_ = nullptr;
                        }};
    XSetIMValues(method_, XNDestroyCallback, &on_exit, nullptr);
    context_ = create_context(window);
    if (context_ == nullptr) return;
    XkbSetDetectableAutoRepeat(display_.get(), True, nullptr);
    XSelectInput(display_.get(), window, KeyPressMask | KeyReleaseMask);
    XFlush(display_.get());
  }

  ~Session() {
    if (context_ != nullptr) XDestroyIC(context_);
    if (method_ != nullptr) XCloseIM(method_);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  [[nodiscard]] bool connected() const { return context_ != nullptr; }
  [[nodiscard]] const std::wstring& composition() const { return composition_; }

  std::vector<sf::Event> poll(std::optional<sf::Vector2i> spot) {
    std::vector<sf::Event> events;
    if (spot != spot_) move_spot(spot);
    while (connected() && XPending(display_.get()) > 0) {
      XEvent event;
      XNextEvent(display_.get(), &event);
      if (event.type == KeyPress || event.type == KeyRelease) {
        take_key(event, events);
      } else if (XFilterEvent(&event, None) == False && event.type == MappingNotify) {
        XRefreshKeyboardMapping(&event.xmapping);
      }
    }
    return events;
  }

 private:
  // Unfinished text goes in the field where the input method allows that, and otherwise in a window of its own.
  XIC create_context(Window window) {
    const auto self = reinterpret_cast<XPointer>(this);
    XICCallback start{self, [](XIC, XPointer, XPointer) { return -1; }};
    XIMCallback caret{self, [](XIM, XPointer, XPointer) {}};
    XIMCallback done{
        self, [](XIM, XPointer session, XPointer) { reinterpret_cast<Session*>(session)->composition_.clear(); }};
    XIMCallback draw{
        self, [](XIM, XPointer session, XPointer change) {
          reinterpret_cast<Session*>(session)->compose(*reinterpret_cast<XIMPreeditDrawCallbackStruct*>(change));
        }};
    const std::unique_ptr<void, decltype(&XFree)> callbacks(
        XVaCreateNestedList(0, XNPreeditStartCallback, &start, XNPreeditCaretCallback, &caret, XNPreeditDoneCallback,
                            &done, XNPreeditDrawCallback, &draw, nullptr),
        XFree);
    XIC in_field = XCreateIC(method_, XNInputStyle, XIMPreeditCallbacks | XIMStatusNothing, XNClientWindow, window,
                             XNFocusWindow, window, XNPreeditAttributes, callbacks.get(), nullptr);
    if (in_field != nullptr) return in_field;
    return XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window, XNFocusWindow,
                     window, nullptr);
  }

  void compose(const XIMPreeditDrawCallbackStruct& change) {
    std::wstring text;
    if (change.text != nullptr && change.text->string.multi_byte == nullptr) return;
    if (change.text != nullptr && change.text->encoding_is_wchar == True) {
      text.assign(change.text->string.wide_char, change.text->length);
    } else if (change.text != nullptr) {
      text.resize(change.text->length);
      const std::size_t length = std::mbstowcs(text.data(), change.text->string.multi_byte, text.size());
      text.resize(length <= text.size() ? length : 0);
    }
    const std::size_t first = std::min(static_cast<std::size_t>(change.chg_first), composition_.size());
    composition_.replace(first, static_cast<std::size_t>(change.chg_length), text);
  }

  void move_spot(std::optional<sf::Vector2i> spot) {
    spot_ = spot;
    if (!spot) {
      if (!std::exchange(composition_, {}).empty()) XFree(Xutf8ResetIC(context_));
      XUnsetICFocus(context_);
      return;
    }
    XSetICFocus(context_);
    XPoint point{static_cast<short>(spot->x), static_cast<short>(spot->y)};
    void* attributes = XVaCreateNestedList(0, XNSpotLocation, &point, nullptr);
    XSetICValues(context_, XNPreeditAttributes, attributes, nullptr);
    XFree(attributes);
  }

  // A press that the input method does not use comes back from it, perhaps after the key's release. A commit comes as
  // a press without a key code.
  void take_key(XEvent& event, std::vector<sf::Event>& events) {
    XKeyEvent key = event.xkey;
    const bool used = spot_ && XFilterEvent(&event, None) == True;
    if (key.type == KeyRelease) {
      down_.erase(key.keycode);
      events.push_back(key_event(sf::Event::KeyReleased, key));
      return;
    }
    if (used || !spot_) down_.insert(key.keycode);
    if (used || !connected()) return;
    if (key.keycode != 0) events.push_back(key_event(sf::Event::KeyPressed, key));
    for (const sf::Uint32 code_point : text_of(event.xkey)) {
      events.emplace_back().type = sf::Event::TextEntered;
      events.back().text = {code_point};
    }
    if (key.keycode != 0 && !down_.contains(key.keycode)) events.push_back(key_event(sf::Event::KeyReleased, key));
  }

  sf::String text_of(XKeyEvent& key) {
    std::string text(4096, '\0');
    Status status = XLookupNone;
    const int length = Xutf8LookupString(context_, &key, text.data(), static_cast<int>(text.size()), nullptr, &status);
    if (status != XLookupChars && status != XLookupBoth) return {};
    return sf::String::fromUtf8(text.begin(), text.begin() + length);
  }

  std::unique_ptr<Display, decltype(&XCloseDisplay)> display_{XOpenDisplay(nullptr), XCloseDisplay};
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  std::optional<sf::Vector2i> spot_;
  std::wstring composition_;
  std::set<unsigned> down_;
};

InputMethod::InputMethod(std::uintptr_t window)
    : session_(input_method_is_named() ? std::make_unique<Session>(window) : nullptr) {}

InputMethod::~InputMethod() = default;

bool InputMethod::connected() const { return session_ && session_->connected(); }

sf::String InputMethod::composition() const { return connected() ? session_->composition() : std::wstring(); }

std::vector<sf::Event> InputMethod::poll(std::optional<sf::Vector2i> spot) {
  return connected() ? session_->poll(spot) : std::vector<sf::Event>();
}

}  // namespace isosweep::platform

#include "client/desktop/system/linux/input_method.hpp"

#include <X11/Xutil.h>

#include <cstdlib>
#include <memory>
#include <utility>

#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {
namespace {

constexpr const char* built_in_method = "@im=none";

}  // namespace

std::string claim_input_method() {
  const char* variable = std::getenv("XMODIFIERS");
  const std::string name = variable != nullptr ? variable : "";
  setenv("XMODIFIERS", built_in_method, 1);
  return name.starts_with("@im=") && name != "@im=" && name != built_in_method && name != "@im=local" ? name : "";
}

InputMethod::InputMethod(Display* display, Window window, const std::string& name)
    : display_(display), window_(window) {
  if (!name.empty()) open(name.c_str());
  remote_ = context_ != nullptr;
  if (!remote_) open(built_in_method);
}

InputMethod::~InputMethod() {
  if (context_ != nullptr) XDestroyIC(context_);
  if (method_ != nullptr) XCloseIM(method_);
}

void InputMethod::set_spot(std::optional<ui::Point> spot) {
  if (remote_ && context_ == nullptr) {
    remote_ = false;
    spot_.reset();
    composition_.clear();
    open(built_in_method);
  }
  if (std::exchange(spot_, spot) == spot || context_ == nullptr) return;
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

bool InputMethod::take(XEvent& event) { return spot_ && XFilterEvent(&event, None) == True; }

std::u32string InputMethod::text_of(XKeyEvent& press) const {
  std::string text(4096, '\0');
  const int room = static_cast<int>(text.size());
  if (context_ == nullptr) {
    text.resize(static_cast<std::size_t>(XLookupString(&press, text.data(), room, nullptr, nullptr)));
    return ui::code_points(text);
  }
  Status status = XLookupNone;
  const int length = Xutf8LookupString(context_, &press, text.data(), room, nullptr, &status);
  text.resize(status == XLookupChars || status == XLookupBoth ? static_cast<std::size_t>(length) : 0);
  return ui::code_points(text);
}

std::string InputMethod::composition() const {
  std::string text;
  for (const wchar_t character : composition_) text += ui::utf8(static_cast<char32_t>(character));
  return text;
}

void InputMethod::open(const char* modifiers) {
  if (method_ != nullptr) XCloseIM(std::exchange(method_, nullptr));
  if (XSetLocaleModifiers(modifiers) == nullptr) return;
  method_ = XOpenIM(display_, nullptr, nullptr, nullptr);
  XSetLocaleModifiers(built_in_method);
  if (method_ == nullptr) return;
  XIMCallback on_exit{reinterpret_cast<XPointer>(this), [](XIM, XPointer self, XPointer) {
                        auto* owner = reinterpret_cast<InputMethod*>(self);
                        owner->method_ = nullptr;
                        owner->context_ = nullptr;
                      }};
  XSetIMValues(method_, XNDestroyCallback, &on_exit, nullptr);
  context_ = create_context();
}

// Unfinished text goes in the field where the input method allows that, and otherwise in a window of its own.
XIC InputMethod::create_context() {
  const auto self = reinterpret_cast<XPointer>(this);
  XICCallback start{self, [](XIC, XPointer, XPointer) { return -1; }};
  XIMCallback caret{self, [](XIM, XPointer, XPointer) {}};
  XIMCallback done{self,
                   [](XIM, XPointer owner, XPointer) { reinterpret_cast<InputMethod*>(owner)->composition_.clear(); }};
  XIMCallback draw{
      self, [](XIM, XPointer owner, XPointer change) {
        reinterpret_cast<InputMethod*>(owner)->compose(*reinterpret_cast<XIMPreeditDrawCallbackStruct*>(change));
      }};
  const std::unique_ptr<void, decltype(&XFree)> callbacks(
      XVaCreateNestedList(0, XNPreeditStartCallback, &start, XNPreeditCaretCallback, &caret, XNPreeditDoneCallback,
                          &done, XNPreeditDrawCallback, &draw, nullptr),
      XFree);
  XIC in_field = XCreateIC(method_, XNInputStyle, XIMPreeditCallbacks | XIMStatusNothing, XNClientWindow, window_,
                           XNFocusWindow, window_, XNPreeditAttributes, callbacks.get(), nullptr);
  if (in_field != nullptr) return in_field;
  return XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window_, XNFocusWindow,
                   window_, nullptr);
}

void InputMethod::compose(const XIMPreeditDrawCallbackStruct& change) {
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

}  // namespace isosweep::desktop

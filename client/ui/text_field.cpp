#include <cmath>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/text_edit.hpp"
#include "client/ui/text_layout.hpp"
#include "client/ui/unicode.hpp"

namespace isosweep::ui {
namespace {

class TextField : public Control {
 public:
  explicit TextField(Element& element) : element_(element), edit_(element.options().max_length) {}

  [[nodiscard]] bool focused_by_pointer() const override { return true; }
  [[nodiscard]] bool takes_text() const override { return true; }
  void focused_by_keyboard() override { edit_.select_all(); }

  std::string accept_value(std::string value) override {
    if (value != edit_.text()) {
      edit_.select_all();
      edit_.insert(value);
    }
    return edit_.text();
  }

  bool handle(const Input& input) override {
    if (input.kind == InputKind::key_down && input.key == Key::enter) {
      if (!input.repeat) element_.emit(Event::submit, input);
      return true;
    }
    if (!edit(input)) return false;
    element_.document().invalidate_picture();
    if (edit_.text() != element_.value()) {
      element_.set_value(edit_.text());
      element_.emit(Event::change, input);
    }
    return true;
  }

  // The caret does not blink: an idle window draws no frames.
  void paint(DrawList& list, Rect clip, float opacity) override {
    const Style& style = element_.style();
    const Rect content = element_.placement().content;
    const bool focused = element_.is(State::focus);
    const float caret_width = std::max(1.F, std::round(style.font.size / 10));
    scroll_to_caret(content.width - caret_width, focused);
    const float left = content.x - scroll_;
    const float top = std::round(content.centre().y - style.line_pixels() / 2);
    list.emplace_back(
        DrawClip{intersection(clip, {content.x, element_.box().y, content.width, element_.box().height})});
    if (focused && !edit_.selection().empty()) {
      const float start = x_of(edit_.selection_start());
      const float end = x_of(edit_.selection_start() + edit_.selection().size());
      list.emplace_back(
          DrawBox{{left + start, top, end - start, style.line_pixels()}, 2, style.accent.faded(0.38F * opacity)});
    }
    const Point origin{left, content.centre().y};
    if (edit_.text().empty()) {
      const auto hint = ellipsised(element_.options().placeholder, content.width, style.font, measurer());
      list.emplace_back(DrawText{origin, hint, style.font, style.color.faded(0.55F * opacity)});
    } else {
      list.emplace_back(DrawText{origin, shown(edit_.text().size()), style.font, style.color.faded(opacity)});
    }
    if (focused) {
      list.emplace_back(DrawBox{{left + x_of(edit_.caret()), top, caret_width, style.line_pixels()}, 0, style.color});
    }
    list.emplace_back(DrawClip{clip});
  }

 private:
  [[nodiscard]] const TextMeasurer& measurer() const { return element_.document().measurer(); }
  [[nodiscard]] bool masked() const { return element_.options().masked; }

  // The first `length` bytes, as they are drawn.
  [[nodiscard]] std::string shown(std::size_t length) const {
    std::string text = edit_.text().substr(0, length);
    if (!masked()) return text;
    std::string bullets;
    for (std::size_t count = character_boundaries(text).size(); count > 1; --count) bullets += "•";
    return bullets;
  }

  [[nodiscard]] float x_of(std::size_t offset) const {
    return std::round(measurer().width(shown(offset), element_.style().font));
  }

  [[nodiscard]] std::size_t offset_at(Point point) const {
    const float x = point.x - element_.placement().content.x + scroll_;
    const std::string_view text = edit_.text();
    float left = 0;
    std::size_t offset = 0;
    for (const std::size_t boundary : character_boundaries(text)) {
      if (boundary == 0) continue;
      const float advance =
          measurer().width(masked() ? "•" : text.substr(offset, boundary - offset), element_.style().font);
      if (x < left + advance / 2) break;
      left += advance;
      offset = boundary;
    }
    return offset;
  }

  void scroll_to_caret(float width, bool focused) {
    const float caret = focused ? x_of(edit_.caret()) : 0;
    scroll_ = std::min(std::max(scroll_, caret - width), caret);
    scroll_ = std::max(0.F, std::min(scroll_, x_of(edit_.text().size()) - width));
  }

  bool edit(const Input& input) {
    if (input.kind == InputKind::key_down) return use_clipboard(input) || use_editing_key(input);
    if (input.kind == InputKind::text) {
      if (!single_line(input.text).empty()) edit_.insert(input.text);
    } else if (input.kind == InputKind::pointer_down) {
      edit_.move_to(offset_at(input.position), input.shift);
      if (input.clicks == 2) edit_.select_word();
      if (input.clicks > 2 || (input.clicks == 2 && masked())) edit_.select_all();
      dragging_ = input.clicks == 1;
    } else if (input.kind == InputKind::pointer_move && dragging_) {
      edit_.move_to(offset_at(input.position), true);
    }
    return true;
  }

  bool use_clipboard(const Input& input) {
    const Clipboard& clipboard = element_.document().clipboard();
    const bool cut = (input.control && input.key == Key::x) || (input.shift && input.key == Key::del);
    const bool copy = input.control && (input.key == Key::c || input.key == Key::insert);
    const bool paste = (input.control && input.key == Key::v) || (input.shift && input.key == Key::insert);
    if ((cut || copy) && !masked() && !edit_.selection().empty()) {
      clipboard.write(std::string(edit_.selection()));
      if (cut) edit_.insert({});
    }
    if (paste) {
      if (const std::string text = clipboard.read(); !text.empty()) edit_.insert(text);
    }
    return cut || copy || paste;
  }

  bool use_editing_key(const Input& input) {
    // Word jumps would show where a password has spaces.
    const Motion back = !input.control ? Motion::left : masked() ? Motion::home : Motion::word_left;
    const Motion forth = !input.control ? Motion::right : masked() ? Motion::end : Motion::word_right;
    if (input.key == Key::left || input.key == Key::right) {
      edit_.move(input.key == Key::left ? back : forth, input.shift);
    } else if (input.key == Key::home || input.key == Key::end) {
      edit_.move(input.key == Key::home ? Motion::home : Motion::end, input.shift);
    } else if (input.key == Key::backspace || input.key == Key::del) {
      edit_.erase(input.key == Key::backspace ? back : forth);
    } else if (input.key == Key::a && input.control) {
      edit_.select_all();
    } else {
      return false;
    }
    return true;
  }

  Element& element_;
  TextEdit edit_;
  float scroll_ = 0;
  bool dragging_ = false;
};

}  // namespace

std::unique_ptr<Control> make_text_field(Element& element) { return std::make_unique<TextField>(element); }

}  // namespace isosweep::ui

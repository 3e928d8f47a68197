#include <cmath>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/text/caret.hpp"
#include "client/ui/text/direction.hpp"
#include "client/ui/text/text_edit.hpp"
#include "client/ui/text/text_layout.hpp"
#include "client/ui/text/unicode.hpp"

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
    if (focused && element_.document().field_covered()) return;
    const std::string_view text = edit_.text();
    const std::string head =
        shown(text.substr(0, edit_.caret())) + (focused ? shown(element_.document().composition()) : "");
    const std::string whole = head + shown(text.substr(edit_.caret()));
    const float stroke = std::max(1.F, std::round(style.font.size / 10));
    const std::vector<CharacterPlace> places =
        focused ? measurer().places(whole, style.font) : std::vector<CharacterPlace>();
    const float width = std::round(measurer().width(whole, style.font));
    const float caret = focused ? caret_x(places, head.size()) : runs_right_to_left(whole) ? width : 0;
    scroll_to(caret, width, content.width - stroke);

    const float top = std::round(content.centre().y - style.line_pixels() / 2);
    const auto span = [&](float from, float to) {
      return Rect{content.x - scroll_ + from, top, to - from, style.line_pixels()};
    };
    const Point origin{content.x - scroll_, content.centre().y};
    list.emplace_back(
        DrawClip{intersection(clip, {content.x, element_.box().y, content.width, element_.box().height})});
    if (whole.empty()) {
      const auto hint = ellipsised(element_.options().placeholder, content.width, style.font, measurer());
      list.emplace_back(DrawText{origin, hint, style.font, style.color.faded(0.6F * opacity)});
    }
    if (focused) {
      const auto drawn = [&](std::size_t offset) { return shown(text.substr(0, offset)).size(); };
      const std::size_t start = edit_.selection_start();
      for (const auto& [from, to] : stretches(places, drawn(start), drawn(start + edit_.selection().size())))
        list.emplace_back(DrawBox{span(from, to), 2, style.accent.faded(0.38F)});
      for (const auto& [from, to] : stretches(places, drawn(edit_.caret()), head.size())) {
        const Rect composing = span(from, to);
        list.emplace_back(
            DrawBox{{composing.x, composing.bottom() - stroke, composing.width, stroke}, 0, style.accent});
      }
      list.emplace_back(DrawBox{span(caret, caret + stroke), 0, style.color});
    }
    if (!whole.empty()) list.emplace_back(DrawText{origin, whole, style.font, style.color.faded(opacity)});
    list.emplace_back(DrawClip{clip});
  }

 private:
  [[nodiscard]] const TextMeasurer& measurer() const { return element_.document().measurer(); }
  [[nodiscard]] bool masked() const { return element_.options().masked; }

  [[nodiscard]] std::string shown(std::string_view text) const {
    if (!masked()) return std::string(text);
    std::string bullets;
    for (std::size_t count = character_boundaries(text).size(); count > 1; --count) bullets += "•";
    return bullets;
  }

  [[nodiscard]] std::size_t offset_at(Point point) const {
    const float x = point.x - element_.placement().content.x + scroll_;
    const auto places = measurer().places(shown(edit_.text()), element_.style().font);
    return character_boundaries(edit_.text()).at(characters_before(places, x));
  }

  // As little as brings the caret into sight.
  void scroll_to(float caret, float text_width, float room) {
    scroll_ = std::min(std::max(scroll_, caret - room), caret);
    scroll_ = std::max(0.F, std::min(scroll_, text_width - room));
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
      const bool reversed = !masked() && runs_right_to_left(edit_.text());
      edit_.move((input.key == Key::left) != reversed ? back : forth, input.shift);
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

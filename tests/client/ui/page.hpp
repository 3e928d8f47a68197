#pragma once

#include <gtest/gtest.h>

#include <ostream>

#include "client/ui/document.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {

inline std::ostream& operator<<(std::ostream& stream, Rect rect) {
  return stream << rect.x << ',' << rect.y << ' ' << rect.width << 'x' << rect.height;
}

// Every code point is half an em wide.
class EvenMeasurer : public TextMeasurer {
 public:
  [[nodiscard]] float width(std::string_view text, Font font) const override {
    return static_cast<float>(code_points(text).size()) * font.size / 2;
  }
};

// A document of 400 by 300 in which a character is 10 wide and a line 20 high.
class Page : public ::testing::Test {
 protected:
  Page() {
    document.resize({400, 300});
    style("");
  }

  void style(std::string_view sheet) {
    document.set_sheet(StyleSheet({":root { font-size: 20px; line-height: 1; }", sheet}));
  }

  Element& add(std::string tag, ElementOptions options = {}) { return root.append(std::move(tag), std::move(options)); }

  Rect box(const Element& element) {
    document.refresh();
    return element.box();
  }

  bool pointer(InputKind kind, Point at, Button button = Button::left) {
    return document.handle({.kind = kind, .position = at, .button = button});
  }

  bool click(Point at) {
    pointer(InputKind::pointer_down, at);
    return pointer(InputKind::pointer_up, at);
  }

  bool press(Key key, bool control = false, bool shift = false) {
    const bool consumed =
        document.handle({.kind = InputKind::key_down, .key = key, .shift = shift, .control = control});
    document.handle({.kind = InputKind::key_up, .key = key});
    return consumed;
  }

  bool type(std::string text) { return document.handle({.kind = InputKind::text, .text = std::move(text)}); }

  std::vector<std::string> drawn_texts() {
    std::vector<std::string> texts;
    for (const DrawCommand& command : document.draw()) {
      if (const auto* text = std::get_if<DrawText>(&command)) texts.push_back(text->text);
    }
    return texts;
  }

  EvenMeasurer measurer;
  std::string clipboard;
  Document document{measurer, {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }}};
  Element& root = document.root();
};

using Texts = std::vector<std::string>;

}  // namespace isosweep::ui

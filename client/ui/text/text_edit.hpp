#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace isosweep::ui {

enum class Motion : std::uint8_t { left, right, word_left, word_right, home, end };

// One line of text with a caret and a selection. Offsets are in bytes, and always fall between whole characters.
class TextEdit {
 public:
  // `max_length` is in code points.
  explicit TextEdit(std::size_t max_length) : max_length_(max_length) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t caret() const { return caret_; }
  [[nodiscard]] std::size_t selection_start() const { return caret_ < anchor_ ? caret_ : anchor_; }
  [[nodiscard]] std::string_view selection() const;

  // Replaces the selection with as many whole characters as fit.
  void insert(std::string_view typed);
  // Erases the selection; without one, what the motion passes over.
  void erase(Motion motion);
  void move(Motion motion, bool select);
  void move_to(std::size_t offset, bool select);
  void select_all();
  void select_word();

 private:
  [[nodiscard]] std::size_t destination(Motion motion) const;

  std::size_t max_length_;
  std::string text_;
  std::size_t caret_ = 0;
  std::size_t anchor_ = 0;
};

}  // namespace isosweep::ui

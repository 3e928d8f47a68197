#include "client/ui/text/text_edit.hpp"

#include <algorithm>

#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {
namespace {

// A place between two characters of a text.
class CharacterCursor {
 public:
  CharacterCursor(std::string_view text, std::size_t offset)
      : text_(text),
        stops_(character_boundaries(text)),
        index_(static_cast<std::size_t>(std::lower_bound(stops_.begin(), stops_.end(), offset) - stops_.begin())) {}

  [[nodiscard]] std::size_t offset() const { return stops_[index_]; }
  void step_left() { index_ -= index_ > 0 ? 1 : 0; }
  void step_right() { index_ += index_ + 1 < stops_.size() ? 1 : 0; }
  // Over the characters that are, or are not, part of a word.
  void skip_left(bool word) {
    while (index_ > 0 && word_at(index_ - 1) == word) --index_;
  }
  void skip_right(bool word) {
    while (index_ + 1 < stops_.size() && word_at(index_) == word) ++index_;
  }

 private:
  [[nodiscard]] bool word_at(std::size_t index) const {
    return starts_with_word_character(text_.substr(stops_[index]));
  }

  std::string_view text_;
  std::vector<std::size_t> stops_;
  std::size_t index_;
};

std::string_view fitting_prefix(std::string_view text, std::size_t max_code_points) {
  std::size_t end = 0;
  std::size_t count = 0;
  for (const std::size_t boundary : character_boundaries(text)) {
    count += code_points(text.substr(end, boundary - end)).size();
    if (count > max_code_points) break;
    end = boundary;
  }
  return text.substr(0, end);
}

}  // namespace

std::string_view TextEdit::selection() const {
  return std::string_view(text_).substr(selection_start(), std::max(caret_, anchor_) - selection_start());
}

void TextEdit::insert(std::string_view typed) {
  // No more of a huge paste is looked at than could possibly fit.
  constexpr std::size_t max_bytes_per_code_point = 12;
  const std::string line = single_line(typed.substr(0, (max_length_ + 1) * max_bytes_per_code_point));
  const std::string before = text_.substr(0, selection_start());
  const std::string after = text_.substr(std::max(caret_, anchor_));
  const std::size_t room = max_length_ - std::min(max_length_, code_points(before + after).size());
  // A combining mark that is typed alone joins the letter before it.
  const std::string head = single_line(before + std::string(fitting_prefix(line, room)));
  text_ = head + after;
  move_to(head.size(), false);
}

void TextEdit::erase(Motion motion) {
  if (caret_ == anchor_) move(motion, true);
  insert({});
}

void TextEdit::move(Motion motion, bool select) {
  if (!select && caret_ != anchor_ && (motion == Motion::left || motion == Motion::right)) {
    move_to(motion == Motion::left ? selection_start() : std::max(caret_, anchor_), false);
  } else {
    move_to(destination(motion), select);
  }
}

void TextEdit::move_to(std::size_t offset, bool select) {
  caret_ = CharacterCursor(text_, std::min(offset, text_.size())).offset();
  if (!select) anchor_ = caret_;
}

void TextEdit::select_all() {
  anchor_ = 0;
  caret_ = text_.size();
}

void TextEdit::select_word() {
  CharacterCursor cursor(text_, caret_);
  cursor.skip_left(true);
  anchor_ = cursor.offset();
  cursor.skip_right(true);
  caret_ = cursor.offset();
}

std::size_t TextEdit::destination(Motion motion) const {
  CharacterCursor cursor(text_, caret_);
  switch (motion) {
    case Motion::left:
      cursor.step_left();
      break;
    case Motion::right:
      cursor.step_right();
      break;
    case Motion::word_left:
      cursor.skip_left(false);
      cursor.skip_left(true);
      break;
    case Motion::word_right:
      cursor.skip_right(false);
      cursor.skip_right(true);
      break;
    case Motion::home:
      return 0;
    case Motion::end:
      return text_.size();
  }
  return cursor.offset();
}

}  // namespace isosweep::ui

#include "client/ui/text/text_layout.hpp"

#include <algorithm>

#include "client/ui/text/direction.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {
namespace {

// Boxes are rounded to whole pixels after their text was measured.
constexpr float rounding_slack = 1;

std::vector<std::string_view> paragraphs_of(std::string_view text) {
  std::vector<std::string_view> paragraphs;
  for (std::size_t start = 0; start <= text.size();) {
    const auto end = std::min(text.find('\n', start), text.size());
    paragraphs.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return paragraphs;
}

std::size_t without_last_spaces(std::string_view text, std::size_t start, std::size_t end) {
  while (end > start && text[end - 1] == ' ') --end;
  return end;
}

// The length of as many whole characters as fit.
std::size_t fitting_length(std::string_view text, float width, Font font, const TextMeasurer& measurer) {
  const std::vector<std::size_t> ends = character_boundaries(text);
  const auto fits = [&](std::size_t end) { return measurer.width(text.substr(0, end), font) <= width; };
  return *std::prev(std::partition_point(std::next(ends.begin()), ends.end(), fits));
}

// Words are measured one by one, as the same ones come up at every width. Those with no space between them are
// measured together, since their neighbours can change their font and their shapes.
void wrap_paragraph(std::string_view text, float width, Font font, const TextMeasurer& measurer,
                    std::vector<std::string>& lines) {
  const auto width_of = [&](std::size_t from, std::size_t to) {
    return measurer.width(text.substr(from, to - from), font);
  };
  std::size_t start = 0;
  std::size_t word = 0;
  float used = 0;
  const auto break_at = [&](std::size_t offset) {
    lines.push_back(line_of(text, start, without_last_spaces(text, start, offset)));
    start = word = offset;
    used = 0;
  };
  for (const std::size_t next : line_breaks(text)) {
    const std::size_t end = without_last_spaces(text, word, next);
    if (word > start && (text[word - 1] == ' ' ? used + width_of(word, end) : width_of(start, end)) > width)
      break_at(word);
    while (width_of(word, end) > width) {
      const std::string_view rest = text.substr(word, end - word);
      const std::size_t length = std::max(fitting_length(rest, width, font, measurer), character_boundaries(rest)[1]);
      if (length == rest.size()) break;
      break_at(word + length);
    }
    used += width_of(word, end) + width_of(end, next);
    word = next;
  }
  lines.push_back(line_of(text, start, text.size()));
}

}  // namespace

float unwrapped_width(std::string_view text, Font font, const TextMeasurer& measurer) {
  float widest = 0;
  for (const auto paragraph : paragraphs_of(text)) widest = std::max(widest, measurer.width(paragraph, font));
  return widest;
}

std::vector<std::string> wrap_lines(std::string_view text, float width, Font font, const TextMeasurer& measurer) {
  std::vector<std::string> lines;
  for (const auto paragraph : paragraphs_of(text)) {
    if (measurer.width(paragraph, font) <= width + rounding_slack) {
      lines.emplace_back(paragraph);
    } else {
      wrap_paragraph(paragraph, width + rounding_slack, font, measurer, lines);
    }
  }
  return lines;
}

std::string ellipsised(std::string_view text, float width, Font font, const TextMeasurer& measurer) {
  if (measurer.width(text, font) <= width + rounding_slack) return std::string(text);
  constexpr std::string_view ellipsis = "…";
  const std::size_t length = fitting_length(text, width - measurer.width(ellipsis, font), font, measurer);
  return std::string(text.substr(0, length)).append(ellipsis);
}

}  // namespace isosweep::ui

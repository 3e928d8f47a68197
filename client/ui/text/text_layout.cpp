#include "client/ui/text/text_layout.hpp"

#include <algorithm>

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

void wrap_paragraph(std::string_view text, float width, Font font, const TextMeasurer& measurer,
                    std::vector<std::string_view>& lines) {
  const auto boundaries = character_boundaries(text);
  std::size_t start = 0;
  std::size_t last_space = 0;
  float used = 0;
  for (std::size_t i = 0; i + 1 < boundaries.size(); ++i) {
    const std::size_t at = boundaries[i];
    const auto character = text.substr(at, boundaries[i + 1] - at);
    const float advance = measurer.width(character, font);
    if (character == " ") last_space = at;
    while (character != " " && used + advance > width + rounding_slack && at > start) {
      const bool at_space = last_space > start;
      lines.push_back(text.substr(start, (at_space ? last_space : at) - start));
      start = at_space ? last_space + 1 : at;
      used = measurer.width(text.substr(start, at - start), font);
    }
    used += advance;
  }
  lines.push_back(text.substr(start));
}

}  // namespace

float unwrapped_width(std::string_view text, Font font, const TextMeasurer& measurer) {
  float widest = 0;
  for (const auto paragraph : paragraphs_of(text)) widest = std::max(widest, measurer.width(paragraph, font));
  return widest;
}

std::vector<std::string_view> wrap_lines(std::string_view text, float width, Font font, const TextMeasurer& measurer) {
  std::vector<std::string_view> lines;
  for (const auto paragraph : paragraphs_of(text)) {
    if (measurer.width(paragraph, font) <= width + rounding_slack) {
      lines.push_back(paragraph);
    } else {
      wrap_paragraph(paragraph, width, font, measurer, lines);
    }
  }
  return lines;
}

std::string ellipsised(std::string_view text, float width, Font font, const TextMeasurer& measurer) {
  if (measurer.width(text, font) <= width + rounding_slack) return std::string(text);
  constexpr std::string_view ellipsis = "…";
  float used = measurer.width(ellipsis, font);
  std::size_t end = 0;
  for (const std::size_t boundary : character_boundaries(text)) {
    used += measurer.width(text.substr(end, boundary - end), font);
    if (used > width) break;
    end = boundary;
  }
  return std::string(text.substr(0, end)).append(ellipsis);
}

}  // namespace isosweep::ui

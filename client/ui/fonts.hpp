#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "client/ui/text_measurer.hpp"

namespace isosweep::ui {

struct FontFile {
  std::filesystem::path path;
  int index = 0;  // of the face within the file
};

// The best font of this weight that has the character.
using FontFinder = std::function<std::optional<FontFile>(char32_t character, int weight)>;

struct GlyphImage {
  int left = 0;  // from the pen, which is on the baseline
  int top = 0;   // upwards from the baseline
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage{};
};

// Measures and rasterises text with FreeType, each character in the first font that has it. Needs no display.
class Fonts : public TextMeasurer {
 public:
  explicit Fonts(FontFinder finder);
  ~Fonts() override;

  [[nodiscard]] float width(std::string_view text, Font font) const override;
  [[nodiscard]] float advance(char32_t character, Font font) const;
  // `shift` is the pen's distance from a whole pixel, from 0 to 1.
  [[nodiscard]] GlyphImage render(char32_t character, Font font, float shift) const;
  // False if the character would be drawn as a placeholder box.
  [[nodiscard]] bool has_glyph(char32_t character) const;
  // The file that holds the digits and Latin letters at this weight; empty if there are no fonts at all.
  [[nodiscard]] std::filesystem::path file(int weight) const;

 private:
  class Faces;
  std::unique_ptr<Faces> faces_;
};

}  // namespace isosweep::ui

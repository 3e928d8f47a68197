#include "client/desktop/system/font_lookup.hpp"

#include <fontconfig/fontconfig.h>

#include <map>

namespace isosweep::desktop {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet fonts_by_preference(FcConfig* config, int weight) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(FcPatternCreate(), FcPatternDestroy);
  for (const char* family : {"Inter", "Noto Sans", "Noto Sans CJK SC", "Droid Sans Fallback", "NanumBarunGothic",
                             "NanumGothic", "DejaVu Sans", "sans-serif"}) {
    FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family));
  }
  FcPatternAddInteger(pattern.get(), FC_WEIGHT, FcWeightFromOpenType(weight));
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result = FcResultMatch;
  return {FcFontSort(config, pattern.get(), FcTrue, nullptr, &result), FcFontSetDestroy};
}

bool can_draw(const FcPattern* font, char32_t character) {
  FcCharSet* characters = nullptr;
  FcBool outline = FcFalse;
  FcBool coloured = FcFalse;
  FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
  FcPatternGetBool(font, FC_COLOR, 0, &coloured);
  // HarfBuzz cannot shape with the old PostScript fonts.
  FcChar8* format = nullptr;
  const bool is_type_1 = FcPatternGetString(font, FC_FONTFORMAT, 0, &format) == FcResultMatch &&
                         std::string_view(reinterpret_cast<const char*>(format)) == "Type 1";
  return !is_type_1 && outline == FcTrue && coloured == FcFalse &&
         FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character) == FcTrue;
}

}  // namespace

struct FontLookup::Candidates {
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  std::map<int, FontSet> by_weight;
};

FontLookup::FontLookup() : candidates_(std::make_unique<Candidates>()) {
  // The portable archive brings its own fonts.
  std::error_code error;
  const auto own = std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / "../share/isosweep/fonts";
  if (!error && std::filesystem::is_directory(own, error)) {
    FcConfigAppFontAddDir(candidates_->config.get(), reinterpret_cast<const FcChar8*>(own.c_str()));
  }
}

FontLookup::~FontLookup() = default;

std::optional<FontFile> FontLookup::find(char32_t character, int weight) {
  auto& sets = candidates_->by_weight;
  if (!sets.contains(weight)) sets.emplace(weight, fonts_by_preference(candidates_->config.get(), weight));
  const FcFontSet* fonts = sets.at(weight).get();
  for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
    const FcPattern* font = fonts->fonts[i];
    FcChar8* file = nullptr;
    if (!can_draw(font, character) || FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) continue;
    FontFile found{reinterpret_cast<const char*>(file)};
    FcPatternGetInteger(font, FC_INDEX, 0, &found.index);
    return found;
  }
  return std::nullopt;
}

}  // namespace isosweep::desktop

#include "client/desktop/fonts/faces.hpp"

#include <hb-ft.h>

#include <stdexcept>

namespace isosweep::desktop {
namespace {

FT_Library start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("FreeType failed to start");
  return library;
}

}  // namespace

Faces::Faces() : library_(start_freetype(), FT_Done_FreeType) {}

const Face* Faces::find(char32_t code_point, int weight) {
  const auto [place, added] = by_character_.try_emplace({code_point, weight}, nullptr);
  if (added) place->second = open(lookup_.find(code_point, weight));
  return place->second != nullptr || code_point == 'a' ? place->second : find('a', weight);
}

const Face* Faces::open(const std::optional<FontFile>& file) {
  if (!file) return nullptr;
  const auto [place, added] = by_file_.try_emplace({file->path.string(), file->index}, nullptr);
  FT_Face outlines = nullptr;
  if (added && FT_New_Face(library_.get(), place->first.first.c_str(), file->index, &outlines) == 0 &&
      FT_IS_SCALABLE(outlines) && FT_IS_SFNT(outlines)) {
    hb_face_t* const tables = hb_ft_face_create_referenced(outlines);
    open_.push_back({static_cast<std::uint32_t>(open_.size()), outlines, {hb_font_create(tables), hb_font_destroy}});
    hb_face_destroy(tables);
    place->second = &open_.back();
  }
  return place->second;
}

}  // namespace isosweep::desktop

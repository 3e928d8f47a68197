#include "client/desktop/fonts/shaping.hpp"

#include <fribidi.h>

#include <algorithm>
#include <new>
#include <span>

#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {
namespace {

// What all the characters of a run share.
struct RunStyle {
  FriBidiLevel level = 0;  // odd from right to left
  hb_script_t script = HB_SCRIPT_COMMON;
  const Face* face = nullptr;

  friend bool operator==(const RunStyle&, const RunStyle&) = default;
};

// Characters, by their places in the text's order.
struct Run {
  RunStyle style;
  std::size_t first = 0;
  std::size_t count = 0;
  FriBidiStrIndex position = 0;  // of its first code point, from the left
};

struct Order {
  std::vector<FriBidiLevel> levels;
  std::vector<FriBidiStrIndex> positions;
};

// For each code point.
Order order_of(const std::u32string& points) {
  const std::vector<FriBidiChar> logical(points.begin(), points.end());
  Order order{std::vector<FriBidiLevel>(points.size()), std::vector<FriBidiStrIndex>(points.size())};
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_log2vis(logical.data(), static_cast<FriBidiStrIndex>(logical.size()), &direction, nullptr,
                      order.positions.data(), nullptr, order.levels.data()) == 0)
    throw std::bad_alloc();
  return order;
}

// That of its letter, unless only that of a mark has the whole character.
const Face* face_for(Faces& faces, std::u32string_view character, int weight) {
  for (const char32_t point : character) {
    const Face* face = faces.find(point, weight);
    const auto drawn = [face](char32_t each) { return face->has(each) || ui::is_invisible(each); };
    if (face != nullptr && std::all_of(character.begin(), character.end(), drawn)) return face;
  }
  return faces.find(character.front(), weight);
}

// From left to right.
std::vector<Run> runs_of(Faces& faces, std::string_view text, std::span<const std::size_t> boundaries, int weight) {
  const Order order = order_of(ui::code_points(text));
  std::vector<Run> runs;
  std::size_t point = 0;
  for (std::size_t i = 0; i + 1 < boundaries.size(); ++i) {
    const std::u32string character = ui::code_points(text.substr(boundaries[i], boundaries[i + 1] - boundaries[i]));
    RunStyle style{order.levels[point], hb_unicode_script(hb_unicode_funcs_get_default(), character.front()),
                   face_for(faces, character, weight)};
    if (!runs.empty()) {
      RunStyle& before = runs.back().style;
      if (style.script == HB_SCRIPT_COMMON || style.script == HB_SCRIPT_INHERITED) style.script = before.script;
      if (before.script == HB_SCRIPT_COMMON) before.script = style.script;
    }
    if (runs.empty() || runs.back().style != style) runs.push_back({style, i, 0, order.positions[point]});
    ++runs.back().count;
    point += character.size();
  }
  std::sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) { return a.position < b.position; });
  return runs;
}

// The characters that became one cluster of glyphs share its width.
void place_characters(std::span<ui::CharacterPlace> characters, const std::map<std::size_t, float>& cluster_widths,
                      float x, float sign) {
  auto cluster = cluster_widths.begin();
  while (!characters.empty()) {
    float width = 0;
    for (; cluster != cluster_widths.end() && (characters.size() == 1 || cluster->first < characters[1].offset);
         ++cluster)
      width += cluster->second;
    std::size_t count = 1;
    while (count < characters.size() && (cluster == cluster_widths.end() || characters[count].offset < cluster->first))
      ++count;
    for (ui::CharacterPlace& place : characters.first(count)) {
      place.start = x;
      place.end = x += sign * width / static_cast<float>(count);
    }
    characters = characters.subspan(count);
  }
}

void append_run(SetLine& set, std::string_view text, std::span<const std::size_t> boundaries, const Run& run,
                float size) {
  const Face& face = *run.style.face;
  const bool backwards = run.style.level % 2 == 1;
  const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()),
                     static_cast<unsigned>(boundaries[run.first]),
                     static_cast<int>(boundaries[run.first + run.count] - boundaries[run.first]));
  hb_buffer_set_direction(buffer.get(), backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(), run.style.script);
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_shape(face.shaper.get(), buffer.get(), nullptr, 0);

  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  const auto pixels = [&](hb_position_t units) {
    return static_cast<float>(units) * size / static_cast<float>(face.outlines->units_per_EM);
  };
  const float left = set.line.width;
  std::map<std::size_t, float> cluster_widths;
  for (unsigned i = 0; i < count; ++i) {
    set.line.glyphs.push_back({(std::uint64_t{face.number} << 32) | glyphs[i].codepoint,
                               {set.line.width + pixels(positions[i].x_offset), -pixels(positions[i].y_offset)}});
    set.line.width += pixels(positions[i].x_advance);
    cluster_widths[glyphs[i].cluster] += pixels(positions[i].x_advance);
  }
  place_characters(std::span(set.places).subspan(run.first, run.count), cluster_widths,
                   backwards ? set.line.width : left, backwards ? -1 : 1);
}

}  // namespace

SetLine set_line(Faces& faces, std::string_view text, ui::Font font) {
  SetLine set;
  if (text.empty()) return set;
  const std::vector<std::size_t> boundaries = ui::character_boundaries(text);
  for (std::size_t i = 0; i + 1 < boundaries.size(); ++i) set.places.push_back({boundaries[i]});
  for (const Run& run : runs_of(faces, text, boundaries, font.weight)) {
    if (run.style.face != nullptr) append_run(set, text, boundaries, run, font.size);
  }
  return set;
}

}  // namespace isosweep::desktop

#include "client/ui/paint/painter.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "client/ui/paint/glyph_atlas.hpp"
#include "client/ui/paint/mesh.hpp"

namespace isosweep::ui {

// Gathers triangles, and draws all boxes and then all sprites, until a box has to cover a sprite or the clip changes.
// Boxes go without a texture: sampling one would double their cost in a software renderer.
class Painter::Batch {
 public:
  Batch(gfx::Surface& surface, const Fonts& fonts) : fonts_(fonts), atlas_(surface) {}

  void draw(gfx::Surface& surface, const DrawList& list) {
    gfx::Surface* const outer_surface = std::exchange(surface_, &surface);
    const Rect outer_clip = clip_;
    const Rect outer_bounds = std::exchange(bounds_, surface.clip());
    add(DrawClip{});
    for (const DrawCommand& command : list) {
      if (!clip_.empty() || std::holds_alternative<DrawClip>(command)) {
        std::visit([this](const auto& each) { this->add(each); }, command);
      }
    }
    flush();
    surface_ = outer_surface;
    surface.set_clip(bounds_);
    clip_ = outer_clip;
    bounds_ = outer_bounds;
  }

 private:
  struct Sprite {
    gfx::PixelRect source;
    gfx::Pixel offset;
  };

  // Glyphs are drawn at this many positions within a pixel, which keeps the spacing of small text even.
  static constexpr int pen_phases = 3;
  static constexpr float capital_height = 0.72F;

  void add(const DrawClip& clip) {
    flush();
    clip_ = intersection(bounds_, clip.rect.value_or(bounds_));
    apply_clip();
  }

  void add(const DrawBox& box) { add_mesh(mesh_of(box), box.rect.grown(box.blur + 1)); }
  void add(const DrawPolygon& polygon) { add_mesh(mesh_of(polygon), clip_); }

  void add_mesh(const std::vector<gfx::Vertex>& mesh, Rect bounds) {
    const auto lies_under = [&](Rect sprite) { return !intersection(sprite, bounds).empty(); };
    if (std::any_of(sprite_areas_.begin(), sprite_areas_.end(), lies_under)) flush();
    boxes_.insert(boxes_.end(), mesh.begin(), mesh.end());
  }

  // Nothing is drawn outside the line's own band, however many marks are piled on a letter.
  void add(const DrawText& text) {
    const float em = text.font.size;
    const float baseline = std::round(text.origin.y + em * capital_height / 2);
    const ShapedLine& line = fonts_.shaped(text.text, text.font);
    const Rect band = intersection(clip_, {std::floor(text.origin.x - em / 4), baseline - std::ceil(em * 1.1F),
                                           std::ceil(line.width + em / 2) + 1, std::ceil(em * 1.6F)});
    if (band.empty()) return;
    const gfx::Color ink = line.has_colors ? gfx::Color{text.color.red, text.color.green, text.color.blue} : gfx::white;
    const gfx::Color tint = line.has_colors ? gfx::Color{255, 255, 255, text.color.alpha} : text.color;
    for (const Glyph& each : line.glyphs) {
      const float pen = text.origin.x + each.pen.x;
      if (pen > band.right() + em) continue;
      const float left = std::floor(pen);
      const float shift = std::floor((pen - left) * pen_phases) / pen_phases;
      const Sprite sprite = glyph({text.text, each.id, text.font, shift, ink});
      add_sprite(sprite, {left, baseline + std::round(each.pen.y)}, tint, band);
    }
  }

  void add(const DrawShape& shape) {
    const float side = std::round(std::min(shape.rect.width, shape.rect.height));
    const int pixels = static_cast<int>(side);
    std::pair key(shape.shape->source, pixels);
    auto found = shapes_.find(key);
    if (found == shapes_.end()) {
      const Sprite sprite{store({0, 0, pixels, pixels, rasterise(*shape.shape, pixels)}), {}};
      found = shapes_.emplace(std::move(key), sprite).first;
    }
    const Point centre = shape.rect.centre();
    add_sprite(found->second, {std::round(centre.x - side / 2), std::round(centre.y - side / 2)}, shape.color, clip_);
  }

  void add(const DrawCustom& custom) {
    flush();
    custom.paint(*surface_, custom.rect);
    apply_clip();
  }

  Sprite glyph(const GlyphRequest& wanted) {
    const int ink = (wanted.color.red << 16) | (wanted.color.green << 8) | wanted.color.blue;
    const std::tuple key(wanted.id, std::lround(wanted.font.size * 2), wanted.shift, ink);
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
    const GlyphImage image = fonts_.render(wanted);
    const Sprite sprite{store(image), {image.left, -image.top}};
    glyphs_.emplace(key, sprite);
    return sprite;
  }

  // A full atlas starts again, once the triangles that refer to it are drawn.
  gfx::PixelRect store(const GlyphImage& image) {
    if (const auto place = atlas_.add(image)) return *place;
    flush();
    atlas_.clear();
    glyphs_.clear();
    shapes_.clear();
    return atlas_.add(image).value_or(gfx::PixelRect{});
  }

  void add_sprite(Sprite sprite, Point at, gfx::Color color, Rect within) {
    const Point shift = gfx::point_at(sprite.offset.x, sprite.offset.y);
    const Point size = gfx::point_at(sprite.source.width, sprite.source.height);
    const Rect whole{at.x + shift.x, at.y + shift.y, size.x, size.y};
    const Rect shown = intersection(whole, within);
    if (shown.empty()) return;
    sprite_areas_.push_back(shown);
    const Point source = gfx::point_at(sprite.source.x, sprite.source.y);
    const auto corner = [&](float x, float y) {
      return gfx::Vertex{{x, y}, color, {source.x + x - whole.x, source.y + y - whole.y}};
    };
    const auto corners = gfx::quad(corner(shown.x, shown.y), corner(shown.right(), shown.y),
                                   corner(shown.right(), shown.bottom()), corner(shown.x, shown.bottom()));
    sprites_.insert(sprites_.end(), corners.begin(), corners.end());
  }

  void apply_clip() {
    if (!clip_.empty()) surface_->set_clip(clip_);
  }

  void flush() {
    if (!boxes_.empty()) surface_->draw(boxes_, {});
    if (!sprites_.empty()) surface_->draw(sprites_, {&atlas_.texture()});
    boxes_.clear();
    sprites_.clear();
    sprite_areas_.clear();
  }

  const Fonts& fonts_;
  GlyphAtlas atlas_;
  std::map<std::tuple<std::uint64_t, long, float, int>, Sprite> glyphs_;
  std::map<std::pair<std::string, int>, Sprite> shapes_;
  std::vector<gfx::Vertex> boxes_;
  std::vector<gfx::Vertex> sprites_;
  std::vector<Rect> sprite_areas_;
  gfx::Surface* surface_ = nullptr;
  Rect bounds_;
  Rect clip_;
};

Painter::Painter(const Fonts& fonts) : fonts_(fonts), batch_(std::make_unique<gfx::Resident<Batch>>()) {}

Painter::~Painter() = default;

void Painter::draw(gfx::Surface& surface, const DrawList& list) {
  batch_->on(surface, surface, fonts_).draw(surface, list);
}

}  // namespace isosweep::ui

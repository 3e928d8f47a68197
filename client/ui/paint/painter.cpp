#include "client/ui/paint/painter.hpp"

#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "client/ui/paint/glyph_atlas.hpp"
#include "client/ui/paint/mesh.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {

// Gathers triangles, and draws them when the texture or the clip changes.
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

  void add(const DrawBox& box) { add_mesh(mesh_of(box)); }
  void add(const DrawPolygon& polygon) { add_mesh(mesh_of(polygon)); }

  void add_mesh(const std::vector<gfx::Vertex>& mesh) {
    use_texture(false);
    vertices_.insert(vertices_.end(), mesh.begin(), mesh.end());
  }

  void add(const DrawText& text) {
    const float baseline = std::round(text.origin.y + text.font.size * capital_height / 2);
    float pen = text.origin.x;
    for (const char32_t character : code_points(text.text)) {
      if (pen > clip_.right() + text.font.size) break;
      const float left = std::floor(pen);
      const int phase = static_cast<int>((pen - left) * pen_phases);
      add_sprite(glyph(character, text.font, phase), {left, baseline}, text.color);
      pen += fonts_.advance(character, text.font);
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
    add_sprite(found->second, {std::round(centre.x - side / 2), std::round(centre.y - side / 2)}, shape.color);
  }

  void add(const DrawCustom& custom) {
    flush();
    custom.paint(*surface_, custom.rect);
    apply_clip();
  }

  Sprite glyph(char32_t character, Font font, int phase) {
    const std::tuple key(character, std::lround(font.size * 2), font.weight, phase);
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
    const GlyphImage image = fonts_.render(character, font, static_cast<float>(phase) / pen_phases);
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

  void add_sprite(Sprite sprite, Point at, gfx::Color color) {
    if (sprite.source.width == 0) return;
    use_texture(true);
    const auto corner = [&](int x, int y) {
      const Point step = gfx::point_at(sprite.offset.x + x, sprite.offset.y + y);
      return gfx::Vertex{
          {at.x + step.x, at.y + step.y}, color, gfx::point_at(sprite.source.x + x, sprite.source.y + y)};
    };
    const int width = sprite.source.width;
    const int height = sprite.source.height;
    const auto corners = gfx::quad(corner(0, 0), corner(width, 0), corner(width, height), corner(0, height));
    vertices_.insert(vertices_.end(), corners.begin(), corners.end());
  }

  // Boxes go without a texture: sampling one would double their cost in a software renderer.
  void use_texture(bool textured) {
    if (textured != textured_) flush();
    textured_ = textured;
  }

  void apply_clip() {
    if (!clip_.empty()) surface_->set_clip(clip_);
  }

  void flush() {
    if (vertices_.empty()) return;
    surface_->draw(vertices_, {textured_ ? &atlas_.texture() : nullptr});
    vertices_.clear();
  }

  const Fonts& fonts_;
  GlyphAtlas atlas_;
  std::map<std::tuple<char32_t, long, int, int>, Sprite> glyphs_;
  std::map<std::pair<std::string, int>, Sprite> shapes_;
  std::vector<gfx::Vertex> vertices_;
  gfx::Surface* surface_ = nullptr;
  Rect bounds_;
  Rect clip_;
  bool textured_ = false;
};

Painter::Painter(const Fonts& fonts) : fonts_(fonts), batch_(std::make_unique<gfx::Resident<Batch>>()) {}

Painter::~Painter() = default;

void Painter::draw(gfx::Surface& surface, const DrawList& list) {
  batch_->on(surface, surface, fonts_).draw(surface, list);
}

}  // namespace isosweep::ui

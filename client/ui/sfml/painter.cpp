#include "client/ui/sfml/painter.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "client/ui/mesh.hpp"
#include "client/ui/sfml/atlas.hpp"
#include "client/ui/unicode.hpp"

namespace isosweep::ui {

// Gathers triangles, and draws them when the texture or the clip changes.
class Painter::Batch {
 public:
  explicit Batch(const Fonts& fonts) : fonts_(fonts) {}

  void draw(sf::RenderTarget& target, const DrawList& list, Rect bounds) {
    const sf::View original = target.getView();
    sf::RenderTarget* const outer_target = std::exchange(target_, &target);
    const Rect outer_clip = clip_;
    const Rect outer_bounds = std::exchange(bounds_, bounds);
    add(DrawClip{});
    for (const DrawCommand& command : list) {
      if (!clip_.empty() || std::holds_alternative<DrawClip>(command)) {
        std::visit([this](const auto& each) { this->add(each); }, command);
      }
    }
    flush();
    target_ = outer_target;
    clip_ = outer_clip;
    bounds_ = outer_bounds;
    target.setView(original);
  }

  // A custom-drawn element may paint a list of its own, which stays within the clip in force.
  [[nodiscard]] Rect bounds_for(const sf::RenderTarget& target) const {
    if (&target == target_) return clip_;
    return {0, 0, static_cast<float>(target.getSize().x), static_cast<float>(target.getSize().y)};
  }

 private:
  struct Sprite {
    sf::IntRect source;
    sf::Vector2i offset;
  };

  // Glyphs are drawn at this many positions within a pixel, which keeps the spacing of small text even.
  static constexpr int pen_phases = 3;
  static constexpr float capital_height = 0.72F;

  static sf::Color to_sfml(Color color) { return {color.red, color.green, color.blue, color.alpha}; }

  void add(const DrawClip& clip) {
    flush();
    clip_ = intersection(bounds_, clip.rect.value_or(bounds_));
    apply_clip();
  }

  void add(const DrawBox& box) { add_mesh(mesh_of(box)); }
  void add(const DrawPolygon& polygon) { add_mesh(mesh_of(polygon)); }

  void add_mesh(const std::vector<MeshVertex>& mesh) {
    use_texture(false);
    for (const MeshVertex& vertex : mesh) {
      vertices_.emplace_back(sf::Vector2f(vertex.position.x, vertex.position.y), to_sfml(vertex.color));
    }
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
      const Sprite sprite{store(pixels, pixels, rasterise(*shape.shape, pixels)), {}};
      found = shapes_.emplace(std::move(key), sprite).first;
    }
    const Point centre = shape.rect.centre();
    add_sprite(found->second, {std::round(centre.x - side / 2), std::round(centre.y - side / 2)}, shape.color);
  }

  void add(const DrawCustom& custom) {
    flush();
    custom.paint(*target_, custom.rect);
    apply_clip();
  }

  Sprite glyph(char32_t character, Font font, int phase) {
    const std::tuple key(character, std::lround(font.size * 2), font.weight, phase);
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
    const GlyphImage image = fonts_.render(character, font, static_cast<float>(phase) / pen_phases);
    const Sprite sprite{store(image.width, image.height, image.coverage), {image.left, -image.top}};
    glyphs_.emplace(key, sprite);
    return sprite;
  }

  // A full atlas starts again, once the triangles that refer to it are drawn.
  sf::IntRect store(int width, int height, const std::vector<std::uint8_t>& coverage) {
    if (const auto place = atlas_.add(width, height, coverage)) return *place;
    flush();
    atlas_.clear();
    glyphs_.clear();
    shapes_.clear();
    return atlas_.add(width, height, coverage).value_or(sf::IntRect());
  }

  void add_sprite(Sprite sprite, Point at, Color color) {
    if (sprite.source.width == 0) return;
    use_texture(true);
    const sf::FloatRect source(sprite.source);
    const sf::Vector2f corner = sf::Vector2f(at.x, at.y) + sf::Vector2f(sprite.offset);
    const sf::Vector2f right(source.width, 0);
    const sf::Vector2f down(0, source.height);
    for (const sf::Vector2f step : {sf::Vector2f(), right, right + down, sf::Vector2f(), right + down, down}) {
      vertices_.emplace_back(corner + step, to_sfml(color), sf::Vector2f(source.left, source.top) + step);
    }
  }

  // Boxes go without a texture: sampling one would double their cost in a software renderer.
  void use_texture(bool textured) {
    if (textured != textured_) flush();
    textured_ = textured;
  }

  void apply_clip() {
    if (clip_.empty()) return;
    const sf::Vector2f size(target_->getSize());
    sf::View view(sf::FloatRect(clip_.x, clip_.y, clip_.width, clip_.height));
    view.setViewport({clip_.x / size.x, clip_.y / size.y, clip_.width / size.x, clip_.height / size.y});
    target_->setView(view);
  }

  void flush() {
    if (vertices_.empty()) return;
    target_->draw(vertices_.data(), vertices_.size(), sf::Triangles,
                  sf::RenderStates(textured_ ? &atlas_.texture() : nullptr));
    vertices_.clear();
  }

  const Fonts& fonts_;
  Atlas atlas_;
  std::map<std::tuple<char32_t, long, int, int>, Sprite> glyphs_;
  std::map<std::pair<std::string, int>, Sprite> shapes_;
  std::vector<sf::Vertex> vertices_;
  sf::RenderTarget* target_ = nullptr;
  Rect bounds_;
  Rect clip_;
  bool textured_ = false;
};

Painter::Painter(const Fonts& fonts) : batch_(std::make_unique<Batch>(fonts)) {}

Painter::~Painter() = default;

void Painter::draw(sf::RenderTarget& target, const DrawList& list) {
  batch_->draw(target, list, batch_->bounds_for(target));
}

}  // namespace isosweep::ui

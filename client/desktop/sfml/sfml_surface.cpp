#include "client/desktop/sfml/sfml_surface.hpp"

#include <cstddef>
#include <cstring>
#include <stdexcept>

#include "client/desktop/sfml/versions.hpp"

namespace isosweep::desktop {
namespace {

static_assert(sizeof(gfx::Vertex) == sizeof(sf::Vertex) &&
              offsetof(gfx::Vertex, color) == offsetof(sf::Vertex, color) &&
              offsetof(gfx::Vertex, texel) == offsetof(sf::Vertex, texCoords));

sf::Vector2u whole_vector(int x, int y) { return sf::Vector2u(sf::Vector2i(x, y)); }
gfx::PixelSize pixel_size(sf::Vector2u size) { return {static_cast<int>(size.x), static_cast<int>(size.y)}; }

// Its own, or a render texture's.
class SfmlTexture final : public gfx::Texture {
 public:
  explicit SfmlTexture(const sf::Texture& shown) : shown_(shown) {}
  explicit SfmlTexture(gfx::PixelSize size) : shown_(own_) {
    if (!sfml::allocate(own_, whole_vector(size.width, size.height))) {
      throw std::runtime_error("the graphics driver cannot make a texture");
    }
  }

  [[nodiscard]] gfx::PixelSize size() const override { return pixel_size(shown_.getSize()); }
  void write(gfx::PixelRect area, std::span<const gfx::Color> pixels) override {
    sfml::write(own_, reinterpret_cast<const std::uint8_t*>(pixels.data()), whole_vector(area.width, area.height),
                whole_vector(area.x, area.y));
  }
  void set_smooth(bool smooth) override { own_.setSmooth(smooth); }
  [[nodiscard]] const sf::Texture& shown() const { return shown_; }

 private:
  sf::Texture own_;
  const sf::Texture& shown_;
};

class SfmlOffscreen final : public gfx::Offscreen {
 public:
  bool allocate(gfx::PixelSize size) { return sfml::allocate(target_, whole_vector(size.width, size.height)); }

  [[nodiscard]] gfx::Surface& surface() override { return surface_; }
  void finish() override { target_.display(); }
  [[nodiscard]] const gfx::Texture& picture() const override { return picture_; }
  [[nodiscard]] std::vector<gfx::Color> pixels() override {
    const sf::Image image = target_.getTexture().copyToImage();
    std::vector<gfx::Color> read(std::size_t{image.getSize().x} * image.getSize().y);
    std::memcpy(static_cast<void*>(read.data()), image.getPixelsPtr(), read.size() * sizeof(gfx::Color));
    return read;
  }

 private:
  sf::RenderTexture target_;
  SfmlSurface surface_{target_};
  SfmlTexture picture_{target_.getTexture()};
};

}  // namespace

gfx::PixelSize SfmlSurface::size() const { return pixel_size(target_.getSize()); }

void SfmlSurface::clear(gfx::Color color) {
  set_clip(size().rect());
  target_.clear({color.red, color.green, color.blue, color.alpha});
}

void SfmlSurface::draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state) {
  if (vertices.empty()) return;
  if (vertices_.size() < vertices.size()) vertices_.resize(vertices.size());
  std::memcpy(static_cast<void*>(vertices_.data()), vertices.data(), vertices.size_bytes());
  sf::RenderStates states(state.blend == gfx::Blend::alpha ? sf::BlendAlpha : sf::BlendNone);
  if (state.texture != nullptr) states.texture = &static_cast<const SfmlTexture*>(state.texture)->shown();
  states.transform.translate({state.offset.x, state.offset.y});
  target_.draw(vertices_.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
}

// By the viewport, because SFML 2 has no scissor.
void SfmlSurface::set_clip(gfx::Rect area) {
  clip_ = area;
  const gfx::Rect whole = size().rect();
  sf::View view(sf::FloatRect({area.x, area.y}, {area.width, area.height}));
  view.setViewport(sf::FloatRect({area.x / whole.width, area.y / whole.height},
                                 {area.width / whole.width, area.height / whole.height}));
  target_.setView(view);
}

std::unique_ptr<gfx::Texture> SfmlSurface::make_texture(gfx::PixelSize size) {
  return std::make_unique<SfmlTexture>(size);
}

std::unique_ptr<gfx::Offscreen> SfmlSurface::make_offscreen(gfx::PixelSize size) {
  auto offscreen = std::make_unique<SfmlOffscreen>();
  if (!offscreen->allocate(size)) return nullptr;
  return offscreen;
}

}  // namespace isosweep::desktop

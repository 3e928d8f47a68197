#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "client/gfx/color.hpp"
#include "client/gfx/rect.hpp"

// All that the client asks of a graphics library. It stays within what WebGL 1 offers.
namespace isosweep::gfx {

struct Vertex {
  Point position{};
  Color color = white;  // multiplies the texture's
  Point texel{};        // in pixels, from the texture's top left corner
};

// Two triangles, from corners that run round the edge.
constexpr std::array<Vertex, 6> quad(Vertex a, Vertex b, Vertex c, Vertex d) { return {a, b, c, a, c, d}; }

// Of any size, without mipmaps, and clamped at its edges.
class Texture {
 public:
  virtual ~Texture() = default;
  [[nodiscard]] virtual PixelSize size() const = 0;
  // Row by row from the top.
  virtual void write(PixelRect area, std::span<const Color> pixels) = 0;
  // Whether it is sampled between texels. At first it is not.
  virtual void set_smooth(bool smooth) = 0;
};

enum class Blend : std::uint8_t { alpha, replace };

struct DrawState {
  const Texture* texture = nullptr;
  Blend blend = Blend::alpha;
  Point offset{};  // added to every position
};

class Offscreen;

// Something to draw on, one unit to the pixel. Surfaces of one window share their textures.
class Surface {
 public:
  virtual ~Surface() = default;

  [[nodiscard]] virtual PixelSize size() const = 0;
  // Fills all of it, and lifts the clip.
  virtual void clear(Color color) = 0;
  // Three vertices to a triangle.
  virtual void draw(std::span<const Vertex> vertices, const DrawState& state) = 0;
  [[nodiscard]] virtual Rect clip() const = 0;
  // The rectangle is not empty, and lies on the surface.
  virtual void set_clip(Rect area) = 0;

  // What it holds is undefined until written. Throws std::runtime_error if the driver refuses.
  [[nodiscard]] virtual std::unique_ptr<Texture> make_texture(PixelSize size) = 0;
  // Null where the driver cannot draw off screen.
  [[nodiscard]] virtual std::unique_ptr<Offscreen> make_offscreen(PixelSize size) = 0;
  // Changes when the graphics context was lost, and every texture and off-screen surface with it. They can then only
  // be destroyed; see Resident.
  [[nodiscard]] virtual std::uint64_t generation() const = 0;
};

class Offscreen {
 public:
  virtual ~Offscreen() = default;
  [[nodiscard]] virtual Surface& surface() = 0;
  // Call it after drawing and before `picture`.
  virtual void finish() = 0;
  [[nodiscard]] virtual const Texture& picture() const = 0;
  // Row by row from the top.
  [[nodiscard]] virtual std::vector<Color> pixels() = 0;
};

}  // namespace isosweep::gfx

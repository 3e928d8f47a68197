#include "client/web/webgl_surface.hpp"

#include <cmath>
#include <cstddef>
#include <stdexcept>

namespace isosweep::web {
namespace {

constexpr const char* vertex_shader = R"(
attribute vec2 position;
attribute vec4 color;
attribute vec2 texel;
uniform vec4 placement;
uniform vec2 texel_size;
varying vec4 tint;
varying vec2 place;
void main() {
  gl_Position = vec4(position * placement.xy + placement.zw, 0.0, 1.0);
  tint = color;
  place = texel * texel_size;
})";

constexpr const char* fragment_shader = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D picture;
varying vec4 tint;
varying vec2 place;
void main() { gl_FragColor = tint * texture2D(picture, place); })";

void attach_shader(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

void describe_attribute(GLuint program, GLuint index, const char* name, GLint count, GLenum type, std::size_t offset) {
  glBindAttribLocation(program, index, name);
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, count, type, type == GL_UNSIGNED_BYTE, sizeof(gfx::Vertex),
                        reinterpret_cast<const void*>(offset));
}

bool fits_in_texture(gfx::PixelSize size) {
  GLint longest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
  // It is 0 if the context was lost during this frame, which is then thrown away.
  return longest == 0 || (size.width <= longest && size.height <= longest);
}

class WebGlTexture final : public gfx::Texture {
 public:
  WebGlTexture(const WebGlDevice& device, gfx::PixelSize size)
      : device_(device), generation_(device.generation()), size_(size) {
    glGenTextures(1, &name_);
    set_smooth(false);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  }
  ~WebGlTexture() override {
    if (alive()) glDeleteTextures(1, &name_);
  }
  WebGlTexture(const WebGlTexture&) = delete;
  WebGlTexture& operator=(const WebGlTexture&) = delete;

  [[nodiscard]] gfx::PixelSize size() const override { return size_; }
  void write(gfx::PixelRect area, std::span<const gfx::Color> pixels) override {
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels.data());
  }
  void set_smooth(bool smooth) override {
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
  }
  [[nodiscard]] GLuint name() const { return name_; }
  [[nodiscard]] bool alive() const { return generation_ == device_.generation(); }

 private:
  const WebGlDevice& device_;
  std::uint64_t generation_;
  gfx::PixelSize size_;
  GLuint name_ = 0;
};

GLuint framebuffer_for(const WebGlTexture& texture) {
  GLuint framebuffer = 0;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
  return framebuffer;
}

class WebGlOffscreen final : public gfx::Offscreen {
 public:
  WebGlOffscreen(WebGlDevice& device, gfx::PixelSize size)
      : picture_(device, size), framebuffer_(framebuffer_for(picture_)), surface_(device, framebuffer_, size) {}
  ~WebGlOffscreen() override {
    if (picture_.alive()) glDeleteFramebuffers(1, &framebuffer_);
  }
  WebGlOffscreen(const WebGlOffscreen&) = delete;
  WebGlOffscreen& operator=(const WebGlOffscreen&) = delete;

  [[nodiscard]] gfx::Surface& surface() override { return surface_; }
  void finish() override {}
  [[nodiscard]] const gfx::Texture& picture() const override { return picture_; }
  [[nodiscard]] std::vector<gfx::Color> pixels() override {
    const gfx::PixelSize size = picture_.size();
    std::vector<gfx::Color> read(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, read.data());
    return read;
  }

 private:
  WebGlTexture picture_;
  GLuint framebuffer_;
  WebGlSurface surface_;
};

}  // namespace

void bind_texture(const gfx::Texture& texture) {
  glBindTexture(GL_TEXTURE_2D, static_cast<const WebGlTexture&>(texture).name());
}

void WebGlDevice::start() {
  ++generation_;
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  const GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, vertex_shader);
  attach_shader(program, GL_FRAGMENT_SHADER, fragment_shader);
  describe_attribute(program, 0, "position", 2, GL_FLOAT, offsetof(gfx::Vertex, position));
  describe_attribute(program, 1, "color", 4, GL_UNSIGNED_BYTE, offsetof(gfx::Vertex, color));
  describe_attribute(program, 2, "texel", 2, GL_FLOAT, offsetof(gfx::Vertex, texel));
  glLinkProgram(program);
  glUseProgram(program);
  placement_ = glGetUniformLocation(program, "placement");
  texel_size_ = glGetUniformLocation(program, "texel_size");
  glEnable(GL_SCISSOR_TEST);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  white_ = std::make_unique<WebGlTexture>(*this, gfx::PixelSize{1, 1});
  white_->write({0, 0, 1, 1}, {&gfx::white, 1});
}

void WebGlDevice::draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state, gfx::Point scale,
                       gfx::Point shift) {
  const auto& texture = static_cast<const WebGlTexture&>(state.texture != nullptr ? *state.texture : *white_);
  const gfx::Rect texels = texture.size().rect();
  bind_texture(texture);
  glUniform2f(texel_size_, 1 / texels.width, 1 / texels.height);
  glUniform4f(placement_, scale.x, scale.y, shift.x + state.offset.x * scale.x, shift.y + state.offset.y * scale.y);
  state.blend == gfx::Blend::alpha ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

// The canvas counts its rows from the bottom. A texture's first row is taken for its top.
void WebGlSurface::bind() const {
  const auto whole = [](float pixels) { return static_cast<GLint>(std::lround(pixels)); };
  const GLint left = whole(clip_.x);
  const GLint top = whole(clip_.y);
  const GLint bottom = whole(clip_.bottom());
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, size_.width, size_.height);
  glScissor(left, framebuffer_ == 0 ? size_.height - bottom : top, whole(clip_.x + clip_.width) - left, bottom - top);
}

void WebGlSurface::clear(gfx::Color color) {
  const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  clip_ = size_.rect();
  bind();
  glClearColor(share(color.red), share(color.green), share(color.blue), share(color.alpha));
  glClear(GL_COLOR_BUFFER_BIT);
}

void WebGlSurface::draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state) {
  if (vertices.empty()) return;
  bind();
  const gfx::Rect whole = size_.rect();
  const float down = framebuffer_ == 0 ? -1 : 1;
  device_.draw(vertices, state, {2 / whole.width, 2 * down / whole.height}, {-1, -down});
}

std::unique_ptr<gfx::Texture> WebGlSurface::make_texture(gfx::PixelSize size) {
  if (!fits_in_texture(size)) throw std::runtime_error("the graphics driver cannot make a texture that large");
  return std::make_unique<WebGlTexture>(device_, size);
}

std::unique_ptr<gfx::Offscreen> WebGlSurface::make_offscreen(gfx::PixelSize size) {
  return fits_in_texture(size) ? std::make_unique<WebGlOffscreen>(device_, size) : nullptr;
}

}  // namespace isosweep::web

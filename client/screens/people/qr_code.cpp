#include "client/screens/people/qr_code.hpp"

#include <qrcodegen/qrcodegen.h>

#include <cmath>

namespace isosweep::screens {
namespace {

using QrModules = std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX>;

constexpr int quiet_modules = 4;

// Each module is whole pixels, so that no edge is blurred.
ui::DrawList qr_picture(const QrModules& code, ui::Rect area) {
  const int size = qrcodegen_getSize(code.data());
  const float unit =
      std::max(1.0F, std::floor(std::min(area.width, area.height) / static_cast<float>(size + 2 * quiet_modules)));
  const float left = std::round(area.x + (area.width - unit * static_cast<float>(size)) / 2);
  const float top = std::round(area.y + (area.height - unit * static_cast<float>(size)) / 2);
  ui::DrawList picture{ui::DrawBox{.rect = area, .fill = gfx::white}};
  for_each_tile(TileRect{0, 0, size, size}, [&](TilePos at) {
    if (!qrcodegen_getModule(code.data(), at.x, at.y)) return;
    picture.emplace_back(
        ui::DrawBox{.rect = {left + unit * static_cast<float>(at.x), top + unit * static_cast<float>(at.y), unit, unit},
                    .fill = gfx::rgb(0x000000)});
  });
  return picture;
}

}  // namespace

void append_qr_code(Context& context, ui::Element& parent, const std::string& text) {
  QrModules code{};
  QrModules scratch{};
  if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_MEDIUM, qrcodegen_VERSION_MIN,
                            qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    return;
  parent.append("div", {.classes = {"qr-code"}}).set_paint([&context, code](gfx::Surface& surface, ui::Rect area) {
    context.window.paint(surface, qr_picture(code, area));
  });
}

}  // namespace isosweep::screens

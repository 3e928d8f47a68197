#include "client/ui/paint/paint.hpp"

#include <cmath>

#include "client/ui/control.hpp"
#include "client/ui/document.hpp"
#include "client/ui/text/text_layout.hpp"

namespace isosweep::ui {
namespace {

float corner_radius(const Element& element) {
  return element.style().pixels(element.style().radius, std::min(element.box().width, element.box().height));
}

// A line that is asked for stays visible at any font size.
float line_width(const Style& style, Length width) { return width.value > 0 ? std::max(1.F, style.pixels(width)) : 0; }

void paint_box(DrawList& list, const Element& element, float opacity) {
  const Style& style = element.style();
  if (const gfx::Color shadow = style.resolve(style.shadow_color); shadow.alpha > 0) {
    const Rect rect = element.box().moved(style.pixels(style.shadow_x), style.pixels(style.shadow_y));
    list.emplace_back(
        DrawBox{rect, corner_radius(element), shadow.faded(opacity), 0, {}, style.pixels(style.shadow_blur) / 2});
  }
  const gfx::Color fill = style.resolve(style.background).faded(opacity);
  const gfx::Color border = style.resolve(style.border_color).faded(opacity);
  const float border_width = border.alpha > 0 ? line_width(style, style.border_width) : 0;
  if (fill.alpha > 0 || border_width > 0) {
    list.emplace_back(DrawBox{element.box(), corner_radius(element), fill, border_width, border});
  }
}

void paint_outline(DrawList& list, const Element& element) {
  const Style& style = element.style();
  const float width = line_width(style, style.outline_width);
  if (width == 0) return;
  const float reach = style.pixels(style.outline_offset) + width;
  list.emplace_back(DrawBox{
      element.box().grown(reach), corner_radius(element) + reach, {}, width, style.resolve(style.outline_color)});
}

void paint_text(DrawList& list, const Element& element, float opacity) {
  const Style& style = element.style();
  const TextMeasurer& measurer = element.document().measurer();
  const Rect rect = element.placement().text;
  const std::string short_text = style.wrap_text ? "" : ellipsised(element.text(), rect.width, style.font, measurer);
  const auto lines =
      style.wrap_text ? wrap_lines(element.text(), rect.width, style.font, measurer) : std::vector{short_text};
  float y = rect.centre().y - style.line_pixels() * static_cast<float>(lines.size() - 1) / 2;
  for (const std::string& line : lines) {
    float x = rect.x;
    if (style.text_align == Align::center || style.text_align == Align::end) {
      x += (rect.width - measurer.width(line, style.font)) / (style.text_align == Align::center ? 2.F : 1.F);
    }
    list.emplace_back(DrawText{{std::round(x), y}, line, style.font, style.color.faded(opacity)});
    y += style.line_pixels();
  }
}

void paint_element(DrawList& list, const Element& element, Rect clip, float opacity) {
  const Style& style = element.style();
  opacity *= style.opacity;
  if (!element.displayed() || opacity == 0) return;
  const bool clips = style.overflow != Overflow::visible;
  const bool in_sight = !intersection(element.box().grown(style.font.size), clip).empty();
  if (clips && !in_sight) return;

  const Rect inner_clip = clips ? intersection(clip, element.box()) : clip;
  const Rect content = element.placement().content;
  if (in_sight) paint_box(list, element, opacity);
  if (clips) list.emplace_back(DrawClip{inner_clip});
  if (in_sight) {
    if (style.shape) list.emplace_back(DrawShape{content, style.shape, style.color.faded(opacity)});
    if (element.custom_paint()) list.emplace_back(DrawCustom{content, element.custom_paint()});
    if (element.control() != nullptr) element.control()->paint(list, inner_clip, opacity);
    if (!element.text().empty()) paint_text(list, element, opacity);
  }
  for (const auto& child : element.children()) paint_element(list, *child, inner_clip, opacity);
  if (const Rect thumb = scroll_thumb(element); !thumb.empty()) {
    list.emplace_back(DrawBox{thumb, thumb.width / 2, style.color.faded(0.4F * opacity)});
  }
  if (clips) list.emplace_back(DrawClip{clip});
  if (in_sight) paint_outline(list, element);
}

}  // namespace

DrawList paint_tree(const Element& root) {
  DrawList list;
  paint_element(list, root, root.box(), 1);
  return list;
}

Rect scroll_thumb(const Element& element) {
  const Placement& placement = element.placement();
  if (placement.scroll_limit <= 0) return {};
  const float width = std::round(element.style().root_font_size / 4);
  const float track = placement.box.height - 2 * width;
  const float share = placement.box.height / (placement.box.height + placement.scroll_limit);
  const float length = std::min(track, std::max(6 * width, std::round(track * share)));
  const float travelled = std::round((track - length) * placement.scroll / placement.scroll_limit);
  return {placement.box.right() - width - 1, placement.box.y + width + travelled, width, length};
}

Rect visible_box(const Element& element) {
  Rect rect = element.box();
  for (const Element* ancestor = element.parent(); ancestor != nullptr; ancestor = ancestor->parent()) {
    if (ancestor->style().overflow != Overflow::visible || ancestor->parent() == nullptr) {
      rect = intersection(rect, ancestor->box());
    }
  }
  return rect;
}

}  // namespace isosweep::ui

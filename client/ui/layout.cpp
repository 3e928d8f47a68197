#include "client/ui/layout.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/control.hpp"
#include "client/ui/text/text_layout.hpp"

namespace isosweep::ui {
namespace {

constexpr float unlimited = 1e9F;

// A percentage of an unknown size counts as `auto`.
std::optional<float> definite(const Style& style, Length length, std::optional<float> whole) {
  if (length.is_auto() || (length.unit == Unit::percent && !whole)) return std::nullopt;
  return style.pixels(length, whole.value_or(0));
}

float limited(float size, const Style& style, Length least, Length most, std::optional<float> whole) {
  return std::max(definite(style, least, whole).value_or(0),
                  std::min(size, definite(style, most, whole).value_or(unlimited)));
}

Size sum_of(const Style& style, const Sides& sides) {
  return {style.pixels(sides.left) + style.pixels(sides.right), style.pixels(sides.top) + style.pixels(sides.bottom)};
}

Rect within(Rect rect, const Style& style, const Sides& sides) {
  const Size sum = sum_of(style, sides);
  return {rect.x + style.pixels(sides.left), rect.y + style.pixels(sides.top), std::max(0.F, rect.width - sum.width),
          std::max(0.F, rect.height - sum.height)};
}

Rect on_whole_pixels(Rect rect) {
  const float x = std::round(rect.x);
  const float y = std::round(rect.y);
  return {x, y, std::round(rect.right()) - x, std::round(rect.bottom()) - y};
}

bool in_flow(const Element& element) { return element.displayed() && !element.style().absolute; }

bool gives_way(const Element& element) {
  return element.style().overflow != Overflow::visible ||
         std::any_of(element.children().begin(), element.children().end(),
                     [](const auto& child) { return in_flow(*child) && gives_way(*child); });
}

float offset_for(Align align, float spare) {
  if (align == Align::center) return spare / 2;
  return align == Align::end ? spare : 0;
}

// Along one axis of the parent, for an element with these distances from its edges.
float absolute_start(std::optional<float> before, std::optional<float> after, float size, float room) {
  if (before && !after) return *before;
  if (after && !before) return room - *after - size;
  return (before.value_or(0) + room - after.value_or(0) - size) / 2;
}

}  // namespace

void Layout::place(Element& element, Rect box) {
  const Style& style = element.style();
  Placement& placement = element.placement_;
  placement.box = on_whole_pixels(box);
  placement.content = within(placement.box, style, style.padding);
  const Rect content = placement.content;

  Flow laid = flow(element, content.width, content.height);
  placement.scroll_limit =
      style.overflow == Overflow::scroll ? std::max(0.F, std::floor(laid.height - content.height)) : 0;
  const bool pinned = element.follows_end_ && element.at_end_;
  placement.scroll = pinned ? placement.scroll_limit : std::min(placement.scroll, placement.scroll_limit);

  for (const Item& item : laid.items) {
    const Rect rect = item.rect.moved(content.x, content.y - placement.scroll);
    if (item.element != nullptr) {
      place(*item.element, within(rect, item.element->style(), item.element->style().margin));
    } else {
      placement.text = rect;
    }
  }
  for (const auto& child : element.children()) {
    if (child->displayed() && child->style().absolute) place_absolute(*child, placement.box);
  }
}

void Layout::place_absolute(Element& element, Rect parent) {
  const Style& style = element.style();
  const Rect room = within(parent, style, style.margin);
  const auto left = definite(style, style.inset.left, parent.width);
  const auto right = definite(style, style.inset.right, parent.width);
  const auto top = definite(style, style.inset.top, parent.height);
  const auto bottom = definite(style, style.inset.bottom, parent.height);

  float width = preferred_width(element, parent.width);
  if (style.width.is_auto()) {
    const float between = room.width - left.value_or(0) - right.value_or(0);
    if (left && right) width = between;
    if (style.wrap_text) width = std::min(width, between);
    width = limited(width, style, style.min_width, style.max_width, parent.width);
  }
  float height = preferred_height(element, width, parent.height);
  if (style.height.is_auto()) {
    const float between = room.height - top.value_or(0) - bottom.value_or(0);
    if ((top && bottom) || (height > between && gives_way(element))) height = between;
    height = limited(height, style, style.min_height, style.max_height, parent.height);
  }
  place(element, {room.x + absolute_start(left, right, width, room.width),
                  room.y + absolute_start(top, bottom, height, room.height), width, height});
}

float Layout::content_width(Element& element) {
  if (const auto known = measured_[&element].content_width) return *known;
  const Style& style = element.style();
  const float gap = style.pixels(style.gap);
  float widest = 0;
  float total = -gap;
  const auto add = [&](float width) {
    widest = std::max(widest, width);
    total += gap + width;
  };
  for (const auto& child : element.children()) {
    if (in_flow(*child))
      add(preferred_width(*child, std::nullopt) + sum_of(child->style(), child->style().margin).width);
  }
  if (!element.text().empty()) add(std::ceil(unwrapped_width(element.text(), style.font, measurer_)));
  return *(measured_[&element].content_width = style.direction == Direction::row ? std::max(0.F, total) : widest);
}

float Layout::preferred_width(Element& element, std::optional<float> room) {
  const Style& style = element.style();
  const auto given = definite(style, style.width, room);
  const float width = given ? *given : content_width(element) + sum_of(style, style.padding).width;
  return limited(width, style, style.min_width, style.max_width, room);
}

float Layout::preferred_height(Element& element, float width, std::optional<float> room) {
  const Style& style = element.style();
  auto height = definite(style, style.height, room);
  if (!height) {
    const Size padding = sum_of(style, style.padding);
    Measured& measured = measured_[&element];
    if (measured.width != width) {
      const bool field = element.control() != nullptr && element.control()->takes_text();
      measured.width = width;
      // Its box will be rounded to whole pixels, and must not then need more lines.
      measured.height = field ? style.line_pixels()
                              : flow(element, std::max(0.F, std::floor(width) - padding.width), std::nullopt).height;
    }
    height = measured.height + padding.height;
  }
  return limited(*height, style, style.min_height, style.max_height, room);
}

std::vector<Layout::Item> Layout::items_of(Element& container, float width, std::optional<float> height) {
  const bool row = container.style().direction == Direction::row;
  std::vector<Item> items;
  for (const auto& child : container.children()) {
    if (!in_flow(*child)) continue;
    const Style& style = child->style();
    Item item{.element = child.get(), .margins = sum_of(style, style.margin), .grow = style.grow};
    item.rect.width = preferred_width(*child, width) + item.margins.width;
    item.least = {definite(style, style.min_width, width).value_or(0) + item.margins.width,
                  definite(style, style.min_height, height).value_or(0) + item.margins.height};
    item.most = {definite(style, style.max_width, width).value_or(unlimited) + item.margins.width,
                 definite(style, style.max_height, height).value_or(unlimited) + item.margins.height};
    item.shrink = style.shrink.value_or((row ? style.width.is_auto() : gives_way(*child)) ? 1 : 0);
    item.align = style.align_self.value_or(container.style().align_items);
    if (item.align == Align::stretch && !(row ? style.height : style.width).is_auto()) item.align = Align::start;
    items.push_back(item);
  }
  if (!container.text().empty()) {
    const bool alone = items.empty() && container.style().justify == Align::start;
    Item text{.most = {unlimited, unlimited}, .grow = alone ? 1.F : 0.F, .shrink = row ? 1.F : 0.F};
    text.align = container.style().align_items;
    text.rect.width = std::ceil(unwrapped_width(container.text(), container.style().font, measurer_));
    items.push_back(text);
  }
  return items;
}

float Layout::item_height(const Element& container, const Item& item, std::optional<float> room) {
  if (item.element != nullptr) {
    return preferred_height(*item.element, item.rect.width - item.margins.width, room) + item.margins.height;
  }
  const Style& style = container.style();
  const std::size_t lines =
      style.wrap_text ? wrap_lines(container.text(), item.rect.width, style.font, measurer_).size() : 1;
  return static_cast<float>(lines) * style.line_pixels();
}

Layout::Flow Layout::flow(Element& container, float width, std::optional<float> height) {
  const Style& style = container.style();
  Flow laid{items_of(container, width, height)};
  if (laid.items.empty()) return laid;
  if (style.direction == Direction::column) {
    laid.height = flow_column(container, laid.items, width, height);
    return laid;
  }
  if (style.wrap_items) {
    // An item that is wider than a whole line has nowhere to wrap to.
    for (Item& item : laid.items) item.rect.width = std::max(item.least.width, std::min(item.rect.width, width));
  }
  const float gap = style.pixels(style.gap);
  for (std::span<Item> rest = laid.items; !rest.empty();) {
    std::size_t count = 1;
    for (float used = rest[0].rect.width; count < rest.size(); ++count) {
      used += gap + rest[count].rect.width;
      if (style.wrap_items && used > width + 1) break;
    }
    const bool only_line = count == laid.items.size() && style.overflow != Overflow::scroll;
    const float line_height = flow_row(container, rest.first(count), width, only_line ? height : std::nullopt);
    for (Item& item : rest.first(count)) item.rect.y += laid.height;
    rest = rest.subspan(count);
    laid.height += line_height + (rest.empty() ? 0 : gap);
  }
  return laid;
}

float Layout::flow_column(const Element& container, std::vector<Item>& items, float width,
                          std::optional<float> height) {
  const Style& style = container.style();
  for (Item& item : items) {
    const float wanted = item.align == Align::stretch ? width : std::min(item.rect.width, width);
    item.rect.width = std::max(item.least.width, std::min(wanted, item.most.width));
    item.rect.x = offset_for(item.align, width - item.rect.width);
    item.rect.height = item_height(container, item, height);
    if (style.overflow == Overflow::scroll && item.element != nullptr)
      item.shrink = item.element->style().shrink.value_or(0);
  }
  const float gaps = style.pixels(style.gap) * static_cast<float>(items.size() - 1);
  if (height) flex(items, *height - gaps, &Rect::height, &Size::height);
  return line_up(items, height.value_or(0), style, &Rect::y, &Rect::height);
}

float Layout::flow_row(const Element& container, std::span<Item> items, float width, std::optional<float> height) {
  const Style& style = container.style();
  flex(items, width - style.pixels(style.gap) * static_cast<float>(items.size() - 1), &Rect::width, &Size::width);
  line_up(items, width, style, &Rect::x, &Rect::width);
  float tallest = 0;
  for (Item& item : items) {
    item.rect.height = item_height(container, item, height);
    tallest = std::max(tallest, item.rect.height);
  }
  const float line = height.value_or(tallest);
  for (Item& item : items) {
    const bool squeezed = item.rect.height > line && item.element != nullptr && gives_way(*item.element);
    if (item.align == Align::stretch || squeezed)
      item.rect.height = std::max(item.least.height, std::min(line, item.most.height));
    item.rect.y = offset_for(item.align, line - item.rect.height);
  }
  return line;
}

// Shares out the spare room by `grow`, or the shortage by `shrink` times size. An item that reaches a limit drops
// out, and the others share what it could not take.
void Layout::flex(std::span<Item> items, float room, float Rect::* extent, float Size::* limit) {
  for (std::size_t round = 0; round < items.size(); ++round) {
    float spare = room;
    for (const Item& item : items) spare -= item.rect.*extent;
    const auto weight = [&](const Item& item) {
      if (spare > 0) return item.rect.*extent < item.most.*limit ? item.grow : 0;
      return item.rect.*extent > item.least.*limit ? item.shrink * (item.rect.*extent) : 0;
    };
    float total = 0;
    for (const Item& item : items) total += weight(item);
    if (total == 0 || std::abs(spare) < 0.01F) return;
    for (Item& item : items) {
      const float wanted = item.rect.*extent + spare * weight(item) / total;
      item.rect.*extent = std::max(item.least.*limit, std::min(wanted, item.most.*limit));
    }
  }
}

// Returns the length that the items and their gaps need.
float Layout::line_up(std::span<Item> items, float room, const Style& style, float Rect::* start,
                      float Rect::* extent) {
  float gap = style.pixels(style.gap);
  float needed = -gap;
  for (const Item& item : items) needed += item.rect.*extent + gap;
  // Items overflow at the start only where that is asked for, as in a log that shows its latest lines.
  const bool may_overflow = style.overflow == Overflow::hidden && style.justify == Align::end;
  const float spare = may_overflow ? room - needed : std::max(0.F, room - needed);
  if (style.justify == Align::space_between && items.size() > 1) gap += spare / static_cast<float>(items.size() - 1);
  float position = offset_for(style.justify, spare);
  for (Item& item : items) {
    item.rect.*start = position;
    position += item.rect.*extent + gap;
  }
  return needed;
}

}  // namespace isosweep::ui

#include "client/ui/style/properties.hpp"

#include <array>
#include <string>
#include <utility>

#include "client/ui/style/words.hpp"
#include "common/text/number.hpp"

namespace isosweep::ui {
namespace {

template <typename Value>
using Names = std::initializer_list<std::pair<std::string_view, Value>>;

template <typename Value>
const Value* find_named(Names<Value> names, std::string_view name) {
  for (const auto& entry : names) {
    if (entry.first == name) return &entry.second;
  }
  return nullptr;
}

template <typename Value>
Value keyword(std::string_view word, Names<Value> names) {
  if (const Value* value = find_named(names, word)) return *value;
  throw StyleError("unknown value '" + std::string(word) + "'");
}

template <typename Member, typename Value>
Declaration assign(Member Style::* member, Value value) {
  return [member, value = std::move(value)](Style& style) { style.*member = value; };
}

Length parse_length(std::string_view word) {
  if (word == "auto" || word == "none") return {};
  if (word == "0") return {0, Unit::px};
  for (const auto& [suffix, unit] :
       Names<Unit>{{"px", Unit::px}, {"dp", Unit::dp}, {"rem", Unit::rem}, {"em", Unit::em}, {"%", Unit::percent}}) {
    if (word.ends_with(suffix)) return {parse_number(word.substr(0, word.size() - suffix.size())), unit};
  }
  throw StyleError("'" + std::string(word) + "' is not a length");
}

Sides parse_sides(std::string_view value) {
  const auto words = pieces(value);
  if (words.empty() || words.size() > 4) throw StyleError("expected one to four lengths");
  const Length top = parse_length(words[0]);
  const Length right = words.size() > 1 ? parse_length(words[1]) : top;
  return {top, right, words.size() > 2 ? parse_length(words[2]) : top,
          words.size() > 3 ? parse_length(words[3]) : right};
}

Align parse_align(std::string_view word) {
  return keyword<Align>(word, {{"stretch", Align::stretch},
                               {"start", Align::start},
                               {"left", Align::start},
                               {"center", Align::center},
                               {"end", Align::end},
                               {"right", Align::end},
                               {"space-between", Align::space_between}});
}

Declaration line_declaration(std::string_view value, Length Style::* width, Ink Style::* ink) {
  auto words = pieces(value);
  std::erase(words, "solid");
  if (value == "none") return assign(width, Length{});
  if (words.size() != 2) throw StyleError("expected a width and a colour");
  return [width, ink, length = parse_length(words[0]), color = parse_ink(words[1])](Style& style) {
    style.*width = length;
    style.*ink = color;
  };
}

Declaration shadow_declaration(std::string_view value) {
  if (value == "none") return assign(&Style::shadow_color, Ink{});
  const auto words = pieces(value);
  if (words.size() != 4) throw StyleError("expected two offsets, a blur and a colour");
  return [x = parse_length(words[0]), y = parse_length(words[1]), blur = parse_length(words[2]),
          ink = parse_ink(words[3])](Style& style) {
    style.shadow_x = x;
    style.shadow_y = y;
    style.shadow_blur = blur;
    style.shadow_color = ink;
  };
}

Declaration length_declaration(std::string_view property, std::string_view value) {
  const Names<Length Style::*> lengths{{"width", &Style::width},
                                       {"height", &Style::height},
                                       {"min-width", &Style::min_width},
                                       {"min-height", &Style::min_height},
                                       {"max-width", &Style::max_width},
                                       {"max-height", &Style::max_height},
                                       {"gap", &Style::gap},
                                       {"font-size", &Style::font_size},

                                       {"border-radius", &Style::radius},
                                       {"outline-offset", &Style::outline_offset}};
  const auto* member = find_named(lengths, property);
  return member != nullptr ? assign(*member, parse_length(value)) : nullptr;
}

Declaration sides_declaration(std::string_view property, std::string_view value) {
  const Names<Sides Style::*> groups{
      {"margin", &Style::margin}, {"padding", &Style::padding}, {"inset", &Style::inset}};
  const Names<Length Sides::*> sides{
      {"top", &Sides::top}, {"right", &Sides::right}, {"bottom", &Sides::bottom}, {"left", &Sides::left}};
  if (const auto* group = find_named(groups, property)) return assign(*group, parse_sides(value));
  const auto dash = property.find('-');
  const bool bare = dash == std::string_view::npos;
  const auto* group = find_named(groups, bare ? "inset" : property.substr(0, dash));
  const auto* side = find_named(sides, bare ? property : property.substr(dash + 1));
  if (group == nullptr || side == nullptr) return nullptr;
  return [all = *group, one = *side, length = parse_length(value)](Style& style) { style.*all.*one = length; };
}

Declaration layout_declaration(std::string_view property, std::string_view value) {
  if (property == "display") return assign(&Style::displayed, keyword<bool>(value, {{"flex", true}, {"none", false}}));
  if (property == "position") {
    return assign(&Style::absolute, keyword<bool>(value, {{"absolute", true}, {"static", false}}));
  }
  if (property == "flex-direction") {
    return assign(&Style::direction,
                  keyword<Direction>(value, {{"row", Direction::row}, {"column", Direction::column}}));
  }
  if (property == "flex-wrap")
    return assign(&Style::wrap_items, keyword<bool>(value, {{"wrap", true}, {"nowrap", false}}));
  if (property == "flex-grow") return assign(&Style::grow, parse_number(value));
  if (property == "flex-shrink") return assign(&Style::shrink, parse_number(value));
  if (property == "flex") {
    return [grow = parse_number(value)](Style& style) {
      style.grow = grow;
      style.shrink = 1;
    };
  }
  if (property == "justify-content") return assign(&Style::justify, parse_align(value));
  if (property == "align-items") return assign(&Style::align_items, parse_align(value));
  if (property == "align-self") return assign(&Style::align_self, parse_align(value));
  if (property == "overflow") {
    return assign(&Style::overflow, keyword<Overflow>(value, {{"visible", Overflow::visible},
                                                              {"hidden", Overflow::hidden},
                                                              {"auto", Overflow::scroll}}));
  }
  if (property == "pointer-events") {
    return assign(&Style::pointer_events, keyword<bool>(value, {{"auto", true}, {"none", false}}));
  }
  return nullptr;
}

Declaration text_declaration(std::string_view property, std::string_view value) {
  if (property == "color") {
    const Ink ink = parse_ink(value);
    return [ink](Style& style) { style.color = style.resolve(ink); };
  }
  if (property == "font-weight") {
    return [weight = static_cast<int>(parse_number(value))](Style& style) { style.font.weight = weight; };
  }
  if (property == "line-height") return assign(&Style::line_height, parse_number(value));
  if (property == "text-align") return assign(&Style::text_align, parse_align(value));
  if (property == "white-space")
    return assign(&Style::wrap_text, keyword<bool>(value, {{"normal", true}, {"nowrap", false}}));
  return nullptr;
}

Declaration paint_declaration(std::string_view property, std::string_view value) {
  if (property == "background") return assign(&Style::background, parse_ink(value));
  if (property == "accent-color") return assign(&Style::accent, parse_ink(value).color);
  if (property == "opacity") return assign(&Style::opacity, std::clamp(parse_number(value), 0.F, 1.F));
  if (property == "border") return line_declaration(value, &Style::border_width, &Style::border_color);
  if (property == "border-color") return assign(&Style::border_color, parse_ink(value));
  if (property == "outline") return line_declaration(value, &Style::outline_width, &Style::outline_color);
  if (property == "box-shadow") return shadow_declaration(value);
  if (property == "shape") {
    if (value.size() < 2 || value.front() != '"' || value.back() != '"') throw StyleError("a shape goes in quotes");
    return assign(&Style::shape, std::make_shared<const Shape>(parse_shape(value.substr(1, value.size() - 2))));
  }
  return nullptr;
}

}  // namespace

Ink parse_ink(std::string_view value) {
  if (value == "transparent" || value == "none") return {};
  if (value == "currentcolor") return {.current = true};
  if (value.starts_with('#')) {
    std::string digits(value.substr(1));
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6) digits += "ff";
    const auto rgba = parse_integer<std::uint32_t>(digits, 16);
    if (digits.size() == 8 && rgba) return {gfx::rgb(*rgba >> 8, static_cast<std::uint8_t>(*rgba))};
  }
  throw StyleError("'" + std::string(value) + "' is not a colour");
}

Declaration parse_declaration(std::string_view property, std::string_view value) {
  for (const auto parse :
       {length_declaration, sides_declaration, layout_declaration, text_declaration, paint_declaration}) {
    if (auto declaration = parse(property, value)) return declaration;
  }
  throw StyleError("unknown property '" + std::string(property) + "'");
}

}  // namespace isosweep::ui

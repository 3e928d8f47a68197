#include "client/ui/style/style_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/element.hpp"
#include "client/ui/style/words.hpp"
#include "common/text/trim.hpp"

namespace isosweep::ui {
namespace {

struct Block {
  std::string_view selectors;
  std::string_view body;
};

std::string without_comments(std::string_view source) {
  std::string text;
  for (auto start = source.find("/*"); start != std::string_view::npos; start = source.find("/*")) {
    const auto end = source.find("*/", start + 2);
    if (end == std::string_view::npos) throw StyleError("a comment is not closed");
    text.append(source.substr(0, start)).push_back(' ');
    source.remove_prefix(end + 2);
  }
  return text.append(source);
}

std::vector<Block> split_blocks(std::string_view text) {
  std::vector<Block> blocks;
  while (!trimmed(text).empty()) {
    const auto open = text.find('{');
    const auto close = text.find('}');
    if (close == std::string_view::npos || close < open || text.find('{', open + 1) < close) {
      throw StyleError("unbalanced braces near '" + std::string(trimmed(text).substr(0, 40)) + "'");
    }
    blocks.push_back({trimmed(text.substr(0, open)), text.substr(open + 1, close - open - 1)});
    text.remove_prefix(close + 1);
  }
  return blocks;
}

template <typename Visit>
void for_each_declaration(std::string_view body, Visit visit) {
  for (const auto declaration : pieces(body, ";")) {
    const auto colon = declaration.find(':');
    if (colon == std::string_view::npos) throw StyleError("no colon in '" + std::string(declaration) + "'");
    visit(trimmed(declaration.substr(0, colon)), trimmed(declaration.substr(colon + 1)));
  }
}

}  // namespace

StyleSheet::StyleSheet(const std::vector<std::string_view>& sources) {
  std::string text;
  for (const auto source : sources) text += without_comments(source);
  const auto blocks = split_blocks(text);
  for (const Block& block : blocks) {
    for_each_declaration(block.body, [&](std::string_view name, std::string_view value) {
      if (name.starts_with("--")) variables_[std::string(name)] = value;
    });
  }
  for (const Block& block : blocks) {
    try {
      const auto declarations = compile(block.body);
      for (const auto selector : pieces(block.selectors, ",")) add({Selector(selector), declarations});
    } catch (const StyleError& error) {
      throw StyleError("in the rule for '" + std::string(block.selectors) + "': " + error.what());
    }
  }
}

void StyleSheet::add(Rule rule) {
  const auto weaker = [](const Rule& a, const Rule& b) { return a.selector.specificity() < b.selector.specificity(); };
  const auto place = std::upper_bound(rules_.begin(), rules_.end(), rule, weaker);
  rules_.insert(place, std::move(rule));
}

std::string StyleSheet::expand(std::string_view value, int depth) const {
  constexpr int max_depth = 8;
  constexpr std::string_view call = "var(";
  const auto start = value.find(call);
  if (start == std::string_view::npos) return std::string(value);
  const auto end = value.find(')', start);
  if (end == std::string_view::npos) throw StyleError("'var(' is not closed");
  const auto name = trimmed(value.substr(start + call.size(), end - start - call.size()));
  const auto found = variables_.find(name);
  if (found == variables_.end()) throw StyleError("unknown variable '" + std::string(name) + "'");
  if (depth == max_depth) throw StyleError("the variable '" + std::string(name) + "' refers to itself");
  return std::string(value.substr(0, start)) + expand(found->second, depth + 1) + expand(value.substr(end + 1), depth);
}

std::vector<Declaration> StyleSheet::compile(std::string_view body) const {
  std::vector<Declaration> declarations;
  for_each_declaration(body, [&](std::string_view name, std::string_view value) {
    if (!name.starts_with("--")) declarations.push_back(parse_declaration(name, expand(value)));
  });
  return declarations;
}

Style StyleSheet::compute(const Element& element, const Style& parent) const {
  Style style = parent.inherited();
  for (const Rule& rule : rules_) {
    if (!rule.selector.matches(element)) continue;
    for (const Declaration& apply : rule.declarations) apply(style);
  }
  for (const Declaration& apply : compile(element.own_style())) apply(style);
  style.color = element.own_color().value_or(style.color);
  if (!style.font_size.is_auto()) {
    style.font.size = std::max(1.F, std::round(parent.pixels(style.font_size, parent.font.size)));
  }
  return style;
}

gfx::Color StyleSheet::color(std::string_view variable) const {
  return parse_ink(expand("var(" + std::string(variable) + ")")).color;
}

}  // namespace isosweep::ui

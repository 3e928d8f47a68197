#include "client/app/description.hpp"

#include <nlohmann/json.hpp>

#include "client/ui/paint/paint.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::app {
namespace {

using nlohmann::json;

json rect_json(ui::Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

bool all_glyphs_found(const std::string& text, const ui::Fonts& fonts) {
  const auto characters = ui::code_points(text);
  return std::all_of(characters.begin(), characters.end(),
                     [&](char32_t character) { return ui::is_invisible(character) || fonts.has_glyph(character); });
}

json element_json(const ui::Element& element, const ui::Fonts& fonts) {
  const std::string value = element.options().masked ? "" : element.value();
  const bool cut_short = !element.style().wrap_text &&
                         fonts.width(element.text(), element.style().font) > element.placement().text.width + 1;
  json children = json::array();
  for (const auto& child : element.children()) {
    if (child->displayed()) children.push_back(element_json(*child, fonts));
  }
  return {{"tag", element.tag()},
          {"id", element.id()},
          {"classes", element.options().classes},
          {"text", element.text()},
          {"value", value},
          {"number", element.number()},
          {"box", rect_json(element.box())},
          {"visible", rect_json(ui::visible_box(element))},
          {"focus", element.is(ui::State::focus)},
          {"checked", element.checked()},
          {"disabled", element.is(ui::State::disabled)},
          {"modal", element.options().modal},
          {"scrolls", element.placement().scroll_limit > 0},
          {"cut_short", cut_short},
          {"glyphs_found", all_glyphs_found(element.text() + value, fonts)},
          {"children", std::move(children)}};
}

}  // namespace

void Description::note(const ui::Input& input) {
  using ui::InputKind;
  pointer_ = input.position;
  if (input.kind == InputKind::pointer_down || input.kind == InputKind::pointer_up || input.kind == InputKind::wheel ||
      (is_touch(input.kind) && input.kind != InputKind::touch_move))
    ++button_events_;
  if (input.kind == InputKind::key_down) ++keys_;
  if (input.kind == InputKind::text) characters_ += static_cast<int>(ui::code_points(input.text).size());
  stale_ = true;
}

void Description::note_frame() {
  ++frames_;
  stale_ = true;
  drawn_ = true;
}

std::optional<std::string> Description::take(screens::Shell& shell, ui::Rect area) {
  screens::Context& context = shell.context();
  const bool up_to_date = std::exchange(drawn_, false) || !context.window.document().needs_redraw();
  if (!stale_ || !up_to_date) return std::nullopt;
  stale_ = false;
  const json description = {{"screen", shell.screen()->name()},
                            {"area", rect_json(area)},
                            {"pointer", {pointer_.x, pointer_.y}},
                            {"composition", context.window.document().composition()},
                            {"frames", frames_},
                            {"button_events", button_events_},
                            {"keys", keys_},
                            {"characters", characters_},
                            {"scene", json::parse(shell.screen()->describe())},
                            {"root", element_json(context.window.document().root(), context.window.fonts())}};
  return description.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace isosweep::app

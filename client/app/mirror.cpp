#include "client/app/mirror.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "client/ui/access/access_tree.hpp"

namespace isosweep::app {
namespace {

nlohmann::json nodes_json(const std::vector<ui::AccessNode>& nodes) {
  nlohmann::json list = nlohmann::json::array();
  for (const ui::AccessNode& node : nodes) {
    nlohmann::json& entry = list.emplace_back();
    entry = {{"key", node.key},
             {"role", node.role},
             {"name", node.name},
             {"value", node.value},
             {"box", {node.box.x, node.box.y, node.box.width, node.box.height}},
             {"focusable", node.focusable},
             {"disabled", node.disabled},
             {"children", nodes_json(node.children)}};
    if (node.checked) entry["checked"] = *node.checked;
    if (node.share) entry["percent"] = std::lround(100 * *node.share);
  }
  return list;
}

nlohmann::json grid_json(const screens::SpokenGrid& grid) {
  nlohmann::json entry{{"name", grid.name},
                       {"size", {grid.size.width, grid.size.height}},
                       {"part", {grid.part.x, grid.part.y, grid.part.width, grid.part.height}},
                       {"tiles", grid.tiles}};
  if (grid.cursor) entry["cursor"] = {grid.cursor->x, grid.cursor->y};
  return entry;
}

ui::Live wanted_by(settings::Announcements choice) {
  return std::array{ui::Live::own, ui::Live::news, ui::Live::all}.at(static_cast<std::size_t>(choice));
}

}  // namespace

std::optional<std::string> Mirror::take(screens::Context& context, screens::Clock::time_point now) {
  if (now < due_) return std::nullopt;
  ui::Document& document = context.window.document();
  ui::Announcer& announcer = context.window.announcer();
  const bool stale = std::exchange(stale_, false);
  if (stale) {
    document.refresh();
    announcer.follow(document.root());
  }
  auto [lines, left_out] = announcer.take(now, wanted_by(context.preferences.get().announcements));
  if (left_out > 0) lines.push_back(context.tr("speech.left_out", {{"count", left_out}}));
  if (!stale && lines.empty()) return std::nullopt;

  document.refresh();
  nlohmann::json whole{{"language", context.texts.language()},
                       {"nodes", nodes_json(ui::access_tree(document, screens::control_names(context)))},
                       {"focus", document.focused() != nullptr ? document.focused()->serial() : 0},
                       {"editing", document.editing()},
                       {"said", lines}};
  if (const auto grid = context.window.grid(); grid && document.modal() == nullptr) whole["grid"] = grid_json(*grid);
  std::string text = whole.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  const bool answers_input = std::exchange(due_, now + std::chrono::milliseconds(250)) == screens::Clock::time_point{};
  // What the player did may take another frame to show.
  if (answers_input) due_ = now;
  return std::exchange(last_, text) != text || !lines.empty() ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace isosweep::app

#include "tests/bench/players/replica.hpp"

#include <array>
#include <tuple>

namespace isosweep::bench {
namespace {

Phase phase_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> names{"generating", "ready", "playing", "won", "lost"};
  return static_cast<Phase>(std::find(names.begin(), names.end(), name) - names.begin());
}

}  // namespace

void Replica::apply(std::string_view message, News& news) {
  news.changed.clear();
  news.cursors = 0;
  news.acks.clear();
  news.error_code.clear();
  news.error_id.reset();

  JsonScanner json(message);
  std::string_view type;
  TilePos tile;
  json.members([&](std::string_view key) {
    if (key == "type") {
      type = json.string();
    } else if (key == "cursors") {
      json.items([&] { read_cursor(json, news); });
    } else if (key == "tiles") {
      json.items([&] { read_patch(json, news); });
    } else if (key == "game" && json.peek() == '{') {
      read_game(json);
    } else if (key == "acks") {
      json.items([&] { news.acks.push_back(json.integer()); });
    } else if (key == "x" || key == "y") {
      (key == "x" ? tile.x : tile.y) = json.small_integer();
    } else if (key == "id") {
      news.error_id = json.integer();
    } else if (key == "player") {
      me_ = static_cast<PlayerId>(json.integer());
    } else if (key == "token" || key == "code" || key == "message") {
      (key == "token" ? token_ : key == "code" ? news.error_code : news.error_message) = json.string();
    } else {
      json.skip();
    }
  });
  if (type == "cursor") ++news.cursors;
  if (type == "reveal" || type == "flag") news.changed.push_back(tile);
}

void Replica::read_game(JsonScanner& json) {
  const GameId before = game_.id;
  json.members([&](std::string_view key) {
    if (key == "revealed") {
      game_.revealed = json.small_integer();
    } else if (key == "flags") {
      game_.flags = json.small_integer();
    } else if (key == "mines_hit") {
      game_.mines_hit = json.small_integer();
    } else if (key == "phase") {
      game_.phase = phase_named(json.string());
    } else if (key == "id") {
      game_.id = static_cast<GameId>(json.integer());
    } else if (key == "width" || key == "height" || key == "mines") {
      (key == "width"    ? game_.rules.size.width
       : key == "height" ? game_.rules.size.height
                         : game_.rules.mines) = json.small_integer();
    } else {
      json.skip();
    }
  });
  if (game_.id != before) start_game(game_.size());
}

void Replica::start_game(BoardSize size) {
  game_.rules.size.width = size.width;
  game_.rules.size.height = size.height;
  tiles_ = VisibleArea(intersection(view_, size.rect()));
}

void Replica::read_patch(JsonScanner& json, News& news) {
  TileRect rect;
  std::string_view cells;
  json.members([&](std::string_view key) {
    if (key == "cells") {
      cells = json.string();
    } else if (key == "x" || key == "y") {
      (key == "x" ? rect.x : rect.y) = json.small_integer();
    } else if (key == "width" || key == "height") {
      (key == "width" ? rect.width : rect.height) = json.small_integer();
    } else {
      json.skip();
    }
  });
  const bool fills = cells.size() == 1;
  if (!fills && cells.size() != static_cast<std::size_t>(rect.area())) throw std::runtime_error("A patch is ragged.");
  for_each_tile(intersection(rect, tiles_.rect()), [&](TilePos tile) {
    const char symbol = cells[fills ? 0 : rect.index(tile)];
    if (symbol == proto::unchanged_cell || symbol == to_symbol(tiles_[tile])) return;
    tiles_[tile] = cell_from_symbol(symbol).value();
    news.changed.push_back(tile);
  });
}

void Replica::read_cursor(JsonScanner& json, News& news) const {
  json.expect('[');
  if (json.integer() != me_) ++news.cursors;
  for (int coordinate = 0; coordinate < 2; ++coordinate) {
    json.expect(',');
    json.integer();
  }
  json.expect(']');
}

void Replica::pretend(TilePos tile, Cell cell) { tiles_[tile] = cell; }

bool Replica::agrees_with(const Replica& other) const {
  const auto counters = [](const proto::GameInfo& game) {
    return std::tie(game.id, game.phase, game.revealed, game.flags, game.mines_hit);
  };
  bool same = counters(game_) == counters(other.game_);
  for_each_tile(intersection(tiles_.rect(), other.tiles_.rect()),
                [&](TilePos tile) { same = same && tiles_[tile] == other.tiles_[tile]; });
  return same;
}

}  // namespace isosweep::bench

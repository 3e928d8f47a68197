#include "tests/bench/players/replica.hpp"

#include <array>
#include <span>
#include <tuple>

namespace isosweep::bench {
namespace {

constexpr std::array<std::string_view, 5> phase_words{"generating", "ready", "playing", "won", "lost"};
constexpr std::array<std::string_view, 4> mode_words{"classic", "expedition", "race", "lanterns"};
constexpr std::array<std::string_view, 5> stage_words{"none", "gathering", "countdown", "running", "finished"};

template <typename Enum>
void read_word(JsonScanner& json, std::span<const std::string_view> words, Enum& value) {
  const auto word = std::find(words.begin(), words.end(), json.string());
  if (word == words.end()) throw std::runtime_error("The server named an unknown phase, mode or stage.");
  value = static_cast<Enum>(word - words.begin());
}

TilePos read_coordinates(JsonScanner& json) {
  const int x = json.small_integer();
  json.expect(',');
  const int y = json.small_integer();
  json.expect(']');
  return {x, y};
}

}  // namespace

void Replica::apply(std::string_view message, News& news) {
  news.changed.clear();
  news.cursors = 0;
  news.acks.clear();
  news.error_code.clear();
  news.error_id.reset();

  if (!message.starts_with('\1')) return read_json(message, news);
  for (CompactScanner parts(message.substr(1)); !parts.ended();) {
    const int number = parts.small_integer();
    read_part(number, parts.sized(), news);
  }
}

void Replica::read_part(int number, std::string_view bytes, News& news) {
  enum Part : std::uint8_t { json = 1, acks = 2, counts = 3, patches = 4, cursors = 7 };
  if (number == json) return read_json(bytes, news);
  for (CompactScanner part(bytes); !part.ended();) {
    if (number == acks) {
      news.acks.push_back(part.integer() / 2);
    } else if (number == counts) {
      int* const count = std::array{&game_.revealed, &game_.flags, &game_.mines_hit}.at(part.small_integer());
      *count = part.small_integer();
    } else if (number == patches) {
      const TileRect rect{part.small_integer(), part.small_integer(), part.small_integer(), part.small_integer()};
      apply_patch(rect, part.cells(), news);
    } else if (number == cursors) {
      if (part.integer() != me_) ++news.cursors;
      part.integer();
      part.integer();
    } else {
      return;
    }
  }
}

void Replica::read_json(std::string_view message, News& news) {
  JsonScanner json(message);
  json.members([&](std::string_view key) {
    if (key == "cursors") {
      json.items([&] { read_cursor(json, news); });
    } else if (key == "tiles") {
      json.items([&] { read_patch(json, news); });
    } else if (key == "game" && json.peek() == '{') {
      read_game(json);
    } else if (key == "acks") {
      json.items([&] { news.acks.push_back(json.integer()); });
    } else if (key == "room") {
      read_room(json);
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
      read_word(json, phase_words, game_.phase);
    } else if (key == "mode") {
      read_word(json, mode_words, game_.rules.mode);
    } else if (key == "race") {
      read_word(json, stage_words, game_.race);
    } else if (key == "team" || key == "sectors_cleared") {
      (key == "team" ? game_.team : game_.sectors_cleared) = json.small_integer();
    } else if (key == "start") {
      json.expect('[');
      game_.start = read_coordinates(json);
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

void Replica::read_room(JsonScanner& json) {
  json.members([&](std::string_view key) {
    if (key != "host") return json.skip();
    host_ = static_cast<PlayerId>(json.integer());
  });
}

void Replica::start_game(BoardSize size) {
  game_.rules.size.width = size.width;
  game_.rules.size.height = size.height;
  tiles_ = VisibleArea(intersection(view_, size.rect()));
  tiles_received_ = 0;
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
  apply_patch(rect, cells, news);
}

void Replica::apply_patch(TileRect rect, std::string_view cells, News& news) {
  const bool fills = cells.size() == 1;
  if (!fills && cells.size() != static_cast<std::size_t>(rect.area())) throw std::runtime_error("A patch is ragged.");
  const TileRect seen = intersection(rect, tiles_.rect());
  tiles_received_ += seen.area();
  for_each_tile(seen, [&](TilePos tile) {
    const char symbol = cells[fills ? 0 : rect.index(tile)];
    if (symbol == proto::unchanged_cell || symbol == to_symbol(tiles_[tile])) return;
    tiles_[tile] = cell_from_symbol(symbol).value();
    news.changed.push_back(tile);
  });
}

void Replica::read_cursor(JsonScanner& json, News& news) const {
  json.expect('[');
  if (json.integer() != me_) ++news.cursors;
  json.expect(',');
  read_coordinates(json);
}

bool Replica::agrees_with(const Replica& other) const {
  const auto counters = [](const proto::GameInfo& game) {
    return std::tie(game.id, game.phase, game.revealed, game.flags, game.mines_hit, game.sectors_cleared, game.race);
  };
  bool same = counters(game_) == counters(other.game_);
  for_each_tile(intersection(tiles_.rect(), other.tiles_.rect()),
                [&](TilePos tile) { same = same && tiles_[tile] == other.tiles_[tile]; });
  return same;
}

}  // namespace isosweep::bench

#include "server/store/blobs.hpp"

#include <algorithm>

#include "common/game/sectors.hpp"
#include "common/text/number.hpp"

namespace isosweep::store {
namespace {

void put(Blob& blob, std::size_t width, std::integral auto value) {
  for (std::size_t byte = 0; byte < width; ++byte) {
    blob.push_back(static_cast<std::uint8_t>(static_cast<std::uint32_t>(value) >> (8 * byte)));
  }
}

void require_sound(bool sound) {
  if (!sound) throw Damaged("a saved game holds impossible data");
}

std::uint32_t take(Bytes& bytes, std::size_t width) {
  require_sound(bytes.size() >= width);
  std::uint32_t value = 0;
  for (std::size_t byte = 0; byte < width; ++byte) value |= std::uint32_t{bytes[byte]} << (8 * byte);
  bytes = bytes.subspan(width);
  return value;
}

int take_below(Bytes& bytes, std::size_t width, int limit) {
  const auto value = static_cast<int>(take(bytes, width));
  require_sound(value < limit);
  return value;
}

constexpr unsigned blemished_bit = 1;
constexpr unsigned cleared_bit = 2;

game::Sector take_sector(Bytes& bytes) {
  const std::uint32_t bits = take(bytes, 1);
  require_sound(bits <= (blemished_bit | cleared_bit));
  game::Sector sector{.blemished = (bits & blemished_bit) != 0};
  if ((bits & cleared_bit) != 0) {
    sector.cleared_by = take(bytes, 4);
    const std::int64_t low = take(bytes, 4);
    const std::int64_t high = take(bytes, 4);
    require_sound(high < 1 << 18);
    sector.cleared_at = game::TimePoint(std::chrono::milliseconds(high << 32 | low));
    return sector;
  }
  for (std::uint32_t left = take(bytes, 2); left > 0; --left) {
    sector.shares.push_back({take(bytes, 4), take_below(bytes, 2, sector_side * sector_side + 1)});
  }
  return sector;
}

}  // namespace

Blob pack_cells(const ChunkCells& cells, TileRect rect) {
  std::array<std::uint8_t, chunk_tiles> values{};
  std::size_t count = 0;
  for_each_tile(rect, [&](TilePos tile) { values[count++] = static_cast<std::uint8_t>(cells[tile]); });
  if (count % 2 == 1) values[count] = values[count - 1];
  Blob blob((count + 1) / 2);
  for (std::size_t index = 0; index < blob.size(); ++index) {
    blob[index] = static_cast<std::uint8_t>(values[2 * index] | values[2 * index + 1] << 4U);
  }
  if (std::equal(blob.begin() + 1, blob.end(), blob.begin())) blob.resize(1);
  return blob;
}

Blob pack_owners(const std::vector<PlayerTile>& owners) {
  Blob blob;
  for (const PlayerTile owner : owners) {
    put(blob, 1, owner.tile.x % chunk_side);
    put(blob, 1, owner.tile.y % chunk_side);
    put(blob, 4, owner.player);
  }
  return blob;
}

Blob pack_sectors(const std::vector<game::Sector>& sectors) {
  Blob blob;
  for (const game::Sector& sector : sectors) {
    put(blob, 1, (sector.blemished ? blemished_bit : 0U) | (sector.cleared_at ? cleared_bit : 0U));
    if (sector.cleared_at) {
      const std::int64_t time = sector.cleared_at->time_since_epoch().count();
      put(blob, 4, sector.cleared_by);
      put(blob, 4, time);
      put(blob, 4, time >> 32);
      continue;
    }
    put(blob, 2, sector.shares.size());
    for (const game::Share share : sector.shares) {
      put(blob, 4, share.player);
      put(blob, 2, share.tiles);
    }
  }
  return blob;
}

game::ChunkTiles unpack_tiles(Bytes cells, Bytes owners, TileRect rect, Bytes sectors) {
  require_sound(!rect.empty() && (cells.size() == 1 || cells.size() == static_cast<std::size_t>(rect.area() + 1) / 2));
  game::ChunkTiles tiles;
  while (!sectors.empty()) tiles.sectors.push_back(take_sector(sectors));
  require_sound(tiles.sectors.empty() || tiles.sectors.size() == game::sectors_in_chunk);
  const auto is_marked = [](Cell cell) { return cell == Cell::flagged || cell == Cell::hit_mine; };
  const auto needs_owner = [&](TilePos tile) {
    return tiles.cells[tile] == Cell::hit_mine ||
           (tiles.cells[tile] == Cell::flagged && !game::sector_at(&tiles, tile).cleared_at);
  };
  std::size_t index = 0;
  int ownerless = 0;
  Cell highest = Cell::zero;
  for_each_tile(rect, [&](TilePos tile) {
    const auto cell = static_cast<Cell>(cells[cells.size() == 1 ? 0 : index / 2] >> (index % 2 * 4) & 15U);
    tiles.cells[tile] = cell;
    highest = std::max(highest, cell);
    ownerless += is_marked(cell) && needs_owner(tile) ? 1 : 0;
    ++index;
  });
  while (!owners.empty()) {
    const TilePos tile{rect.x + take_below(owners, 1, rect.width), rect.y + take_below(owners, 1, rect.height)};
    require_sound(is_marked(tiles.cells[tile]) && (tiles.owners.empty() || tiles.owners.back().tile < tile));
    tiles.owners.push_back({take(owners, 4), tile});
    ownerless -= needs_owner(tile) ? 1 : 0;
  }
  require_sound(highest <= Cell::hit_mine && ownerless == 0);
  return tiles;
}

std::string pack_rules(const Rules& rules) {
  std::string text;
  for_each_rule(rules, [&](const RuleField& rule, auto value) {
    text.append(text.empty() ? "" : " ").append(rule.name).append("=").append(std::to_string(static_cast<int>(value)));
  });
  return text;
}

void unpack_rules(std::string_view text, Rules& rules) {
  for_each_rule(rules, [&]<typename Value>(const RuleField& rule, Value& value) {
    if (!text.starts_with(std::string(rule.name) + '=')) return;
    text.remove_prefix(rule.name.size() + 1);
    const int number = take_integer(text).value_or(-1);
    require_sound(number >= 0 && number <= rule.most);
    value = static_cast<Value>(number);
    if (text.starts_with(' ')) text.remove_prefix(1);
  });
  require_sound(text.empty());
}

Blob pack_floods(const std::vector<game::Flood>& floods) {
  Blob blob;
  for (const game::Flood& flood : floods) {
    put(blob, 4, flood.player);
    put(blob, 4, flood.chunks.size());
    for (const ChunkPos chunk : flood.chunks) {
      put(blob, 1, chunk.x);
      put(blob, 1, chunk.y);
    }
  }
  return blob;
}

std::vector<game::Flood> unpack_floods(Bytes bytes, BoardSize size) {
  std::vector<game::Flood> floods;
  while (!bytes.empty()) {
    game::Flood flood{take(bytes, 4)};
    for (std::uint32_t left = take(bytes, 4); left > 0; --left) {
      flood.chunks.push_back(
          {take_below(bytes, 1, chunks_across(size.width)), take_below(bytes, 1, chunks_across(size.height))});
    }
    require_sound(!flood.chunks.empty());
    floods.push_back(std::move(flood));
  }
  return floods;
}

Blob pack_commands(const std::vector<game::Command>& commands) {
  Blob blob;
  for (const game::Command& command : commands) {
    put(blob, 1, static_cast<int>(command.action));
    put(blob, 4, command.player);
    put(blob, 2, command.tile.x);
    put(blob, 2, command.tile.y);
    if (command.action == game::Action::inherit) put(blob, 4, command.from);
  }
  return blob;
}

std::vector<game::Command> unpack_commands(Bytes bytes, BoardSize size) {
  constexpr int actions = static_cast<int>(game::Action::resign) + 1;
  std::vector<game::Command> commands;
  while (!bytes.empty()) {
    commands.push_back({static_cast<game::Action>(take_below(bytes, 1, actions)),
                        take(bytes, 4),
                        {take_below(bytes, 2, size.width), take_below(bytes, 2, size.height)}});
    if (commands.back().action == game::Action::inherit) commands.back().from = take(bytes, 4);
  }
  return commands;
}

}  // namespace isosweep::store

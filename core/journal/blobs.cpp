#include "core/journal/blobs.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

#include "common/game/sectors.hpp"
#include "common/text/number.hpp"
#include "core/journal/blob_fields.hpp"

namespace isosweep::core {

using namespace blob_fields;

namespace {

constexpr unsigned blemished_bit = 1;
constexpr unsigned cleared_bit = 2;
constexpr unsigned begun_bit = 4;
constexpr unsigned crew_bit = 4;
constexpr unsigned bot_bit = 0x80;
constexpr std::size_t owner_bytes = 6;
constexpr std::size_t command_bytes = 9;

game::Command take_command(Bytes& bytes, BoardSize size) {
  const std::uint32_t first = take(bytes, 1);
  require_sound((first & ~bot_bit) < game::action_count);
  const PlayerTile place = take_place(bytes, size);
  game::Command command{static_cast<game::Action>(first & ~bot_bit), place.player, place.tile};
  command.by_bot = (first & bot_bit) != 0;
  require_sound(!command.by_bot || command.action <= game::Action::chord);
  if (command.action == game::Action::inherit) command.from = take(bytes, 4);
  if (game::has_text(command.action)) command.text = take_text(bytes);
  return command;
}

game::Sector take_sector(Bytes& bytes) {
  const std::uint32_t bits = take(bytes, 1);
  require_sound(bits <= (blemished_bit | cleared_bit | crew_bit) && (bits & (cleared_bit | crew_bit)) != crew_bit);
  game::Sector sector{.blemished = (bits & blemished_bit) != 0};
  if ((bits & cleared_bit) != 0) {
    sector.cleared_by = take(bytes, 4);
    sector.cleared_at = take_time(bytes);
    if ((bits & crew_bit) == 0) return sector;
    sector.finished_by = take(bytes, 4);
  }
  for (std::uint32_t left = take(bytes, 2); left > 0; --left) {
    sector.shares.push_back({take(bytes, 4), take_below(bytes, 2, sector_side * sector_side + 1)});
  }
  return sector;
}

void take_sector_summary(Bytes& bytes, game::SectorSummary& sector) {
  const std::uint32_t bits = take(bytes, 1);
  require_sound(bits <= (blemished_bit | begun_bit));
  sector.cleared = (bits & cleared_bit) != 0;
  sector.blemished = (bits & blemished_bit) != 0;
  sector.begun = (bits & begun_bit) != 0;
  if (!sector.cleared) return;
  sector.cleared_by = take(bytes, 4);
  sector.cleared_at = take_time(bytes);
}

// The loops have fixed lengths and no branches, so that compilers do many tiles at a time.
ChunkCells unpack_cells(Bytes bytes, TileRect rect) {
  require_sound(!rect.empty() && (bytes.size() == 1 || bytes.size() == static_cast<std::size_t>(rect.area() + 1) / 2));
  std::array<std::uint8_t, chunk_tiles / 2> packed{};
  packed.fill(bytes.front());
  std::copy(bytes.begin(), bytes.end(), packed.begin());
  std::array<Cell, chunk_tiles> values{};
  for (std::size_t index = 0; index < packed.size(); ++index) {
    values[2 * index] = static_cast<Cell>(packed[index] & 15U);
    values[2 * index + 1] = static_cast<Cell>(packed[index] >> 4U);
  }
  ChunkCells cells;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    std::copy_n(&values[rect.index({rect.x, y})], rect.width, cells.row(y).begin());
  }
  return cells;
}

bool has_more_than_numbers_and_cover(std::span<const Cell, chunk_side> row) {
  std::uint8_t highest = 0;
  for (std::size_t x = 0; x < chunk_side; ++x) highest = std::max(highest, static_cast<std::uint8_t>(row[x]));
  return static_cast<Cell>(highest) > Cell::covered;
}

}  // namespace

Blob pack_cells(const ChunkCells& cells, TileRect rect) {
  std::array<std::uint8_t, chunk_tiles> values{};
  std::size_t count = 0;
  for (int y = rect.y; y < rect.bottom(); ++y, count += static_cast<std::size_t>(rect.width))
    std::memcpy(&values[count], cells.row(y).data(), static_cast<std::size_t>(rect.width));
  if (count % 2 == 1) values[count] = values[count - 1];
  // A loop of fixed length is compiled to handle many bytes at once.
  std::array<std::uint8_t, chunk_tiles / 2> pairs{};
  for (std::size_t index = 0; index < pairs.size(); ++index)
    pairs[index] = static_cast<std::uint8_t>(values[2 * index] | values[2 * index + 1] << 4U);
  Blob blob(pairs.begin(), pairs.begin() + static_cast<std::ptrdiff_t>((count + 1) / 2));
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
    const bool has_crew = sector.cleared_at && !sector.shares.empty();
    put(blob, 1,
        (sector.blemished ? blemished_bit : 0U) | (sector.cleared_at ? cleared_bit : 0U) | (has_crew ? crew_bit : 0U));
    if (sector.cleared_at) {
      put(blob, 4, sector.cleared_by);
      put_time(blob, *sector.cleared_at);
      if (!has_crew) continue;
      put(blob, 4, sector.finished_by);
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
  game::ChunkTiles tiles{unpack_cells(cells, rect), {}};
  while (!sectors.empty()) tiles.sectors.push_back(take_sector(sectors));
  require_sound(tiles.sectors.empty() || tiles.sectors.size() == game::sectors_in_chunk);
  const auto is_marked = [](Cell cell) { return cell == Cell::flagged || cell == Cell::hit_mine; };
  const auto needs_owner = [&](TilePos tile) {
    return tiles.cells[tile] == Cell::hit_mine ||
           (tiles.cells[tile] == Cell::flagged && !game::sector_at(&tiles, tile).cleared_at);
  };
  int ownerless = 0;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    if (!has_more_than_numbers_and_cover(tiles.cells.row(y))) continue;
    for_each_tile({rect.x, y, rect.width, 1}, [&](TilePos tile) {
      require_sound(tiles.cells[tile] <= Cell::hit_mine);
      ownerless += needs_owner(tile) ? 1 : 0;
    });
  }
  tiles.owners.reserve(owners.size() / owner_bytes);
  while (!owners.empty()) {
    const TilePos tile{rect.x + take_below(owners, 1, rect.width), rect.y + take_below(owners, 1, rect.height)};
    require_sound(is_marked(tiles.cells[tile]) && (tiles.owners.empty() || tiles.owners.back().tile < tile));
    tiles.owners.push_back({take(owners, 4), tile});
    ownerless -= needs_owner(tile) ? 1 : 0;
  }
  require_sound(ownerless == 0);
  return tiles;
}

Blob pack_summaries(const ColumnSummary& column) {
  Blob blob;
  for (const auto& [y, summary] : column) {
    put(blob, 1, y);
    blob.insert(blob.end(), summary.settled.begin(), summary.settled.end());
    put(blob, 2, summary.owners);
    put(blob, 1, summary.sectors.size());
    for (const game::SectorSummary& sector : summary.sectors) {
      put(blob, 1,
          (sector.blemished ? blemished_bit : 0U) | (sector.cleared ? cleared_bit : 0U) |
              (sector.begun ? begun_bit : 0U));
      if (!sector.cleared) continue;
      put(blob, 4, sector.cleared_by);
      put_time(blob, sector.cleared_at);
    }
  }
  return blob;
}

ColumnSummary unpack_summaries(Bytes bytes, BoardSize size) {
  ColumnSummary column;
  column.reserve(static_cast<std::size_t>(chunks_across(size.height)));
  while (!bytes.empty()) {
    const int y = take_below(bytes, 1, chunks_across(size.height));
    require_sound(column.empty() || column.back().first < y);
    game::ChunkSummary& summary = column.emplace_back(y, game::ChunkSummary{}).second;
    require_sound(bytes.size() >= summary.settled.size());
    std::copy_n(bytes.begin(), summary.settled.size(), summary.settled.begin());
    bytes = bytes.subspan(summary.settled.size());
    std::uint8_t most = 0;
    for (const std::uint8_t count : summary.settled) most = std::max(most, count);
    require_sound(most <= game::summary_block_side * game::summary_block_side);
    summary.owners = static_cast<std::size_t>(take_below(bytes, 2, chunk_tiles + 1));
    const std::size_t sectors = take(bytes, 1);
    require_sound(sectors == 0 || sectors == game::sectors_in_chunk);
    summary.sectors.resize(sectors);
    for (game::SectorSummary& sector : summary.sectors) take_sector_summary(bytes, sector);
  }
  return column;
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
  blob.reserve(commands.size() * command_bytes);
  for (const game::Command& command : commands) {
    put(blob, 1, static_cast<unsigned>(command.action) | (command.by_bot ? bot_bit : 0U));
    put_place(blob, command.player, command.tile);
    if (command.action == game::Action::inherit) put(blob, 4, command.from);
    if (game::has_text(command.action)) put_text(blob, command.text);
  }
  return blob;
}

std::vector<game::Command> unpack_commands(Bytes bytes, BoardSize size) {
  std::vector<game::Command> commands;
  while (!bytes.empty()) commands.push_back(take_command(bytes, size));
  return commands;
}

int count_moves(Bytes commands) {
  int moves = 0;
  try {
    while (!commands.empty()) {
      const game::Command command = take_command(commands, {max_board_side, max_board_side});
      if (command.player != nobody && command.action <= game::Action::hint) ++moves;
    }
  } catch (const Damaged&) {
    return moves;
  }
  return moves;
}

Blob pack_seqs(const Seqs& seqs) {
  Blob blob;
  for (const auto& [player, seq] : seqs) {
    put(blob, 4, player);
    put_wide(blob, seq);
  }
  return blob;
}

Seqs unpack_seqs(Bytes bytes) {
  Seqs seqs;
  while (!bytes.empty()) {
    const PlayerId player = take(bytes, 4);
    seqs.raise(player, take_wide(bytes, 53));
  }
  return seqs;
}

}  // namespace isosweep::core

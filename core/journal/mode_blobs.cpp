#include "core/journal/mode_blobs.hpp"

#include "common/game/sectors.hpp"
#include "core/journal/blob_fields.hpp"

namespace isosweep::core {

using namespace blob_fields;

Blob pack_island(const game::SharedIsland& island) {
  Blob blob;
  if (!island) return blob;
  put(blob, 4, island->landings_left);
  put(blob, 4, island->shields);
  put(blob, 1, island->goal ? 1 : 0);
  if (island->goal) put_place(blob, nobody, *island->goal);
  put(blob, 2, island->pins.size());
  for (const game::Pin& pin : island->pins) {
    put_place(blob, pin.player, pin.tile);
    put_text(blob, pin.text);
    put_time(blob, pin.placed_at);
    put(blob, 1, static_cast<int>(pin.awaits));
  }
  put(blob, 2, island->monuments.size());
  for (const game::Monument& monument : island->monuments) {
    put_place(blob, monument.player, monument.sector);
    put_text(blob, monument.name);
  }
  for (const PlayerTile crater : island->stranded) put_place(blob, crater.player, crater.tile);
  return blob;
}

game::SharedIsland unpack_island(Bytes bytes, BoardSize size) {
  if (bytes.empty()) return nullptr;
  const BoardSize sectors = game::sector_grid(size);
  const auto take_count = [&](std::size_t width, std::size_t most) {
    const std::uint32_t count = take(bytes, width);
    require_sound(count <= most);
    return static_cast<int>(count);
  };
  game::Island island;
  island.landings_left = take_count(4, static_cast<std::size_t>(sectors.tiles()));
  island.shields = take_count(4, static_cast<std::size_t>(sectors.tiles()));
  if (take_count(1, 1) == 1) island.goal = take_place(bytes, sectors).tile;
  for (int left = take_count(2, game::max_pins); left > 0; --left) {
    const PlayerTile place = take_place(bytes, size);
    constexpr auto last = static_cast<std::size_t>(game::Pin::Awaits::its_neighbours);
    island.pins.push_back({place.player, place.tile, take_text(bytes), take_time(bytes),
                           static_cast<game::Pin::Awaits>(take_count(1, last))});
  }
  for (int left = take_count(2, game::max_monuments); left > 0; --left) {
    const PlayerTile place = take_place(bytes, sectors);
    island.monuments.push_back({place.player, place.tile, take_text(bytes)});
  }
  while (!bytes.empty()) island.stranded.push_back(take_place(bytes, size));
  return std::make_shared<const game::Island>(std::move(island));
}

Blob pack_table(const game::SharedTable& table) {
  Blob blob;
  if (!table) return blob;
  for (const auto& [player, away] : table->places) {
    put(blob, 4, player);
    put(blob, 1, away ? 1 : 0);
  }
  put(blob, 1, table->next_place);
  put(blob, 4, table->shown);
  put(blob, 4, table->unshared);
  put(blob, 1, table->asks.size());
  for (const PlayerTile ask : table->asks) put_place(blob, ask.player, ask.tile);
  blob.insert(blob.end(), table->holders.begin(), table->holders.end());
  return blob;
}

game::SharedTable unpack_table(Bytes bytes, BoardSize size) {
  if (bytes.empty()) return nullptr;
  constexpr auto places = static_cast<int>(game::table_places);
  game::Table table;
  for (game::Table::Place& place : table.places) place = {take(bytes, 4), take_below(bytes, 1, 2) == 1};
  table.next_place = static_cast<std::size_t>(take_below(bytes, 1, places));
  table.shown = take_below(bytes, 4, size.tiles() + 1);
  table.unshared = take_below(bytes, 4, 2 * size.tiles() + 1);
  for (int left = take_below(bytes, 1, places + 1); left > 0; --left) table.asks.push_back(take_place(bytes, size));
  table.holders.assign(bytes.begin(), bytes.end());
  const auto is_held = [&](PlayerTile ask) { return table.holder(size, ask.tile) != nobody; };
  require_sound(
      table.shown >= 0 && table.unshared >= 0 && (bytes.empty() || std::ssize(bytes) == size.tiles()) &&
      std::all_of(bytes.begin(), bytes.end(), [](std::uint8_t entry) { return entry <= game::Table::open_to_all; }) &&
      std::all_of(table.asks.begin(), table.asks.end(), is_held));
  return std::make_shared<const game::Table>(std::move(table));
}

}  // namespace isosweep::core

#include "core/sync/sector_map.hpp"

#include <utility>

#include "common/game/sectors.hpp"
#include "core/sync/public_island.hpp"

namespace isosweep::sync {
namespace {

static_assert(proto::overview_scales[0] * 2 == sector_side && proto::overview_scales[1] == sector_side);

constexpr std::size_t most_meanwhile_rows = 8;
constexpr std::size_t most_sectors_searched_for_sites = 4096;

TileRect sectors_in_block(BoardSize size, TilePos block, int scale) {
  const int ratio = scale / sector_side;
  return intersection({block.x * ratio, block.y * ratio, ratio, ratio}, game::sector_grid(size).rect());
}

std::array<game::Player, 2> two_latest_movers(game::PublicView view, const Roster& roster) {
  std::array<game::Player, 2> latest{};
  for (const auto& entry : roster) {
    const game::Player player = view.player(entry.first);
    if (player.moved_at > latest[1].moved_at) latest[1] = player;
    if (latest[1].moved_at > latest[0].moved_at) std::swap(latest[0], latest[1]);
  }
  return latest;
}

}  // namespace

// A block goes to whoever has most of its sectors; of two, to the one who got there first.
class SectorMap::ClaimCount {
 public:
  void add(const game::SectorSummary& sector) {
    claim_.cleared = claim_.cleared && sector.cleared;
    claim_.perfect = claim_.perfect && !sector.blemished;
    if (!claim_.cleared || sector.cleared_by == nobody) return;
    const auto found =
        std::find_if(counts_.begin(), counts_.end(), [&](Count count) { return count.player == sector.cleared_by; });
    Count& own = found == counts_.end() ? counts_.emplace_back() : *found;
    own.player = sector.cleared_by;
    if (++own.sectors <= most_) return;
    ++most_;
    claim_.player = sector.cleared_by;
  }

  // Also begins the next block.
  Claim finish() {
    counts_.clear();
    most_ = 0;
    return std::exchange(claim_, unopposed);
  }

 private:
  struct Count {
    PlayerId player = nobody;
    int sectors = 0;
  };
  static constexpr Claim unopposed{nobody, true, true};

  Claim claim_ = unopposed;
  std::vector<Count> counts_;
  int most_ = 0;
};

SectorMap::SectorMap(game::PublicView view) : view_(view) {
  if (!view.rules().traits().sectors) return;
  const BoardSize size = view.rules().size;
  for (std::size_t level = 1; level < OverviewGrid::levels; ++level) {
    const TileRect blocks = block_grid(size, proto::overview_scales[level]);
    grids_.push_back({blocks, std::vector<Claim>(static_cast<std::size_t>(blocks.area()))});
  }
  last_cleared_ = ChunkGrid<game::TimePoint>(size);
  for_each_chunk(size.rect(), [&](ChunkPos chunk) {
    if (view.unread(chunk) || view.played_tiles(chunk)) survey(chunk, nullptr);
  });
}

void SectorMap::follow(const game::Changes& changes, const OverviewGrid::Changed& changed) {
  std::optional<ChunkPos> surveyed;
  for (const game::ClearedSector& cleared : changes.cleared_sectors) {
    const auto [x, y] = cleared.position;
    changed(0, intersection({2 * x, 2 * y, 2, 2}, block_grid(view_.rules().size, proto::overview_scales[0])));
    changed(1, rect_of(cleared.position));
    const ChunkPos chunk = chunk_of(game::first_tile_of(cleared.position));
    if (std::exchange(surveyed, chunk) != chunk) survey(chunk, changed);
  }
}

void SectorMap::survey(ChunkPos chunk, const OverviewGrid::Changed& changed) {
  static_assert(OverviewGrid::levels == 4 && proto::overview_scales[2] * 2 == chunk_side &&
                proto::overview_scales[3] == chunk_side);
  const auto sectors = view_.sectors(chunk);
  constexpr int across = game::sectors_across_chunk;
  const TileRect on_board = game::sectors_of(view_.rules().size, chunk);
  const TileRect own{0, 0, on_board.width, on_board.height};
  game::TimePoint last{};
  // For each quarter of the chunk.
  std::array<int, 4> uncleared{};
  for (int y = 0; y < own.height; ++y) {
    Claim* claims = &grids_[0].claims[grids_[0].blocks.index({on_board.x, on_board.y + y})];
    for (int x = 0; x < own.width; ++x) {
      const game::SectorSummary& sector = sectors[y * across + x];
      claims[x] = {sector.cleared_by, sector.cleared, !sector.blemished};
      last = std::max(last, sector.cleared_at);
      uncleared[y / 2 * 2 + x / 2] += sector.cleared ? 0 : 1;
    }
  }
  last_cleared_[chunk] = last;

  ClaimCount count;
  const auto claim_block = [&](std::size_t level, TilePos block, TileRect parts) {
    Claim& claim = grids_[level - 1].claims[grids_[level - 1].blocks.index(block)];
    if (claim.cleared) return;
    for_each_tile(parts, [&](TilePos part) { count.add(sectors[part.y * across + part.x]); });
    claim = count.finish();
    if (changed) changed(level, rect_of(block));
  };
  for_each_tile(block_grid({own.width, own.height}, 2), [&](TilePos quarter) {
    if (uncleared[quarter.y * 2 + quarter.x] > 0) return;
    claim_block(2, {2 * chunk.x + quarter.x, 2 * chunk.y + quarter.y},
                intersection({2 * quarter.x, 2 * quarter.y, 2, 2}, own));
  });
  if (uncleared == std::array<int, 4>{}) claim_block(3, {chunk.x, chunk.y}, own);
}

std::string SectorMap::symbols(std::size_t level, TileRect blocks, const Roster& roster) const {
  if (grids_.empty()) return {};
  const Grid& grid = grids_[level == 0 ? 0 : level - 1];
  const int halvings = level == 0 ? 1 : 0;
  std::string result(static_cast<std::size_t>(blocks.area()), proto::uncleared_sector);
  for (int y = blocks.y; y < blocks.bottom(); ++y) {
    const Claim* claims = &grid.claims[grid.blocks.index({0, y >> halvings})];
    char* symbols = &result[blocks.index({blocks.x, y})];
    for (int x = 0; x < blocks.width; ++x) {
      const Claim& claim = claims[(blocks.x + x) >> halvings];
      if (claim.cleared) symbols[x] = symbol_of(claim, roster);
    }
  }
  if (std::equal(result.begin() + 1, result.end(), result.begin())) result.resize(1);
  return result;
}

std::optional<proto::Meanwhile> SectorMap::meanwhile(PlayerId player, game::TimePoint seen,
                                                     const Roster& roster) const {
  const game::Player returning = view_.player(player);
  const bool is_new_to_the_game = returning.id == nobody && seen == game::TimePoint{};
  if (is_new_to_the_game || grids_.empty()) return std::nullopt;
  const game::TimePoint since = std::max(seen, returning.moved_at);
  const auto latest = two_latest_movers(view_, roster);
  // One who opened most of a sector earlier did nothing meanwhile. Who finished it is known if nobody else can have.
  const auto doer_of = [&](const game::SectorSummary& sector) {
    if (view_.player(sector.cleared_by).moved_at > since) return sector.cleared_by;
    return latest[0].moved_at >= sector.cleared_at && latest[1].moved_at < sector.cleared_at ? latest[0].id : nobody;
  };
  proto::Meanwhile done;
  std::map<PlayerId, proto::Score> rows;
  std::multimap<game::TimePoint, TilePos, std::greater<>> cleared;
  for_each_chunk(view_.rules().size.rect(), [&](ChunkPos chunk) {
    if (last_cleared_[chunk] <= since) return;
    const auto sectors = view_.sectors(chunk);
    for_each_tile(game::sectors_of(view_.rules().size, chunk), [&](TilePos position) {
      const game::SectorSummary& sector = sectors[game::sector_index(game::first_tile_of(position))];
      if (sector.cleared_at <= since) return;
      if (cleared.size() < most_sectors_searched_for_sites) cleared.emplace(sector.cleared_at, position);
      if (sector.cleared_by == nobody) return;
      proto::Score& row = rows[doer_of(sector)];
      ++row.sectors;
      row.perfect += sector.blemished ? 0 : 1;
    });
  });
  for (auto& entry : rows) {
    proto::Score& row = entry.second;
    row.player = entry.first;
    if (const auto known = roster.find(row.player); known != roster.end()) {
      row.name = known->second.name;
      row.color = known->second.color;
    }
    done.sectors += row.sectors;
    done.perfect += row.perfect;
    if (row.player == nobody) continue;
    const auto is_ahead = [&](const proto::Score& listed) { return listed.sectors >= row.sectors; };
    const auto place = std::partition_point(done.scores.begin(), done.scores.end(), is_ahead);
    done.scores.insert(place, std::move(row));
    if (done.scores.size() > most_meanwhile_rows) done.scores.pop_back();
  }
  const PublicIsland island{view_, roster};
  for (const auto& [time, position] : cleared) {
    const Site* site = done.sites.size() < most_meanwhile_rows ? view_.landscape().site(position) : nullptr;
    if (site) done.sites.push_back(island.site(*site));
  }
  for (const game::Pin& pin : view_.island()->pins) {
    if (pin.placed_at > since) done.pins.push_back(island.pin(pin));
  }
  if (done == proto::Meanwhile{}) return std::nullopt;
  return done;
}

proto::TimeLapse SectorMap::time_lapse(const Roster& roster) const {
  const BoardSize size = view_.rules().size;
  int scale = sector_side;
  while (std::max(size.width, size.height) > scale * proto::max_time_lapse_side) scale *= 2;
  const TileRect blocks = block_grid(size, scale);
  const game::Status& status = view_.status();
  const auto length = std::max(status.stepped_at - status.started_at, std::chrono::milliseconds(1));

  proto::TimeLapse lapse{.scale = scale, .width = blocks.width, .height = blocks.height};
  ClaimCount count;
  std::optional<ChunkPos> at_hand;
  std::array<game::SectorSummary, game::sectors_in_chunk> sectors;
  for_each_tile(blocks, [&](TilePos block) {
    game::TimePoint last = status.started_at;
    for_each_tile(sectors_in_block(size, block, scale), [&](TilePos position) {
      const TilePos tile = game::first_tile_of(position);
      if (std::exchange(at_hand, chunk_of(tile)) != chunk_of(tile)) sectors = view_.sectors(chunk_of(tile));
      const game::SectorSummary& sector = sectors[game::sector_index(tile)];
      if (sector.cleared) last = std::max(last, sector.cleared_at);
      count.add(sector);
    });
    lapse.sectors += symbol_of(count.finish(), roster);
    lapse.cleared_at.push_back(static_cast<int>((last - status.started_at) * proto::time_lapse_end / length));
  });
  return lapse;
}

char SectorMap::symbol_of(Claim claim, const Roster& roster) {
  if (!claim.cleared) return proto::uncleared_sector;
  const auto known = roster.find(claim.player);
  return proto::sector_symbol(known == roster.end() ? 0 : known->second.color.value_or(0), claim.perfect);
}

}  // namespace isosweep::sync

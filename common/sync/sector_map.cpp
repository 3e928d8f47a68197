#include "common/sync/sector_map.hpp"

#include "common/game/sectors.hpp"

namespace isosweep::sync {
namespace {

static_assert(proto::overview_scales[0] * 2 == sector_side && proto::overview_scales[1] == sector_side);

constexpr std::size_t most_meanwhile_rows = 8;

int count_after(const std::vector<game::TimePoint>& times, game::TimePoint since) {
  return static_cast<int>(times.end() - std::upper_bound(times.begin(), times.end(), since));
}

}  // namespace

SectorMap::SectorMap(game::PublicView view) : view_(view) {
  if (view.rules().mode != Mode::expedition) return;
  const BoardSize size = view.rules().size;
  for (std::size_t level = 1; level < OverviewGrid::levels; ++level) {
    const TileRect blocks = block_grid(size, proto::overview_scales[level]);
    grids_.push_back({blocks, std::vector<Claim>(static_cast<std::size_t>(blocks.area()))});
  }
  for_each_chunk(size.rect(), [&](ChunkPos chunk) {
    if (!view.played_tiles(chunk)) return;
    for_each_tile(game::sectors_of(size, chunk), [&](TilePos position) {
      note_time(sector(position));
      for (std::size_t level = 1; level < OverviewGrid::levels; ++level) {
        const int scale = proto::overview_scales[level];
        const int ratio = scale / sector_side;
        if (position.x % ratio != 0 || position.y % ratio != 0) continue;
        const TilePos block{position.x / ratio, position.y / ratio};
        Grid& grid = grids_[level - 1];
        grid.claims[grid.blocks.index(block)] = claim_on(sectors_in(block, scale));
      }
    });
  });
  for (auto& [player, times] : times_) {
    std::sort(times.all.begin(), times.all.end());
    std::sort(times.perfect.begin(), times.perfect.end());
  }
}

void SectorMap::follow(const game::Changes& changes, const OverviewGrid::Changed& changed) {
  for (const game::ClearedSector& cleared : changes.cleared_sectors) {
    const auto [x, y] = cleared.position;
    note_time(sector(cleared.position));
    changed(0, intersection({2 * x, 2 * y, 2, 2}, block_grid(view_.rules().size, proto::overview_scales[0])));
    for (std::size_t level = 1; level < OverviewGrid::levels; ++level) {
      const int scale = proto::overview_scales[level];
      const TilePos block{x * sector_side / scale, y * sector_side / scale};
      Grid& grid = grids_[level - 1];
      Claim& claim = grid.claims[grid.blocks.index(block)];
      if (claim.cleared) continue;
      claim = claim_on(sectors_in(block, scale));
      if (claim.cleared) changed(level, rect_of(block));
    }
  }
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

std::optional<proto::Meanwhile> SectorMap::meanwhile(PlayerId player, const Roster& roster) const {
  const game::Player returning = view_.player(player);
  if (returning.id == nobody) return std::nullopt;
  proto::Meanwhile done;
  for (const auto& [other, times] : times_) {
    proto::Score row{.player = other,
                     .sectors = count_after(times.all, returning.moved_at),
                     .perfect = count_after(times.perfect, returning.moved_at)};
    if (other == player || row.sectors == 0) continue;
    if (const auto known = roster.find(other); known != roster.end()) {
      row.name = known->second.name;
      row.color = known->second.color;
    }
    done.sectors += row.sectors;
    done.perfect += row.perfect;
    const auto is_ahead = [&](const proto::Score& listed) { return listed.sectors >= row.sectors; };
    const auto place = std::partition_point(done.scores.begin(), done.scores.end(), is_ahead);
    done.scores.insert(place, std::move(row));
    if (done.scores.size() > most_meanwhile_rows) done.scores.pop_back();
  }
  if (done.sectors == 0) return std::nullopt;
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
  for_each_tile(blocks, [&](TilePos block) {
    const TileRect sectors = sectors_in(block, scale);
    game::TimePoint last = status.started_at;
    for_each_tile(sectors,
                  [&](TilePos position) { last = std::max(last, sector(position).cleared_at.value_or(last)); });
    lapse.sectors += symbol_of(claim_on(sectors), roster);
    lapse.cleared_at.push_back(static_cast<int>((last - status.started_at) * proto::time_lapse_end / length));
  });
  return lapse;
}

const game::Sector& SectorMap::sector(TilePos position) const {
  const TilePos tile = game::first_tile_of(position);
  return game::sector_at(view_.played_tiles(chunk_of(tile)), tile);
}

TileRect SectorMap::sectors_in(TilePos block, int scale) const {
  const int ratio = scale / sector_side;
  return intersection({block.x * ratio, block.y * ratio, ratio, ratio}, game::sector_grid(view_.rules().size).rect());
}

// It goes to whoever has most of them.
SectorMap::Claim SectorMap::claim_on(TileRect sectors) const {
  Claim claim{nobody, true, true};
  std::map<PlayerId, int> counts;
  int most = 0;
  for_each_tile(sectors, [&](TilePos position) {
    if (!claim.cleared) return;
    const game::Sector& part = sector(position);
    claim.cleared = part.cleared_at.has_value();
    claim.perfect = claim.perfect && !part.blemished;
    if (part.cleared_by == nobody || ++counts[part.cleared_by] <= most) return;
    ++most;
    claim.player = part.cleared_by;
  });
  return claim;
}

char SectorMap::symbol_of(Claim claim, const Roster& roster) {
  if (!claim.cleared) return proto::uncleared_sector;
  const auto known = roster.find(claim.player);
  return proto::sector_symbol(known == roster.end() ? 0 : known->second.color.value_or(0), claim.perfect);
}

void SectorMap::note_time(const game::Sector& cleared) {
  if (cleared.cleared_by == nobody) return;
  ClearingTimes& times = times_[cleared.cleared_by];
  times.all.push_back(*cleared.cleared_at);
  if (!cleared.blemished) times.perfect.push_back(*cleared.cleared_at);
}

}  // namespace isosweep::sync

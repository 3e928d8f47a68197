#include "client/screens/game/camera/place_finder.hpp"

#include <algorithm>
#include <utility>

#include "client/world/unfinished.hpp"

namespace isosweep::screens {
namespace {

constexpr std::size_t few_places = 40;

}  // namespace

void PlaceFinder::update(world::TimePoint now, TilePos from) {
  constexpr int few_tiles = 100;
  constexpr std::chrono::milliseconds interval{400};
  const world::Revisions& revisions = replica_.revisions();
  if (std::exchange(board_, revisions.board) != revisions.board) {
    shown_.clear();
    rough_.reset();
  }
  const proto::GameInfo& game = replica_.game();
  const bool few_left = world::tiles_left(game) <= std::min(few_tiles, game.revealed / 10);
  if (game.phase != Phase::playing || (!few_left && !game.rules.traits().sectors)) {
    last_places_.clear();
    searched_ = 0;
    return;
  }
  const world::Revision latest = std::max(revisions.tiles, revisions.overview);
  if (latest == searched_ || now < next_search_) return;
  searched_ = latest;
  next_search_ = now + interval;
  if (!few_left) {
    last_places_ = world::nearly_cleared_sectors(replica_, from, few_places);
    for (TilePos& place : last_places_) place = world::middle_of_sector(game.size(), place);
    return;
  }
  last_places_ = world::unfinished_places(replica_, {.from = {}, .limit = few_places + 1});
  if (last_places_.size() > few_places) last_places_.clear();
}

std::optional<TilePos> PlaceFinder::next(TilePos from, TileRect view) {
  constexpr std::size_t remembered = 40;
  std::vector<TilePos> found;
  for (const TilePos sector : world::nearly_cleared_sectors(replica_, from, few_places)) {
    const TileRect tiles = world::tiles_of_sector(replica_.game().size(), sector);
    const bool was_shown =
        std::any_of(shown_.begin(), shown_.end(), [&](TilePos place) { return tiles.contains(place); });
    if (found.empty() && !was_shown) found = world::unfinished_places(replica_, {.from = from, .within = tiles});
  }
  if (found.empty()) found = world::unfinished_places(replica_, {.from = from, .skipped = shown_});
  if (found.empty()) {
    shown_.clear();
    found = world::unfinished_places(replica_, {.from = from});
  }
  rough_.reset();
  if (found.empty()) return std::nullopt;
  if (shown_.size() == remembered) shown_.erase(shown_.begin());
  shown_.push_back(found.front());
  if (!view.contains(found.front())) rough_ = Rough{found.front(), replica_.revisions().tiles};
  return found.front();
}

std::optional<TilePos> PlaceFinder::refined() {
  if (!rough_) return std::nullopt;
  const TilePos place = rough_->place;
  const world::Chunk* chunk = replica_.chunk(chunk_of(place));
  if (!chunk || chunk->revision <= rough_->found_at) return std::nullopt;
  shown_.pop_back();
  // Only once: the next place may be rough too, and the camera must not wander off by itself.
  const std::optional<TilePos> exact = next(place, replica_.game().size().rect());
  return exact != place ? exact : std::nullopt;
}

}  // namespace isosweep::screens

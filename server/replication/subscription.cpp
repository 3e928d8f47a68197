#include "server/replication/subscription.hpp"

#include <array>

namespace isosweep::server {
namespace {

// `inner` is empty or lies within `outer`.
std::array<TileRect, 4> parts_around(TileRect outer, TileRect inner) {
  if (inner.empty()) return {outer};
  return {TileRect{outer.x, outer.y, outer.width, inner.y - outer.y},
          TileRect{outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()},
          TileRect{outer.x, inner.y, inner.x - outer.x, inner.height},
          TileRect{inner.right(), inner.y, outer.right() - inner.right(), inner.height}};
}

}  // namespace

void RectSet::add(TileRect rect) {
  rects_.push_back(rect);
  if (rects_.size() < merge_at_) return;
  std::map<ChunkPos, TileRect> merged;
  for (const TileRect each : rects_) {
    TileRect& around = merged[chunk_of({each.x, each.y})];
    around = bounding(around, each);
  }
  rects_.clear();
  for (const auto& [chunk, around] : merged) rects_.push_back(around);
  merge_at_ = std::max(merge_at_, 2 * rects_.size());
}

void Layer::add_to(proto::EncodedUpdate& update, TileRect rect) {
  const auto [entry, added] = encoded_.try_emplace({rect.x, rect.y, rect.width, rect.height});
  if (added) entry->second = encode_(rect);
  update.tiles.add(entry->second.tiles);
  update.owners.add(entry->second.owners);
  update.overview.add(entry->second.overview);
}

void Subscription::invalidate() {
  known_ = {};
  missed_.clear();
}

void Subscription::miss(const RectSet& changes) {
  for (const TileRect rect : changes.rects()) {
    if (overlap(rect, known_)) missed_.add(rect);
  }
}

void Subscription::serve(proto::EncodedUpdate& update, Layer& layer, TileRect grid, bool with_changes) {
  const TileRect wanted = intersection(wanted_, grid);
  const TileRect kept = intersection(wanted, known_);
  const auto serve_changes = [&](const RectSet& changes) {
    for (const TileRect rect : changes.rects()) {
      if (overlap(rect, kept)) layer.add_to(update, rect);
    }
  };
  serve_changes(missed_);
  if (with_changes) serve_changes(layer.changes);
  for (const TileRect part : parts_around(wanted, kept)) {
    for_each_chunk(part, [&](ChunkPos chunk) {
      layer.add_to(update, intersection(part, chunk_rect({grid.width, grid.height}, chunk)));
    });
  }
  known_ = wanted;
  missed_.clear();
}

}  // namespace isosweep::server

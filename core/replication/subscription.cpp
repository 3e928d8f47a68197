#include "core/replication/subscription.hpp"

#include <array>

namespace isosweep::core {
namespace {

// `inner` is empty or lies within `outer`.
std::array<TileRect, 4> parts_around(TileRect outer, TileRect inner) {
  if (inner.empty()) return {outer};
  return {TileRect{outer.x, outer.y, outer.width, inner.y - outer.y},
          TileRect{outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()},
          TileRect{outer.x, inner.y, inner.x - outer.x, inner.height},
          TileRect{inner.right(), inner.y, outer.right() - inner.right(), inner.height}};
}

void add_piece(proto::EncodedUpdate& update, const Layer::Piece& piece) {
  if (!piece.tiles.empty()) update.tiles.add(piece.tiles);
  if (!piece.owners.empty()) update.owners.add(piece.owners);
  if (!piece.overview.empty()) update.overview.add(piece.overview);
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

void RectSet::clear() {
  constexpr std::size_t kept_rects = 16;
  if (rects_.capacity() > kept_rects) *this = {};
  rects_.clear();
}

const Layer::Piece& Layer::piece_of(TileRect rect, proto::Encoding encoding) {
  const std::tuple key{rect.x, rect.y, rect.width, rect.height, encoding};
  const auto found = encoded_.find(key);
  return (found != encoded_.end() ? found : encoded_.emplace(key, encode_(rect, encoding)).first)->second;
}

void Layer::add_to(proto::EncodedUpdate& update, proto::Encoding encoding, TileRect rect) {
  add_piece(update, piece_of(rect, encoding));
}

void Layer::add_changes_to(proto::EncodedUpdate& update, proto::Encoding encoding, TileRect view) {
  const std::vector<TileRect>& rects = changes.rects();
  if (rects.empty()) return;
  if (!places_) {
    places_.emplace(rects.size());
    for (std::size_t index = 0; index < rects.size(); ++index)
      places_->add(index, chunk_of({rects[index].x, rects[index].y}));
    changed_.resize(rects.size());
  }
  places_->for_each_near(view, [&](std::size_t index) {
    if (overlap(rects[index], view))
      add_piece(update, *changed_[index].get(encoding, [&] { return &piece_of(rects[index], encoding); }));
  });
}

void Layer::end_round() {
  encoded_.clear();
  places_.reset();
  changed_.clear();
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

void Subscription::serve(proto::EncodedUpdate& update, proto::Encoding encoding, Layer& layer, TileRect grid,
                         bool with_changes) {
  if (is_served(grid)) {
    if (with_changes) layer.add_changes_to(update, encoding, known_);
    return;
  }
  const TileRect wanted = intersection(wanted_, grid);
  const TileRect kept = intersection(wanted, known_);
  for (const TileRect rect : missed_.rects()) {
    if (overlap(rect, kept)) layer.add_to(update, encoding, rect);
  }
  if (with_changes) layer.add_changes_to(update, encoding, kept);
  for (const TileRect part : parts_around(wanted, kept)) {
    for_each_chunk(part, [&](ChunkPos chunk) {
      layer.add_to(update, encoding, intersection(part, chunk_rect({grid.width, grid.height}, chunk)));
    });
  }
  known_ = wanted;
  missed_.clear();
}

}  // namespace isosweep::core

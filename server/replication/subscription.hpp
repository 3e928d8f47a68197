#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "common/board/chunk.hpp"
#include "proto/encoded_update.hpp"

// Keeping many clients' copies of a grid current, whether of tiles or of overview blocks.
namespace isosweep::server {

// Rectangles, each within one chunk of the grid. When there are many, those in a chunk become one around them all, so
// the set never outgrows the grid.
class RectSet {
 public:
  void add(TileRect rect);
  void clear() { *this = {}; }
  [[nodiscard]] const std::vector<TileRect>& rects() const { return rects_; }

 private:
  std::vector<TileRect> rects_;
  std::size_t merge_at_ = 256;
};

// A grid's changes since they were last sent. Each rectangle is encoded once, however many clients get it.
class Layer {
 public:
  struct Piece {
    proto::Encoded<proto::Patch> tiles{};
    proto::Encoded<PlayerTile> owners{};
    proto::Encoded<proto::OverviewPatch> overview{};
  };
  // Given a rectangle within one chunk.
  using Encode = std::function<Piece(TileRect)>;

  explicit Layer(Encode encode) : encode_(std::move(encode)) {}

  RectSet changes;

  void add_to(proto::EncodedUpdate& update, TileRect rect);
  // Must be called before the grid changes again.
  void forget_encodings() { encoded_.clear(); }

 private:
  Encode encode_;
  std::map<std::tuple<int, int, int, int>, Piece> encoded_;
};

// One client's interest in a grid.
class Subscription {
 public:
  void want(TileRect rect) { wanted_ = rect; }
  [[nodiscard]] TileRect wanted() const { return wanted_; }

  // Makes the client's copy count for nothing, so that all that it wants is sent again.
  void invalidate();
  // Remembers changes that could not be sent.
  void miss(const RectSet& changes);
  // Adds all that the client lacks: what it missed, what it newly wants and, if asked, the layer's changes.
  void serve(proto::EncodedUpdate& update, Layer& layer, TileRect grid, bool with_changes);

 private:
  TileRect wanted_;
  TileRect known_;  // the client's copy of this is current, but for `missed_` and the layer's changes
  RectSet missed_;
};

}  // namespace isosweep::server

#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "common/board/chunk.hpp"
#include "core/replication/by_encoding.hpp"
#include "core/replication/place_index.hpp"
#include "proto/encoded_update.hpp"

// Keeping many clients' copies of a grid current, whether of tiles or of overview blocks.
namespace isosweep::core {

// Rectangles, each within one chunk of the grid. When there are many, those in a chunk become one around them all, so
// the set never outgrows the grid.
class RectSet {
 public:
  void add(TileRect rect);
  void clear();
  [[nodiscard]] const std::vector<TileRect>& rects() const { return rects_; }

 private:
  static constexpr std::size_t first_merge_at = 256;

  std::vector<TileRect> rects_;
  std::size_t merge_at_ = first_merge_at;
};

// A grid's changes since they were last sent. Each rectangle is encoded once in each encoding, however many clients get
// it.
class Layer {
 public:
  struct Piece {
    proto::Encoded<proto::Patch> tiles{};
    proto::Encoded<PlayerTile> owners{};
    proto::Encoded<proto::OverviewPatch> overview{};
  };
  // Given a rectangle within one chunk.
  using Encode = std::function<Piece(TileRect, proto::Encoding)>;

  explicit Layer(Encode encode) : encode_(std::move(encode)) {}

  RectSet changes;

  void add_to(proto::EncodedUpdate& update, proto::Encoding encoding, TileRect rect);
  void add_changes_to(proto::EncodedUpdate& update, proto::Encoding encoding, TileRect view);
  // Must be called before the grid or `changes` change again.
  void end_round();

 private:
  const Piece& piece_of(TileRect rect, proto::Encoding encoding);

  Encode encode_;
  std::map<std::tuple<int, int, int, int, proto::Encoding>, Piece> encoded_;
  std::optional<PlaceIndex> places_;               // of `changes`
  std::vector<ByEncoding<const Piece*>> changed_;  // likewise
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
  // Whether the client lacks nothing but the layer's changes.
  [[nodiscard]] bool is_served(TileRect grid) const {
    return known_ == intersection(wanted_, grid) && missed_.rects().empty();
  }
  // Adds all that the client lacks: what it missed, what it newly wants and, if asked, the layer's changes.
  void serve(proto::EncodedUpdate& update, proto::Encoding encoding, Layer& layer, TileRect grid, bool with_changes);

 private:
  TileRect wanted_;
  TileRect known_;  // the client's copy of this is current, but for `missed_` and the layer's changes
  RectSet missed_;
};

}  // namespace isosweep::core

#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "common/board/chunk.hpp"

namespace isosweep::core {

// Finds the items of a list that may lie in a view, so that a round of updates does not cost each client a look at
// every item. For each column and each row of chunks it keeps one bit an item.
class PlaceIndex {
 public:
  explicit PlaceIndex(std::size_t items) : words_((items + word_bits - 1) / word_bits) {}

  // An item may have several places.
  void add(std::size_t item, ChunkPos place) {
    mark(columns_, place.x, item);
    mark(rows_, place.y, item);
  }

  // Visits, once each and in order, every item with a place in a chunk that the view touches, and perhaps others.
  template <typename Visit>
  void for_each_near(TileRect view, const Visit& visit) const {
    view = intersection(view, {0, 0, max_board_side, max_board_side});
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t items = among(columns_, view.x, view.right(), word) & among(rows_, view.y, view.bottom(), word);
      for (; items != 0; items &= items - 1)
        visit(word * word_bits + static_cast<std::size_t>(std::countr_zero(items)));
    }
  }

 private:
  using Bands = std::vector<std::uint64_t>;
  static constexpr std::size_t word_bits = 64;

  void mark(Bands& bands, int band, std::size_t item) const {
    const std::size_t first = static_cast<std::size_t>(band) * words_;
    if (bands.size() <= first) bands.resize(first + words_);
    bands[first + item / word_bits] |= std::uint64_t{1} << (item % word_bits);
  }

  [[nodiscard]] std::uint64_t among(const Bands& bands, int begin, int end, std::size_t word) const {
    const std::size_t last = std::min(bands.size(), static_cast<std::size_t>(chunks_across(end)) * words_);
    std::uint64_t items = 0;
    for (std::size_t at = static_cast<std::size_t>(begin / chunk_side) * words_ + word; at < last; at += words_)
      items |= bands[at];
    return items;
  }

  std::size_t words_;
  Bands columns_;
  Bands rows_;
};

}  // namespace isosweep::core

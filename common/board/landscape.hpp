#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/board/geometry.hpp"
#include "common/board/rules.hpp"

namespace isosweep {

// From the sparsest to the densest.
enum class Region : std::uint8_t { meadow, heath, forest, hills, mountains };
enum class SiteKind : std::uint8_t { lighthouse, camp, ruin };

// A smaller island is all meadow, and has no sites.
inline constexpr int fewest_sectors_with_regions = 9;

struct Site {
  TilePos sector;
  SiteKind kind = SiteKind::camp;
  std::string name{};

  friend bool operator==(const Site&, const Site&) = default;
};

// An island's regions and sites, which follow from its size and its public number. Saved games and replays are played
// back through this, so it uses integers only, and must never change. It works out a tract when first asked about it,
// so only one thread may use it.
class Landscape {
 public:
  Landscape() = default;
  // With a number of 0 there are no regions and no sites.
  Landscape(BoardSize size, int number);
  explicit Landscape(const Rules& rules) : Landscape(rules.size, rules.is_island() ? rules.landscape : 0) {}

  [[nodiscard]] bool has_regions() const { return number_ != 0; }
  // A sector off the board has the region of the nearest one on it.
  [[nodiscard]] Region region(TilePos sector) const;
  // Null if there is none.
  [[nodiscard]] const Site* site(TilePos sector) const;
  [[nodiscard]] std::vector<Site> sites_in(TileRect sectors) const;

 private:
  // Up to 23 sectors each way, with its due share of every region and every kind of site.
  struct Tract {
    TileRect sectors{};
    std::vector<Region> regions{};
    std::vector<Site> sites{};
  };

  [[nodiscard]] TilePos tract_of(TilePos sector) const;
  [[nodiscard]] Tract& tract_at(TilePos place) const;
  [[nodiscard]] const std::vector<Site>& sites_of(Tract& tract) const;
  [[nodiscard]] bool is_sliver(TilePos sector) const;
  [[nodiscard]] int height(TilePos sector) const;

  BoardSize size_;
  TileRect sectors_;
  TilePos landing_;
  int number_ = 0;
  mutable std::map<TilePos, Tract> tracts_;
};

}  // namespace isosweep

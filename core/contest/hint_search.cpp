#include "core/contest/hint_search.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "common/game/sectors.hpp"
#include "core/runtime/refusals.hpp"

namespace isosweep::core {
namespace {

constexpr int most_tiles_solved_whole = 256 * 256;
constexpr int window_reach = 48;
constexpr std::chrono::milliseconds hint_search_time{500};

struct TouchedChunk {
  game::SharedTiles tiles;  // null if the room has not read it
  bool all_cleared = false;
};

struct TouchedChunks {
  std::map<ChunkPos, TouchedChunk> known;
  game::ChunkReader read;
};

TileRect window_around(BoardSize size, TilePos centre) {
  if (size.tiles() <= most_tiles_solved_whole) return size.rect();
  return intersection(rect_of(centre).grown(window_reach), size.rect());
}

VisibleArea area_of(const TouchedChunks& chunks, BoardSize size, TileRect window) {
  VisibleArea area(window);
  for_each_chunk(window, [&](ChunkPos chunk) {
    const auto found = chunks.known.find(chunk);
    if (found == chunks.known.end()) return;
    const game::SharedTiles tiles = found->second.tiles ? found->second.tiles : chunks.read(chunk);
    for_each_tile(intersection(window, chunk_rect(size, chunk)),
                  [&](TilePos tile) { area[tile] = tiles->cells[tile]; });
  });
  return area;
}

// Without the mine total, every certain tile touches a number, and so is within an expedition's reach.
solver::Position position_in(const Rules& rules, VisibleArea area) {
  return {rules.size, rules.mines, std::move(area), !rules.traits().reach};
}

bool is_all_cleared(game::PublicView view, ChunkPos chunk) {
  if (!view.rules().traits().sectors) return false;
  const auto sectors = view.sectors(chunk);
  const auto is_cleared = [](const game::SectorSummary& sector) { return sector.cleared; };
  return std::count_if(sectors.begin(), sectors.end(), is_cleared) == game::sectors_of(view.rules().size, chunk).area();
}

// The middles of the chunks that are being played, nearest first.
std::vector<TilePos> places_to_look(const TouchedChunks& chunks, TilePos near) {
  std::vector<TilePos> places;
  places.reserve(chunks.known.size());
  for (const auto& [chunk, touched] : chunks.known) {
    if (touched.all_cleared) continue;
    places.push_back({chunk.x * chunk_side + chunk_side / 2, chunk.y * chunk_side + chunk_side / 2});
  }
  const auto distance = [&](TilePos tile) { return std::max(std::abs(tile.x - near.x), std::abs(tile.y - near.y)); };
  std::sort(places.begin(), places.end(), [&](TilePos a, TilePos b) { return distance(a) < distance(b); });
  return places;
}

// A large board is searched a window at a time, outwards from the asker, and a guess is the last resort.
std::optional<solver::Hint> search_for_hint(const Rules& rules, const TouchedChunks& chunks, TilePos near) {
  const auto hint_around = [&](TilePos centre) {
    return solver::find_hint(position_in(rules, area_of(chunks, rules.size, window_around(rules.size, centre))), near);
  };
  auto nearest = hint_around(near);
  if ((nearest && nearest->advice != HintAdvice::guess) || rules.size.tiles() <= most_tiles_solved_whole)
    return nearest;
  const auto deadline = std::chrono::steady_clock::now() + hint_search_time;
  for (const TilePos place : places_to_look(chunks, near)) {
    if (std::chrono::steady_clock::now() > deadline) break;
    auto hint = hint_around(place);
    if (hint && hint->advice != HintAdvice::guess) return hint;
    if (!nearest) nearest = std::move(hint);
  }
  return nearest;
}

}  // namespace

HintSearch common_hint_search(game::PublicView view, TilePos near) {
  auto touched = std::make_shared<std::vector<std::pair<ChunkPos, TouchedChunk>>>();
  for_each_chunk(view.rules().size.rect(), [&](ChunkPos chunk) {
    const bool unread = view.unread(chunk) != nullptr;
    if (!unread && !view.played_tiles(chunk)) return;
    touched->emplace_back(chunk, TouchedChunk{unread ? nullptr : view.tiles(chunk), is_all_cleared(view, chunk)});
  });
  return [rules = view.rules(), touched, read = view.chunk_reader(), near]() -> HintOutcome {
    const auto hint = search_for_hint(rules, {{touched->begin(), touched->end()}, read}, near);
    if (!hint || (rules.traits().reach && hint->advice == HintAdvice::guess))
      return refusals::not_allowed(proto::Reason::no_hint_here, "There is no move to show near here.");
    return Advice{hint->tile, hint_event(*hint)};
  };
}

solver::Position position_around(game::PublicView view, TilePos tile) {
  return position_in(view.rules(), view.area(window_around(view.rules().size, tile)));
}

proto::HintGiven hint_event(const solver::Hint& hint) {
  return {hint.tile, hint.advice, hint.reason, hint.proof, hint.mine_chance, hint.exact, hint.text, hint.refutation};
}

}  // namespace isosweep::core

#include "server/rooms/advisor.hpp"

#include "common/solver/hint.hpp"

namespace isosweep::rooms {
namespace {

constexpr int most_tiles_solved_whole = 256 * 256;
constexpr int window_reach = 48;
constexpr std::chrono::milliseconds hint_search_time{500};
constexpr std::size_t most_jobs_ahead_of_a_verdict = 8;

using TouchedChunks = std::map<ChunkPos, game::SharedTiles>;

TileRect window_around(BoardSize size, TilePos centre) {
  if (size.tiles() <= most_tiles_solved_whole) return size.rect();
  return intersection(rect_of(centre).grown(window_reach), size.rect());
}

VisibleArea area_of(const TouchedChunks& chunks, BoardSize size, TileRect window) {
  VisibleArea area(window);
  for_each_chunk(window, [&](ChunkPos chunk) {
    const auto found = chunks.find(chunk);
    if (found == chunks.end()) return;
    for_each_tile(intersection(window, chunk_rect(size, chunk)),
                  [&](TilePos tile) { area[tile] = found->second->cells[tile]; });
  });
  return area;
}

// The middles of the touched chunks, nearest first.
std::vector<TilePos> places_to_look(const TouchedChunks& chunks, TilePos near) {
  std::vector<TilePos> places;
  places.reserve(chunks.size());
  for (const auto& [chunk, tiles] : chunks) {
    places.push_back({chunk.x * chunk_side + chunk_side / 2, chunk.y * chunk_side + chunk_side / 2});
  }
  const auto distance = [&](TilePos tile) { return std::max(std::abs(tile.x - near.x), std::abs(tile.y - near.y)); };
  std::sort(places.begin(), places.end(), [&](TilePos a, TilePos b) { return distance(a) < distance(b); });
  return places;
}

// A large board is searched a window at a time, outwards from the asker, and a guess is the last resort.
std::optional<solver::Hint> search_for_hint(const game::Rules& rules, const TouchedChunks& chunks, TilePos near) {
  const auto hint_around = [&](TilePos centre) {
    return solver::find_hint({rules.size, rules.mines, area_of(chunks, rules.size, window_around(rules.size, centre))},
                             near);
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

void look_for_hint(Tasks& tasks, game::PublicView view, TilePos near,
                   std::function<void(std::optional<proto::HintGiven>)> done,
                   std::function<void(const proto::Error&)> failed) {
  auto touched = std::make_shared<std::vector<TouchedChunks::value_type>>();
  for_each_chunk(view.rules().size.rect(), [&](ChunkPos chunk) {
    if (view.played_tiles(chunk)) touched->emplace_back(chunk, view.tiles(chunk));
  });
  const auto job = [rules = view.rules(), touched, near]() -> std::optional<proto::HintGiven> {
    const auto hint = search_for_hint(rules, {touched->begin(), touched->end()}, near);
    if (!hint) return std::nullopt;
    return proto::HintGiven{hint->tile,        hint->advice, hint->reason, hint->proof,
                            hint->mine_chance, hint->exact,  hint->text};
  };
  tasks.work(tasks.services().quick_work, job, std::move(done), std::move(failed));
}

Scene capture_scene(game::PublicView view, PlayerTile hit) {
  return {hit, view.rules(), view.area(window_around(view.rules().size, hit.tile))};
}

void judge_scene(Tasks& tasks, Scene scene, std::function<void(proto::Verdict)> done) {
  Workers& workers = tasks.services().quick_work;
  if (workers.load() > most_jobs_ahead_of_a_verdict) return;
  tasks.work(
      workers,
      [position = solver::Position{scene.rules.size, scene.rules.mines, std::move(scene.area)}] {
        return solver::safe_move_exists(position);
      },
      [hit = scene.hit, done = std::move(done)](std::optional<bool> safe_move) {
        if (safe_move) done({hit.player, hit.tile, *safe_move});
      },
      [](const proto::Error& /*nobody_asked*/) {});
}

}  // namespace isosweep::rooms

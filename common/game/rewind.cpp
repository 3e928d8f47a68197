#include "common/game/rewind.hpp"

#include <algorithm>
#include <span>

namespace isosweep::game {
namespace {

// A step that hit a mine or opened a tile.
struct Landmark {
  std::size_t step = 0;
  std::optional<PlayerId> hitter{};
  std::vector<PlayerId> openers{};
};

std::vector<Landmark> landmarks_of(const Replay& replay) {
  std::vector<Landmark> landmarks;
  std::map<PlayerId, int> revealed;
  Game game(replay.rules, replay.layout);
  for (std::size_t step = 0; step < replay.steps.size() && !is_over(game.view().status().phase); ++step) {
    const Changes changes = game.advance(replay.steps[step]);
    Landmark landmark{step};
    if (!changes.mine_hits.empty()) landmark.hitter = changes.mine_hits.back().player;
    for (const Player& player : changes.players) {
      if (player.revealed > revealed[player.id]) landmark.openers.push_back(player.id);
      revealed[player.id] = player.revealed;
    }
    if (landmark.hitter || !landmark.openers.empty()) landmarks.push_back(std::move(landmark));
  }
  return landmarks;
}

std::size_t steps_before_last_hits(const Replay& replay) {
  const std::vector<Landmark> landmarks = landmarks_of(replay);
  if (landmarks.empty()) return 0;
  const Landmark& last = landmarks.back();
  std::size_t kept = last.step;
  bool opened_since = false;
  for (auto earlier = landmarks.rbegin() + 1; earlier != landmarks.rend(); ++earlier) {
    const bool in_spree = replay.steps[last.step].time - replay.steps[earlier->step].time <= longest_spree;
    if (!earlier->hitter) {
      const auto is_another = [&](PlayerId opener) { return opener != last.hitter; };
      if (std::any_of(earlier->openers.begin(), earlier->openers.end(), is_another)) break;
      opened_since = true;
    } else if (!opened_since || (in_spree && earlier->hitter == last.hitter)) {
      kept = earlier->step;
      opened_since = false;
    } else {
      break;
    }
  }
  return kept;
}

}  // namespace

Snapshot before_last_hits(const Replay& lost) {
  Snapshot snapshot;
  std::map<PlayerId, Player> players;
  Game game(lost.rules, lost.layout);
  for (const Step& step : std::span(lost.steps).first(steps_before_last_hits(lost))) {
    Changes changes = game.advance(step);
    snapshot.status = changes.status;
    snapshot.floods = std::move(changes.floods);
    if (changes.table) snapshot.table = changes.table;
    for (const ChunkChange& chunk : changes.chunks) snapshot.chunks[chunk.position] = chunk.tiles;
    for (const Player& player : changes.players) players[player.id] = player;
  }
  for (const auto& [id, player] : players) snapshot.players.push_back(player);
  return snapshot;
}

}  // namespace isosweep::game

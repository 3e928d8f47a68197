#include "common/teaching/review.hpp"

#include <algorithm>

#include "common/teaching/pattern.hpp"

namespace isosweep::teaching {
namespace {

// Finding a fault's lesson costs far more than finding the fault.
constexpr int most_faults_explained = 200;
constexpr int lesson_reach = 12;

std::vector<TilePos> covered_tiles_of(game::PublicView view, const game::Command& command) {
  std::vector<TilePos> tiles;
  const int reach = command.action == game::Action::chord ? 1 : 0;
  for_each_tile(intersection(rect_of(command.tile).grown(reach), view.rules().size.rect()), [&](TilePos tile) {
    if (view.cell(tile) == Cell::covered) tiles.push_back(tile);
  });
  return tiles;
}

bool is_zero(const MineLayout& layout, TilePos tile) {
  return !layout.is_mine(tile) && layout.adjacent_mines(tile) == 0;
}

// An opening that is larger than `most` is taken to be the only one that a chord touches.
int openings_among(const MineLayout& layout, const std::vector<TilePos>& zeros) {
  constexpr std::size_t most = 4096;
  if (zeros.size() < 2) return static_cast<int>(zeros.size());
  std::set<TilePos> reached;
  int openings = 0;
  for (const TilePos zero : zeros) {
    if (reached.size() >= most || !reached.insert(zero).second) continue;
    ++openings;
    for (std::vector<TilePos> edge{zero}; !edge.empty() && reached.size() < most;) {
      const TilePos tile = edge.back();
      edge.pop_back();
      for_each_neighbour(layout.size(), tile, [&](TilePos other) {
        if (is_zero(layout, other) && reached.insert(other).second) edge.push_back(other);
      });
    }
  }
  return openings;
}

// Each opening counts one, and so does each number that no opening reaches.
int bbbv_of(const MineLayout& layout, const std::vector<TilePos>& opened) {
  std::vector<TilePos> zeros;
  int lone_numbers = 0;
  for (const TilePos tile : opened) {
    bool flooded = is_zero(layout, tile);
    if (flooded) zeros.push_back(tile);
    for_each_neighbour(layout.size(), tile, [&](TilePos other) { flooded = flooded || is_zero(layout, other); });
    lone_numbers += flooded || layout.is_mine(tile) ? 0 : 1;
  }
  return lone_numbers + openings_among(layout, zeros);
}

}  // namespace

std::optional<double> PlayerReview::efficiency() const {
  return clicks > 0 ? std::optional(1.0 * bbbv / clicks) : std::nullopt;
}

const Lesson* PlayerReview::lesson() const {
  constexpr int enough_clicks = 20;
  constexpr double fair_efficiency = 0.6;
  const auto worst =
      std::max_element(faults.begin(), faults.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  if (worst != faults.end()) return worst->first;
  return clicks >= enough_clicks && efficiency() < fair_efficiency ? find_lesson("chording") : nullptr;
}

std::optional<double> Review::bbbv_per_second(const PlayerReview& player) const {
  if (elapsed.count() <= 0) return std::nullopt;
  return player.bbbv / std::chrono::duration<double>(elapsed).count();
}

void Reviewer::advance() {
  const game::Step& whole = replay_.steps[next_.step];
  const bool is_on = !is_over(game_.view().status().phase);
  if (!whole.commands.empty()) {
    const game::Command& command = whole.commands[next_.command];
    review_.moves.push_back({command, next_, whole.time - replay_.steps.front().time, command.tile});
    if (is_on) play(review_.moves.back(), {whole.time, {command}, whole.freeze});
  } else if (is_on) {
    game_.advance(whole);
  }
  review_.elapsed = game::outcome_of(game_.view().status()).elapsed;
  if (++next_.command >= whole.commands.size()) next_ = {next_.step + 1, 0};
}

double Reviewer::progress() const {
  return finished() ? 1 : static_cast<double>(next_.step) / static_cast<double>(replay_.steps.size());
}

// Until the draft is committed, the view shows the board as it was before the move.
void Reviewer::play(ReviewedMove& move, const game::Step& step) {
  const game::Changes changes = game_.draft(step);
  if (is_click(move.command)) assess(move, changes);
  game_.commit();
}

void Reviewer::assess(ReviewedMove& move, const game::Changes& changes) {
  const game::Status& before = game_.view().status();
  const game::Action action = move.command.action;
  PlayerReview& player = review_.players[move.command.player];
  const std::vector<TilePos> tiles = covered_tiles_of(game_.view(), move.command);
  const auto own = std::find_if(changes.players.begin(), changes.players.end(),
                                [&](const game::Player& each) { return each.id == move.command.player; });
  const game::Player was = game_.view().player(move.command.player);
  const game::Player now = own != changes.players.end() ? *own : was;

  move.hit = !changes.mine_hits.empty();
  move.stall = move.time - std::exchange(last_click_, move.time) >= long_stall && before.opening;
  const bool flagged = action == game::Action::flag && now.flags > was.flags;
  const bool opened = action <= game::Action::chord && !tiles.empty() && (move.hit || now.revealed > was.revealed);
  move.wrong_flag = flagged && !replay_.layout->is_mine(move.command.tile);
  ++player.clicks;
  player.wasted_clicks += move.wrong_flag || (!flagged && !opened) ? 1 : 0;

  Judgement judgement;
  if (opened) {
    judgement = judge(game_.view(), tiles, {move.command.player, replay_.layout.get()});
    move.verdict = judgement.verdict;
    move.subject = move.hit && judgement.verdict != Verdict::blunder ? changes.mine_hits.front().tile : judgement.tile;
    move.first = !before.opening;
    player.bbbv += bbbv_of(*replay_.layout, tiles);
    player.guesses += move.needless() ? 1 : 0;
    player.forced += move.verdict == Verdict::forced && !move.first ? 1 : 0;
  }
  if (before.opening) find_fault(move, judgement.extra_risk);
}

// A guess lacked the simplest argument nearby. A blunder, a wrong flag or a stall lacked the one about its own tile.
void Reviewer::find_fault(ReviewedMove& move, double extra_risk) {
  constexpr double poor_odds = 0.05;
  auto& faults = review_.players[move.command.player].faults;
  if (move.verdict == Verdict::forced) {
    if (extra_risk > poor_odds) faults[lesson_for({kind_tag(HintReason::best_odds)})] += 2;
    return;
  }
  if (!move.marked() || faults_explained_++ >= most_faults_explained) return;
  const BoardSize size = replay_.rules.size;
  const TileRect window =
      size.tiles() <= 1024 ? size.rect() : intersection(rect_of(move.subject).grown(lesson_reach), size.rect());
  const solver::Position position = position_for(game_.view(), window, {move.command.player, replay_.layout.get()});
  auto missed = solver::explain_tile(position, move.subject);
  if (move.verdict == Verdict::guess) missed = solver::find_hint(position, move.subject);
  if (!missed || missed->advice == HintAdvice::guess) return;
  const int weight = move.hit ? 4 : move.needless() ? 2 : 1;
  move.lesson = lesson_for(tags_of(position.area, *missed));
  if (move.lesson != nullptr) faults[move.lesson] += weight;
}

Review review_of(const game::Replay& replay) {
  Reviewer reviewer(replay);
  while (!reviewer.finished()) reviewer.advance();
  return reviewer.review();
}

}  // namespace isosweep::teaching

#include "client/screens/replay/practice_screen.hpp"

#include "client/screens/coaching/study_screen.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/session/playback.hpp"
#include "common/teaching/verdict.hpp"

namespace isosweep::screens {
namespace {

class PracticeScreen final : public StudyScreen {
 public:
  PracticeScreen(Context& context, const std::shared_ptr<session::Playback>& playback)
      : StudyScreen(context, {playback, &playback->replica()}, {.is_game = true}),
        playback_(*playback),
        given_steps_(playback->replay().steps.size()) {
    start();
  }

  [[nodiscard]] std::string_view name() const override { return "practice"; }

  void update(Clock::time_point now) override {
    if (!playback_.caught_up()) replica().set_animation(world::Animation::off);
    if (playback_.caught_up() && playback_.flooding()) playback_.add_step({next_time()});
    playback_.catch_up(now, Clock::now() + std::chrono::milliseconds(12));
    StudyScreen::update(now);
    playback_.set_view(pane().interest().view, now);
    const bool runs = replica().game().phase == Phase::playing;
    status().show(replica(), playback_.elapsed() + (runs ? since_last_move() : session::Playback::Time{}));
  }

 private:
  [[nodiscard]] PlayerId me() const { return playback_.replay().players.back().id; }
  [[nodiscard]] session::Playback::Time since_last_move() const {
    return std::chrono::floor<session::Playback::Time>(context_.window.now() - moved_at_);
  }

  // Nobody is kept waiting here, by a freeze or by another's first click.
  [[nodiscard]] game::TimePoint next_time() const {
    const game::Status& before = playback_.view().status();
    const game::TimePoint last =
        playback_.replay().steps.empty() ? game::TimePoint{} : playback_.replay().steps.back().time;
    const bool in_grace = before.opening && before.opening->player != nobody && before.opening->player != me();
    return std::max({last + since_last_move(), playback_.view().frozen_until(me()),
                     in_grace ? before.started_at + std::chrono::seconds(1) : last});
  }

  void start() {
    playback_.keep_steps(given_steps_);
    moved_at_ = context_.window.now();
    coach().show(news());
  }

  [[nodiscard]] Coaching news() {
    const Phase phase = playback_.caught_up() ? playback_.view().status().phase : Phase::playing;
    const char* key = phase == Phase::won ? "practice.won" : phase == Phase::lost ? "practice.lost" : "practice.title";
    Coaching news{.topic = "practice",
                  .icon = phase == Phase::won ? "crown" : "refresh",
                  .title = context_.tr(key),
                  .text = is_over(phase) ? "" : context_.tr("practice.about")};
    if (playback_.replay().steps.size() > given_steps_)
      news.buttons = {{"start-over", context_.tr("practice.again"), [this] { start(); }}};
    return news;
  }

  [[nodiscard]] solver::Position position_near(TilePos tile) const {
    const Rules& rules = playback_.view().rules();
    return teaching::position_of(rules, playback_.view().area(teaching::study_area(rules.size, tile)));
  }

  void play(world::Move move) override {
    if (!playback_.caught_up() || is_over(replica().game().phase)) return;
    const solver::Position before = position_near(move.tile);
    playback_.add_step({next_time(), {{action_for(move), me(), move.tile}}});
    moved_at_ = context_.window.now();
    const std::vector<PlayerTile> hits = playback_.catch_up(moved_at_, Clock::time_point::max());
    Coaching said = news();
    if (!hits.empty()) {
      pane().shake(hits.front().tile);
      if (!is_over(replica().game().phase)) said.title = context_.tr("why.hit");
      said.text.clear();
      said.argument = teaching::argue_about(before, hits.front().tile);
    }
    coach().show(std::move(said));
    using audio::Sound;
    context_.play(!hits.empty()                          ? Sound::mine
                  : replica().game().phase == Phase::won ? Sound::win
                  : move.kind >= world::Move::Kind::flag ? Sound::flag
                                                         : Sound::reveal);
  }

  void give_hint() override {
    if (!playback_.caught_up() || replica().game().phase != Phase::playing) return;
    solver::Position position = position_near(pane().attention());
    position.total_counts = !replica().game().rules.traits().reach;
    auto hint = solver::find_hint(position, pane().attention());
    if (!hint) return context_.window.notify(context_.tr("reason.no_hint_here"));
    pane().show(hint->tile, &coach().element());
    coach().show(
        coaching_for_hint(teaching::argument_of(position.area, std::move(*hint)), [this] { coach().show(news()); }));
  }

  session::Playback& playback_;
  std::size_t given_steps_;
  Clock::time_point moved_at_;
};

ScreenMaker way_to_play_on(game::Replay replay) {
  return [replay = std::move(replay)](Context& context) mutable {
    // One who practises alone sees every number.
    if (replay.rules.traits().lanterns) replay.rules.mode = Mode::classic;
    PlayerId id = 1;
    const auto is_taken = [&id](const game::ReplayPlayer& player) { return player.id == id; };
    while (std::any_of(replay.players.begin(), replay.players.end(), is_taken)) ++id;
    replay.players.push_back({id, player_name(context)});
    return std::make_unique<PracticeScreen>(context, std::make_shared<session::Playback>(std::move(replay)));
  };
}

}  // namespace

ScreenMaker way_to_practice(game::Replay replay, game::Moment before) {
  if (before.command > 0) replay.steps[before.step++].commands.resize(before.command);
  replay.steps.resize(before.step);
  return way_to_play_on(std::move(replay));
}

ScreenMaker way_to_retry(game::Replay replay) {
  const auto start = game::first_reveal(replay);
  replay.steps.clear();
  if (start && !replay.layout->is_mine(*start)) replay.steps.push_back({{}, {{game::Action::reveal, nobody, *start}}});
  return way_to_play_on(std::move(replay));
}

}  // namespace isosweep::screens

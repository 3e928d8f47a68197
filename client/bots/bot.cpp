#include "client/bots/bot.hpp"

#include <cmath>
#include <utility>

#include "client/bots/lantern_moves.hpp"

namespace isosweep::bots {
namespace {

using namespace std::chrono_literals;

// A board up to this size is watched whole, so that the mine total counts; a larger one through a moving view.
constexpr int bot_whole_board_side = 128;
constexpr int bot_view_side = 96;
constexpr int bot_view_margin = 16;
// On a board that may need guesses anyway, searching all of it for a certain move would take too long.
constexpr int looks_before_guess = 4;

constexpr auto cursor_step = 100ms;
constexpr auto calm_before_guess = 150ms;
constexpr auto calm_before_asking = 3s;
constexpr auto pause_after_refusal = 1s;
constexpr auto pause_after_search = 3s;
// In moves, so that people at a bot's pace have time to read the result.
constexpr int pause_between_games = 8;

// Successive numbers fall evenly over the board, however many there are (Roberts's R2 sequence).
TilePos home_of(int number, BoardSize board) {
  const auto along = [number](double step, int length) {
    return static_cast<int>(std::fmod(0.5 + step * (number + 1), 1.0) * length);
  };
  return {along(0.7548776662, board.width), along(0.5698402910, board.height)};
}

TilePos step_towards(TilePos from, TilePos to, int most) {
  return {from.x + std::clamp(to.x - from.x, -most, most), from.y + std::clamp(to.y - from.y, -most, most)};
}

}  // namespace

Bot::Bot(BotHabits habits, int number, Send send)
    : habits_(habits), number_(number), send_(std::move(send)), random_(static_cast<unsigned>(number)) {}

void Bot::receive(const proto::Welcome& welcome, TimePoint now) {
  replica_.apply(welcome, now);
  begin_game(now);
}

void Bot::receive(const proto::Update& update, TimePoint now) {
  const GameId before = replica_.game().id;
  replica_.apply(update, now);
  if (std::find(update.acks.begin(), update.acks.end(), last_request_) != update.acks.end()) awaits_answer_ = false;
  if (update.game) changed_at_ = now;
  if (replica_.game().id != before) begin_game(now);
}

void Bot::receive(const proto::Error& error, TimePoint now) {
  if (error.id == last_request_) awaits_answer_ = false;
  resume_at_ = now + pause_after_refusal;
  // It may have been the view that was refused.
  view_ = {};
  plan_.reset();
}

void Bot::begin_game(TimePoint now) {
  const proto::GameInfo& game = replica_.game();
  cursor_ = focus_ = home_ = game.rules.traits().reach ? TilePos{game.size().width / 2, game.size().height / 2}
                                                       : home_of(number_, game.size());
  view_ = {};
  plan_.reset();
  stuck_at_.reset();
  moves_.forget();
  scout_.forget();
  barren_looks_ = asked_at_revealed_ = 0;
  searched_everywhere_ = chose_team_ = false;
  resume_at_ = moved_at_ = changed_at_ = now;
}

Bot::TimePoint Bot::act(TimePoint now) {
  if (replica_.me() == nobody || awaits_answer_) return TimePoint::max();
  if (now < resume_at_) return resume_at_;
  replica_.advance(now);
  if (const world::Frozen* frozen = replica_.frozen(replica_.me())) return frozen->until;

  if (view_.empty()) {
    look_at(focus_);
    return now;
  }
  resume_at_ = now + cursor_step;
  if (!plan_) think(now);
  if (plan_) carry_out(now);
  return resume_at_;
}

void Bot::think(TimePoint now) {
  const proto::GameInfo& game = replica_.game();
  const bool watches_a_race = traits_of(mode()).teams && (game.team == 0 || game.race != proto::RaceStage::running);
  const proto::PlayerInfo* me = replica_.player(replica_.me());
  const bool has_no_place = traits_of(mode()).lanterns && (me == nullptr || me->team == 0);
  if (game.phase != Phase::playing || watches_a_race || has_no_place) {
    if (habits_.team != 0 && game.race == proto::RaceStage::gathering && !std::exchange(chose_team_, true))
      return request(proto::JoinTeam{habits_.team});
    if (leads_) lead_the_room(now);
    return;
  }

  const bool calm = now >= changed_at_ + calm_before_guess;
  if (sees_all() && stuck_at_ == replica_.revisions().tiles && !(calm && may_guess())) {
    if (show_a_number(now)) return;
    if (leads_ && now >= changed_at_ + calm_before_asking) ask_for_a_guess();
    return;
  }
  // In an expedition the bots keep together, and look for more work towards the goal.
  if (const auto& goal = replica_.island().goal) {
    home_ = world::middle_of_sector(game.size(), *goal);
  } else if (game.rules.traits().reach) {
    home_ = focus_;
  }
  const auto choice = moves_.choose(replica_, view_, step_towards(focus_, home_, 2), random_);
  const bool certain = choice && choice->advice != HintAdvice::guess;
  if (certain || (choice && may_guess() && (calm || !sees_all()))) {
    Plan next{proto::Reveal{choice->tile}, choice->tile, replica_.cell(choice->tile)};
    if (choice->advice == HintAdvice::mine) next.move = proto::Flag{choice->tile, true};
    if (!certain && sees_all()) next.revealed = game.revealed;
    return plan(std::move(next), now);
  }
  stuck_at_ = replica_.revisions().tiles;
  if (!show_a_number(now) && !sees_all()) search_elsewhere(now);
}

// For a bot that has no move. People get time to think before the team counts as stuck, and bots take turns.
bool Bot::show_a_number(TimePoint now) {
  if (!traits_of(mode()).lanterns) return false;
  bool with_people = false;
  replica_.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    with_people = with_people || (player.team != 0 && !player.bot);
  });
  const auto turn = std::uniform_int_distribution(0, 3)(random_) == 0;
  const auto patience =
      with_people ? world::Clock::duration(proto::lantern_patience) : 3 * move_time() + 3 * cursor_step;
  std::optional<TilePos> number = number_asked_for(replica_);
  if (!number && turn && now >= changed_at_ + patience) number = number_worth_showing(replica_, view_);
  if (number) request(proto::Show{*number});
  return number.has_value();
}

void Bot::lead_the_room(TimePoint now) {
  const proto::GameInfo& game = replica_.game();
  const Rules& rules = game.rules;
  const bool has_paused = now >= changed_at_ + pause_between_games * move_time();
  if (has_ended(game)) {
    if (!habits_.restart || !has_paused) return;
    return request(proto::NewGame{
        {{.size = rules.size, .mines = rules.mines, .lives = rules.lives, .mode = rules.mode, .logic = rules.logic}}});
  }
  if (!habits_.first_click || game.phase != Phase::ready) return;
  if (!opens_by_itself(mode())) {
    plan({proto::Reveal{focus_}, focus_, replica_.cell(focus_), 0}, now);
  } else if (game.race == proto::RaceStage::gathering && has_paused && replica_.room().host == replica_.me()) {
    request(proto::StartRace{});
  }
}

// An expedition always has a certain move somewhere. In a race, each bot has a board of its own.
bool Bot::may_guess() const {
  if (!habits_.guess || traits_of(mode()).reach) return false;
  const bool decides = leads_ || traits_of(mode()).teams;
  if (sees_all()) return decides;
  return (searched_everywhere_ && decides) || (!replica_.game().rules.no_guess && barren_looks_ >= looks_before_guess);
}

void Bot::plan(Plan plan, TimePoint now) {
  // A flag stands in the way of a tile that is to be opened.
  if (plan.seen == Cell::flagged) {
    plan.move = proto::Flag{plan.tile, false};
  } else {
    barren_looks_ = 0;
    searched_everywhere_ = false;
  }
  const auto delay = move_time() * std::uniform_int_distribution(60, 140)(random_) / 100;
  // Waiting for the last answer was part of this move's time.
  plan.due = std::max(moved_at_ + delay, now + delay / 2);
  plan_ = std::move(plan);
}

void Bot::carry_out(TimePoint now) {
  const proto::GameInfo& game = replica_.game();
  const Plan current = *plan_;
  const bool overtaken = replica_.cell(current.tile) != current.seen || is_over(game.phase) ||
                         current.revealed.value_or(game.revealed) != game.revealed;
  if (overtaken) {
    // Someone else is working here.
    focus_ = step_towards(current.tile, home_, 8);
    plan_.reset();
    resume_at_ = now;
    return;
  }
  glide(now);
  resume_at_ = std::min(current.due, now + cursor_step);
  if (now < current.due) return;

  plan_.reset();
  moved_at_ = now;
  focus_ = current.tile;
  request(current.move);
  const TileRect around = intersection(rect_of(focus_).grown(bot_view_margin), game.size().rect());
  if (intersection(around, view_) != around) look_at(focus_);
}

// A hand covers most of the way quickly and slows down near its target.
void Bot::glide(TimePoint now) {
  const TilePos target = plan_->tile;
  if (cursor_ == target) return;
  const bool last_step = now + cursor_step >= plan_->due;
  cursor_ = last_step ? target : TilePos{target.x + (cursor_.x - target.x) / 2, target.y + (cursor_.y - target.y) / 2};
  send_({proto::Cursor{cursor_}});
}

void Bot::search_elsewhere(TimePoint now) {
  scout_.found_barren(replica_, view_);
  ++barren_looks_;
  if (const auto place = scout_.next_place(replica_, replica_.island().goal ? home_ : focus_)) {
    focus_ = *place;
    resume_at_ = now + std::min<world::Clock::duration>(move_time(), 250ms);
    return look_at(focus_);
  }
  scout_.forget();
  searched_everywhere_ = now >= changed_at_ + calm_before_guess;
  resume_at_ = now + (habits_.guess ? calm_before_guess : pause_after_search);
  if (leads_ && now >= changed_at_ + calm_before_asking) ask_for_a_guess();
}

void Bot::ask_for_a_guess() {
  const int revealed = replica_.game().revealed;
  if (habits_.guess || opens_by_itself(mode()) || replica_.area(view_).has_lantern_in_play() ||
      std::exchange(asked_at_revealed_, revealed) == revealed)
    return;
  request(proto::Chat{"I can't find a certain move. Your call!"});
}

void Bot::look_at(TilePos tile) {
  const BoardSize board = replica_.game().size();
  const bool whole = std::max(board.width, board.height) <= bot_whole_board_side;
  if (view_.empty()) send_({whole ? proto::Overview{} : proto::Overview{{BotScout::window_for(board)}}});
  const TileRect around{tile.x - bot_view_side / 2, tile.y - bot_view_side / 2, bot_view_side, bot_view_side};
  view_ = whole ? board.rect() : intersection(around, board.rect());
  replica_.set_view(view_);
  request(proto::View{view_});
}

void Bot::request(proto::RequestBody body) {
  awaits_answer_ = true;
  send_({std::move(body), ++last_request_, replica_.game().id});
}

world::Clock::duration Bot::move_time() const {
  return std::chrono::duration_cast<world::Clock::duration>(std::chrono::duration<double>(1 / habits_.pace));
}

}  // namespace isosweep::bots

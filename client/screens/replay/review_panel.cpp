#include "client/screens/replay/review_panel.hpp"

#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/replay/practice_screen.hpp"
#include "client/screens/replay/review_words.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

// Estimates are left out.
view::Notes notes_of(const teaching::Chances& chances, bool with_odds) {
  view::Notes notes;
  for (const auto& [tile, odds] : chances.tiles) {
    if (odds.certainty == solver::Certainty::safe) notes.safe.push_back(tile);
    if (odds.certainty == solver::Certainty::mine) notes.mines.push_back(tile);
    if (odds.certainty == solver::Certainty::open && with_odds && chances.exact)
      notes.odds.emplace_back(tile, odds.mine_chance);
  }
  return notes;
}

}  // namespace

ReviewPanel::ReviewPanel(Context& context, session::Playback& playback, BoardPane& pane,
                         std::function<void(std::optional<game::Moment>)> stop)
    : context_(context), playback_(playback), pane_(pane), stop_(std::move(stop)), reviewer_(playback.replay()) {}

void ReviewPanel::build(ui::Element& side, ui::Element& timeline, ui::Element& transport) {
  viewer_button_ = &append_button(side,
                                  {.id = "viewer",
                                   .classes = {"plate", "small"},
                                   .icon = "lantern",
                                   .hidden = !playback_.view().rules().traits().lanterns},
                                  [this] { next_viewer(); })
                        .append("span");
  coach_.emplace(context_, side, pane_);
  explained_.reset();
  timeline.set_paint([this](gfx::Surface& surface, ui::Rect area) {
    context_.window.paint(surface, timeline_picture(context_, reviewer_.review(), playback_.length(), area));
  });
  tools_ = &transport.append("div", {.id = "review-tools", .classes = {"tools"}});
  const auto add = [this](const std::string& id, const char* icon, std::function<void()> action) {
    append_button(*tools_, {.id = id, .classes = {"tool", "labelled"}, .icon = icon}, std::move(action))
        .append("span", {.text = context_.tr("review.tool." + id)});
  };
  add("previous-move", "step-back", [this] { step(-1); });
  add("next-move", "step", [this] { step(1); });
  add("next-mark", "warning", [this] { step(1, true); });
  add("odds", "percent", [this] { toggle_odds(); });
  add("play-from-here", "refresh",
      [this] { context_.navigator.push(way_to_practice(playback_.replay(), playback_.moment())); });
  add("summary", "chart", [this] {
    open_review_summary(context_, playback_.replay(), reviewer_.review(), [this](std::size_t move) { go_to(move); });
  });
  transport.append("progress", {.id = "review-progress"});
}

void ReviewPanel::update(bool paused) {
  if (!reviewer_.finished()) {
    const auto deadline = Clock::now() + std::chrono::milliseconds(12);
    while (!reviewer_.finished() && Clock::now() < deadline) reviewer_.advance();
    if (reviewer_.finished()) context_.window.request_redraw();
  }
  if (reviewer_.finished() && std::exchange(wants_last_hit_, false)) {
    const auto& moves = reviewer_.review().moves;
    const auto last =
        std::find_if(moves.rbegin(), moves.rend(), [](const teaching::ReviewedMove& move) { return move.hit; });
    if (last != moves.rend()) go_to(static_cast<std::size_t>(moves.rend() - last) - 1);
  }
  ui::Element& progress = tools_->parent()->get("#review-progress");
  progress.set_number(std::floor(100 * reviewer_.progress()) / 100);
  progress.set_hidden(reviewer_.finished());
  tools_->get("#summary").set_disabled(!reviewer_.finished());
  tools_->get("#odds").set_checked(odds_);
  viewer_button_->set_text(
      playback_.viewer() == game::everyone
          ? context_.tr("lanterns.view.everyone")
          : context_.tr("lanterns.view", {{"name", mover_name(context_, playback_.replay(), playback_.viewer())}}));
  tools_->get("#play-from-here").set_disabled(!playback_.caught_up() || is_over(playback_.view().status().phase));

  paused = paused && playback_.caught_up();
  const std::pair now(paused ? playback_.moment() : game::Moment{}, paused);
  if (std::exchange(explained_, now) != now) explain(paused);
}

void ReviewPanel::step(int way, bool only_marked) {
  const auto& moves = reviewer_.review().moves;
  const auto ahead = std::partition_point(moves.begin(), moves.end(), [this](const teaching::ReviewedMove& move) {
    return move.moment < playback_.moment();
  });
  const std::ptrdiff_t count = std::ssize(moves);
  std::ptrdiff_t at = move_ ? static_cast<std::ptrdiff_t>(*move_) : ahead - moves.begin() - (way > 0 ? 1 : 0);
  // The marks go round, so that one button reaches them all.
  for (std::ptrdiff_t left = count; left > 0; --left) {
    at = only_marked ? (at + 1) % count : at + way;
    if (at >= count && reviewer_.finished()) return stop_(std::nullopt);
    if (at < 0 || at >= count) return;
    const teaching::ReviewedMove& move = moves[static_cast<std::size_t>(at)];
    if (only_marked ? move.marked() : game::is_click(move.command)) return go_to(static_cast<std::size_t>(at));
  }
  if (only_marked && reviewer_.finished()) context_.window.notify(context_.tr("review.no_marks"));
}

void ReviewPanel::leave_move() {
  wants_last_hit_ = false;
  if (std::exchange(move_, std::nullopt)) explained_.reset();
}

// Unless one has been chosen, a move is judged by what its own player saw.
PlayerId ReviewPanel::viewer() const {
  const bool follows_moves = move_ && playback_.viewer() == game::everyone;
  return follows_moves ? reviewer_.review().moves[*move_].command.player : playback_.viewer();
}

void ReviewPanel::next_viewer() {
  const std::vector<game::ReplayPlayer>& players = playback_.replay().players;
  const auto now =
      std::find_if(players.begin(), players.end(), [this](const auto& each) { return each.id == playback_.viewer(); });
  const auto next = now == players.end() ? players.begin() : std::next(now);
  playback_.set_viewer(next == players.end() ? game::everyone : next->id, context_.window.now());
  explained_.reset();
}

void ReviewPanel::toggle_odds() {
  odds_ = !odds_;
  explained_.reset();
  if (odds_ && !move_) step(is_over(playback_.view().status().phase) ? -1 : 1);
}

void ReviewPanel::go_to(std::size_t move) {
  move_ = move;
  explained_.reset();
  stop_(reviewer_.review().moves[move].moment);
}

void ReviewPanel::explain(bool paused) {
  if (!paused || (!move_ && !odds_) || is_over(playback_.view().status().phase)) return coach_->show({});
  const Rules& rules = playback_.view().rules();
  const TilePos centre = move_ ? reviewer_.review().moves[*move_].subject : pane_.attention();
  const solver::Position position = teaching::position_for(playback_.view(), teaching::study_area(rules.size, centre),
                                                           {viewer(), playback_.replay().layout.get()});
  const teaching::Chances chances = teaching::chances_in(position);
  Coaching said = move_ ? about_move(position) : Coaching{};
  said.beneath = notes_of(chances, odds_);
  if (odds_ && !chances.exact) context_.window.notify(context_.tr("review.no_odds"));
  if (move_) said.beneath.subject = centre;
  coach_->show(std::move(said));
  context_.window.document().refresh();
  if (move_) reviewer_.review().moves[*move_].marked() ? pane_.close_in(centre, &card()) : pane_.show(centre, &card());
}

Coaching ReviewPanel::about_move(const solver::Position& position) const {
  const teaching::ReviewedMove& move = reviewer_.review().moves[*move_];
  const bool is_argued =
      !move.first && viewer() == move.command.player && (move.verdict || move.command.action == game::Action::flag);
  auto argument = is_argued ? teaching::argue_about(position, move.subject) : std::nullopt;
  if (argument && move.verdict == teaching::Verdict::guess) argument->lesson = move.lesson;
  return {.topic = move.marked() ? "mistake" : "move",
          .icon = move.hit        ? "mine"
                  : move.marked() ? "warning"
                                  : "check",
          .title = move_text(context_, move),
          .text = context_.tr("review.before", {{"name", mover_name(context_, playback_.replay(), move.command.player)},
                                                {"time", clock_text(move.time)}}),
          .argument = std::move(argument)};
}

}  // namespace isosweep::screens

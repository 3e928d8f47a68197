#include "client/screens/game/scoreboard.hpp"

#include "client/screens/figures.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/player_dot.hpp"

namespace isosweep::screens {
namespace {

constexpr std::size_t scoreboard_rows = 8;

}  // namespace

std::vector<proto::Score> leading_scores(const world::Replica& replica, std::size_t rows) {
  std::vector<proto::Score> scores = replica.scores();
  const auto find = [&](PlayerId id) {
    return std::find_if(scores.begin(), scores.end(), [id](const proto::Score& score) { return score.player == id; });
  };
  std::vector<PlayerId> present;
  replica.entities().each<proto::PlayerInfo>(
      [&](ecs::Entity, const proto::PlayerInfo& player) { present.push_back(player.id); });
  std::sort(present.begin(), present.end());
  std::stable_partition(present.begin(), present.end(), [&](PlayerId id) { return !replica.player(id)->spectator; });
  const auto is_present = [&](const proto::Score& score) { return replica.player(score.player) != nullptr; };
  const auto first_absent = std::stable_partition(scores.begin(), scores.end(), is_present);
  const std::vector<proto::Score> absent(first_absent, scores.end());
  scores.erase(first_absent, scores.end());
  for (const PlayerId id : present) {
    if ((scores.size() < rows || id == replica.me()) && find(id) == scores.end())
      scores.push_back({id, replica.name_of(id)});
  }
  scores.insert(scores.end(), absent.begin(), absent.end());
  if (scores.size() <= rows) return scores;
  const auto last_row = scores.begin() + static_cast<std::ptrdiff_t>(rows) - 1;
  if (const auto mine = find(replica.me()); mine != scores.end() && mine > last_row) *last_row = *mine;
  scores.resize(rows);
  return scores;
}

void append_player(ui::Element& row, const world::Replica& replica, PlayerId player, const std::string& name) {
  auto& who = row.append("div", {.classes = {"who"}});
  who.set_class("me", player == replica.me());
  append_player_dot(who, replica.color_of(player));
  who.append("span", {.classes = {"name"}, .text = name});
  const proto::PlayerInfo* info = replica.player(player);
  const auto mark = [&](bool applies, const char* icon) {
    if (applies) who.append("icon", {.classes = {icon}});
  };
  mark(player == replica.room().host, "crown");
  mark(info && info->bot, "bot");
  mark(info && info->spectator, "eye");
  mark(replica.frozen(player) != nullptr, "snow");
  mark(!info, "exit");
}

Scoreboard::Scoreboard(const Context& context, ui::Element& parent, const world::Replica& replica,
                       CameraControls& camera, std::function<void()> open_list, std::function<void()> choose_color)
    : context_(context),
      replica_(replica),
      camera_(camera),
      open_list_(std::move(open_list)),
      choose_color_(std::move(choose_color)),
      panel_(parent.append("div", {.id = "scoreboard", .classes = {"plate"}})) {
  auto& head =
      panel_.append("div", {.id = "players", .classes = {"score", "head"}, .focusable = static_cast<bool>(open_list_)});
  if (open_list_) head.on(ui::Event::click, open_list_);
  head.append("span", {.id = "player-count", .classes = {"who"}});
  for (const std::string column : {"sector", "tile", "flag", "mine"})
    head.append("span", {.classes = {"count", column}, .text = context.tr("game.score." + column)});

  auto& list = panel_.append("div", {.classes = {"rows"}});
  for (std::size_t index = 0; index < scoreboard_rows; ++index) {
    rows_.push_back(&list.append("div", {.classes = {"score"}, .focusable = true, .hidden = true}));
    rows_.back()->on(ui::Event::click, [this, index] {
      if (index < shown_.size()) click(shown_[index].player);
    });
  }
  update();
}

void Scoreboard::update() {
  if (revision_ == replica_.revisions().people && following_ == camera_.following()) return;
  revision_ = replica_.revisions().people;
  following_ = camera_.following();
  panel_.set_class("expedition", replica_.game().rules.traits().sectors);
  shown_ = leading_scores(replica_, scoreboard_rows);
  panel_.get("#player-count").set_text(context_.tr("game.players.count", {{"count", players_present(replica_)}}));
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    rows_[index]->set_hidden(index >= shown_.size());
    if (index < shown_.size()) fill(*rows_[index], shown_[index]);
  }
}

void Scoreboard::click(PlayerId player) {
  if (panel_.document().touch() && open_list_) return open_list_();
  if (player == replica_.me() && choose_color_) return choose_color_();
  if (player != replica_.me()) camera_.toggle_following({.player = player});
}

void Scoreboard::fill(ui::Element& row, const proto::Score& score) const {
  row.clear();
  row.set_checked(score.player == following_.player);
  append_player(row, replica_, score.player, score.name);
  if (const auto* present = replica_.player(score.player); present && present->spectator && !has_played(score)) return;
  row.append("span", {.classes = {"count", "sector"}, .text = compact_count(context_.texts, score.sectors)});
  row.append("span", {.classes = {"count", "tile"}, .text = compact_count(context_.texts, score.revealed)});
  row.append("span", {.classes = {"count", "flag"},
                      .text = compact_count(context_.texts, score.right_flags.value_or(score.flags))});
  row.append("span", {.classes = {"count", "mine"}, .text = compact_count(context_.texts, score.mines_hit)});
}

}  // namespace isosweep::screens

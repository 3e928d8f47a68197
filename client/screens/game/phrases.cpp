#include "client/screens/game/phrases.hpp"

#include "client/screens/expedition/island_words.hpp"
#include "client/screens/figures.hpp"
#include "client/ui/text/direction.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

struct LogWording {
  const settings::Translations& texts;
  std::string name;

  std::string operator()(const proto::ChatLine& line) const { return line.text; }
  std::string operator()(const proto::Joined&) const { return texts.get("game.log.joined", {{"name", name}}); }
  std::string operator()(const proto::Left&) const { return texts.get("game.log.left", {{"name", name}}); }
  std::string operator()(const proto::MineHit& hit) const {
    return texts.get("game.log.mine_hit",
                     {{"name", name}, {"x", std::to_string(hit.tile.x)}, {"y", std::to_string(hit.tile.y)}});
  }
  std::string operator()(const proto::Notice& notice) const {
    return texts.get("game.log." + std::string(proto::name_of(notice.topic)), {{"text", notice.text}});
  }
  std::string operator()(const proto::Landing&) const { return texts.get("expedition.landing"); }
  std::string operator()(const proto::SiteReached& reached) const {
    return texts.get("island.reached",
                     {{"site", site_name(texts, {.kind = reached.site.kind, .name = reached.site.name})}});
  }
  std::string operator()(const proto::Moderated& news) const {
    return texts.get("moderated." + std::string(proto::name_of(news.action)), {{"name", name}});
  }
  std::string operator()(const proto::Coverage& coverage) const {
    const std::string names = names_text(coverage.names);
    const std::string scope = texts.get("coverage." + std::string(proto::name_of(coverage.scope)));
    return names.empty() ? scope : scope + ' ' + texts.get("coverage.names", {{"names", names}});
  }
  // These show on the board, or beside it.
  std::string operator()(const proto::Freed&) const { return {}; }
  std::string operator()(const proto::Verdict&) const { return {}; }
  std::string operator()(const proto::SectorCleared&) const { return {}; }
  std::string operator()(const proto::MarkerPlaced&) const { return {}; }
  std::string operator()(const proto::HintGiven&) const { return {}; }
  std::string operator()(const proto::TeammateHint&) const { return {}; }
};

}  // namespace

std::string name_or_someone(const settings::Translations& texts, const std::string& name) {
  return name.empty() ? texts.get("game.someone") : name;
}

std::string holder_text(const settings::Translations& texts, const world::Replica& replica, TilePos lantern) {
  const auto holds = [&](PlayerId player) { return lantern_cell(replica.color_of(player)) == replica.cell(lantern); };
  std::string name;
  // A holder may have dropped out for a moment, or be here and not have scored yet.
  for (const proto::Score& score : replica.scores()) {
    if (holds(score.player)) name = score.name;
  }
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    if (player.team != 0 && holds(player.id)) name = player.name;
  });
  return name_or_someone(texts, name);
}

std::string speech_text(const std::string& name, const std::string& text) {
  return ui::isolated(name) + ": " + ui::isolated(text);
}

std::string names_text(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ", ") + ui::isolated(name);
  return text;
}

std::string with_mode(const settings::Translations& texts, Mode mode, const std::string& text) {
  return mode == Mode::classic ? text : texts.get("mode." + std::string(proto::name_of(mode))) + " · " + text;
}

std::string with_level(const settings::Translations& texts, Logic logic, const std::string& text) {
  return logic == Logic::normal ? text : text + " (" + texts.get("level." + std::string(name_of(logic))) + ')';
}

std::string place_text(const settings::Translations& texts, int place) {
  const std::string key = "race.place." + std::to_string(place);
  return texts.get(texts.has(key) ? key : "race.place", {{"number", place}});
}

std::string head_count_text(const settings::Translations& texts, int players, int spectators) {
  if (spectators == 0) return texts.get(players > 0 ? "lobby.players" : "lobby.nobody", {{"count", players}});
  const std::string watching = texts.get("lobby.spectators", {{"count", spectators}});
  return (players > 0 ? texts.get("lobby.players", {{"count", players}}) + " · " : "") + watching;
}

std::string size_and_mines_text(const settings::Translations& texts, BoardSize size, int mines) {
  return texts.get("lobby.board",
                   {{"width", std::to_string(size.width)}, {"height", std::to_string(size.height)}, {"count", mines}});
}

std::string advice_text(const settings::Translations& texts, const solver::Hint& hint) {
  const std::string advice =
      hint.advice == HintAdvice::guess && !hint.exact ? "estimate" : std::string(proto::name_of(hint.advice));
  return texts.get("game.hint." + advice, {{"chance", percent_text(texts, hint.mine_chance)}});
}

std::string log_text(const settings::Translations& texts, const world::LogEntry& entry) {
  return std::visit(LogWording{texts, name_or_someone(texts, entry.name)}, entry.event);
}

// The server's own sentence says more than its code does, but only in English.
std::string error_text(const settings::Translations& texts, const proto::Error& error) {
  if (error.code == proto::ErrorCode::out_of_reach) return texts.get("expedition.out_of_reach");
  if (error.reason && error.reason != proto::Reason::unknown)
    return texts.get("reason." + std::string(proto::name_of(*error.reason)));
  if (texts.language() == "en" && !error.message.empty()) return error.message;
  const std::string key = "game.error." + std::string(proto::name_of(error.code));
  return texts.get(texts.has(key) ? key : "game.error.other", {{"text", error.message}});
}

}  // namespace isosweep::screens

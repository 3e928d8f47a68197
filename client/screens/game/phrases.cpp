#include "client/screens/game/phrases.hpp"

#include <fmt/format.h>

#include <cmath>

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
  std::string operator()(const proto::Verdict& verdict) const {
    return texts.get(verdict.safe_move ? "game.log.avoidable" : "game.log.forced", {{"name", name}});
  }
  std::string operator()(const proto::Notice& notice) const {
    return texts.get("game.log." + std::string(proto::name_of(notice.topic)), {{"text", notice.text}});
  }
  std::string operator()(const proto::Landing&) const { return texts.get("expedition.landing"); }
  std::string operator()(const proto::Moderated& news) const {
    return texts.get("moderated." + std::string(proto::name_of(news.action)), {{"name", name}});
  }
  std::string operator()(const proto::Coverage& coverage) const {
    std::string names;
    for (const std::string& each : coverage.names) names += (names.empty() ? "" : ", ") + each;
    const std::string scope = texts.get("coverage." + std::string(proto::name_of(coverage.scope)));
    return names.empty() ? scope : scope + ' ' + texts.get("coverage.names", {{"names", names}});
  }
  // These show on the board.
  std::string operator()(const proto::SectorCleared&) const { return {}; }
  std::string operator()(const proto::MarkerPlaced&) const { return {}; }
  std::string operator()(const proto::HintGiven&) const { return {}; }
};

// "If this tile were a mine, a 1 would be full, then a 2 would be short of mines."
std::string refutation_text(const settings::Translations& texts, const proto::HintGiven& hint,
                            const world::Replica& replica) {
  using Kind = Consequence::Kind;
  constexpr std::size_t most_clauses = 4;
  std::vector<std::string> clauses;
  std::string others;
  for (const Consequence& step : hint.refutation) {
    const Cell cell = replica.cell(step.number);
    const std::string digit(1, is_number(cell) ? to_symbol(cell) : '?');
    const std::string number = texts.get(digit == "8" ? "refute.eight" : "refute.number", {{"digit", digit}});
    if (step.kind == Kind::crowds || step.kind == Kind::starves) {
      others = others.empty() ? number : texts.get("refute.and", {{"first", others}, {"second", number}});
    } else {
      const std::string key = "refute." + std::string(proto::name_of(step.kind));
      clauses.push_back(texts.get(!others.empty() && texts.has(key + ".by") ? key + ".by" : key,
                                  {{"number", number}, {"others", others}}));
    }
  }
  if (clauses.empty()) return {};
  const bool shortened = clauses.size() > most_clauses;
  if (shortened) clauses.erase(clauses.begin() + 1, clauses.end() - 1);
  std::string chain = clauses.front();
  for (std::size_t index = 1; index < clauses.size(); ++index)
    chain = texts.get(shortened ? "refute.further" : "refute.then", {{"first", chain}, {"second", clauses[index]}});
  return texts.get(hint.advice == HintAdvice::mine ? "refute.if_safe" : "refute.if_mine", {{"chain", chain}});
}

}  // namespace

std::string clock_text(std::chrono::milliseconds time) {
  const long long seconds = std::max<long long>(time.count(), 0) / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string precise_clock_text(std::chrono::milliseconds time) {
  if (time >= std::chrono::hours(1)) return clock_text(time);
  return fmt::format("{}.{:02}", clock_text(time), std::max<long long>(time.count(), 0) % 1000 / 10);
}

std::string compact_count(int count) {
  if (count < 10'000) return settings::Argument::with_separators(count);
  const int tenths = count / (count < 1'000'000 ? 100 : 100'000);
  const std::string fraction = tenths < 1000 ? '.' + std::to_string(tenths % 10) : "";
  return std::to_string(tenths / 10) + fraction + (count < 1'000'000 ? 'k' : 'M');
}

std::string percent_text(double share) {
  if (share > 0 && share < 0.005) return "<1%";
  return std::to_string(std::min(std::lround(share * 100), share < 1 ? 99L : 100L)) + '%';
}

std::string rate_text(std::optional<double> rate) {
  if (!rate) return "–";
  const long long hundredths = std::llround(*rate * 100);
  if (hundredths >= 100'000) return settings::Argument::with_separators(hundredths / 100);
  return fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
}

std::string efficiency_text(std::optional<double> share) {
  return share ? settings::Argument::with_separators(std::llround(*share * 100)) + '%' : "–";
}

std::string name_or_someone(const settings::Translations& texts, const std::string& name) {
  return name.empty() ? texts.get("game.someone") : name;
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

std::string hint_title(const settings::Translations& texts, const proto::HintGiven& hint) {
  const std::string advice =
      hint.advice == HintAdvice::guess && !hint.exact ? "estimate" : std::string(proto::name_of(hint.advice));
  return texts.get("game.hint." + advice, {{"chance", percent_text(hint.mine_chance)}});
}

std::string hint_reason(const settings::Translations& texts, const proto::HintGiven& hint,
                        const world::Replica& replica) {
  const std::string key = "game.hint." + std::string(proto::name_of(hint.reason));
  if (hint.advice == HintAdvice::guess && !hint.exact) return texts.get("game.hint.best_estimate");
  if (std::string chain = refutation_text(texts, hint, replica); !chain.empty()) return chain;
  const std::string specific = key + '.' + std::string(proto::name_of(hint.advice));
  const auto number = [&](std::size_t index) {
    const Cell cell = index < hint.proof.size() ? replica.cell(hint.proof[index]) : Cell::covered;
    return std::string(1, is_number(cell) ? to_symbol(cell) : '?');
  };
  return texts.get(texts.has(specific) ? specific : key, {{"first", number(0)}, {"second", number(1)}});
}

std::string log_text(const settings::Translations& texts, const world::LogEntry& entry) {
  return std::visit(LogWording{texts, name_or_someone(texts, entry.name)}, entry.event);
}

// The server's own sentence says more than its code does, but only in English.
std::string error_text(const settings::Translations& texts, const proto::Error& error) {
  if (error.code == proto::ErrorCode::out_of_reach) return texts.get("expedition.out_of_reach");
  if (error.reason && error.reason != proto::Reason::unknown)
    return texts.get("reason." + std::string(proto::name_of(*error.reason)));
  if (texts.language() == settings::Language::english && !error.message.empty()) return error.message;
  const std::string key = "game.error." + std::string(proto::name_of(error.code));
  return texts.get(texts.has(key) ? key : "game.error.other", {{"text", error.message}});
}

}  // namespace isosweep::screens

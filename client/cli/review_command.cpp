#include "client/cli/review_command.hpp"

#include <nlohmann/json.hpp>

#include "common/formats/replay_file.hpp"
#include "common/teaching/review.hpp"

namespace isosweep::cli {
namespace {

using nlohmann::json;

std::string text_of(const json& value) { return value.dump(-1, ' ', false, json::error_handler_t::replace); }
json number_or_null(std::optional<double> number) { return number ? json(std::round(*number * 1000) / 1000) : json(); }

json move_json(const teaching::ReviewedMove& move) {
  const game::Command& command = move.command;
  json entry{{"player", command.player},
             {"action", formats::word_for(command.action)},
             {"x", command.tile.x},
             {"y", command.tile.y},
             {"time_ms", move.time.count()}};
  if (move.verdict) entry["verdict"] = teaching::name_of(*move.verdict);
  if (move.hit) entry["hit"] = true;
  if (move.wrong_flag) entry["wrong_flag"] = true;
  if (move.stall) entry["stall"] = true;
  return entry;
}

json players_json(const game::Replay& replay, const teaching::Review& review) {
  json players = json::array();
  std::map<PlayerId, std::string> names;
  for (const game::ReplayPlayer& player : replay.players) names[player.id] = player.name;
  for (const auto& [id, player] : review.players) {
    const teaching::Lesson* lesson = player.lesson();
    players.push_back({{"player", id},
                       {"name", names[id]},
                       {"clicks", player.clicks},
                       {"wasted_clicks", player.wasted_clicks},
                       {"guesses", player.guesses},
                       {"forced", player.forced},
                       {"bbbv", player.bbbv},
                       {"bbbv_per_second", number_or_null(review.bbbv_per_second(player))},
                       {"efficiency", number_or_null(player.efficiency())},
                       {"lesson", lesson != nullptr ? json(lesson->id) : json()}});
  }
  return players;
}

}  // namespace

// A tree of all the moves would take many times the memory of their text.
std::string review_json(const std::string& replay_file) {
  const game::Replay replay = formats::load_replay(replay_file);
  formats::verify_replay(replay);
  const teaching::Review review = teaching::review_of(replay);
  std::string text = R"({"players":)" + text_of(players_json(replay, review)) + R"(,"moves":[)";
  for (const teaching::ReviewedMove& move : review.moves)
    text.append(text.ends_with('[') ? "" : ",").append(text_of(move_json(move)));
  return text + "]}\n";
}

}  // namespace isosweep::cli

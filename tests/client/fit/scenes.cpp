#include "tests/client/fit/scenes.hpp"

#include "client/history/history_store.hpp"

namespace isosweep::fit {
namespace {

constexpr PlayerId crowd = 4;

proto::Features every_feature() {
  proto::Features features = proto::all_features();
  features.emplace_back(proto::feature::operators);
  features.emplace_back(proto::feature::web);
  return features;
}

}  // namespace

std::string long_name(PlayerId player) { return "The wordy Wolfgang Mozart no. " + std::to_string(player); }

proto::RoomList busy_lobby() {
  proto::RoomList list{.max_tiles = max_board_tiles, .features = every_feature()};
  list.rooms = {{"main", 2, false, 30, 16, 99, Phase::ready},
                {long_room, 128, true, 8192, 8192, 13'000'000, Phase::playing, 50'000'000, Mode::expedition}};
  return list;
}

proto::Welcome busy_room(Mode mode) {
  const bool island = mode == Mode::expedition;
  proto::Welcome welcome{.player = 1, .token = "0123456789abcdef0123456789abcdef"};
  for (PlayerId id = 1; id <= crowd; ++id) {
    const int team = mode == Mode::race ? static_cast<int>(id + 1) / 2 : 0;
    welcome.players.push_back({.id = id, .name = long_name(id), .color = static_cast<int>(id), .team = team});
  }
  welcome.players.back().is_operator = true;
  welcome.game = {.id = 7,
                  .rules = {.size = island ? BoardSize{512, 512} : BoardSize{30, 16},
                            .mines = island ? 50'000 : 99,
                            .lives = island ? 0 : 3,
                            .mode = mode},
                  .phase = Phase::playing,
                  .revealed = island ? 123'456 : 300,
                  .elapsed_ms = island ? 400'000'000 : 4'000'000,
                  .sectors = island ? 4096 : 0,
                  .sectors_cleared = island ? 2345 : 0};
  welcome.room = {.name = long_room, .host = 1, .locked = true, .owner = 1};
  welcome.room.set_aside = {{6, {1000, 1000}, 150'000, Phase::playing, 400'000, 36'000'000, Mode::expedition},
                            {5, {30, 16}, 99, Phase::lost, 100, 60'000}};
  welcome.server = {.url = "https://wordy.example.org", .max_tiles = max_board_tiles, .features = every_feature()};
  return welcome;
}

std::vector<proto::Score> busy_scores() {
  std::vector<proto::Score> scores;
  for (PlayerId id = 1; id <= crowd; ++id)
    scores.push_back({id, long_name(id), 88'800, 8880, 88, 8, 8880, 1, 888, 888});
  return scores;
}

proto::Update bans_and_visitors() {
  proto::Update update;
  update.bans = std::vector<proto::BannedPlayer>{{11, long_name(11), false}};
  update.visitors = std::vector<proto::Visitor>{{12, long_name(12), 59, true}, {13, long_name(13), 59}};
  return update;
}

proto::Result result_of(const proto::GameInfo& game) {
  proto::Result result{.game = game.id,
                       .won = game.phase == Phase::won,
                       .elapsed_ms = game.elapsed_ms,
                       .bbbv = 188,
                       .revealed = game.revealed,
                       .team_size = static_cast<int>(crowd),
                       .scores = busy_scores()};
  if (game.rules.mode == Mode::expedition) {
    result.time_lapse = proto::TimeLapse{256, 2, 2, "abAB", {0, 300, 600, 1000}};
  } else if (game.rules.daily_date != 0) {
    result.unranked = proto::Unranked::daily;
  } else {
    result.preset = "expert";
    result.best_times = {
        {88'880, long_name(2) + ", " + long_name(3)}, {888'880}, {game.elapsed_ms, long_name(1), true}};
  }
  return result;
}

std::vector<proto::Standing> race_standings(bool finished) {
  return {{1, 381, 2, finished ? Phase::won : Phase::playing, 888'000, long_name(1), finished ? 1 : 0, 12},
          {2, 100, 3, Phase::lost, 88'000, long_name(3) + ", " + long_name(4), 0, 2}};
}

void fill_history(storage::Storage& storage) {
  history::GameRecord game{.ended = 1'800'000'000,
                           .won = true,
                           .size = {30, 16},
                           .mines = 99,
                           .standard = true,
                           .elapsed_ms = 888'880,
                           .bbbv = 188,
                           .clicks = 288,
                           .ranked = true};
  const auto enter = [&] {
    ++game.id;
    history::enter_game(storage, game);
  };
  enter();
  history::attach_replay(storage, game.id, game.clicks, "a replay", history::max_replays_bytes);
  game.elapsed_ms = 4'000'000;
  enter();
  game.logic = Logic::hard;
  game.size = {16, 16};
  game.mines = 40;
  enter();
  game.ranked = false;
  game.daily_date = date_of(std::chrono::system_clock::now());
  enter();
  game = {.id = game.id, .ended = game.ended, .size = {1000, 1000}, .mines = 150'000, .team = 12, .mode = Mode::race};
  enter();
}

proto::Reply busy_person() {
  const proto::DailyEntry entry{1, 1000, long_name(2), true, 3'599'990, 300, 12, 34, 16, true, true, true, true};
  return {.person = 1,
          .name = long_name(1),
          .link_name = long_name(1),
          .link_code = "WWWWW-WWWWW",
          .devices = {{{1, "Firefox, Android", 1'800'000'000, true}, {2, long_name(3), 1'800'000'000}}},
          .rooms = {{{long_room, 1'800'000'000, true, true, 1234}}},
          .daily = {{.entries = {entry, {.id = 2, .place = 2}}}}};
}

}  // namespace isosweep::fit

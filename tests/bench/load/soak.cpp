#include <deque>

#include "common/board/presets.hpp"
#include "tests/bench/load/figures.hpp"
#include "tests/bench/load/scenarios.hpp"

namespace isosweep::bench {
namespace {

using namespace std::chrono_literals;

constexpr auto stretch = 1s;  // of play between changes of company
constexpr int stretches_per_audit = 10;
constexpr int stretches_per_new_room = 15;

struct SleepingRoom {
  std::string name;
  std::vector<std::string> tokens{};
};

const proto::GameInfo& game_in(const LoadRoom& room) { return room.players.front().replica().game(); }

// A server's ordinary life: people come, go and return, games end and begin, rooms fall asleep and wake. Each room
// keeps to one mode.
class Soak {
 public:
  Soak(Stage& stage, const Options& options) : stage_(stage), options_(options) {
    for (int i = 0; i < options.rooms; ++i) open_room();
    // However short the soak, every mode is then played.
    for (const LoadRoom& room : rooms_) {
      if (game_in(room).rules.mode == Mode::classic) continue;
      stage.poller.await([&] { return game_in(room).phase == Phase::playing; }, "a game to open");
    }
  }

  void run() {
    const TimePoint start = Clock::now();
    stage_.tally.start = start;
    for (int count = 1; Clock::now() < start + std::chrono::seconds(options_.seconds); ++count) {
      Schedule(stage_, rooms_).play(stretch);
      for (LoadRoom& room : rooms_) stir(room);
      if (count % stretches_per_new_room == 0) replace_room();
      if (count % stretches_per_audit == 0) report(start);
    }
    report(start);
  }

 private:
  bool one_in(unsigned count) { return stage_.random() % count == 0; }

  // Now and then a board is a large one, which outlasts its room.
  proto::Settings any_settings(Mode mode) {
    constexpr Preset four_sectors{"", {2 * sector_side, 2 * sector_side}, 160};
    constexpr std::array<std::array<Preset, 4>, 3> boards{{{presets[0], presets[1], presets[2], presets[4]},
                                                           {four_sectors, four_sectors, presets[3], presets[4]},
                                                           {presets[1], presets[1], presets[2], presets[3]}}};
    const Preset& board = boards.at(static_cast<std::size_t>(mode)).at(one_in(12) ? 3 : stage_.random() % 3);
    const bool expedition = mode == Mode::expedition;
    return {.rules = {.size = board.size,
                      .mines = board.mines,
                      .lives = expedition ? 0 : 3,
                      .no_guess = expedition || !one_in(3),
                      .mode = mode}};
  }

  void open_room() {
    const std::vector<PlayerPlan> plans(options_.players, PlayerPlan{});
    const auto mode = static_cast<Mode>(rooms_opened_ % std::ssize(games_));
    LoadRoom& room = fill_room(stage_, rooms_, "soak-" + std::to_string(rooms_opened_++), any_settings(mode), plans);
    joins_ += options_.players;
    if (mode == Mode::race) start_race(room);
  }

  // Empties the oldest room, and opens a new one or wakes one that has slept.
  void replace_room() {
    SleepingRoom& emptied = asleep_.emplace_back(SleepingRoom{rooms_.front().name});
    for (const Player& player : rooms_.front().players) {
      emptied.tokens.push_back(returns_to(rooms_.front()) ? player.replica().token() : "");
    }
    rooms_.pop_front();
    if (asleep_.size() < 3 || one_in(2)) return open_room();
    LoadRoom& room = rooms_.emplace_back(LoadRoom{asleep_.front().name});
    for (const std::string& token : asleep_.front().tokens) {
      seat_player(stage_, room, {.join = {.name = "Load", .token = token}});
    }
    asleep_.pop_front();
    joins_ += options_.players;
  }

  // Half of those who leave come back with their token. Racers all do, as a newcomer could only watch.
  bool returns_to(const LoadRoom& room) { return game_in(room).rules.mode == Mode::race || one_in(2); }

  static void ask_as_host(LoadRoom& room, const proto::RequestBody& body) {
    for (Player& player : room.players) {
      if (player.replica().is_host()) player.request(body);
    }
  }

  // In teams of two.
  void start_race(LoadRoom& room) {
    int seat = 0;
    for (Player& player : room.players) player.request(proto::JoinTeam{1 + seat++ / 2 % max_race_teams});
    for (const Player& player : room.players) await_answers(stage_, player);
    ask_as_host(room, proto::StartRace{});
  }

  void stir(LoadRoom& room) {
    room.moves.clear();
    Player& someone = *std::next(room.players.begin(), static_cast<int>(stage_.random() % room.players.size()));
    const proto::GameInfo& game = someone.replica().game();
    const Mode mode = game.rules.mode;
    const TilePos middle{game.rules.size.width / 2, game.rules.size.height / 2};
    if (mode == Mode::race ? game.race == proto::RaceStage::finished : is_over(game.phase)) {
      someone.request(proto::NewGame{any_settings(mode)});
      ++games_.at(static_cast<std::size_t>(mode));
    } else if (game.race == proto::RaceStage::gathering && game.phase == Phase::ready) {
      start_race(room);
    } else if (game.race == proto::RaceStage::running && one_in(120)) {
      ask_as_host(room, proto::EndRace{});
    } else if (mode == Mode::expedition && game.phase == Phase::playing && one_in(40)) {
      // Its players never guess, and would leave no crater.
      if (const auto guess = choose_guess(someone.replica().tiles(), stage_.random)) someone.play(*guess, Clock::now());
    } else if (one_in(4)) {
      replace_player(room, someone);
    } else if (one_in(4)) {
      someone.request(proto::Chat{"Anyone on the left side?"});
    } else if (one_in(4) && game.phase == Phase::playing) {
      someone.request(mode == Mode::race || one_in(2) ? proto::RequestBody(proto::Marker{middle})
                                                      : proto::Hint{middle});
    }
  }

  void replace_player(LoadRoom& room, const Player& leaving) {
    if (leaving.dropped()) throw std::runtime_error("The server dropped a player.");
    ++joins_;
    if (returns_to(room)) {
      rejoin(stage_, room, leaving);
      return;
    }
    room.players.remove_if([&](const Player& player) { return &player == &leaving; });
    seat_player(stage_, room, {});
  }

  void report(TimePoint start) {
    Tally& tally = stage_.tally;
    const double memory = memory_bytes(options_.pid, "VmRSS");
    const int files = open_files(options_.pid);
    Figures()
        .add(audit(stage_, rooms_))
        .add("seconds", std::chrono::duration<double>(Clock::now() - start).count())
        .add("memory_bytes", memory)
        .add("open_files", files)
        .add("joins", joins_)
        .add_by_mode("games", games_)
        .add_by_mode("moves", tally.moves_by_mode)
        .add("moves_sent", tally.moves_sent)
        .add_errors(tally)
        .print();
    tally.to_ack = tally.to_teammate = tally.lateness = {};
  }

  Stage& stage_;
  const Options& options_;
  LoadRooms rooms_;
  std::deque<SleepingRoom> asleep_;
  int rooms_opened_ = 0;
  int joins_ = 0;
  CountsByMode games_{};  // that were played to their end
};

}  // namespace

void soak(Stage& stage, const Options& options) { Soak(stage, options).run(); }

}  // namespace isosweep::bench

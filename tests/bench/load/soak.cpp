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
// Beginner to expert, and now and then up to marathon, which outlasts its room.
constexpr std::size_t short_presets = 3;
constexpr std::size_t all_presets = 5;

// A server's ordinary life: people come, go and return, games end and begin, rooms fall asleep and wake.
class Soak {
 public:
  Soak(Stage& stage, const Options& options) : stage_(stage), options_(options) {
    for (int i = 0; i < options.rooms; ++i) open_room();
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

  proto::Settings any_settings() {
    const std::size_t choices = one_in(6) ? all_presets : short_presets;
    const Preset& preset = presets.at(stage_.random() % choices);
    return {.rules = {.size = preset.size, .mines = preset.mines, .no_guess = !one_in(3)}};
  }

  void open_room() {
    const std::vector<PlayerPlan> plans(options_.players, PlayerPlan{});
    fill_room(stage_, rooms_, "soak-" + std::to_string(rooms_opened_++), any_settings(), plans);
    joins_ += options_.players;
  }

  // Empties the oldest room, and opens a new one or wakes one that has slept.
  void replace_room() {
    asleep_.push_back(rooms_.front().name);
    rooms_.pop_front();
    if (asleep_.size() < 3 || one_in(2)) return open_room();
    LoadRoom& room = rooms_.emplace_back(LoadRoom{asleep_.front()});
    asleep_.pop_front();
    for (int i = 0; i < options_.players; ++i) seat_player(stage_, room, {});
    joins_ += options_.players;
  }

  void stir(LoadRoom& room) {
    room.moves.clear();
    const auto someone = std::next(room.players.begin(), static_cast<int>(stage_.random() % room.players.size()));
    const proto::GameInfo& game = someone->replica().game();
    const TilePos middle{game.rules.size.width / 2, game.rules.size.height / 2};
    if (is_over(game.phase)) {
      someone->request(proto::NewGame{any_settings()});
      ++games_;
    } else if (one_in(4)) {
      replace_player(room, someone);
    } else if (one_in(4)) {
      someone->request(proto::Chat{"Anyone on the left side?"});
    } else if (one_in(4) && game.phase == Phase::playing) {
      someone->request(one_in(2) ? proto::RequestBody(proto::Marker{middle}) : proto::Hint{middle});
    }
  }

  // Half of those who leave come straight back with their token.
  void replace_player(LoadRoom& room, std::list<Player>::iterator leaving) {
    if (leaving->dropped()) throw std::runtime_error("The server dropped a player.");
    PlayerPlan plan;
    if (one_in(2)) plan.join.token = leaving->replica().token();
    room.players.erase(leaving);
    seat_player(stage_, room, plan);
    ++joins_;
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
        .add("games", games_)
        .add("moves_sent", tally.moves_sent)
        .add_errors(tally)
        .print();
    tally.to_ack = tally.to_teammate = tally.lateness = {};
  }

  Stage& stage_;
  const Options& options_;
  LoadRooms rooms_;
  std::deque<std::string> asleep_;
  int rooms_opened_ = 0;
  int joins_ = 0;
  int games_ = 0;
};

}  // namespace

void soak(Stage& stage, const Options& options) { Soak(stage, options).run(); }

}  // namespace isosweep::bench

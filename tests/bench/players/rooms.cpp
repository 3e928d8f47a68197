#include "tests/bench/players/rooms.hpp"

#include <set>
#include <thread>

namespace isosweep::bench {
namespace {

using namespace std::chrono_literals;

// Waiting on the sockets would make the server pay to wake the generator with each write, as it never does for remote
// players, and would flatter whichever server writes less often.
constexpr auto nap = 200us;
// Well within a listening socket's backlog.
constexpr std::size_t joins_at_once = 32;

void seat_players(Stage& stage, LoadRoom& room, std::span<const PlayerPlan> plans) {
  for (std::size_t first = 0; first < plans.size(); first += joins_at_once) {
    std::vector<const Player*> joining;
    for (const PlayerPlan& plan : plans.subspan(first, std::min(joins_at_once, plans.size() - first))) {
      joining.push_back(&room.players.emplace_back(stage, room, plan));
    }
    for (const Player* player : joining) await_answers(stage, *player);
  }
}

// Spectators whose views, the largest allowed, together cover all that the room's players see.
std::vector<PlayerPlan> auditor_plans(const LoadRoom& room) {
  constexpr int side = proto::max_view_side;
  std::set<TilePos> corners;
  for (const Player& player : room.players) {
    const TileRect seen = player.replica().tiles().rect();
    for (const int x : {seen.x, seen.right() - 1}) {
      for (const int y : {seen.y, seen.bottom() - 1}) corners.insert({x / side * side, y / side * side});
    }
  }
  std::vector<PlayerPlan> plans;
  plans.reserve(corners.size());
  for (const TilePos corner : corners) {
    plans.push_back({.join = {.name = "Auditor", .spectator = true}, .view = {corner.x, corner.y, side, side}});
  }
  return plans;
}

int count_disagreeing(const LoadRoom& room, const LoadRoom& auditors) {
  return static_cast<int>(std::count_if(room.players.begin(), room.players.end(), [&](const Player& player) {
    return std::any_of(auditors.players.begin(), auditors.players.end(),
                       [&](const Player& auditor) { return !player.replica().agrees_with(auditor.replica()); });
  }));
}

}  // namespace

void await_answers(Stage& stage, const Player& player) {
  stage.poller.await([&] { return player.settled() || player.dropped(); }, "the server to answer");
  if (player.dropped()) throw std::runtime_error("The server closed a connection.");
}

Player& seat_player(Stage& stage, LoadRoom& room, const PlayerPlan& plan) {
  seat_players(stage, room, {&plan, 1});
  return room.players.back();
}

LoadRoom& fill_room(Stage& stage, LoadRooms& rooms, std::string name, const proto::Settings& settings,
                    std::span<const PlayerPlan> plans) {
  LoadRoom& room = rooms.emplace_back(LoadRoom{std::move(name)});
  if (!settings.layout.empty()) room.layout = MineLayout::from_rows(settings.layout);
  PlayerPlan first = plans.front();
  first.join.create = proto::Create{settings};
  const Player& host = seat_player(stage, room, first);
  stage.poller.await([&] { return host.replica().game().phase != Phase::generating; }, "a board");
  seat_players(stage, room, plans.subspan(1));
  return room;
}

Schedule::Schedule(Stage& stage, LoadRooms& rooms) : stage_(stage) {
  const auto within = [&](Clock::duration span) {
    return Clock::duration(std::uniform_int_distribution<Clock::rep>(0, span.count() - 1)(stage.random));
  };
  for (LoadRoom& room : rooms) {
    for (Player& player : room.players) {
      turns_.push_back({within(move_interval), &player, &Player::move});
      for (auto offset = within(cursor_interval); offset < move_interval; offset += cursor_interval) {
        turns_.push_back({offset, &player, &Player::move_cursor});
      }
    }
  }
  std::sort(turns_.begin(), turns_.end(), [](const Turn& a, const Turn& b) { return a.offset < b.offset; });
  round_ = position_ = Clock::now();
}

void Schedule::play(Clock::duration length) {
  position_ += length;
  while (true) {
    const Turn& turn = turns_.at(next_);
    const TimePoint due = round_ + turn.offset;
    const TimePoint now = Clock::now();
    if (now < std::min(due, position_)) {
      if (!stage_.poller.serve_ready()) std::this_thread::sleep_for(nap);
      continue;
    }
    if (due >= position_) return;
    if (stage_.tally.covers(due)) stage_.tally.lateness.add(now - due);
    (turn.player->*turn.act)(due);
    next_ = (next_ + 1) % turns_.size();
    if (next_ == 0) round_ += move_interval;
  }
}

Audit audit(Stage& stage, LoadRooms& rooms) {
  Audit result;
  const TimePoint deadline = Clock::now() + 20s;
  for (LoadRoom& room : rooms) {
    for (const Player& player : room.players) {
      const auto done = [&] { return player.settled() || player.dropped(); };
      result.unanswered += stage.poller.run_until(done, deadline - Clock::now()) ? 0 : 1;
    }
  }
  for (LoadRoom& room : rooms) {
    LoadRoom auditors{room.name};
    seat_players(stage, auditors, auditor_plans(room));
    // The last updates may still be on their way to some.
    const TimePoint give_up = std::max(deadline, Clock::now() + 1s);
    while (count_disagreeing(room, auditors) > 0 && Clock::now() < give_up) {
      stage.poller.run_until([] { return false; }, 100ms);
    }
    result.disagreeing += count_disagreeing(room, auditors);
    for (const Player& player : room.players) {
      ++result.checked;
      result.dropped += player.dropped() ? 1 : 0;
    }
  }
  return result;
}

}  // namespace isosweep::bench

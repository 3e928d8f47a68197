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

using Players = std::vector<const Player*>;

Players addresses_of(const LoadRoom& room) {
  Players players;
  players.reserve(room.players.size());
  for (const Player& player : room.players) players.push_back(&player);
  return players;
}

void compare(Stage& stage, const Players& players, const Players& auditors, TimePoint deadline, Audit& result) {
  const auto disagrees = [&](const Player* player) {
    return std::any_of(auditors.begin(), auditors.end(),
                       [&](const Player* auditor) { return !player->replica().agrees_with(auditor->replica()); });
  };
  // The last updates may still be on their way to some.
  const TimePoint give_up = std::max(deadline, Clock::now() + 1s);
  while (std::any_of(players.begin(), players.end(), disagrees) && Clock::now() < give_up) {
    stage.poller.run_until([] { return false; }, 100ms);
  }
  for (const Player* player : players) {
    ++result.checked.at(static_cast<std::size_t>(player->replica().game().rules.mode));
    result.disagreeing += disagrees(player) ? 1 : 0;
  }
}

// Spectators are shown no board during a race, but a player who returns is sent the team's afresh.
void audit_race(Stage& stage, LoadRoom& room, TimePoint deadline, Audit& result) {
  std::map<int, Players> teams;
  for (const Player& player : room.players) teams[player.replica().game().team].push_back(&player);
  for (const auto& [team, members] : teams) {
    const Player& auditor = rejoin(stage, room, *members.front());
    compare(stage, Players(members.begin() + 1, members.end()), {&auditor}, deadline, result);
  }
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

Player& rejoin(Stage& stage, LoadRoom& room, const Player& player) {
  PlayerPlan plan;
  plan.join.token = player.replica().token();
  room.players.remove_if([&](const Player& other) { return &other == &player; });
  return seat_player(stage, room, plan);
}

LoadRoom& fill_room(Stage& stage, LoadRooms& rooms, std::string name, const proto::Settings& settings,
                    std::span<const PlayerPlan> plans) {
  LoadRoom& room = rooms.emplace_back(LoadRoom{std::move(name)});
  if (!settings.layout.empty()) {
    room.layout = MineLayout::from_rows(settings.layout);
    room.board = VisibleArea(room.layout->size().rect());
  }
  PlayerPlan first = plans.front();
  first.join.create = proto::Create{settings};
  const Player& host = seat_player(stage, room, first);
  stage.poller.await([&] { return host.replica().game().phase != Phase::generating; }, "a board");
  if (host.replica().game().rules.mode != settings.rules.mode) {
    throw std::runtime_error("The server did not start a game of the mode that was asked for.");
  }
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
    for (const Player& player : room.players) result.dropped += player.dropped() ? 1 : 0;
    if (room.players.front().replica().game().rules.mode == Mode::race) {
      audit_race(stage, room, deadline, result);
      continue;
    }
    LoadRoom auditors{room.name};
    seat_players(stage, auditors, auditor_plans(room));
    compare(stage, addresses_of(room), addresses_of(auditors), deadline, result);
  }
  return result;
}

}  // namespace isosweep::bench

#include "client/cli/bot_team.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstdio>
#include <list>

#include "client/bots/crew.hpp"
#include "client/desktop/net/beast_transport.hpp"
#include "proto/text.hpp"

namespace isosweep::cli {
namespace {

using bots::Seat;
using world::Clock;

volatile std::sig_atomic_t bots_interrupted = 0;
// A signal handler may not wake the transport, and a connection's timers run only when it is polled.
constexpr std::chrono::milliseconds interrupt_check_interval{200};

void tell(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

std::string bot_name(const BotTeam& team, int number) { return fmt::format("{} {}", team.name, number + 1); }

class TeamRun {
 public:
  explicit TeamRun(const BotTeam& team) : team_(team), transport_(team.ca_file) {}

  void run() {
    const auto end = team_.seconds > 0 ? Clock::now() + std::chrono::seconds(team_.seconds) : Clock::time_point::max();
    while (bots_interrupted == 0 && Clock::now() < end && (team_.games == 0 || games_ended_ < team_.games)) {
      if (may_seat_next()) seat_next();
      bots_.front().bot.lead();
      auto wake_at = std::min(end, Clock::now() + interrupt_check_interval);
      for (Seat& seat : bots_) wake_at = std::min(wake_at, serve(seat));
      dismiss_closed();
      if (!may_seat_next()) transport_.wait_until(wake_at);
    }
  }

 private:
  // One at a time, so that a wrong password is tried only once.
  [[nodiscard]] bool may_seat_next() const {
    return seated_ < team_.count && (bots_.empty() || bots_.back().has_joined());
  }

  void seat_next() {
    session::ConnectionOptions options = team_.connection;
    options.join.name = bot_name(team_, seated_);
    options.join.bot = true;
    bots_.emplace_back(transport_, std::move(options), team_.habits, seated_++, Clock::now());
  }

  Clock::time_point serve(Seat& seat) {
    const auto now = Clock::now();
    for (const session::Incoming& incoming : seat.connection.poll(now)) {
      if (std::holds_alternative<proto::Welcome>(incoming)) {
        tell(fmt::format("{} {} {}", seat.name(), seat.has_joined() ? "is back in" : "joined",
                         team_.connection.address.room_url()));
      }
      seat.receive(incoming, now);
      const auto* status = std::get_if<session::Status>(&incoming);
      if (status != nullptr && status->attempt == 1) tell(seat.name() + " is reconnecting: " + explain(*status));
      // Another player may start the next game before this loop comes round again.
      if (&seat == &bots_.front()) report_game();
    }
    return seat.connection.status().state == session::ConnectionState::joined ? seat.bot.act(now)
                                                                              : Clock::time_point::max();
  }

  void report_game() {
    const world::Replica& replica = bots_.front().bot.replica();
    const proto::GameInfo& game = replica.game();
    if (game.id == 0 || bots::has_ended(game) != (game.id == running_game_)) return;
    if (bots::has_ended(game)) {
      tell(fmt::format("Game {} was {} after {:.1f} s.", game.id, game.phase == Phase::won ? "won" : "lost",
                       static_cast<double>(game.elapsed_ms) / 1000));
      ++games_ended_;
      running_game_ = 0;
      return;
    }
    running_game_ = game.id;
    if (game.phase != Phase::ready || game.revealed > 0) return;
    if (game.rules.traits().teams) {
      tell("Waiting for the host to start the race.");
    } else if (!opens_by_itself(game.rules.mode) && !team_.habits.first_click) {
      tell("Waiting for a person to make the first click; --first-click lets the bots.");
    }
  }

  void dismiss_closed() {
    bots_.remove_if([this, left = bots_.size()](const Seat& seat) mutable {
      const session::Status& status = seat.connection.status();
      if (status.state != session::ConnectionState::closed) return false;
      if (seated_ == 1) throw std::runtime_error(explain(status));
      if (!seat.has_joined() || --left == 0) throw std::runtime_error(seat.name() + ": " + explain(status));
      tell(seat.name() + " left: " + explain(status));
      return true;
    });
  }

  [[nodiscard]] std::string explain(const session::Status& status) const {
    return session::describe(status.problem.value_or(session::Problem{}), team_.connection.address);
  }

  const BotTeam& team_;
  desktop::BeastTransport transport_;
  int seated_ = 0;
  GameId running_game_ = 0;
  int games_ended_ = 0;
  std::list<Seat> bots_;
};

}  // namespace

void run_bots(const BotTeam& team) {
  if (const auto problem = proto::name_problem(bot_name(team, team.count - 1))) throw std::runtime_error(*problem);
  const bool pace_in_range = team.habits.pace >= 0.01 && team.habits.pace <= 1000;
  if (!pace_in_range) throw std::runtime_error("--pace is from 0.01 to 1000 moves a second.");
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { bots_interrupted = 1; });
  TeamRun(team).run();
}

}  // namespace isosweep::cli

#include "tests/bench/load/household.hpp"

#include <fmt/core.h>

#include <random>

#include "proto/codec.hpp"

namespace isosweep::bench {
namespace {

// As many as one address may create at once.
constexpr int household_rooms = 30;

// With its odd tiles revealed, every number bears on the next and none is decisive: the solver's hardest work.
Deed on_a_tangle(std::vector<std::vector<proto::RequestBody>> rounds, double rate) {
  constexpr int side = 101;
  Deed deed{1, {.layout = std::vector<std::string>(side)}, {}, std::move(rounds), rate};
  std::mt19937 random(7420);
  for_each_tile({0, 0, side, side}, [&](TilePos tile) {
    const bool odd_x = tile.x % 2 == 1;
    const bool odd_y = tile.y % 2 == 1;
    const bool mine = odd_x || odd_y ? (odd_x ? tile.y : tile.x) % 4 == 0 : random() % 2 == 0;
    deed.settings.layout[static_cast<std::size_t>(tile.y)] += mine ? '*' : '.';
    if (odd_x && odd_y) deed.preparation.emplace_back(proto::Reveal{tile});
  });
  return deed;
}

Deed new_games(const Rules& rules, bool click) {
  std::vector<proto::RequestBody> round{proto::NewGame{{.rules = rules}}};
  if (click) round.emplace_back(proto::Reveal{{rules.size.width / 2, rules.size.height / 2}});
  return {household_rooms, {}, {}, {round}, 1};
}

Deed replays() {
  Deed deed{1, {.layout = {"*."}}, {}, {{proto::GetReplay{}}}, 0.2};
  for (int move = 0; move < 30'000; ++move) deed.preparation.emplace_back(proto::Flag{{0, 0}, move % 2 == 0});
  deed.preparation.emplace_back(proto::Reveal{{1, 0}});
  return deed;
}

}  // namespace

Deed household_deed(int number) {
  const proto::Settings plain{.rules = {{1024, 1024}, 190'000, 0, false}};
  std::string bombs;
  for (std::size_t count = 0; count < proto::max_chat_length; ++count) bombs += "💣";
  switch (number) {
    case 0:  // hints
      return on_a_tangle({{proto::Hint{{50, 50}}}}, 2);
    case 1:  // large boards
      return new_games({{1024, 1024}, 1024 * 1024 * 2 / 5}, false);
    case 2:  // first clicks
      return new_games({{100, 100}, 3500}, true);
    case 3:  // floods
      return new_games({{1024, 1024}, 1, 0, false}, true);
    case 4:  // views
      return {household_rooms, plain, {}, {{proto::View{{0, 0, 512, 512}}}, {proto::View{{512, 512, 512, 512}}}}, 60};
    case 5:  // moves
      return {household_rooms, plain, {}, {{proto::Flag{{0, 0}, true}}, {proto::Flag{{0, 0}, false}}}, 200};
    case 6:  // chat
      return {1, {}, {}, {{proto::Chat{bombs}}}, 2};
    default:
      return replays();
  }
}

Household::Household(int port, int connections, Deed deed) : deed_(std::move(deed)) {
  join(port, connections);
  prepare();
  refused_ = 0;
  thread_ = std::jthread([this](const std::stop_token& stop) { repeat(stop); });
}

void Household::join(int port, int connections) {
  const auto on_message = [this](std::string_view text, TimePoint /*arrived*/) {
    if (text.starts_with(R"({"type":"welcome")")) ++welcomed_;
    if (text.starts_with(R"({"type":"update","acks")")) ++acknowledged_;
    if (text.starts_with(R"({"type":"error")")) ++refused_;
  };
  for (int index = 0; index < connections; ++index) {
    proto::Join join{.name = "Household"};
    if (index < deed_.rooms) join.create = proto::Create{deed_.settings};
    PolledSocket& socket =
        sockets_.emplace_back(poller_, port, fmt::format("/rooms/household-{}", index % deed_.rooms), on_message, 2);
    socket.send(proto::encode(proto::Request{join}));
    socket.send(proto::encode(proto::Request{proto::View{{0, 0, 512, 512}}}));
    poller_.await([&] { return welcomed_ == sockets_.size() || refused_ > 0; }, "the household to join");
    if (refused_ > 0) throw std::runtime_error("The server refused one of the household.");
  }
}

// Each connection sends a run that is within its burst, and the next begins when that has been saved.
void Household::prepare() {
  constexpr std::size_t run_length = 800;
  auto socket = sockets_.begin();
  for (std::size_t index = 0; index < deed_.preparation.size() && socket != sockets_.end(); ++index) {
    const bool ends_run = (index + 1) % run_length == 0 || index + 1 == deed_.preparation.size();
    socket->send(proto::encode(proto::Request{deed_.preparation[index], ends_run ? std::optional(1) : std::nullopt}));
    if (!ends_run) continue;
    poller_.await([&] { return acknowledged_ > index / run_length; }, "the household to prepare");
    ++socket;
  }
}

void Household::repeat(const std::stop_token& stop) {
  std::vector<std::vector<std::string>> rounds;
  for (const auto& round : deed_.rounds) {
    auto& texts = rounds.emplace_back();
    for (const proto::RequestBody& body : round) texts.push_back(proto::encode(proto::Request{body}));
  }
  const auto interval =
      std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / deed_.rounds_per_second));
  TimePoint due = Clock::now();
  for (std::size_t round = 0; !stop.stop_requested(); ++round) {
    for (PolledSocket& socket : sockets_) {
      for (const std::string& text : rounds[round % rounds.size()]) socket.send(text);
      sent_ += std::ssize(rounds[round % rounds.size()]);
    }
    dropped_ = static_cast<int>(
        std::count_if(sockets_.begin(), sockets_.end(), [](const PolledSocket& socket) { return socket.closed(); }));
    due = std::max(due + interval, Clock::now());
    do {
      if (!poller_.serve_ready()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } while (Clock::now() < due && !stop.stop_requested());
  }
}

}  // namespace isosweep::bench

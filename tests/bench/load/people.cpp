#include <fmt/format.h>

#include "common/board/dates.hpp"
#include "proto/codec.hpp"
#include "tests/bench/load/figures.hpp"
#include "tests/bench/load/scenarios.hpp"

namespace isosweep::bench {
namespace {

// A connection that waits for one kind of answer to each thing that it sends.
class Asker {
 public:
  Asker(Stage& stage, std::string_view room)
      : poller_(stage.poller),
        socket_(poller_, stage.port, fmt::format("/rooms/{}", room),
                [this](std::string_view text, TimePoint /*arrived*/) {
                  if (answer_.empty()) answer_ = text;
                }) {}

  // Adds the time until the answer has come, which does not include reading it.
  template <typename Answer>
  Answer ask(proto::RequestBody request, Durations& times) {
    const std::string text = proto::encode(proto::Request{std::move(request)});
    answer_.clear();
    const TimePoint start = Clock::now();
    socket_.send(text);
    poller_.await([this] { return !answer_.empty(); }, "an answer");
    times.add(Clock::now() - start);
    const auto decoded = proto::decode_server_message(answer_);
    const auto* answer = std::get_if<Answer>(std::get_if<proto::ServerMessage>(&decoded));
    if (answer == nullptr) throw std::runtime_error("The server answered " + answer_);
    return *answer;
  }

 private:
  Poller& poller_;
  std::string answer_;
  PolledSocket socket_;
};

}  // namespace

void join_as_people(Stage& stage, const Options& options) {
  Durations returns;
  Durations arrivals;
  Durations tables;
  Durations untimed;
  // Lets a departure pass before the next thing is timed.
  const auto pause = [&stage] { stage.poller.run_until([] { return false; }, std::chrono::milliseconds(2)); };
  for (int round = 0; round < options.rounds; ++round) {
    const int person = 1 + round * 7919 % options.players;
    const proto::Join known{.name = fmt::format("Player {}", person), .profile = std::to_string(person)};
    if (Asker(stage, "main").ask<proto::Welcome>(known, returns).person != person)
      throw std::runtime_error("The server did not know a person.");
    pause();
    Asker(stage, "main").ask<proto::Welcome>(proto::Join{.name = "Newcomer"}, arrivals);
    pause();
    Asker asker(stage, proto::profile_room);
    asker.ask<proto::Reply>(known, untimed);
    pause();
    const int date = date_of(std::chrono::system_clock::now() - std::chrono::days(round % 300));
    if (asker.ask<proto::Reply>(proto::GetDailyTable{date}, tables).daily.value().entries.size() < 50)
      throw std::runtime_error("A day's table was not full.");
  }
  Figures()
      .add("return_ms", returns.quantile_ms(0.5))
      .add("arrival_ms", arrivals.quantile_ms(0.5))
      .add("table_ms", tables.quantile_ms(0.5))
      .print();
}

}  // namespace isosweep::bench

#include "client/net/connection.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>
#include <utility>

#include "client/net/link.hpp"
#include "client/net/outbox.hpp"
#include "proto/codec.hpp"

namespace isosweep::net {
namespace {

constexpr auto goodbye_time = std::chrono::milliseconds(100);
// While this much waits for poll(), reading pauses. The server then sends only the latest state.
constexpr std::size_t inbox_capacity = 4096;

bool ends_connection(proto::ErrorCode code) {
  using enum proto::ErrorCode;
  return code == kicked || code == banned || code == replaced || code == room_closed || code == shutting_down;
}

bool may_pass(const Problem& problem) {
  using enum proto::ErrorCode;
  const proto::ErrorCode code = problem.code;
  return problem.failure != Failure::rejected || code == shutting_down || code == rate_limited || code == busy ||
         code == server_full || code == room_full || code == storage_failed || code == unknown;
}

// Doubles with each attempt. The jitter keeps a whole room from returning at one instant.
Clock::duration back_off(const Timing& timing, int attempt) {
  const Clock::duration delay = std::min(timing.longest_retry, timing.first_retry * (1 << std::min(attempt - 1, 16)));
  std::random_device random;
  return Clock::duration(std::uniform_int_distribution<Clock::rep>(delay.count() / 2, delay.count())(random));
}

}  // namespace

class Connection::Worker {
 public:
  explicit Worker(ConnectionOptions options)
      : options_(std::move(options)), link_(options_.address, options_.ca_file), thread_([this] { run(); }) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out
  ~Worker() {
    stopping_ = true;
    link_.abandon();
    thread_.join();
  }

  void send(proto::Request request) {
    const std::lock_guard lock(mutex_);
    if (closed_) return;
    if (auto error = outbox_.add(std::move(request), shown_game_)) {
      inbox_.emplace_back(std::move(*error));
      unannounced_ = true;
    }
    link_.wake();
  }

  std::vector<Incoming> poll() {
    const std::lock_guard lock(mutex_);
    if (inbox_.size() >= inbox_capacity && !closed_) link_.wake();
    for (const Incoming& incoming : inbox_) {
      if (const auto* status = std::get_if<Status>(&incoming)) shown_status_ = *status;
    }
    shown_game_ = latest_game_;
    return std::exchange(inbox_, {});
  }

  bool wait(std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    return arrived_.wait_for(lock, timeout, [this] { return !inbox_.empty(); });
  }

  [[nodiscard]] const Status& status() const { return shown_status_; }

  void retry_now() {
    hurry_ = true;
    link_.wake();
  }

 private:
  void run() {
    Problem problem;
    try {
      problem = stay_connected();
    } catch (const std::exception& error) {
      problem = {Failure::connection_lost, error.what()};
    }
    link_.drop();
    if (!stopping_) publish(Status{ConnectionState::closed, std::move(problem)});
  }

  // Returns the problem that there is no coming back from.
  Problem stay_connected() {
    for (int attempt = 1;; ++attempt) {
      Problem problem = visit();
      if (stopping_ || !ever_joined_ || !may_pass(problem)) return problem;
      link_.drop();
      // A server that drops each player straight after the welcome is not hammered either.
      if (joined_at_ && Clock::now() - *joined_at_ > options_.timing.ping) attempt = 1;

      const auto retry_at = Clock::now() + back_off(options_.timing, attempt);
      hurry_ = false;
      publish(Status{ConnectionState::reconnecting, std::move(problem), attempt, retry_at});
      for (proto::Error& error : with_outbox(&Outbox::connection_lost)) publish(std::move(error));
      while (!stopping_ && !hurry_ && Clock::now() < retry_at) {
        link_.wait(retry_at);
        announce();
      }
      if (stopping_) return {};
    }
  }

  // One socket, from dialling to its end.
  Problem visit() {
    joined_at_.reset();
    const auto join_by = Clock::now() + options_.timing.connect;
    if (auto problem = link_.open(join_by)) return *problem;
    link_.send(proto::encode(proto::Request{options_.join}));
    options_.join.create.reset();

    while (!stopping_) {
      if (auto problem = read()) return *problem;
      const auto deadline = joined_at_ ? quiet_since() + options_.timing.silence : join_by;
      if (Clock::now() >= deadline) return {Failure::timed_out};
      link_.wait(joined_at_ ? std::min({deadline, ping_if_quiet(), write().value_or(deadline)}) : deadline);
      announce();
    }
    say_goodbye();
    return {};
  }

  std::optional<Problem> read() {
    if (inbox_full()) {
      paused_at_ = Clock::now();
      return std::nullopt;
    }
    const std::optional<std::string> text = link_.receive();
    if (!text) return link_.loss();
    auto decoded = proto::decode_server_message(*text);
    if (const auto* error = std::get_if<proto::Error>(&decoded)) return Problem{Failure::not_isosweep, error->message};
    return std::visit([this](auto& message) { return this->accept(message); }, std::get<proto::ServerMessage>(decoded));
  }

  // Returns when there will be more to write.
  std::optional<Clock::time_point> write() {
    if (!joined_at_ || link_.sending()) return std::nullopt;
    const std::lock_guard lock(mutex_);
    for (std::string& text : outbox_.take(Clock::now())) link_.send(std::move(text));
    return outbox_.next_due();
  }

  // Time spent not reading is not the server's silence.
  [[nodiscard]] Clock::time_point quiet_since() const { return std::max(link_.last_heard(), paused_at_); }

  // Returns when the next ping is due.
  Clock::time_point ping_if_quiet() {
    const auto due = std::max(quiet_since(), pinged_at_) + options_.timing.ping;
    if (Clock::now() < due) return due;
    link_.ping();
    pinged_at_ = Clock::now();
    return pinged_at_ + options_.timing.ping;
  }

  void say_goodbye() {
    const auto deadline = Clock::now() + goodbye_time;
    while (link_.sending() && Clock::now() < deadline) link_.wait(deadline);
    write();
    link_.close(deadline);
  }

  std::optional<Problem> accept(proto::Welcome& welcome) {
    const bool same_player = !ever_joined_ || welcome.token == options_.join.token;
    options_.join.token = welcome.token;
    ever_joined_ = true;
    joined_at_ = Clock::now();
    auto errors = with_outbox([&](Outbox& outbox) { return outbox.rejoined(welcome, same_player); });
    const GameId game = welcome.game.id;
    publish(Status{ConnectionState::joined});
    publish(std::move(welcome), game);
    for (proto::Error& error : errors) publish(std::move(error));
    return std::nullopt;
  }

  std::optional<Problem> accept(proto::Update& update) {
    if (!joined_at_) return Problem{Failure::not_isosweep, "an update came before the welcome"};
    with_outbox([&](Outbox& outbox) { outbox.settle(update); });
    const std::optional<GameId> game = update.game ? update.game->id : std::nullopt;
    if (update != proto::Update{}) publish(std::move(update), game);
    return std::nullopt;
  }

  std::optional<Problem> accept(proto::Error& error) {
    if (!joined_at_ || ends_connection(error.code)) return Problem{Failure::rejected, error.message, error.code};
    with_outbox([&](Outbox& outbox) { outbox.settle(error); });
    publish(std::move(error));
    return std::nullopt;
  }

  std::optional<Problem> accept(proto::ReplayPart& part) {
    publish(std::move(part));
    return std::nullopt;
  }

  static std::optional<Problem> accept(proto::Unknown& /*message*/) { return std::nullopt; }

  template <typename Use>
  std::invoke_result_t<Use, Outbox&> with_outbox(Use use) {
    const std::lock_guard lock(mutex_);
    return std::invoke(use, outbox_);
  }

  bool inbox_full() {
    const std::lock_guard lock(mutex_);
    return inbox_.size() >= inbox_capacity;
  }

  void publish(Incoming incoming, std::optional<GameId> new_game = std::nullopt) {
    {
      const std::lock_guard lock(mutex_);
      const auto* status = std::get_if<Status>(&incoming);
      closed_ = status != nullptr && status->state == ConnectionState::closed;
      latest_game_ = new_game.value_or(latest_game_);
      inbox_.push_back(std::move(incoming));
      unannounced_ = true;
    }
    announce();
  }

  void announce() {
    if (!unannounced_.exchange(false)) return;
    arrived_.notify_all();
    if (options_.on_incoming) options_.on_incoming();
  }

  // The I/O thread's.
  ConnectionOptions options_;
  Link link_;
  bool ever_joined_ = false;
  std::optional<Clock::time_point> joined_at_;  // on the current socket
  Clock::time_point pinged_at_;
  Clock::time_point paused_at_;

  // The caller's.
  Status shown_status_;
  GameId shown_game_ = 0;

  // Shared.
  std::mutex mutex_;
  std::condition_variable arrived_;
  Outbox outbox_;
  std::vector<Incoming> inbox_;
  GameId latest_game_ = 0;
  bool closed_ = false;
  std::atomic<bool> unannounced_ = false;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> hurry_ = false;

  std::thread thread_;  // last, so that it starts with the rest in place
};

Connection::Connection(ConnectionOptions options) : worker_(std::make_unique<Worker>(std::move(options))) {}
Connection::~Connection() = default;

void Connection::send(proto::Request request) { worker_->send(std::move(request)); }
std::vector<Incoming> Connection::poll() { return worker_->poll(); }
bool Connection::wait(std::chrono::milliseconds timeout) { return worker_->wait(timeout); }
const Status& Connection::status() const { return worker_->status(); }
void Connection::retry_now() { worker_->retry_now(); }

}  // namespace isosweep::net

#include "client/session/connection.hpp"

#include <array>
#include <utility>

#include "common/text/number.hpp"
#include "proto/codec.hpp"
#include "proto/limits.hpp"
#include "proto/text.hpp"

namespace isosweep::session {
namespace {

// So that a server cannot keep poll() from returning.
constexpr int max_messages_per_poll = 4096;

bool ends_connection(proto::ErrorCode code) {
  using enum proto::ErrorCode;
  return code == kicked || code == banned || code == replaced || code == room_closed || code == shutting_down;
}

// The numbers of "2.0.1".
std::array<int, 3> numbers_of(std::string_view version) {
  std::array<int, 3> numbers{};
  for (int& number : numbers) {
    number = take_integer(version).value_or(0);
    if (version.starts_with('.')) version.remove_prefix(1);
  }
  return numbers;
}

Problem for_a_browser(Failure failure, Address address) {
  address.room_named = true;
  return {failure, address.link(true)};
}

bool may_pass(const Problem& problem) {
  for (const Failure lasting : {Failure::older_server, Failure::newer_server, Failure::unknown_mode}) {
    if (problem.failure == lasting) return false;
  }
  using enum proto::ErrorCode;
  const proto::ErrorCode code = problem.code;
  return problem.failure != Failure::rejected || code == shutting_down || code == rate_limited || code == busy ||
         code == server_full || code == room_full || code == storage_failed || code == unknown;
}

// Doubles with each attempt. The jitter keeps a whole room from returning at one instant.
Clock::duration back_off(const Timing& timing, int attempt, std::minstd_rand& jitter) {
  const Clock::duration delay = std::min(timing.longest_retry, timing.first_retry * (1 << std::min(attempt - 1, 16)));
  return Clock::duration(std::uniform_int_distribution<Clock::rep>(delay.count() / 2, delay.count())(jitter));
}

}  // namespace

Connection::Connection(Transport& transport, ConnectionOptions options, Clock::time_point now)
    : transport_(transport), options_(std::move(options)), now_(now) {
  options_.join.compact = true;
  options_.join.invitation = std::exchange(options_.address.invitation, {});
  dial();
}

void Connection::send(proto::Request request) {
  if (std::holds_alternative<Closed>(state_)) return;
  if (auto error = outbox_.add(std::move(request), game_)) inbox_.emplace_back(std::move(*error));
  write();
}

std::vector<Incoming> Connection::poll(Clock::time_point now) {
  now_ = now;
  if (const auto* waiting = std::get_if<BackingOff>(&state_); waiting != nullptr && now >= waiting->until) dial();
  if (socket_) {
    std::optional<Problem> problem = read();
    if (!problem) problem = check_silence();
    if (problem) lose_socket(std::move(*problem));
  }
  write();
  return std::exchange(inbox_, {});
}

void Connection::retry_now() {
  if (auto* waiting = std::get_if<BackingOff>(&state_)) waiting->until = now_;
}

void Connection::suspend() {
  if (!in_room()) return;
  socket_.reset();
  state_ = Suspended{};
  report(outbox_.connection_lost());
}

void Connection::resume() {
  if (std::holds_alternative<Suspended>(state_)) dial();
}

void Connection::dial() {
  socket_ = transport_.open(options_.address, options_.timing.connect);
  socket_->send(proto::encode(proto::Request{options_.join}));
  options_.join.create.reset();
  // After many wrong passwords from one address, the server makes its tries take turns.
  const proto::Join& join = options_.join;
  const bool may_queue = !join.password.empty() || !join.server_password.empty() || !join.operator_password.empty();
  const auto queueing = may_queue ? proto::longest_password_wait : std::chrono::seconds(0);
  state_ = Joining{now_ + options_.timing.connect + queueing};
}

std::optional<Problem> Connection::read() {
  for (int count = 0; count < max_messages_per_poll; ++count) {
    const std::optional<std::string> text = socket_->receive();
    if (!text) return socket_->loss();
    auto decoded = proto::decode_server_message(*text);
    if (const auto* error = std::get_if<proto::Error>(&decoded)) return Problem{Failure::not_isosweep, error->message};
    auto& message = std::get<proto::ServerMessage>(decoded);
    if (auto problem = std::visit([this](auto& body) { return this->accept(body); }, message)) return problem;
  }
  return std::nullopt;
}

// Only an unanswered ping counts, so that a long time between two polls is not taken for the server's silence.
std::optional<Problem> Connection::check_silence() {
  if (const auto* joining = std::get_if<Joining>(&state_)) {
    return now_ < joining->deadline ? std::nullopt : std::optional(Problem{Failure::timed_out});
  }
  auto& pinged_at = std::get<InRoom>(state_).pinged_at;
  const Clock::time_point heard = socket_->last_heard();
  if (pinged_at && heard >= *pinged_at) pinged_at.reset();
  if (pinged_at && now_ >= *pinged_at + options_.timing.pong) return Problem{Failure::timed_out};
  if (!pinged_at && now_ >= heard + options_.timing.ping) {
    pinged_at = now_;
    socket_->ping();
  }
  return std::nullopt;
}

std::optional<Problem> Connection::accept(proto::Welcome& welcome) {
  const auto theirs = numbers_of(welcome.server.version);
  const auto ours = numbers_of(proto::product_version());
  // A patch changes nothing that is sent.
  if (!welcome.server.version.empty() && theirs < std::array{ours[0], ours[1], 0})
    return for_a_browser(Failure::older_server, options_.address);
  if (options_.in_page && ours < theirs) return Problem{Failure::newer_server};
  if (welcome.game.rules.mode == Mode::unknown) return for_a_browser(Failure::unknown_mode, options_.address);
  const bool same_player = status_.state == ConnectionState::connecting || welcome.record_base == record_base_;
  record_base_ = welcome.record_base;
  if (!welcome.profile.empty()) options_.join.profile = welcome.profile;
  options_.join.token = welcome.token;
  game_ = welcome.game.id;
  state_ = InRoom{now_};
  auto errors = outbox_.rejoined(welcome, same_player);
  report(Status{ConnectionState::joined});
  inbox_.emplace_back(std::move(welcome));
  report(std::move(errors));
  return std::nullopt;
}

std::optional<Problem> Connection::accept(proto::Update& update) {
  if (!in_room()) return Problem{Failure::not_isosweep, "an update came before the welcome"};
  if (update.game && update.game->rules && update.game->rules->mode == Mode::unknown)
    return for_a_browser(Failure::unknown_mode, options_.address);
  outbox_.settle(update);
  if (update.game) game_ = update.game->id.value_or(game_);
  if (update != proto::Update{}) inbox_.emplace_back(std::move(update));
  return std::nullopt;
}

std::optional<Problem> Connection::accept(proto::Error& error) {
  if (!in_room() || ends_connection(error.code))
    return Problem{Failure::rejected, error.message, error.code, error.reason};
  outbox_.settle(error);
  inbox_.emplace_back(std::move(error));
  return std::nullopt;
}

std::optional<Problem> Connection::accept(proto::ReplayPart& part) {
  inbox_.emplace_back(std::move(part));
  return std::nullopt;
}

void Connection::write() {
  if (!in_room() || socket_->congested()) return;
  for (std::string& text : outbox_.take(now_)) socket_->send(std::move(text));
}

void Connection::lose_socket(Problem problem) {
  socket_.reset();
  if (status_.state == ConnectionState::connecting || !may_pass(problem)) {
    state_ = Closed{};
    return report(Status{ConnectionState::closed, std::move(problem)});
  }
  // A server that drops each player straight after the welcome is not hammered either.
  if (in_room() && now_ - std::get<InRoom>(state_).since > options_.timing.ping) failed_attempts_ = 0;
  const int attempt = ++failed_attempts_;
  const auto retry_at = now_ + back_off(options_.timing, attempt, jitter_);
  const bool stopped = status_.server_stopped || problem.code == proto::ErrorCode::shutting_down;
  state_ = BackingOff{retry_at};
  report(Status{ConnectionState::reconnecting, std::move(problem), attempt, retry_at, stopped});
  report(outbox_.connection_lost());
}

void Connection::report(Status status) {
  status_ = status;
  inbox_.emplace_back(std::move(status));
}

void Connection::report(std::vector<proto::Error> errors) {
  for (proto::Error& error : errors) inbox_.emplace_back(std::move(error));
}

}  // namespace isosweep::session

#include "client/session/profile_connection.hpp"

#include "proto/codec.hpp"

namespace isosweep::session {
namespace {

constexpr std::chrono::seconds time_for_an_answer{15};

}  // namespace

ProfileConnection::ProfileConnection(Transport& transport, Address server, const proto::Join& join, OnAnswer on_joined,
                                     Clock::time_point now)
    : deadline_(now + time_for_an_answer) {
  if (!join.server_password.empty() || !join.link_code.empty()) deadline_ += proto::longest_password_wait;
  server.room = proto::profile_room;
  socket_ = transport.open(server, time_for_an_answer);
  ask(join, std::move(on_joined));
}

void ProfileConnection::ask(proto::RequestBody body, OnAnswer on_answer) {
  socket_->send(proto::encode(proto::Request{std::move(body)}));
  waiting_.push_back(std::move(on_answer));
}

bool ProfileConnection::poll(Clock::time_point now) {
  while (!waiting_.empty()) {
    const std::optional<std::string> text = socket_->receive();
    if (!text) {
      if (const auto loss = socket_->loss(); loss || now >= deadline_) fail(loss.value_or(Problem{Failure::timed_out}));
      break;
    }
    deadline_ = now + time_for_an_answer;
    const auto decoded = proto::decode_server_message(*text);
    const auto* message = std::get_if<proto::ServerMessage>(&decoded);
    if (const auto* reply = std::get_if<proto::Reply>(message)) {
      joined_ = true;
      answer_next(*reply);
    } else if (const auto* error = std::get_if<proto::Error>(message)) {
      const Problem problem{Failure::rejected, error->message, error->code, error->reason};
      joined_ ? answer_next(problem) : fail(problem);
    } else {
      fail({Failure::not_isosweep});
    }
  }
  return !waiting_.empty();
}

void ProfileConnection::answer_next(const Answer& answer) {
  const OnAnswer handler = std::move(waiting_.front());
  waiting_.pop_front();
  if (handler) handler(answer);
}

void ProfileConnection::fail(const Problem& problem) {
  while (!waiting_.empty()) answer_next(problem);
}

}  // namespace isosweep::session

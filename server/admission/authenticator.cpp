#include "server/admission/authenticator.hpp"

#include "server/admission/secrets.hpp"

namespace isosweep::server {
namespace {

proto::Error too_often(proto::Reason reason, const std::string& what) {
  proto::Error error = core::refusals::too_fast(what);
  error.reason = reason;
  return error;
}

}  // namespace

bool Authenticator::may_join(const Applicant& applicant, core::Instant now) const {
  if (blocks_.covers(applicant.channel->address())) {
    applicant.turn_away(core::refusals::blocked());
    return false;
  }
  if (!applicant.channel->has_turn() && !limiter_.allow_join(applicant.channel->address(), now)) {
    applicant.turn_away(too_often(proto::Reason::too_many_joins, "joins from your address"));
    return false;
  }
  if (!knows_server_password(applicant, now)) return false;
  return !applicant.is_operator() ||
         judge_guess(applicant, same_secret(applicant.join.operator_password, config_.operator_password),
                     core::refusals::not_allowed(proto::Reason::wrong_operator_password,
                                                 "That is not the operators' password."),
                     now);
}

bool Authenticator::knows_server_password(const Applicant& applicant, core::Instant now) const {
  if (config_.password.empty()) return true;
  constexpr auto code = proto::ErrorCode::wrong_server_password;
  const std::string& given = applicant.join.server_password;
  if (given.empty()) {
    applicant.turn_away({code, "This server needs a password."});
    return false;
  }
  return judge_guess(applicant, same_secret(given, config_.password), {code, "That is not this server's password."},
                     now);
}

bool Authenticator::may_create(const Applicant& applicant, core::Instant now) const {
  if (limiter_.allow_create(applicant.channel->address(), now)) return true;
  applicant.turn_away(too_often(proto::Reason::too_many_new_rooms, "new rooms from your address"));
  return false;
}

// One turn serves for all the passwords of a join, since the first wrong one ends it.
bool Authenticator::may_guess(const Applicant& applicant, core::Instant now) const {
  ClientChannel& channel = *applicant.channel;
  if (channel.has_turn() || limiter_.may_guess(channel.address(), now)) return true;
  if (const auto turn = limiter_.take_turn(channel.address(), now)) {
    channel.wait_for_turn(*turn, {applicant.join, applicant.id});
  } else {
    applicant.turn_away(too_often(proto::Reason::too_many_passwords, "wrong passwords"));
  }
  return false;
}

bool Authenticator::judge_guess(const Applicant& applicant, bool right, const proto::Error& if_wrong,
                                core::Instant now) const {
  if (!may_guess(applicant, now)) return false;
  if (!right) {
    limiter_.note_wrong_guess(applicant.channel->address(), now);
    applicant.turn_away(if_wrong);
  }
  return right;
}

void Authenticator::compare_password(StoreTasks& tasks, const Applicant& applicant, const std::string& hash,
                                     const std::function<void(bool)>& judge) const {
  if (!may_guess(applicant, tasks.loop().now())) return;
  tasks.work(
      workers_, applicant.channel->requester(),
      [password = applicant.join.password, hash] { return password_matches(password, hash); }, judge,
      [applicant](const proto::Error& error) { applicant.turn_away(error); });
}

}  // namespace isosweep::server

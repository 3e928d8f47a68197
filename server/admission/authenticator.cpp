#include "server/admission/authenticator.hpp"

#include <fmt/format.h>

#include "server/admission/secrets.hpp"

namespace isosweep::server {
namespace {

proto::Error too_often(proto::Reason reason, const std::string& what) {
  proto::Error error = core::refusals::too_fast(what);
  error.reason = reason;
  return error;
}

}  // namespace

bool Authenticator::may_join(const Applicant& applicant, core::Instant now, Allowance allow) const {
  if (blocks_.covers(applicant.channel->address())) {
    applicant.turn_away(core::refusals::blocked());
    return false;
  }
  if (!applicant.channel->has_turn() && !(limiter_.*allow)(applicant.channel->address(), now)) {
    applicant.turn_away(too_often(proto::Reason::too_many_joins, "joins from your address"));
    return false;
  }
  if (!knows_server_password(applicant, now)) return false;
  return applicant.join.operator_password.empty() ||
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

bool Authenticator::may_be_here(const Applicant& applicant, const Identity& identity, core::Instant now) const {
  if (!applicant.join.link_code.empty() &&
      !judge_guess(applicant, identity.linked != store::no_person, core::refusals::wrong_link_code(), now)) {
    return false;
  }
  const auto refusal = refusal_of(identity);
  if (refusal) applicant.turn_away(*refusal);
  return !refusal;
}

std::optional<proto::Error> Authenticator::refusal_of(const Identity& identity) const {
  using proto::Reason;
  if (identity.too_many_devices) {
    return core::refusals::not_allowed(
        Reason::too_many_devices,
        fmt::format("A person has at most {} devices. Sign one out first.", max_devices_per_person));
  }
  if (identity.is_operator) return std::nullopt;
  if (identity.blocked)
    return proto::Error{proto::ErrorCode::banned, "You are blocked from this server.", std::nullopt,
                        Reason::person_blocked};
  if (identity.invited || !config_.invited_only) return std::nullopt;
  if (identity.invitation_ended) return core::refusals::invitation_ended();
  return core::refusals::not_allowed(Reason::server_not_invited,
                                     "This server is for invited people only. Ask its host for an invitation.");
}

std::optional<proto::Error> Authenticator::new_person_refusal(const Applicant& applicant, core::Instant now) const {
  if (limiter_.allow_new_person(applicant.channel->address(), now)) return std::nullopt;
  return too_often(proto::Reason::too_many_people, "new people from your address");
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

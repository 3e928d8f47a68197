#include "server/admission/authenticator.hpp"

#include <spdlog/spdlog.h>

#include "server/admission/secrets.hpp"

namespace isosweep::server {

bool Authenticator::may_join(const Applicant& applicant, Instant now) const {
  if (blocks_.covers(applicant.channel->address())) {
    applicant.turn_away(refusals::blocked());
    return false;
  }
  if (!limiter_.allow_join(applicant.channel->address(), now)) {
    applicant.turn_away(refusals::too_fast("joins from your address"));
    return false;
  }
  if (!knows_server_password(applicant, now)) return false;
  return !applicant.is_operator() ||
         judge_guess(applicant, same_secret(applicant.join.operator_password, config_.operator_password),
                     refusals::not_allowed("That is not the operators' password."), now);
}

bool Authenticator::knows_server_password(const Applicant& applicant, Instant now) const {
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

bool Authenticator::may_create(const Applicant& applicant, Instant now) const {
  if (limiter_.allow_create(applicant.channel->address(), now)) return true;
  applicant.turn_away(refusals::too_fast("new rooms from your address"));
  return false;
}

bool Authenticator::judge_guess(const Applicant& applicant, bool right, const proto::Error& if_wrong,
                                Instant now) const {
  const std::string& address = applicant.channel->address();
  if (!limiter_.may_guess(address, now)) {
    applicant.turn_away(refusals::too_fast("wrong passwords"));
    return false;
  }
  if (!right) {
    limiter_.note_wrong_guess(address, now);
    spdlog::info("A wrong password came from {}", address);
    applicant.turn_away(if_wrong);
  }
  return right;
}

void Authenticator::compare_password(Tasks& tasks, const Applicant& applicant, const std::string& hash,
                                     const std::function<void(bool)>& judge) const {
  if (!limiter_.may_guess(applicant.channel->address(), tasks.loop().now())) return judge(false);
  tasks.work(
      workers_, applicant.channel->requester(),
      [password = applicant.join.password, hash] { return password_matches(password, hash); }, judge,
      [applicant](const proto::Error& error) { applicant.turn_away(error); });
}

void Authenticator::hash_new_password(Tasks& tasks, Requester requester, const std::string& password,
                                      const std::function<void(std::string)>& done,
                                      const std::function<void(const proto::Error&)>& failed) const {
  tasks.work(workers_, std::move(requester), [password] { return hash_password(password); }, done, failed);
}

}  // namespace isosweep::server

#include "server/admission/access_control.hpp"

#include "core/runtime/refusals.hpp"
#include "server/admission/secrets.hpp"

namespace isosweep::server {

AccessControl::~AccessControl() {
  core::failure_of("Turning joiners away", [this] { turn_all_away(core::refusals::shutting_down()); });
}

void AccessControl::turn_all_away(const proto::Error& why) {
  for (const auto& waiting : waiting_) {
    if (const auto channel = waiting.lock(); channel && !channel->joined() && !channel->awaiting_turn())
      channel->dismiss(why);
  }
}

void AccessControl::request_entry(const Applicant& applicant) {
  std::erase_if(waiting_, [](const auto& waiting) {
    const auto channel = waiting.lock();
    return !channel || channel->joined();
  });
  waiting_.push_back(applicant.channel);
  identify(applicant, applicant.proofs());
}

void AccessControl::identify(const Applicant& applicant, const Proofs& proofs) {
  const auto job = [room = room_.key, proofs, now = tasks_.loop().wall_time()](store::Database& database) {
    return look_up(database, room, proofs, now);
  };
  tasks_.save(job, [this, applicant, proofs](const std::optional<Identity>& identity) {
    if (!identity) return applicant.turn_away(core::refusals::storage_failed());
    if (!authenticator_.may_be_here(applicant, *identity, tasks_.loop().now()) || !passes(applicant, proofs, *identity))
      return;
    identity->needs_saving ? save(applicant, proofs, *identity) : admit_(applicant, {proofs, *identity});
  });
}

bool AccessControl::passes(const Applicant& applicant, const Proofs& proofs, const Identity& identity) {
  const auto refusal = identity.is_operator ? std::nullopt : check_place_(identity.arrival);
  if (refusal && (identity.may_enter || refusal->code == proto::ErrorCode::banned)) {
    applicant.turn_away(*refusal);
  } else if (identity.may_enter) {
    return true;
  } else if (identity.invitation_ended && (room_.options.invited_only || applicant.join.password.empty())) {
    applicant.turn_away(core::refusals::invitation_ended());
  } else if (room_.options.invited_only) {
    applicant.turn_away(core::refusals::not_allowed(
        proto::Reason::not_invited, "This room is for invited people only. Ask its owner for an invitation."));
  } else {
    check_password(applicant, proofs);
  }
  return false;
}

// A player who is known gets in even if nothing can be saved, as on a full disk.
void AccessControl::save(const Applicant& applicant, const Proofs& proofs, const Identity& identity) {
  const auto go_without = [this, applicant, proofs, identity](const proto::Error& why) {
    if (identity.arrival.player == nobody || !proofs.link_code.empty()) return applicant.turn_away(why);
    if (passes(applicant, proofs, identity)) admit_(applicant, {proofs, identity});
  };
  if (const auto refusal =
          identity.needs_person ? authenticator_.new_person_refusal(applicant, tasks_.loop().now()) : std::nullopt)
    return go_without(*refusal);
  const auto job = [room = room_.key, proofs, now = tasks_.loop().wall_time()](store::Database& database) {
    return enrol(database, room, proofs, now);
  };
  tasks_.save(job, [this, applicant, go_without](const std::optional<Enrolment>& enrolment) {
    if (!enrolment) return go_without(core::refusals::storage_failed());
    if (!passes(applicant, enrolment->proofs, enrolment->identity)) return;
    // Another join has used it meanwhile.
    if (!enrolment->proofs.link_code.empty()) return applicant.turn_away(core::refusals::wrong_link_code());
    admit_(applicant, *enrolment);
  });
}

void AccessControl::check_password(const Applicant& applicant, Proofs proofs) {
  // The password may be removed or changed while someone is joining.
  if (room_.password_hash.empty()) return identify(applicant, proofs);
  proofs.matched_hash = room_.password_hash;
  const std::string& password = applicant.join.password;
  if (password.empty()) return applicant.turn_away({proto::ErrorCode::wrong_password, "This room needs a password."});
  const std::string digest = quick_hash(room_.password_hash + password);
  const auto judge = [this, applicant, digest, proofs](bool right) {
    if (proofs.matched_hash != room_.password_hash) return check_password(applicant, proofs);
    if (right) {
      known_hash_ = proofs.matched_hash;
      known_digest_ = digest;
    }
    const proto::Error if_wrong{proto::ErrorCode::wrong_password, "That is not this room's password."};
    if (authenticator_.judge_guess(applicant, right, if_wrong, tasks_.loop().now())) identify(applicant, proofs);
  };
  if (known_hash_ == room_.password_hash) return judge(same_secret(digest, known_digest_));
  authenticator_.compare_password(tasks_, applicant, room_.password_hash, judge);
}

}  // namespace isosweep::server

#include "server/admission/access_control.hpp"

#include "core/runtime/refusals.hpp"
#include "server/admission/secrets.hpp"

namespace isosweep::server {
namespace {

struct Identity {
  Arrival arrival{};
  bool is_new = false;
  store::PlayerState state{};
};

}  // namespace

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
  identify(applicant, room_.password_hash.empty() || applicant.is_operator());
}

// A known token needs no password, and nothing to be written, so it gets in on a full disk.
void AccessControl::identify(const Applicant& applicant, bool unlocked) {
  const std::string new_token = make_token();
  const Arrival newcomer{nobody, applicant.channel->origin_address(), applicant.channel->origin_address()};
  const auto job = [room = room_.key, given = quick_hash(applicant.join.token), made = quick_hash(new_token),
                    name = applicant.join.name, newcomer,
                    may_add = applicant.is_operator() || (unlocked && !check_place_(newcomer)),
                    now = tasks_.loop().wall_time()](store::Database& database) -> Identity {
    Arrival arrival = newcomer;
    if (const auto known = store::find_player(database, room, given)) {
      arrival = arrival_of(store::load_player(database, room, *known).value());
      arrival.address = newcomer.address;
      return {.arrival = arrival, .state = store::load_player_state(database, room, *known)};
    }
    if (may_add) arrival.player = store::insert_player(database, room, {nobody, name, arrival.address}, made, now);
    return {.arrival = arrival, .is_new = may_add};
  };
  tasks_.save(job,
              [this, applicant = Applicant(applicant), unlocked, new_token](std::optional<Identity> identity) mutable {
                if (!identity) return applicant.turn_away(core::refusals::storage_failed());
                const Arrival& arrival = identity->arrival;
                const auto refusal = applicant.is_operator() ? std::nullopt : check_place_(arrival);
                const bool banned = refusal && refusal->code == proto::ErrorCode::banned;
                if (arrival.player == nobody && !unlocked && !banned) return check_password(applicant);
                if (refusal) return applicant.turn_away(*refusal);
                // There was no place when they asked, but there is now.
                if (arrival.player == nobody) return identify(applicant, true);
                if (identity->is_new) applicant.join.token = new_token;
                admit_(applicant, arrival, identity->state);
              });
}

void AccessControl::check_password(const Applicant& applicant) {
  // The password may be removed or changed while someone is joining.
  if (room_.password_hash.empty()) return identify(applicant, true);
  const std::string& password = applicant.join.password;
  if (password.empty()) return applicant.turn_away({proto::ErrorCode::wrong_password, "This room needs a password."});
  const std::string digest = quick_hash(room_.password_hash + password);
  const auto judge = [this, applicant, digest, hash = room_.password_hash](bool right) {
    if (hash != room_.password_hash) return check_password(applicant);
    if (right) {
      known_hash_ = hash;
      known_digest_ = digest;
    }
    const proto::Error if_wrong{proto::ErrorCode::wrong_password, "That is not this room's password."};
    if (authenticator_.judge_guess(applicant, right, if_wrong, tasks_.loop().now())) identify(applicant, true);
  };
  if (known_hash_ == room_.password_hash) return judge(same_secret(digest, known_digest_));
  authenticator_.compare_password(tasks_, applicant, room_.password_hash, judge);
}

}  // namespace isosweep::server

#include "server/admission/access_control.hpp"

#include "server/admission/secrets.hpp"
#include "server/runtime/refusals.hpp"

namespace isosweep::server {
namespace {

struct Identity {
  PlayerId player = nobody;
  bool is_new = false;
  bool banned = false;
  store::PlayerState state{};
};

}  // namespace

AccessControl::~AccessControl() {
  failure_of("Turning joiners away", [this] { turn_all_away(refusals::shutting_down()); });
}

void AccessControl::turn_all_away(const proto::Error& why) {
  for (const auto& waiting : waiting_) {
    if (const auto channel = waiting.lock(); channel && !channel->joined()) channel->dismiss(why);
  }
}

void AccessControl::request_entry(const Applicant& applicant) {
  std::erase_if(waiting_, [](const auto& waiting) {
    const auto channel = waiting.lock();
    return !channel || channel->joined();
  });
  waiting_.push_back(applicant.channel);
  identify(applicant, room_.password_hash.empty());
}

// A known token needs no password, and passes a ban on its address that was meant for someone else in the household.
void AccessControl::identify(const Applicant& applicant, bool unlocked) {
  const std::string new_token = make_token();
  const auto job = [room = room_.key, given = quick_hash(applicant.join.token), made = quick_hash(new_token),
                    player = store::PlayerRecord{nobody, applicant.join.name, applicant.channel->address()},
                    may_add = unlocked && !check_place_(nobody),
                    now = tasks_.loop().wall_time()](store::Database& database) -> Identity {
    if (const auto known = store::find_player(database, room, given)) {
      if (store::is_player_banned(database, room, *known)) return {.player = *known, .banned = true};
      // So that retention does not forget them before they are in the room.
      store::save_visit(database, room, {*known, player.name, player.address}, now);
      return {.player = *known, .state = store::load_player_state(database, room, *known)};
    }
    if (store::is_address_banned(database, room, player.address)) return {.banned = true};
    if (!may_add) return {};
    return {.player = store::insert_player(database, room, player, made, now), .is_new = true};
  };
  tasks_.save(job,
              [this, applicant = Applicant(applicant), unlocked, new_token](std::optional<Identity> identity) mutable {
                if (!identity) return applicant.turn_away(refusals::storage_failed());
                if (identity->banned) return applicant.turn_away(refusals::banned());
                if (identity->player == nobody && !unlocked) return check_password(applicant);
                if (const auto full = check_place_(identity->player)) return applicant.turn_away(*full);
                // The room was full when they asked, but is no longer.
                if (identity->player == nobody) return identify(applicant, true);
                if (identity->is_new) applicant.join.token = new_token;
                admit_(applicant, identity->player, identity->state);
              });
}

void AccessControl::check_password(const Applicant& applicant) {
  const std::string& password = applicant.join.password;
  if (password.empty()) return applicant.turn_away({proto::ErrorCode::wrong_password, "This room needs a password."});
  const std::string digest = quick_hash(room_.password_hash + password);
  const auto judge = [this, applicant, digest](bool right) {
    if (right) known_digest_ = digest;
    const proto::Error if_wrong{proto::ErrorCode::wrong_password, "That is not this room's password."};
    if (authenticator_.judge_guess(applicant, right, if_wrong, tasks_.loop().now())) identify(applicant, true);
  };
  if (!known_digest_.empty()) return judge(same_secret(digest, known_digest_));
  authenticator_.compare_password(tasks_, applicant, room_.password_hash, judge);
}

}  // namespace isosweep::server

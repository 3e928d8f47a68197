#include "server/rooms/door.hpp"

#include <spdlog/spdlog.h>

#include "server/rooms/refusals.hpp"
#include "server/rooms/secrets.hpp"

namespace isosweep::rooms {
namespace {

struct Identity {
  PlayerId player = nobody;
  bool is_new = false;
  bool banned = false;
  store::PlayerState state{};
};

}  // namespace

bool judge_guess(Tasks& tasks, const Applicant& applicant, bool right, const proto::Error& if_wrong) {
  Gate& gate = tasks.services().gate;
  const std::string& address = applicant.session->address();
  if (!gate.may_guess(address, tasks.loop().now())) {
    applicant.turn_away(refusals::too_fast("wrong passwords"));
    return false;
  }
  if (!right) {
    gate.note_wrong_guess(address, tasks.loop().now());
    spdlog::info("A wrong password came from {}", address);
    applicant.turn_away(if_wrong);
  }
  return right;
}

Door::~Door() { turn_all_away(refusals::shutting_down()); }

void Door::turn_all_away(const proto::Error& why) {
  for (const auto& waiting : knocking_) {
    if (const auto session = waiting.lock(); session && !session->seated()) session->dismiss(why);
  }
}

void Door::knock(const Applicant& applicant) {
  std::erase_if(knocking_, [](const auto& waiting) {
    const auto session = waiting.lock();
    return !session || session->seated();
  });
  knocking_.push_back(applicant.session);
  identify(applicant, room_.password_hash.empty());
}

bool Door::has_place_for(PlayerId player) const {
  return std::ssize(roster_.members()) < tasks_.services().config.max_players ||
         (player != nobody && (player == roster_.owner() || roster_.find(player)));
}

// A known token needs no password, and passes a ban on its address that was meant for someone else in the household.
void Door::identify(const Applicant& applicant, bool unlocked) {
  const std::string new_token = make_token();
  const auto job = [room = room_.key, given = quick_hash(applicant.join.token), made = quick_hash(new_token),
                    player = store::PlayerRecord{nobody, applicant.join.name, applicant.session->address()},
                    may_add = unlocked && has_place_for(nobody),
                    now = tasks_.loop().wall_time()](store::Database& database) -> Identity {
    if (const auto known = store::find_player(database, room, given)) {
      if (store::is_player_banned(database, room, *known)) return {.player = *known, .banned = true};
      // So that retention does not forget them before they are in the roster.
      store::save_visit(database, room, {*known, player.name, player.address}, now);
      return {.player = *known, .state = store::load_player_state(database, room, *known)};
    }
    if (store::is_address_banned(database, room, player.address)) return {.banned = true};
    if (!may_add) return {};
    return {.player = store::insert_player(database, room, player, made, now), .is_new = true};
  };
  tasks_.save(job, [this, applicant = Applicant(applicant), unlocked,
                    new_token](std::optional<Identity> identity) mutable {
    if (!identity) return applicant.turn_away(refusals::storage_failed());
    if (identity->banned) return applicant.turn_away(refusals::banned());
    if (identity->player == nobody && !unlocked) return check_password(applicant);
    if (identity->player == nobody || !has_place_for(identity->player)) {
      return applicant.turn_away({proto::ErrorCode::room_full, fmt::format("This room is full: it holds {} players.",
                                                                           tasks_.services().config.max_players)});
    }
    if (identity->is_new) applicant.join.token = new_token;
    admit_(applicant, identity->player, identity->state);
  });
}

void Door::check_password(const Applicant& applicant) {
  const std::string& password = applicant.join.password;
  if (password.empty()) return applicant.turn_away({proto::ErrorCode::wrong_password, "This room needs a password."});
  const std::string digest = quick_hash(room_.password_hash + password);
  const auto judge = [this, applicant, digest](bool right) {
    if (right) known_digest_ = digest;
    if (judge_guess(tasks_, applicant, right,
                    {proto::ErrorCode::wrong_password, "That is not this room's password."})) {
      identify(applicant, true);
    }
  };
  if (!known_digest_.empty()) return judge(same_secret(digest, known_digest_));
  Services& services = tasks_.services();
  if (!services.gate.may_guess(applicant.session->address(), tasks_.loop().now())) return judge(false);
  const auto job = [password, hash = room_.password_hash] { return password_matches(password, hash); };
  tasks_.work(services.password_work, job, judge,
              [applicant](const proto::Error& error) { applicant.turn_away(error); });
}

}  // namespace isosweep::rooms

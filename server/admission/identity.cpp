#include "server/admission/identity.hpp"

#include "proto/text.hpp"
#include "server/admission/secrets.hpp"
#include "server/runtime/limits.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {
namespace {

// What each of the proofs turned out to be.
struct Findings {
  std::optional<store::DeviceRecord> device;
  std::optional<store::PersonRecord> own;  // the device's
  std::optional<store::PersonRecord> linked;
  std::optional<store::TokenRecord> token;
  std::optional<store::TokenRecord> sponsor;
  std::optional<store::InvitationRecord> invitation;

  Findings(store::Database& database, store::RoomKey room, const Proofs& proofs, game::TimePoint now) {
    if (!proofs.profile.empty()) device = store::find_device(database, quick_hash(proofs.profile));
    if (device) own = store::load_person(database, device->person);
    if (!proofs.link_code.empty())
      linked = store::load_person(database, store::find_link_code(database, link_code_hash(proofs.link_code), now));
    if (!proofs.token.empty()) token = store::find_token(database, room, quick_hash(proofs.token));
    if (!proofs.sponsor.empty()) sponsor = store::find_token(database, room, quick_hash(proofs.sponsor));
    if (!proofs.invitation.empty()) invitation = store::find_invitation(database, quick_hash(proofs.invitation), now);
  }

  [[nodiscard]] bool proves_person() const { return own || linked; }
  [[nodiscard]] bool merges() const { return own && linked && own->id != linked->id; }
  [[nodiscard]] bool has_loose_player() const { return token && token->person == store::no_person; }
};

// So a device gets the same token at each visit, though none is stored.
std::string token_of(const std::string& profile, store::RoomKey room) {
  return quick_hash(profile + '/' + std::to_string(room));
}

void recognise_person(store::Database& database, const Findings& found, const Proofs& proofs, Identity& identity) {
  const auto known = [&](const std::optional<store::TokenRecord>& token) {
    return token ? store::load_person(database, token->person) : std::nullopt;
  };
  const auto person = found.linked ? found.linked : found.own ? found.own : known(found.token);
  identity.person = person.value_or(store::PersonRecord{});
  identity.device = found.device ? found.device->id : 0;
  for (const auto& each : {person, found.own, known(found.sponsor)}) {
    identity.blocked = identity.blocked || (each && each->blocked);
    identity.invited = identity.invited || (each && (each->invited || each->is_operator));
  }
  identity.is_operator = proofs.operator_password || (found.proves_person() && identity.person.is_operator);
  const bool is_being_invited = proofs.operator_password || (found.invitation && found.invitation->by_operator);
  identity.invitation_ended = !proofs.invitation.empty() && !found.invitation;
  identity.needs_person = proofs.wants_person && !person && !found.sponsor;
  identity.needs_saving = identity.needs_person || found.linked || (person && is_being_invited && !identity.invited);
  identity.invited = identity.invited || is_being_invited;
  if (!found.linked) return;
  identity.linked = found.linked->id;
  const std::size_t added = found.merges() ? store::list_devices(database, found.own->id).size() : found.own ? 0 : 1;
  identity.too_many_devices = store::list_devices(database, identity.linked).size() + added > max_devices_per_person;
}

// The one to play as comes first.
std::vector<PlayerId> players_behind(store::Database& database, store::RoomKey room, const Findings& found,
                                     store::PersonId person) {
  std::vector<PlayerId> players = store::players_of(database, room, person);
  if (found.merges()) {
    for (const PlayerId player : store::players_of(database, room, found.own->id)) players.push_back(player);
  }
  if (found.token && !found.proves_person()) {
    players.insert(players.begin(), found.token->player);
  } else if (found.has_loose_player()) {
    players.push_back(found.token->player);
  }
  return players;
}

// Enough for the room to find a free one, whoever is present.
std::set<std::string> names_held_by_others(store::Database& database, store::RoomKey room, const std::string& name,
                                           const Arrival& arrival) {
  std::set<std::string> held;
  for (int number = 1, spare = 4; spare > 0 && number < most_namesakes_in_order; ++number) {
    std::string key = proto::name_key(number == 1 ? name : proto::numbered_name(name, number));
    const PlayerId holder = store::holder_of_name(database, room, key);
    if (holder == nobody || arrival.is(holder)) {
      --spare;
    } else {
      held.insert(std::move(key));
    }
  }
  return held;
}

void recognise_player(store::Database& database, store::RoomKey room, const Findings& found, const Proofs& proofs,
                      Identity& identity) {
  const std::vector<PlayerId> players = players_behind(database, room, found, identity.person.id);
  const PlayerId player = players.empty() ? nobody : players.front();
  Arrival& arrival = identity.arrival;
  arrival.last_address = proofs.address;
  if (player != nobody) {
    arrival = arrival_of(store::load_player(database, room, player).value());
    identity.state = store::load_player_state(database, room, player);
  }
  arrival.address = proofs.address;
  arrival.person = identity.person.id;
  arrival.aliases = players;
  identity.others_names = names_held_by_others(database, room, proofs.name, arrival);

  const auto admitted = [&](PlayerId each) { return store::is_admitted(database, room, each); };
  const bool is_admitted = admitted(player);
  identity.may_enter = is_admitted || identity.is_operator || proofs.creates_room ||
                       (found.invitation && found.invitation->room == room) ||
                       (found.proves_person() && std::any_of(players.begin(), players.end(), admitted)) ||
                       (found.sponsor && admitted(found.sponsor->player)) ||
                       store::is_open_to(database, room, proofs.matched_hash);

  const auto fits = [&](const std::optional<store::TokenRecord>& token) {
    return token && token->player == player && (!found.device || token->device == identity.device);
  };
  identity.token = fits(found.token) || !found.device ? proofs.token : token_of(proofs.profile, room);
  identity.needs_saving = identity.needs_saving || (!is_admitted && !found.sponsor) ||
                          (found.proves_person() && found.has_loose_player()) ||
                          !fits(store::find_token(database, room, quick_hash(identity.token)));
}

// Afterwards the proofs have the profile of whoever they now are, if of anybody.
void enrol_person(store::Database& database, const Findings& found, Enrolment& enrolment, game::TimePoint now) {
  const Identity& identity = enrolment.identity;
  Proofs& proofs = enrolment.proofs;
  store::PersonId person = identity.person.id;
  if (identity.needs_person || (found.linked && !found.own)) {
    proofs.profile = enrolment.new_profile = make_token();
    const std::string hash = quick_hash(proofs.profile);
    if (!found.linked) person = store::insert_person(database, proofs.name, hash, now);
    store::insert_device(database, person, hash, proofs.device_label, now);
  }
  if (found.merges()) {
    store::merge_people(database, person, found.own->id, now);
    enrolment.merged = store::places_of(database, person);
  }
  if (found.linked) store::delete_link_code(database, person);
  if (auto record = store::load_person(database, person);
      record && identity.invited && !record->invited && !record->is_operator) {
    record->invited = true;
    store::save_person(database, *record);
  }
}

void enrol_player(store::Database& database, store::RoomKey room, Proofs& proofs, game::TimePoint now) {
  const Findings found(database, room, proofs, now);
  const store::PersonId person = found.own ? found.own->id : store::no_person;
  const store::DeviceId device = found.own ? found.device->id : 0;
  if (found.own && found.has_loose_player()) {
    store::give_player(database, room, found.token->player, person, now);
    store::save_token(database, room, quick_hash(proofs.token), found.token->player, device);
    // Of two players who have done as much, they then come back as this one.
    store::note_player_seen(database, room, found.token->player, now);
  }
  const std::vector<PlayerId> players = store::players_of(database, room, person);
  PlayerId player = !players.empty() ? players.front() : found.token && !found.own ? found.token->player : nobody;
  if (player == nobody) {
    player = store::insert_player(database, room, {nobody, proofs.name, proofs.address}, make_token(), now);
    if (found.own) store::give_player(database, room, player, person, now);
  }
  if (!found.sponsor) store::admit_player(database, room, player);
  const auto given = store::find_token(database, room, quick_hash(proofs.token));
  if (given && given->player == player && (!found.own || given->device == device)) return;
  proofs.token = found.own ? token_of(proofs.profile, room) : make_token();
  store::save_token(database, room, quick_hash(proofs.token), player, device);
}

Identity identity_from(store::Database& database, store::RoomKey room, const Findings& found, const Proofs& proofs) {
  Identity identity{.may_enter = true};
  recognise_person(database, found, proofs, identity);
  if (room != 0) recognise_player(database, room, found, proofs, identity);
  return identity;
}

}  // namespace

Identity look_up(store::Database& database, store::RoomKey room, const Proofs& proofs, game::TimePoint now) {
  return identity_from(database, room, Findings(database, room, proofs, now), proofs);
}

Enrolment enrol(store::Database& database, store::RoomKey room, Proofs proofs, game::TimePoint now) {
  const Findings found(database, room, proofs, now);
  Enrolment enrolment{.identity = identity_from(database, room, found, proofs)};
  enrolment.proofs = std::move(proofs);
  const Identity& identity = enrolment.identity;
  Proofs& shown = enrolment.proofs;
  if (!identity.may_enter || identity.too_many_devices || (!shown.link_code.empty() && !found.linked)) return enrolment;

  const bool is_newly_admitted = !store::is_admitted(database, room, identity.arrival.player);
  if (found.invitation && (found.invitation->room == room ? is_newly_admitted : !identity.person.invited))
    store::count_invitation_use(database, found.invitation->id);
  enrol_person(database, found, enrolment, now);
  shown.link_code.clear();
  if (room != 0) enrol_player(database, room, shown, now);
  enrolment.identity = look_up(database, room, shown, now);
  return enrolment;
}

void note_sign_in(store::Database& database, const Identity& identity, const std::string& name, game::TimePoint now) {
  auto person = store::load_person(database, identity.person.id);
  if (identity.device == 0 || !person) return;
  store::note_device_used(database, identity.device, now);
  store::note_person_seen(database, person->id, now);
  if (name.empty() || std::exchange(person->name, name) == name) return;
  store::save_person(database, *person);
}

bool claim_token(store::Database& database, const store::DeviceRecord& device, const proto::RoomToken& token,
                 game::TimePoint now) {
  const store::RoomKey room = store::find_room(database, token.room);
  const auto found = store::find_token(database, room, quick_hash(token.token));
  if (!found || found->person == device.person) return false;
  if (const auto holder = store::load_person(database, found->person)) {
    if (holder->is_operator || !store::is_unconfirmed(database, holder->id)) return false;
    store::delete_devices(database, holder->id);
    store::merge_people(database, device.person, holder->id, now);
  } else {
    store::give_player(database, room, found->player, device.person, now);
  }
  store::save_token(database, room, quick_hash(token.token), found->player, device.id);
  return true;
}

std::optional<std::string> issue_invitation(store::Database& database, const store::InvitationRecord& invitation,
                                            std::chrono::hours lifetime, game::TimePoint now) {
  if (store::list_invitations(database, invitation.room, now).size() >= max_invitations_per_room) return std::nullopt;
  constexpr std::size_t digits = 32;
  std::string secret = make_token().substr(0, digits);
  store::insert_invitation(database, invitation, quick_hash(secret), lifetime, now);
  return secret;
}

std::string issue_link_code(store::Database& database, store::PersonId person, game::TimePoint now) {
  std::string code = make_link_code();
  store::save_link_code(database, person, link_code_hash(code), now + proto::link_code_lifetime);
  return code;
}

}  // namespace isosweep::server

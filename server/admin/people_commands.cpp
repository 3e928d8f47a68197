#include <fmt/format.h>

#include "server/admin/admin_call.hpp"
#include "server/admission/secrets.hpp"
#include "server/store/forgetting.hpp"

namespace isosweep::server {
namespace {

using store::Database;
using store::PersonRecord;

AdminReply no_such_person(store::PersonId person) {
  return {false, fmt::format("There is no person {}; `people` lists them.", person)};
}

// Runs the job on the person that the command names, and then tells the rooms where they had players.
void with_person(const AdminCall& call, PlayerNews tell,
                 const std::function<std::string(Database&, PersonRecord&)>& job) {
  call.in_store([&backend = call.console->backend, id = call.person, tell, job](Database& database) -> AdminReply {
    auto person = store::load_person(database, id);
    if (!person) return no_such_person(id);
    database.after_commit([&backend, places = store::places_of(database, id), tell] {
      core::failure_of("Telling rooms of a person", [&] { backend.tell_rooms(places, tell); });
    });
    return {true, job(database, *person)};
  });
}

// `outcome` has a place for their id.
void set_standing(const AdminCall& call, bool PersonRecord::* standing, bool value, const char* outcome) {
  with_person(call, PlayerNews::changed, [=](Database& database, PersonRecord& person) {
    person.*standing = value;
    store::save_person(database, person);
    return fmt::format(fmt::runtime(outcome), person.id);
  });
}

// As the page has it where there is one, and otherwise as the desktop client takes it.
std::string link_to(const Config& config, const std::string& rest) {
  std::string url = config.public_url.substr(0, config.public_url.find_last_not_of('/') + 1);
  if (config.serves_site && url.starts_with("ws")) url.replace(0, 2, "http");
  return url + rest;
}

}  // namespace

void admin_people(const AdminCall& call) {
  call.on_worker([console = call.console] {
    std::string table = "id\tname\tseen\toperator\tinvited\tblocked";
    for (const PersonRecord& person : console->backend.store.read(store::list_people)) {
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}\t{}", person.id, person.name, utc_text(person.seen_at),
                           yes_or_no(person.is_operator), yes_or_no(person.invited), yes_or_no(person.blocked));
    }
    return table;
  });
}

void admin_forget(const AdminCall& call) {
  with_person(call, PlayerNews::forgotten, [](Database& database, const PersonRecord& person) {
    store::forget_person(database, person.id);
    return fmt::format("Forgot person {}.", person.id);
  });
}

void admin_link(const AdminCall& call) {
  with_person(
      call, PlayerNews::changed,
      [&config = call.console->backend.config, now = call.now()](Database& database, const PersonRecord& person) {
        const std::string code = issue_link_code(database, person.id, now);
        return code + '\n' + link_to(config, "/#link=" + code);
      });
}

void admin_op(const AdminCall& call) {
  set_standing(call, &PersonRecord::is_operator, true, "Person {} is an operator.");
}
void admin_deop(const AdminCall& call) {
  set_standing(call, &PersonRecord::is_operator, false, "Person {} is no operator.");
}
void admin_block_person(const AdminCall& call) {
  set_standing(call, &PersonRecord::blocked, true, "Blocked person {}.");
}
void admin_unblock_person(const AdminCall& call) {
  set_standing(call, &PersonRecord::blocked, false, "Unblocked person {}.");
}

// Someone who has never been in the room gets a player there.
void admin_owner(const AdminCall& call) {
  if (call.room == main_room) return call.reply({false, "The room main has no owner; `op` makes an operator."});
  const auto find_heir = [call, now = call.now()](Database& database) -> std::variant<PlayerId, AdminReply> {
    const store::RoomKey room = store::find_room(database, call.room);
    if (room == 0) return AdminReply{false, no_such_room(call.room).message};
    const auto person = store::load_person(database, call.person);
    if (!person || person->name.empty()) return no_such_person(call.person);
    if (const auto players = store::players_of(database, room, person->id); !players.empty()) return players.front();
    const PlayerId player = store::insert_player(database, room, {.name = person->name}, make_token(), now);
    store::give_player(database, room, player, person->id, now);
    return player;
  };
  const auto heir = std::make_shared<std::variant<PlayerId, AdminReply>>();
  call.console->backend.store.write([heir, find_heir](Database& database) { *heir = find_heir(database); },
                                    [call, heir](bool committed) {
                                      if (!committed) return call.finish(core::refusals::storage_failed(), {});
                                      if (const auto* failure = std::get_if<AdminReply>(heir.get()))
                                        return call.reply(*failure);
                                      call.in_room([call, player = std::get<PlayerId>(*heir)](Room& room) {
                                        room.orders().give_room({}, player, [call](const auto& refusal) {
                                          call.finish(refusal,
                                                      fmt::format("Person {} owns room {}.", call.person, call.room));
                                        });
                                      });
                                    });
}

void admin_invite(const AdminCall& call) {
  const std::chrono::hours lifetime(call.days ? *call.days * 24 : proto::usual_invitation_hours);
  call.in_store([call, lifetime, now = call.now()](Database& database) -> AdminReply {
    const store::RoomKey room = store::find_room(database, call.room);
    if (room == 0) return {false, no_such_room(call.room).message};
    const auto secret = issue_invitation(database, {.room = room, .by_operator = true}, lifetime, now);
    if (!secret) return {false, core::refusals::too_many_invitations().message};
    return {true, link_to(call.console->backend.config, fmt::format("/rooms/{}#invite={}", call.room, *secret))};
  });
}

void admin_invitations(const AdminCall& call) {
  call.on_worker([console = call.console, now = call.now()] {
    const auto at = [](std::int64_t seconds) { return utc_text(game::TimePoint(std::chrono::seconds(seconds))); };
    std::string table = "id\troom\tmade\texpires\tuses";
    for (const auto& [room, invitation] :
         console->backend.store.read([&](Database& database) { return store::list_invitations(database, 0, now); })) {
      table += fmt::format("\n{}\t{}\t{}\t{}\t{}", invitation.id, room, at(invitation.made),
                           invitation.expires == 0 ? "never" : at(invitation.expires), invitation.uses);
    }
    return table;
  });
}

void admin_revoke(const AdminCall& call) {
  call.in_store([id = call.id](Database& database) -> AdminReply {
    if (store::delete_invitation(database, 0, id)) return {true, fmt::format("Revoked invitation {}.", id)};
    return {false, fmt::format("There is no invitation {}; `invitations` lists them.", id)};
  });
}

}  // namespace isosweep::server

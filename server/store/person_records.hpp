#pragma once

#include "proto/people.hpp"
#include "server/store/game_records.hpp"

// People, the devices that prove them, and the codes that add a device. Secrets are stored as hashes.
namespace isosweep::store {

using proto::DeviceId;
using proto::no_person;
using proto::PersonId;

struct PersonRecord {
  PersonId id = no_person;
  std::string name{};  // the latest that they joined under; empty once they are forgotten
  game::TimePoint seen_at{};
  bool is_operator = false;
  bool invited = false;  // to the server
  bool blocked = false;
};

struct DeviceRecord {
  DeviceId id = 0;
  PersonId person = no_person;
};

// The id follows from the hash of their first secret, so that two servers' people seldom share one.
PersonId insert_person(Database& database, std::string_view name, std::string_view secret_hash, game::TimePoint now);
std::optional<PersonRecord> load_person(Database& database, PersonId person);
// Their name, role, invitation and block.
void save_person(Database& database, const PersonRecord& person);
void note_person_seen(Database& database, PersonId person, game::TimePoint now);
void note_person_played(Database& database, PersonId person);
// The latest seen first.
std::vector<PersonRecord> list_people(Database& database);
// `into` gets all that `from` has, but for the role of operator: whoever hands out a code must not gain that by it.
void merge_people(Database& database, PersonId into, PersonId from, game::TimePoint now);

DeviceId insert_device(Database& database, PersonId person, std::string_view secret_hash, std::string_view label,
                       game::TimePoint now);
std::optional<DeviceRecord> find_device(Database& database, std::string_view secret_hash);
// It has given its secret.
void note_device_used(Database& database, DeviceId device, game::TimePoint now);
// Whether the person's only device has never given its secret, as with a client that knows only tokens.
bool is_unconfirmed(Database& database, PersonId person);
std::vector<proto::Device> list_devices(Database& database, PersonId person);
// With its tokens and the person's link code. False if the person has no such device.
bool delete_device(Database& database, PersonId person, DeviceId device);
// Their tokens stay, as nobody's.
void delete_devices(Database& database, PersonId person);

// In place of any that the person had.
void save_link_code(Database& database, PersonId person, std::string_view hash, game::TimePoint expires_at);
PersonId find_link_code(Database& database, std::string_view hash, game::TimePoint now);
void delete_link_code(Database& database, PersonId person);

}  // namespace isosweep::store

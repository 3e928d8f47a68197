#include "server/store/person_records.hpp"

#include "common/text/number.hpp"
#include "server/store/daily_records.hpp"
#include "server/store/result_records.hpp"

namespace isosweep::store {
namespace {

PersonRecord read_person(Query& row) {
  PersonRecord person;
  row.read(person.id, person.name, person.seen_at, person.is_operator, person.invited, person.blocked);
  return person;
}

}  // namespace

PersonId insert_person(Database& database, std::string_view name, std::string_view secret_hash, game::TimePoint now) {
  constexpr PersonId least = 100'000'000'000;
  PersonId person = least + parse_integer<PersonId>(secret_hash.substr(0, 12), 16).value_or(0) % (8 * least);
  while (load_person(database, person)) ++person;
  database.run("INSERT INTO people (id, name, seen_at) VALUES (?, ?, ?)", person, name, now);
  return person;
}

std::optional<PersonRecord> load_person(Database& database, PersonId person) {
  Query row =
      database.query("SELECT id, name, seen_at, is_operator, invited, blocked FROM people WHERE id = ?", person);
  return row.next() ? std::optional(read_person(row)) : std::nullopt;
}

void save_person(Database& database, const PersonRecord& person) {
  database.run("UPDATE people SET name = ?, is_operator = ?, invited = ?, blocked = ? WHERE id = ?", person.name,
               person.is_operator, person.invited, person.blocked, person.id);
}

void note_person_seen(Database& database, PersonId person, game::TimePoint now) {
  database.run("UPDATE people SET seen_at = ? WHERE id = ?", now, person);
}

void note_person_played(Database& database, PersonId person) {
  database.run("UPDATE people SET played = TRUE WHERE id = ? AND played = FALSE", person);
}

std::vector<PersonRecord> list_people(Database& database) {
  std::vector<PersonRecord> people;
  Query rows =
      database.query("SELECT id, name, seen_at, is_operator, invited, blocked FROM people ORDER BY seen_at DESC, id");
  while (rows.next()) people.push_back(read_person(rows));
  return people;
}

void merge_people(Database& database, PersonId into, PersonId from, game::TimePoint now) {
  database.run(
      "UPDATE people SET (played, invited, blocked) = (people.played OR other.played, people.invited OR other.invited, "
      "people.blocked OR other.blocked) FROM people AS other WHERE people.id = ?1 AND other.id = ?2",
      into, from);
  database.run("UPDATE devices SET person = ? WHERE person = ?", into, from);
  database.run("UPDATE players SET person = ? WHERE person = ?", into, from);
  move_results(database, into, from, now);
  move_daily_entries(database, into, from);
  delete_link_code(database, from);
  database.run("DELETE FROM people WHERE id = ?", from);
}

DeviceId insert_device(Database& database, PersonId person, std::string_view secret_hash, std::string_view label,
                       game::TimePoint now) {
  database.run("INSERT INTO devices (person, secret_hash, label, seen_at) VALUES (?, ?, ?, ?)", person, secret_hash,
               label, now);
  return find_device(database, secret_hash).value().id;
}

std::optional<DeviceRecord> find_device(Database& database, std::string_view secret_hash) {
  Query row = database.query("SELECT id, person FROM devices WHERE secret_hash = ?", secret_hash);
  return row.next() ? std::optional(DeviceRecord{row.column<DeviceId>(), row.column<PersonId>()}) : std::nullopt;
}

void note_device_used(Database& database, DeviceId device, game::TimePoint now) {
  database.run("UPDATE devices SET seen_at = ?, used = TRUE WHERE id = ?", now, device);
}

bool is_unconfirmed(Database& database, PersonId person) {
  return database.value<int>("SELECT count(*) = 1 AND max(CAST(used AS INTEGER)) = 0 FROM devices WHERE person = ?",
                             person) == 1;
}

std::vector<proto::Device> list_devices(Database& database, PersonId person) {
  std::vector<proto::Device> devices;
  Query rows = database.query("SELECT id, label, seen_at / 1000 FROM devices WHERE person = ? ORDER BY id", person);
  while (rows.next()) {
    proto::Device& device = devices.emplace_back();
    rows.read(device.id, device.label, device.seen);
  }
  return devices;
}

bool delete_device(Database& database, PersonId person, DeviceId device) {
  if (database.change("DELETE FROM devices WHERE id = ? AND person = ?", device, person) == 0) return false;
  database.run("DELETE FROM tokens WHERE device = ?", device);
  delete_link_code(database, person);
  return true;
}

void delete_devices(Database& database, PersonId person) {
  database.run("UPDATE tokens SET device = 0 WHERE device IN (SELECT id FROM devices WHERE person = ?)", person);
  database.run("DELETE FROM devices WHERE person = ?", person);
  delete_link_code(database, person);
}

void save_link_code(Database& database, PersonId person, std::string_view hash, game::TimePoint expires_at) {
  delete_link_code(database, person);
  database.run("INSERT INTO link_codes VALUES (?, ?, ?)", person, hash, expires_at);
}

PersonId find_link_code(Database& database, std::string_view hash, game::TimePoint now) {
  return database.value<PersonId>("SELECT person FROM link_codes WHERE hash = ? AND expires_at > ?", hash, now)
      .value_or(no_person);
}

void delete_link_code(Database& database, PersonId person) {
  database.run("DELETE FROM link_codes WHERE person = ?", person);
}

}  // namespace isosweep::store

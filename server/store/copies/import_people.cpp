#include "server/store/copies/import_people.hpp"

#include <set>

#include "server/store/copies/rows.hpp"
#include "server/store/person_records.hpp"

namespace isosweep::store {
namespace {

using People = std::set<PersonId>;

void import_devices_and_tokens(Database& file, Database& database, const NewKeys& keys, const People& known) {
  std::map<DeviceId, std::string> secrets;
  for_each_row(file, "devices", "ORDER BY id", [&](Row device) {
    secrets[*device.number("id")] = device.text("secret_hash");
    if (!known.contains(*device.number("person"))) device.add_to(database);
  });
  for_each_row(file, "tokens", "WHERE room IN (SELECT id FROM rooms)", [&](Row token) {
    const RoomKey room = *(token.number("room") = keys.rooms.at(*token.number("room")));
    if (token.number("device") == 0) return token.insert_into(database);
    database.run("INSERT INTO tokens SELECT ?, ?, ?, id FROM devices WHERE secret_hash = ?", room, token.text("hash"),
                 token.number("player"), secrets[*token.number("device")]);
  });
}

void import_results(Database& file, Database& database, const NewKeys& keys, const People& known,
                    const std::vector<ImportedRoom>& rooms) {
  std::map<std::string, std::string> new_names;
  for (const ImportedRoom& room : rooms) new_names[room.name] = room.new_name;
  for_each_row(file, "results", "", [&](Row result) {
    const PersonId person = *result.number("person");
    if (known.contains(person) &&
        database.value<int>("SELECT 1 FROM results WHERE person = ? AND record = ?", person, result.number("record")))
      return;
    result.number("game") = keys.game(*result.number("game"));
    if (const auto renamed = new_names.find(result.text("room")); renamed != new_names.end())
      result.text("room") = renamed->second;
    result.insert_into(database);
  });
}

void import_daily_entries(Database& file, Database& database, const NewKeys& keys, const People& known) {
  for_each_row(file, "daily", "ORDER BY id", [&](Row entry) {
    const PersonId person = *entry.number("person");
    const auto day = entry.number("day");
    if (known.contains(person) && database.value<int>("SELECT 1 FROM daily WHERE person = ? AND day = ?", person, day))
      return;
    if (entry.number("game") > 0) entry.number("game") = keys.game(*entry.number("game"));
    entry.add_to(database);
    if (const auto replay =
            file.value<std::string>("SELECT file FROM daily_replays WHERE entry = ?", entry.number("id"))) {
      database.run("INSERT INTO daily_replays SELECT max(id), max(day), ? FROM daily WHERE person = ? AND day = ?",
                   *replay, person, day);
    }
  });
}

}  // namespace

void import_people(Database& file, Database& database, const NewKeys& keys, const std::vector<ImportedRoom>& rooms) {
  const auto here = database.values<PersonId>("SELECT id FROM people");
  const People known(here.begin(), here.end());
  for_each_row(file, "people", "", [&](Row person) {
    if (!known.contains(*person.number("id"))) person.insert_into(database);
  });
  import_devices_and_tokens(file, database, keys, known);
  import_results(file, database, keys, known, rooms);
  import_daily_entries(file, database, keys, known);
}

}  // namespace isosweep::store

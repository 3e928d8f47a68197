#include "server/store/copies/import_file.hpp"

#include "proto/text.hpp"
#include "server/store/copies/export.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/schema.hpp"

namespace isosweep::store {
namespace {

// A view or a trigger that someone has added would run in this server.
void require_usual_shape(SqliteDatabase& file, int version) {
  SqliteDatabase blank(":memory:", SqliteDatabase::Access::write);
  migrate(blank, migrations().first(static_cast<std::size_t>(version)));
  constexpr const char* parts =
      "SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY 1";
  if (file.values<std::string>(parts) != blank.values<std::string>(parts))
    throw core::StoreError("its tables are not those that Isosweep makes");
}

void require_playable_rooms(Database& file) {
  for (const std::string& name : file.values<std::string>("SELECT name FROM rooms")) {
    if (proto::fold_room_name(name) != name) throw core::Damaged("a room has an impossible name");
    if (!load_game(file, load_room(file, name).value().game))
      throw core::Damaged("the game of room " + name + " is missing");
  }
}

}  // namespace

std::unique_ptr<SqliteDatabase> open_import_file(const std::filesystem::path& file, const std::string& room) {
  try {
    auto database = std::make_unique<SqliteDatabase>(file.string(), SqliteDatabase::Access::write);
    database->run_script("PRAGMA trusted_schema = OFF; PRAGMA synchronous = OFF");
    const int version = known_schema_version(*database);
    if (version == 0) throw core::StoreError("it is empty");
    require_usual_shape(*database, version);
    check_integrity(*database);
    migrate(*database, migrations());
    if (!room.empty()) {
      const std::filesystem::path part = std::filesystem::path(file) += ".room";
      export_room(*database, room, part, {});
      database = std::make_unique<SqliteDatabase>(part.string(), SqliteDatabase::Access::write);
    }
    require_playable_rooms(*database);
    return database;
  } catch (const core::Damaged& error) {
    throw core::StoreError(std::string("it is damaged, or is no database (") + error.what() + ')');
  }
}

}  // namespace isosweep::store

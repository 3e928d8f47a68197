#include "server/store/store.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <future>

#include "server/store/room_records.hpp"
#include "server/store/schema.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::store {
namespace {

namespace fs = std::filesystem;
using testing::TemporaryFolder;

Store::Job adding_room(const std::string& name) {
  return [name](Database& database) { insert_room(database, {.name = name}, {}); };
}

int rooms_in(Store& store) {
  int count = 0;
  store.read([&](Database& database) { count = count_rooms(database); });
  return count;
}

std::map<fs::path, std::string> contents_of(const fs::path& folder) {
  std::map<fs::path, std::string> files;
  for (const auto& entry : fs::directory_iterator(folder)) {
    std::ifstream file(entry.path(), std::ios::binary);
    files[entry.path()] = {std::istreambuf_iterator<char>(file), {}};
  }
  return files;
}

void expect_refused_untouched(const fs::path& folder, const std::string& cause) {
  const auto before = contents_of(folder);
  try {
    const Store store(folder);
    ADD_FAILURE() << "the folder was accepted";
  } catch (const StoreError& error) {
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
  }
  EXPECT_TRUE(contents_of(folder) == before);
}

TEST(Store, AJobThatFailsIsUndoneAndSparesItsGroup) {
  const TemporaryFolder folder;
  Store store(folder.path());
  std::promise<void> all_queued;
  std::vector<bool> outcomes;
  const auto note = [&](bool committed) { outcomes.push_back(committed); };
  store.write([queued = all_queued.get_future().share()](Database&) { queued.wait(); });
  store.write(adding_room("first"), note);
  store.write(
      [](Database& database) {
        adding_room("undone")(database);
        adding_room("first")(database);
      },
      note);
  store.write(adding_room("'); DROP TABLE rooms; --"), note);
  all_queued.set_value();
  store.write_and_wait([](Database&) {});
  EXPECT_EQ(outcomes, (std::vector<bool>{true, false, true}));
  EXPECT_EQ(rooms_in(store), 2);
}

TEST(Store, ReportsTroubleUntilAWriteSucceeds) {
  const TemporaryFolder folder;
  Store store(folder.path());
  store.write_and_wait([](Database& database) { database.run_script("PRAGMA max_page_count = 1"); });
  EXPECT_FALSE(store.write_and_wait(adding_room(std::string(100'000, 'a'))));
  EXPECT_TRUE(store.write_and_wait([](Database& database) { count_rooms(database); }));
  EXPECT_TRUE(store.trouble());
  EXPECT_TRUE(store.write_and_wait(adding_room("small")));
  EXPECT_FALSE(store.trouble());
}

TEST(Store, ABackupOpensAsADataFolderAndOverwritesNothing) {
  const TemporaryFolder folder;
  const TemporaryFolder restored;
  Store store(folder.path() / "odd ?#% name");
  store.write_and_wait(adding_room("kept"));
  store.back_up(restored.path() / "isosweep.db");
  EXPECT_THROW(store.back_up(restored.path() / "isosweep.db"), StoreError);
  Store copy(restored.path());
  EXPECT_EQ(rooms_in(copy), 1);
}

TEST(DataFolder, InUseIsRefused) {
  const TemporaryFolder folder;
  const DataFolder held(folder.path());
  expect_refused_untouched(folder.path(), "another server");
}

TEST(DataFolder, FromANewerVersionIsRefusedEvenIfOnlyItsLogSaysSo) {
  const TemporaryFolder folder;
  const TemporaryFolder crashed;
  {
    const Store store(folder.path());
  }
  {
    Database newer(folder.path() / "isosweep.db", Database::Access::write);
    newer.run_script("PRAGMA user_version = 99");
    fs::copy(folder.path(), crashed.path());
  }
  expect_refused_untouched(folder.path(), "newer");
  expect_refused_untouched(crashed.path(), "newer");
}

TEST(DataFolder, WithADamagedOrForeignDatabaseIsRefused) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "isosweep.db";
  {
    const Store store(folder.path());
  }
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(8192) << std::string(4096, 'x');
  expect_refused_untouched(folder.path(), "damaged");
  fs::resize_file(file, 5000);
  expect_refused_untouched(folder.path(), "damaged");
  fs::remove(file);
  Database(file, Database::Access::write).run_script("CREATE TABLE recipes (name)");
  expect_refused_untouched(folder.path(), "not an Isosweep database");
}

TEST(Migration, RunsOnlyTheNewScriptsAndAllOrNone) {
  Database database(":memory:", Database::Access::write);
  std::vector<const char*> scripts(migrations().begin(), migrations().end());
  migrate(database, scripts);
  const int released = schema_version(database);
  adding_room("kept")(database);

  scripts.push_back("ALTER TABLE rooms ADD COLUMN motto TEXT NOT NULL DEFAULT 'dig'");
  scripts.push_back("NOT SQL");
  EXPECT_THROW(migrate(database, scripts), StoreError);
  EXPECT_EQ(schema_version(database), released);

  scripts.pop_back();
  migrate(database, scripts);
  EXPECT_EQ(schema_version(database), released + 1);
  EXPECT_EQ(database.value<std::string>("SELECT name || motto FROM rooms"), "keptdig");
}

}  // namespace
}  // namespace isosweep::store

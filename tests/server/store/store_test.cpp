#include <gtest/gtest.h>
#include <sqlite3.h>

#include <fstream>
#include <future>
#include <map>

#include "server/store/copies/backup.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/schema.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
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

std::string backup_of(const Store& store) {
  std::string bytes;
  Backup(store.original()).send([&](std::string_view block) { bytes += block; });
  return bytes;
}

// Watches every connection opened while it lives, and calls a function from inside the first checkpoint.
class CheckpointSpy {
 public:
  CheckpointSpy() {
    current = this;
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(&watch));
  }
  CheckpointSpy(const CheckpointSpy&) = delete;
  CheckpointSpy& operator=(const CheckpointSpy&) = delete;
  ~CheckpointSpy() { sqlite3_reset_auto_extension(); }

  std::function<void()> in_checkpoint;
  std::atomic<bool> armed = false;
  std::atomic<int> writable_connections = 0;
  std::atomic<bool> database_unsynced = false;

 private:
  static int watch(sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
    if (sqlite3_db_readonly(connection, "main") != 0) return SQLITE_OK;
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (current->writable_connections++ == 0) {
      current->real_ = current->watched_ = *file->pMethods;
      current->watched_.xShmLock = lock;
      current->watched_.xWrite = [](sqlite3_file* written, const void* bytes, int size, sqlite3_int64 offset) {
        current->database_unsynced = true;
        return current->real_.xWrite(written, bytes, size, offset);
      };
      current->watched_.xSync = [](sqlite3_file* synced, int flags) {
        current->database_unsynced = false;
        return current->real_.xSync(synced, flags);
      };
    }
    file->pMethods = &current->watched_;
    return SQLITE_OK;
  }

  static int lock(sqlite3_file* file, int offset, int count, int flags) {
    constexpr int checkpoint_lock = 1;
    const int status = current->real_.xShmLock(file, offset, count, flags);
    const bool taken = status == SQLITE_OK && flags == (SQLITE_SHM_LOCK | SQLITE_SHM_EXCLUSIVE);
    if (taken && offset == checkpoint_lock && count == 1 && current->armed.exchange(false)) current->in_checkpoint();
    return status;
  }

  static inline CheckpointSpy* current = nullptr;
  sqlite3_io_methods real_{};
  sqlite3_io_methods watched_{};
};

// Puts back the former page of one index, as a checkpoint that skipped a part of the log would leave it.
void lose_a_write(const fs::path& folder) {
  const fs::path file = folder / "isosweep.db";
  SqliteStore(folder).write_and_wait(adding_room("before"));
  const std::string earlier = contents_of(folder).at(file);
  std::size_t page = 0;
  SqliteStore(folder).write_and_wait([&](Database& database) {
    database.run("UPDATE rooms SET name = 'after'");
    page = *database.value<std::size_t>("SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_rooms_1'");
  });
  const std::size_t offset = (page - 1) * 4096;
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(static_cast<std::streamoff>(offset))
      << earlier.substr(offset, 4096);
  ASSERT_EQ(SqliteDatabase(file, SqliteDatabase::Access::inspect).value<std::string>("PRAGMA quick_check"), "ok");
}

void expect_refused_untouched(const fs::path& folder, const std::string& cause) {
  // SQLite makes the log's index afresh whenever it opens a database, so what a crash left in it does not matter.
  const auto data = [&] {
    auto files = contents_of(folder);
    if (const auto index = files.find(folder / "isosweep.db-shm"); index != files.end()) index->second.clear();
    return files;
  };
  const auto before = data();
  try {
    const SqliteStore store(folder);
    ADD_FAILURE() << "the folder was accepted";
  } catch (const core::StoreError& error) {
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
  }
  EXPECT_TRUE(data() == before);
}

TEST(Store, AJobThatFailsIsUndoneAndSparesItsGroup) {
  const TemporaryFolder folder;
  SqliteStore store(folder.path());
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

TEST(Store, ACommitIsInTheFilesAtOnceAndOneThatFailsUndoesNoOther) {
  const TemporaryFolder folder;
  const TemporaryFolder crashed;
  SqliteStore store(folder.path());
  store.write_and_wait(adding_room("first"));
  store.write_and_wait(adding_room("second"));
  EXPECT_FALSE(store.write_and_wait(adding_room("first")));
  for (const char* file : {"isosweep.db-wal", "isosweep.db"}) fs::copy(folder.path() / file, crashed.path());
  SqliteStore copy(crashed.path());
  EXPECT_EQ(rooms_in(copy), 2);
  store.write_and_wait(adding_room("third"));
  EXPECT_EQ(rooms_in(store), 3);
}

TEST(Store, ReportsTroubleUntilAWriteSucceeds) {
  const TemporaryFolder folder;
  SqliteStore store(folder.path());
  store.write_and_wait([](Database& database) { database.run("PRAGMA max_page_count = 1"); });
  EXPECT_FALSE(store.write_and_wait(adding_room(std::string(100'000, 'a'))));
  EXPECT_TRUE(store.write_and_wait([](Database& database) { count_rooms(database); }));
  EXPECT_TRUE(store.trouble());
  EXPECT_TRUE(store.write_and_wait(adding_room("small")));
  EXPECT_FALSE(store.trouble());
}

TEST(Store, OutlivesAJobOrAReportThatRunsOutOfMemory) {
  const TemporaryFolder folder;
  SqliteStore store(folder.path());
  EXPECT_FALSE(store.write_and_wait([](Database& database) {
    adding_room("undone")(database);
    throw std::bad_alloc();
  }));
  EXPECT_FALSE(store.trouble());
  store.write(adding_room("kept"), [](bool) { throw std::bad_alloc(); });
  EXPECT_TRUE(store.write_and_wait(adding_room("later")));
  EXPECT_EQ(rooms_in(store), 2);
}

TEST(Store, NeverCommitsDuringACheckpoint) {
  const TemporaryFolder folder;
  CheckpointSpy spy;
  std::promise<void> committed;
  const std::future<void> commit = committed.get_future();
  std::promise<bool> overtaken;
  SqliteStore store(folder.path());
  spy.in_checkpoint = [&] {
    store.write(adding_room("racing"), [&](bool) { committed.set_value(); });
    overtaken.set_value(commit.wait_for(std::chrono::milliseconds(500)) == std::future_status::ready);
  };
  spy.armed = true;
  store.write_and_wait(adding_room(std::string(5'000'000, 'a')));
  EXPECT_FALSE(overtaken.get_future().get());
  commit.wait();
  EXPECT_EQ(rooms_in(store), 2);
  backup_of(store);
  EXPECT_EQ(spy.writable_connections, 1);
}

TEST(Store, StartsItsLogOverUnderSteadyCommitsButOnlyOnceTheDatabaseIsOnTheDisk) {
  const TemporaryFolder folder;
  CheckpointSpy spy;
  SqliteStore store(folder.path());
  const auto times_log_began = [&] {
    std::string header(16, '\0');
    std::ifstream(folder.path() / "isosweep.db-wal", std::ios::binary).read(header.data(), std::ssize(header));
    return header.back();
  };
  bool copied_in_passing = false;
  char began_before = 0;
  for (int megabytes = 0; times_log_began() < 2; ++megabytes) {
    ASSERT_LT(megabytes, 1000);
    store.write_and_wait(
        [](Database& database) { database.run("REPLACE INTO probe VALUES (1, randomblob(1000000))"); });
    copied_in_passing = copied_in_passing || spy.database_unsynced;
    if (const char began = times_log_began(); began != std::exchange(began_before, began)) {
      EXPECT_FALSE(spy.database_unsynced);
    }
  }
  EXPECT_TRUE(copied_in_passing);
}

TEST(Store, EmptiesALongLogOncePlayStopsSoThatARestartNeedNotReadIt) {
  const TemporaryFolder folder;
  SqliteStore store(folder.path());
  store.write_and_wait(adding_room(std::string(5'000'000, 'a')));
  for (int polls = 0; fs::file_size(folder.path() / "isosweep.db-wal") > 0; ++polls) {
    ASSERT_LT(polls, 6000);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

TEST(Backup, OpensAsADataFolderAndOverwritesNothing) {
  const TemporaryFolder folder;
  const TemporaryFolder restored;
  SqliteStore store(folder.path() / "odd ?#% name");
  store.write_and_wait(adding_room("kept"));
  const auto fill = [&](const ByteSink& sink) { sink(backup_of(store)); };
  write_backup_file(restored.path() / "isosweep.db", fill);
  EXPECT_THROW(write_backup_file(restored.path() / "isosweep.db", fill), core::StoreError);
  SqliteStore copy(restored.path());
  EXPECT_EQ(rooms_in(copy), 1);
}

TEST(Restore, RefusesABackupThatLostAWrite) {
  const TemporaryFolder damaged;
  const TemporaryFolder folder;
  lose_a_write(damaged.path());
  SqliteStore(folder.path()).write_and_wait(adding_room("kept"));
  const auto before = contents_of(folder.path());
  EXPECT_THROW(restore_backup(damaged.path() / "isosweep.db", folder.path()), core::StoreError);
  EXPECT_TRUE(contents_of(folder.path()) == before);
}

TEST(DataFolder, ThatLostAWriteIsRefusedThoughEveryPageIsWellFormed) {
  const TemporaryFolder folder;
  lose_a_write(folder.path());
  expect_refused_untouched(folder.path(), "damaged");
}

TEST(DataFolder, LosesTheScratchFoldersThatACrashLeft) {
  const TemporaryFolder folder;
  const ScratchFolder left(folder.path());
  const DataFolder opened(folder.path());
  EXPECT_FALSE(fs::exists(left.path()));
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
    const SqliteStore store(folder.path());
  }
  {
    SqliteDatabase newer(folder.path() / "isosweep.db", SqliteDatabase::Access::write);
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
    const SqliteStore store(folder.path());
  }
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(8192) << std::string(4096, 'x');
  expect_refused_untouched(folder.path(), "damaged");
  fs::resize_file(file, 5000);
  expect_refused_untouched(folder.path(), "damaged");
  fs::remove(file);
  SqliteDatabase(file, SqliteDatabase::Access::write).run_script("CREATE TABLE recipes (name)");
  expect_refused_untouched(folder.path(), "not an Isosweep database");
}

TEST(Migration, RunsOnlyTheNewScriptsAndAllOrNone) {
  SqliteDatabase database(":memory:", SqliteDatabase::Access::write);
  std::vector<const char*> scripts(migrations().begin(), migrations().end());
  migrate(database, scripts);
  const int released = schema_version(database);
  adding_room("kept")(database);

  scripts.push_back("ALTER TABLE rooms ADD COLUMN motto TEXT NOT NULL DEFAULT 'dig'");
  scripts.push_back("NOT SQL");
  EXPECT_THROW(migrate(database, scripts), core::StoreError);
  EXPECT_EQ(schema_version(database), released);

  scripts.pop_back();
  migrate(database, scripts);
  EXPECT_EQ(schema_version(database), released + 1);
  EXPECT_EQ(database.value<std::string>("SELECT name || motto FROM rooms"), "keptdig");
}

}  // namespace
}  // namespace isosweep::store

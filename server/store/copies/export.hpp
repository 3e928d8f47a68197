#pragma once

#include <filesystem>
#include <stop_token>

#include "server/store/store.hpp"

// Each writes a new SQLite database of the present schema, from what `source` shows in its transaction. They throw
// StoreError.
namespace isosweep::store {

void export_everything(Database& source, const std::filesystem::path& file, const std::stop_token& stop);

// With its games, bans and best times, and the people who have been in it. Nothing in it gives any standing on the
// server as a whole.
void export_room(Database& source, const std::string& room, const std::filesystem::path& file,
                 const std::stop_token& stop);

// One room of a store, to make a Backup of.
class RoomOriginal final : public Original {
 public:
  RoomOriginal(Store& store, std::string room) : store_(store), room_(std::move(room)) {}

  [[nodiscard]] const std::filesystem::path& path() const override { return store_.original().path(); }
  [[nodiscard]] std::uintmax_t bytes_to_copy() const override { return store_.original().bytes_to_copy(); }
  void copy_to(const std::filesystem::path& file, const std::stop_token& stop) const override {
    store_.read([&](Database& database) { export_room(database, room_, file, stop); });
  }

 private:
  Store& store_;
  std::string room_;
};

}  // namespace isosweep::store

#include "server/rooms/safety_copies.hpp"

#include <spdlog/spdlog.h>

#include "server/store/copies/backup_folder.hpp"
#include "server/store/retention.hpp"

namespace isosweep::server {
namespace {

store::BackupFolder folder_for_copies(const Config& config, const std::string& label) {
  store::BackupFolder folder(backup_folder_of(config), config.keep_backups, label);
  folder.create();
  folder.remove_unfinished();
  return folder;
}

bool keeps_less(const store::RetentionRecord& now, const store::RetentionRecord& before) {
  return now.games < before.games || now.games_days < before.games_days || now.rooms_days < before.rooms_days;
}

}  // namespace

void copy_before_migration(const Config& config, const store::Original& data, int version) {
  try {
    if (const auto file = folder_for_copies(config, fmt::format("schema-{}", version)).add(data)) {
      spdlog::info("Copied the database to {} before upgrading it", file->string());
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format(
        "The database must be copied before it is upgraded. {} Give --backup-dir a folder that can take it.",
        error.what()));
  }
}

void copy_before_keeping_less(const Config& config, store::Store& store) {
  const store::RetentionRecord wanted{config.keep_games, config.keep_games_days, config.keep_rooms_days};
  const auto before = store.read(store::load_retention);
  if (before == wanted) return;
  if (before && keeps_less(wanted, *before)) {
    try {
      const store::BackupFolder folder = folder_for_copies(config, "retention");
      if (!folder.has_space_for(store.original())) throw std::runtime_error("It would fill the disk.");
      if (const auto file = folder.add(store.original())) {
        spdlog::info("Copied the database to {}, because the settings now keep less", file->string());
      }
    } catch (const std::runtime_error& error) {
      spdlog::warn("The settings now keep less, and no copy was made first. {}", error.what());
    }
  }
  store.write_and_wait([&](store::Database& database) { store::save_retention(database, wanted); });
}

}  // namespace isosweep::server

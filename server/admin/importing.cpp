#include "server/admin/importing.hpp"

#include <spdlog/spdlog.h>

#include <future>

#include "server/store/copies/import.hpp"
#include "server/store/copies/import_file.hpp"

namespace isosweep::server {
namespace {

void require_space(Backend& backend, std::uintmax_t bytes) {
  const auto limit = static_cast<std::uintmax_t>(backend.config.max_disk_mib) << 20U;
  const std::uintmax_t used = backend.store.read([](store::Database& database) { return database.bytes_in_use(); });
  // Beyond that, retention would make space by erasing games that are here.
  if (used + bytes > limit / 4 * 3) {
    throw core::StoreError(
        fmt::format("it is too large: its {} KiB and the {} KiB here would fill over three quarters of --max-disk",
                    bytes >> 10U, used >> 10U));
  }
}

void share_blocks(Backend& backend) {
  core::failure_of("Applying imported blocks", [&] { backend.apply_blocks(); });
  if (!backend.cluster) return;
  const auto told = std::make_shared<std::promise<void>>();
  const std::future<void> all_told = told->get_future();
  backend.cluster->tell_others({"blocks"}, [told] { told->set_value(); });
  all_told.wait_for(std::chrono::seconds(5));
}

}  // namespace

AdminReply import_file(Backend& backend, std::uintmax_t bytes, const std::function<void(const store::ByteSink&)>& fill,
                       const std::string& room, const std::stop_token& stop) {
  std::vector<store::ImportedRoom> rooms;
  try {
    if (bytes > static_cast<std::uintmax_t>(backend.config.max_disk_mib) << 20U)
      throw core::StoreError("it is too large: it is larger than --max-disk");
    const store::ScratchFolder scratch(backend.config.data);
    const std::filesystem::path copy = scratch.path() / store::database_name;
    store::write_backup_file(copy, fill);
    const auto file = store::open_import_file(copy, room);
    require_space(backend, file->bytes_in_use());
    rooms = store::import_rooms(backend.store, *file, backend.config.max_rooms,
                                backend.shards.first().loop().wall_time(), stop);
  } catch (const std::runtime_error& error) {
    return {false, error.what()};
  }
  share_blocks(backend);
  std::string report = fmt::format("Imported {} {}.", rooms.size(), rooms.size() == 1 ? "room" : "rooms");
  for (const auto& [name, new_name] : rooms) {
    spdlog::info("Room {} was imported", new_name);
    report +=
        name == new_name ? "\n" + name : fmt::format("\n{} came in as {}, because its name is taken", name, new_name);
  }
  return {true, report};
}

}  // namespace isosweep::server

#include "server/store/sqlite/disk_reserve.hpp"

#include <algorithm>
#include <fstream>
#include <random>

#include "server/platform/files.hpp"

namespace isosweep::store {
namespace {

constexpr std::uintmax_t low_disk_bytes = std::uintmax_t{1} << 30U;
constexpr std::uintmax_t most_reserve_bytes = 16 * 1024 * 1024;
constexpr std::size_t reserve_block_bytes = 64 * 1024;
constexpr std::chrono::seconds time_to_use_the_reserve{10};

}  // namespace

std::uintmax_t DiskReserve::top_up() {
  const std::scoped_lock lock(mutex_);
  std::error_code missing;
  std::uintmax_t held = std::filesystem::file_size(file_, missing);
  if (missing) held = 0;
  const std::uintmax_t free = server_platform::free_bytes(file_.parent_path()).value_or(low_disk_bytes);
  const std::uintmax_t wanted = std::min(most_reserve_bytes, (free + held) / 4);
  if (free >= low_disk_bytes || held + reserve_block_bytes > wanted ||
      std::chrono::steady_clock::now() < next_top_up_) {
    return held;
  }
  // A file system that compresses would keep no space for zeros.
  std::minstd_rand noise(static_cast<std::minstd_rand::result_type>(free % 65'521));
  std::string block(reserve_block_bytes, '\0');
  std::generate(block.begin(), block.end(), [&] { return static_cast<char>(noise()); });
  std::ofstream file(file_, std::ios::binary | std::ios::app);
  while (held + block.size() <= wanted && file.write(block.data(), std::ssize(block))) held += block.size();
  return held;
}

void DiskReserve::release() {
  const std::scoped_lock lock(mutex_);
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
  next_top_up_ = std::chrono::steady_clock::now() + time_to_use_the_reserve;
}

}  // namespace isosweep::store

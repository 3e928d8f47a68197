#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>

namespace isosweep::store {

// Deleting from a database takes space of its own. So once the disk runs low, this holds some in a file, to be given
// up when the host needs it. Safe to use from any thread, and throws nothing but std::bad_alloc.
class DiskReserve {
 public:
  explicit DiskReserve(const std::filesystem::path& folder) : file_(folder / "reserve") {}
  DiskReserve(const DiskReserve&) = delete;
  DiskReserve& operator=(const DiskReserve&) = delete;
  ~DiskReserve() { release(); }

  // Call it regularly. Returns how much is held.
  std::uintmax_t top_up();
  void release();

 private:
  std::filesystem::path file_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_top_up_{};
};

}  // namespace isosweep::store

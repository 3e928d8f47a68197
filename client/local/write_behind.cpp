#include "client/local/write_behind.hpp"

#include <system_error>

#include "core/journal/errors.hpp"

namespace isosweep::local {
namespace {

// A browser's whole storage is about this size.
constexpr std::size_t max_saved_file_bytes = 5U << 20U;

}  // namespace

std::optional<std::string> WriteBehind::read(const std::string& name) const {
  if (const auto found = waiting_.find(name); found != waiting_.end()) return found->second;
  try {
    if (!storage_ || !storage_->contains(name)) return std::nullopt;
    return storage_->read(name, max_saved_file_bytes);
  } catch (const std::system_error& error) {
    throw core::StoreError(error.what());
  }
}

std::string WriteBehind::read_stored(const std::string& name) const {
  return storage_ && storage_->contains(name) ? storage_->read(name, max_saved_file_bytes) : std::string();
}

std::vector<std::string> WriteBehind::names_from(const std::string& prefix) const {
  std::vector<std::string> names;
  names.reserve(waiting_.size());
  for (const auto& [name, bytes] : waiting_) names.push_back(name);
  for (storage::StoredFile& file : storage_ ? storage_->list() : std::vector<storage::StoredFile>())
    names.push_back(std::move(file.name));
  std::erase_if(names, [&](const std::string& name) { return !name.starts_with(prefix); });
  return names;
}

void WriteBehind::remove(const std::string& name) {
  waiting_.erase(name);
  if (storage_) storage_->remove(name);
}

bool WriteBehind::flush() {
  try {
    for (; storage_ && !waiting_.empty(); waiting_.erase(waiting_.begin())) {
      storage_->write(waiting_.begin()->first, waiting_.begin()->second);
    }
  } catch (const std::system_error&) {
    return false;
  }
  return waiting_.empty();
}

void WriteBehind::forget_waiting(const std::string& prefix) {
  std::erase_if(waiting_, [&](const auto& entry) { return entry.first.starts_with(prefix); });
}

}  // namespace isosweep::local

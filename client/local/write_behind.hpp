#pragma once

#include <map>
#include <memory>
#include <optional>

#include "client/storage/storage.hpp"

namespace isosweep::local {

// Files that stay readable though they cannot be written, so that play goes on in a storage that is full or forbidden.
class WriteBehind {
 public:
  // `storage` is null where it is forbidden.
  explicit WriteBehind(std::shared_ptr<storage::Storage> storage) : storage_(std::move(storage)) {}

  // Nothing for a file that is missing. Throws core::StoreError for one that cannot be read.
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> names_from(const std::string& prefix) const;
  void write(const std::string& name, std::string bytes) { waiting_[name] = std::move(bytes); }
  void remove(const std::string& name);
  // Writes what is waiting in the order of the names, and stops at the first failure. Returns whether that was all.
  bool flush();
  // Of the files whose names begin so.
  void forget_waiting(const std::string& prefix);

  // What the storage itself holds now, perhaps from another tab; empty if that is nothing.
  [[nodiscard]] std::string read_stored(const std::string& name) const;

 private:
  std::shared_ptr<storage::Storage> storage_;
  std::map<std::string, std::string> waiting_;
};

}  // namespace isosweep::local

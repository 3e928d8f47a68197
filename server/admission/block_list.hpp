#pragma once

#include <map>
#include <mutex>
#include <shared_mutex>

#include "server/admission/subnet.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// The addresses and ranges that may join no room. Safe to use from any thread.
class BlockList {
 public:
  explicit BlockList(store::Store& store);

  // `address` is an address_key(), so a block of any part of an IPv6 /64 covers all of it.
  [[nodiscard]] bool covers(const std::string& address) const;
  [[nodiscard]] std::vector<std::string> all() const;

  // These wait for the store, and return false if it failed. A block holds until the server stops even then, because
  // whoever is blocked may be why the disk is full.
  bool add(const Subnet& subnet);
  bool remove(const Subnet& subnet);
  // After another server or an import has changed them. Returns those that are new. Throws StoreError.
  std::vector<Subnet> reload();

 private:
  store::Store& store_;
  std::mutex changing_;
  mutable std::shared_mutex mutex_;
  std::map<std::string, Subnet> subnets_;
};

}  // namespace isosweep::server

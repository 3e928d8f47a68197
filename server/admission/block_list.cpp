#include "server/admission/block_list.hpp"

#include <algorithm>

#include "server/store/ban_records.hpp"

namespace isosweep::server {

BlockList::BlockList(store::Store& store) : store_(store) { reload(); }

std::vector<Subnet> BlockList::reload() {
  const std::scoped_lock one_at_a_time(changing_);
  std::map<std::string, Subnet> stored;
  for (const std::string& text : store_.read(store::list_blocks)) {
    if (const auto subnet = parse_subnet(text)) stored.emplace(text, *subnet);
  }
  std::vector<Subnet> added;
  const std::scoped_lock lock(mutex_);
  for (const auto& [text, subnet] : stored) {
    if (!subnets_.contains(text)) added.push_back(subnet);
  }
  subnets_ = std::move(stored);
  return added;
}

bool BlockList::covers(const std::string& address) const {
  const std::shared_lock lock(mutex_);
  const auto visitor = subnets_.empty() ? std::nullopt : parse_subnet(address);
  return visitor && std::any_of(subnets_.begin(), subnets_.end(),
                                [&](const auto& entry) { return entry.second.overlaps(*visitor); });
}

std::vector<std::string> BlockList::all() const {
  const std::shared_lock lock(mutex_);
  std::vector<std::string> texts;
  texts.reserve(subnets_.size());
  for (const auto& [text, subnet] : subnets_) texts.push_back(text);
  return texts;
}

bool BlockList::add(const Subnet& subnet) {
  const std::scoped_lock one_at_a_time(changing_);
  {
    const std::scoped_lock lock(mutex_);
    subnets_.emplace(subnet.text(), subnet);
  }
  return store_.write_and_wait([&](store::Database& database) { store::insert_block(database, subnet.text()); });
}

bool BlockList::remove(const Subnet& subnet) {
  const std::scoped_lock one_at_a_time(changing_);
  if (!store_.write_and_wait([&](store::Database& database) { store::delete_block(database, subnet.text()); })) {
    return false;
  }
  const std::scoped_lock lock(mutex_);
  subnets_.erase(subnet.text());
  return true;
}

}  // namespace isosweep::server

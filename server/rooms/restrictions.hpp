#pragma once

#include <algorithm>
#include <vector>

#include "server/rooms/authority.hpp"
#include "server/store/ban_records.hpp"

namespace isosweep::server {

// A mute, or a stand-in's ban. It covers whom a stored ban would.
struct Restriction {
  store::PlayerRecord target;
  std::vector<PlayerId> spared;
  Authority by;

  [[nodiscard]] bool covers(const store::Arrival& arrival, PlayerId owner) const {
    if (arrival.player == target.id) return true;
    if (arrival.address != target.address && arrival.last_address != target.address) return false;
    return arrival.player == nobody ||
           (arrival.player != owner && std::find(spared.begin(), spared.end(), arrival.player) == spared.end());
  }
};

// Those that a room holds in memory alone.
class Restrictions {
 public:
  // A repeat changes nothing, unless it comes from a higher role or outlasts the first.
  void add(Restriction restriction) {
    const auto is_same = [&](const Restriction& each) {
      return each.target.id == restriction.target.id && each.by.player == restriction.by.player &&
             each.by.role == restriction.by.role;
    };
    if (std::none_of(all_.begin(), all_.end(), is_same)) all_.push_back(std::move(restriction));
  }

  // Lifts those that `matches` picks and this role could have made. False if there were none.
  bool lift(Role role, const auto& matches) {
    return std::erase_if(all_, [&](const Restriction& each) { return each.by.role <= role && matches(each); }) > 0;
  }

  [[nodiscard]] bool cover(const store::Arrival& arrival, PlayerId owner) const {
    return std::any_of(all_.begin(), all_.end(), [&](const Restriction& each) { return each.covers(arrival, owner); });
  }
  [[nodiscard]] const std::vector<Restriction>& all() const { return all_; }

 private:
  std::vector<Restriction> all_;
};

}  // namespace isosweep::server

#include "server/rooms/restrictions.hpp"

#include <algorithm>
#include <set>

namespace isosweep::server {
namespace {

constexpr int restrictions_that_cover_an_address = 2;
// Whoever is no proxy can write any X-Forwarded-For, and would otherwise come back under a new one each time.
constexpr int restrictions_that_cover_a_peer = 3;

}  // namespace

std::string_view peer_of(std::string_view origin_address) { return origin_address.substr(0, origin_address.find('+')); }

void Restrictions::add(Restriction restriction) {
  const auto same = std::find_if(all_.begin(), all_.end(), [&](const Restriction& each) {
    return each.record.target.id == restriction.record.target.id && each.stand_in == restriction.stand_in;
  });
  if (same != all_.end()) {
    same->record.by_operator |= restriction.record.by_operator;
    return;
  }
  all_.push_back(std::move(restriction));
  recount();
}

void Restrictions::lift(Role role, PlayerId player) {
  std::erase_if(all_, [&](const Restriction& each) { return each.role() <= role && each.record.target.id == player; });
  for (Restriction& each : all_) {
    if (each.role() <= role) each.record.spared.push_back(player);
  }
  recount();
}

bool Restrictions::end_stand_ins(std::optional<PlayerId> stand_in) {
  const auto ends = [stand_in](const Restriction& each) {
    return each.stand_in != nobody && each.stand_in == stand_in.value_or(each.stand_in);
  };
  if (std::erase_if(all_, ends) == 0) return false;
  recount();
  return true;
}

void Restrictions::recount() {
  std::map<std::string_view, std::set<PlayerId>> at_address;
  std::map<std::string_view, std::set<PlayerId>> at_peer;
  const auto count_in = [](std::set<PlayerId>& players, PlayerId player) {
    players.insert(player);
    return static_cast<int>(players.size());
  };
  for (Restriction& each : all_) {
    const store::PlayerRecord& target = each.record.target;
    each.at_address = count_in(at_address[target.address], target.id);
    each.at_peer = count_in(at_peer[peer_of(target.address)], target.id);
  }
}

std::vector<const Restriction*> Restrictions::covering(const Arrival& arrival, PlayerId owner) const {
  const auto covers = [&](const Restriction& each) {
    const store::RestrictionRecord& record = each.record;
    if (arrival.player == record.target.id) return true;
    // An owner could lift it anyway, and must not be locked out before they can.
    if (arrival.is(record.target.id)) return arrival.player != owner || record.by_operator;
    const std::string& address = record.target.address;
    if (address.empty()) return false;
    const bool at_address = arrival.address == address || arrival.last_address == address;
    const bool at_peer = peer_of(arrival.address) == peer_of(address) && each.at_peer >= restrictions_that_cover_a_peer;
    if (!at_address && !at_peer) return false;
    const auto& spared = record.spared;
    if (arrival.player != nobody &&
        (arrival.player == owner || std::find(spared.begin(), spared.end(), arrival.player) != spared.end())) {
      return false;
    }
    const bool had_played = arrival.first_moved_at && *arrival.first_moved_at <= record.made_at;
    return !had_played || (at_address && each.at_address >= restrictions_that_cover_an_address);
  };
  std::vector<const Restriction*> found;
  for (const Restriction& each : all_) {
    if (covers(each)) found.push_back(&each);
  }
  return found;
}

proto::Scope Restrictions::scope_of(PlayerId target) const {
  for (std::size_t index = all_.size(); index-- > 0;) {
    const auto& [record, stand_in, at_address, at_peer] = all_[index];
    if (record.target.id != target) continue;
    const bool behind_proxy = at_peer > at_address || peer_of(record.target.address) != record.target.address;
    if (behind_proxy && at_peer >= restrictions_that_cover_a_peer) return proto::Scope::proxy;
    // Nobody's first move is older than a ban that schema 2 stored.
    if (at_address >= restrictions_that_cover_an_address || record.made_at == game::TimePoint{})
      return proto::Scope::address;
    break;
  }
  return proto::Scope::newcomers;
}

void Restrictions::anonymise(PlayerId player) {
  for (Restriction& each : all_) {
    if (each.record.target.id == player) each.record.target.name = core::anonymous_name;
  }
}

bool Restrictions::targets(PlayerId player) const {
  return std::any_of(all_.begin(), all_.end(),
                     [&](const Restriction& each) { return each.record.target.id == player; });
}

bool Restrictions::targets(const Arrival& arrival) const {
  return std::any_of(all_.begin(), all_.end(),
                     [&](const Restriction& each) { return arrival.is(each.record.target.id); });
}

}  // namespace isosweep::server

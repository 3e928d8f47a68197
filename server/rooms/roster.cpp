#include "server/rooms/roster.hpp"

#include <utility>

namespace isosweep::rooms {

std::shared_ptr<Member> Roster::find(PlayerId id) const {
  for (const auto& member : members_) {
    if (member->info.id == id) return member;
  }
  return nullptr;
}

std::shared_ptr<Member> Roster::add(std::shared_ptr<Member> member) {
  for (auto& present : members_) {
    if (present->info.id == member->info.id) return std::exchange(present, std::move(member));
  }
  members_.push_back(std::move(member));
  return nullptr;
}

void Roster::remove(PlayerId id, game::TimePoint now) {
  std::erase_if(members_, [id](const auto& member) { return member->info.id == id; });
  if (id == owner_) owner_seen_at_ = now;
}

void Roster::set_owner(PlayerId owner, game::TimePoint now) {
  owner_ = owner;
  owner_seen_at_ = now;
}

PlayerId Roster::host(game::TimePoint now) const {
  if (find(owner_) || owner_lapses_at(now)) return owner_;
  for (const auto& member : members_) {
    if (!member->info.spectator && !member->info.bot) return member->info.id;
  }
  return members_.empty() ? nobody : members_.front()->info.id;
}

std::optional<game::TimePoint> Roster::owner_lapses_at(game::TimePoint now) const {
  if (owner_ == nobody || now >= owner_seen_at_ + host_absence || find(owner_)) return std::nullopt;
  return owner_seen_at_ + host_absence;
}

}  // namespace isosweep::rooms

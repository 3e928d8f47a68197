#include "server/rooms/member_list.hpp"

#include <unordered_set>
#include <utility>

#include "proto/text.hpp"

namespace isosweep::server {

std::shared_ptr<Member> MemberList::find(PlayerId id) const {
  for (const auto& member : members_) {
    if (member->info.id == id) return member;
  }
  return nullptr;
}

std::string MemberList::distinct_name(PlayerId player, const std::string& name,
                                      const std::set<std::string>& held) const {
  std::unordered_set<std::string_view> taken(held.begin(), held.end());
  for (const auto& member : members_) {
    if (member->info.id != player) taken.insert(member->name_key);
  }
  std::string candidate = name;
  // Many with one name would make every join try all their numbers, so past a few the player's id is tried first.
  for (int number = 2; taken.contains(proto::name_key(candidate)); ++number) {
    if (number == most_namesakes_in_order) number = std::max(number, static_cast<int>(player % 1'000'000));
    candidate = proto::numbered_name(name, number);
  }
  return candidate;
}

int MemberList::distinct_color(PlayerId player, std::optional<int> preferred) const {
  std::array<int, proto::player_colors> users{};
  for (const auto& member : members_) {
    if (member->info.id != player) ++users.at(static_cast<std::size_t>(*member->info.color));
  }
  const std::size_t first = (preferred ? static_cast<std::size_t>(*preferred) : player - 1) % users.size();
  std::size_t best = first;
  for (std::size_t offset = 1; offset < users.size(); ++offset) {
    if (const std::size_t color = (first + offset) % users.size(); users[color] < users[best]) best = color;
  }
  return static_cast<int>(best);
}

std::shared_ptr<Member> MemberList::add(std::shared_ptr<Member> member) {
  if (member->info.id == owner_) stand_in_ = nobody;
  member->name_key = proto::name_key(member->info.name);
  for (auto& present : members_) {
    if (present->info.id == member->info.id) return std::exchange(present, std::move(member));
  }
  members_.push_back(std::move(member));
  return nullptr;
}

void MemberList::remove(PlayerId id, game::TimePoint now) {
  std::erase_if(members_, [id](const auto& member) { return member->info.id == id; });
  if (id == owner_) owner_seen_at_ = now;
  if (id == stand_in_) stand_in_ = nobody;
}

void MemberList::set_owner(PlayerId owner, game::TimePoint now) {
  owner_ = owner;
  stand_in_ = nobody;
  owner_seen_at_ = now;
}

Role MemberList::role_of(PlayerId player, game::TimePoint now) const {
  if (const auto member = find(player); member && member->info.is_operator) return Role::server_operator;
  if (player == nobody) return Role::guest;
  if (player == owner_) return Role::owner;
  return player == host(now) ? Role::stand_in : Role::guest;
}

std::vector<PlayerId> MemberList::others_than(PlayerId player) const {
  std::vector<PlayerId> others;
  for (const auto& member : members_) {
    if (member->info.id != player) others.push_back(member->info.id);
  }
  return others;
}

PlayerId MemberList::host(game::TimePoint now) const {
  if (find(owner_) || owner_lapses_at(now)) return owner_;
  if (const auto chosen = stand_in_ == nobody ? nullptr : find(stand_in_); chosen && chosen->may_stand_in())
    return stand_in_;
  PlayerId first_bot = nobody;
  for (const auto& member : members_) {
    if (!member->may_stand_in()) continue;
    if (!member->info.bot) return member->info.id;
    if (first_bot == nobody) first_bot = member->info.id;
  }
  return first_bot;
}

std::optional<game::TimePoint> MemberList::owner_lapses_at(game::TimePoint now) const {
  if (owner_ == nobody || now >= owner_seen_at_ + longest_absence_ || find(owner_)) return std::nullopt;
  return owner_seen_at_ + longest_absence_;
}

}  // namespace isosweep::server

#include "server/rooms/member.hpp"

namespace isosweep::rooms {

Ticket::Ticket(const std::shared_ptr<Member>& member, std::optional<proto::RequestId> id) : member_(member), id_(id) {
  if (++member->unanswered == max_unanswered_requests) member->session->hold(true);
}

std::shared_ptr<Member> Ticket::settle() const {
  auto member = member_.lock();
  if (member && member->unanswered-- == max_unanswered_requests) member->session->hold(false);
  return member;
}

void Ticket::refuse(proto::Error error) const {
  error.id = id_;
  if (const auto member = settle()) member->session->send(error);
}

bool Ticket::accept() const {
  const auto member = settle();
  if (!member || !id_) return false;
  member->feed.acks.push_back(*id_);
  return true;
}

}  // namespace isosweep::rooms

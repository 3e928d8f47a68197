#pragma once

#include "server/people/profile_session.hpp"

namespace isosweep::server {

// Lets connections into proto::profile_room. Everything here runs on the first shard's loop.
class ProfileService {
 public:
  explicit ProfileService(Backend& backend) : backend_(backend), tasks_(backend.shards.first().loop(), backend.store) {}

  std::shared_ptr<ClientChannel> connect(Peer& peer, std::string address);
  void shut_down() { sessions_.clear(); }

 private:
  void identify(const Applicant& applicant);
  void save(const Applicant& applicant, const Proofs& proofs, const Identity& identity);
  void admit(const Applicant& applicant, const Enrolment& enrolment);

  Backend& backend_;
  StoreTasks tasks_;
  std::map<std::uint64_t, ProfileSession> sessions_;
  std::uint64_t last_session_ = 0;
};

}  // namespace isosweep::server

#include "server/people/profile_service.hpp"

#include "proto/codec.hpp"

namespace isosweep::server {

std::shared_ptr<ClientChannel> ProfileService::connect(Peer& peer, std::string address) {
  return backend_.shards.first().connect(peer, std::move(address),
                                         [this](const Applicant& applicant) { identify(applicant); });
}

void ProfileService::identify(const Applicant& applicant) {
  // A client comes here after each join, which must not halve the joins that a school can make.
  if (!backend_.authenticator.may_join(applicant, tasks_.loop().now(), &AddressLimiter::allow_http_request)) return;
  Proofs proofs = applicant.proofs();
  proofs.wants_person = applicant.join.enrol;
  const auto job = [proofs, now = tasks_.loop().wall_time()](store::Database& database) {
    return look_up(database, 0, proofs, now);
  };
  tasks_.save(job, [this, applicant, proofs](const std::optional<Identity>& identity) {
    if (!identity) return applicant.turn_away(core::refusals::storage_failed());
    if (!backend_.authenticator.may_be_here(applicant, *identity, tasks_.loop().now())) return;
    identity->needs_saving && !applicant.join.peek ? save(applicant, proofs, *identity)
                                                   : admit(applicant, {proofs, *identity});
  });
}

void ProfileService::save(const Applicant& applicant, const Proofs& proofs, const Identity& identity) {
  if (const auto refusal = identity.needs_person
                               ? backend_.authenticator.new_person_refusal(applicant, tasks_.loop().now())
                               : std::nullopt)
    return applicant.turn_away(*refusal);
  const auto job = [proofs, now = tasks_.loop().wall_time()](store::Database& database) {
    return enrol(database, 0, proofs, now);
  };
  tasks_.save(job, [this, applicant](const std::optional<Enrolment>& enrolment) {
    if (!enrolment) return applicant.turn_away(core::refusals::storage_failed());
    // Another join has used it meanwhile.
    if (!enrolment->proofs.link_code.empty()) return applicant.turn_away(core::refusals::wrong_link_code());
    backend_.tell_rooms(enrolment->merged, PlayerNews::changed);
    admit(applicant, *enrolment);
  });
}

void ProfileService::admit(const Applicant& applicant, const Enrolment& enrolment) {
  if (!applicant.channel->open()) return;
  const Identity& identity = enrolment.identity;
  proto::Reply reply{.id = applicant.id, .profile = enrolment.new_profile};
  if (applicant.join.peek) {
    if (identity.linked != store::no_person) reply.link_name = identity.person.name;
  } else {
    reply.person = identity.person.id;
    reply.name = identity.person.name;
    tasks_.save([identity, now = tasks_.loop().wall_time()](store::Database& database) {
      note_sign_in(database, identity, {}, now);
    });
  }
  applicant.channel->send(proto::encode(reply));
  const std::uint64_t number = ++last_session_;
  const auto end = [this, number] { sessions_.erase(number); };
  sessions_.try_emplace(number, backend_, tasks_.loop(), applicant, enrolment.proofs.profile,
                        [this, end] { tasks_.at(tasks_.loop().now(), end); });
  tasks_.at(tasks_.loop().now() + longest_profile_connection, end);
}

}  // namespace isosweep::server

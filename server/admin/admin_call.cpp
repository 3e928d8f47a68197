#include "server/admin/admin_call.hpp"

#include <fmt/chrono.h>

namespace isosweep::server {

void AdminCall::finish(const std::optional<proto::Error>& refusal, const std::string& success) const {
  reply(refusal ? AdminReply{false, refusal->message} : AdminReply{true, success});
}

void AdminCall::in_room(const std::function<void(Room&)>& act) const {
  Shard& shard = console->backend.shards.of(room);
  shard.loop().post([&shard, act, call = *this] {
    shard.visit(call.room, [act, call](const std::variant<Room*, proto::Error>& found) {
      if (const auto* error = std::get_if<proto::Error>(&found)) return call.reply({false, error->message});
      act(*std::get<Room*>(found));
    });
  });
}

void AdminCall::on_worker(const std::function<std::string()>& job) const {
  const bool queued = console->backend.workers.reads.submit([job, answer = reply] {
    try {
      answer({true, job()});
    } catch (const core::StoreError& error) {
      answer({false, error.what()});
    } catch (...) {
      answer({false, core::report_failure("An admin command").message});
    }
  });
  if (!queued) reply({false, core::refusals::busy().message});
}

void AdminCall::in_store(const std::function<AdminReply(store::Database&)>& job) const {
  on_worker([&store = console->backend.store, job] {
    AdminReply outcome;
    if (!store.write_and_wait([&](store::Database& database) { outcome = job(database); }))
      throw core::StoreError(core::refusals::storage_failed().message);
    if (!outcome.ok) throw core::StoreError(outcome.text);
    return outcome.text;
  });
}

AdminCall AdminCall::telling_others(const Cluster::Letter& letter) const {
  AdminCall call = *this;
  call.reply = [cluster = console->backend.cluster, letter, answer = reply](const AdminReply& outcome) {
    if (!cluster || !outcome.ok) return answer(outcome);
    cluster->tell_others(letter, [answer, outcome] { answer(outcome); });
  };
  return call;
}

std::string utc_text(game::TimePoint time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace isosweep::server

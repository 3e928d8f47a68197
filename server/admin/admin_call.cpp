#include "server/admin/admin_call.hpp"

namespace isosweep::server {

void AdminCall::finish(const std::optional<proto::Error>& refusal, const std::string& success) const {
  reply(refusal ? AdminReply{false, refusal->message} : AdminReply{true, success});
}

void AdminCall::in_room(const std::function<void(Room&)>& act) const {
  Shard& shard = console->shards.of(room);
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

}  // namespace isosweep::server

#pragma once

#include <deque>

#include "client/local/local_layouts.hpp"
#include "client/local/local_loop.hpp"
#include "client/local/storage_journal.hpp"
#include "core/match/play_requests.hpp"

namespace isosweep::local {

// A room's way to a client in the same program.
class LocalChannel final : public core::Channel {
 public:
  LocalChannel() : Channel("", nullptr) {}

  void send(std::string message) override { inbox.push_back(std::move(message)); }
  void send(const proto::Error& error) override;
  void hold(bool /*held*/) override {}
  void await_drain() override { awaits_drain = true; }
  [[nodiscard]] bool backlogged() const override { return false; }

  std::deque<std::string> inbox;
  bool awaits_drain = false;
};

// A room for one person, who owns it, and their bots. It runs the same match as a server's room does.
class LocalRoom {
 public:
  // `first` is for a room that has no game yet. Throws NewerSave.
  LocalRoom(LocalLoop& loop, std::shared_ptr<WriteBehind> files, core::LayoutMaker& layouts, std::string name,
            const proto::Create& first);

  // `seqs` is the caller's, because it must outlast a pause.
  std::shared_ptr<core::Participant> join(const std::shared_ptr<LocalChannel>& channel, const proto::Join& join,
                                          const core::Seqs& seqs);
  void handle(const std::shared_ptr<core::Participant>& sender, const proto::Request& request);
  void drained(core::Participant& client);
  void leave(const core::Participant& client, core::Seqs& seqs);

  // After it has been taken over or has failed, nothing more may be asked of it.
  [[nodiscard]] bool is_closed() const { return closed_; }

 private:
  [[nodiscard]] std::unique_ptr<core::Contest> open_contest(const proto::Create& first);
  [[nodiscard]] PlayerId id_for(const proto::Join& join);
  [[nodiscard]] int free_color(std::optional<int> preferred, PlayerId player) const;
  void handle_own(const core::Call& call, const proto::RequestBody& body);
  void set_options(const proto::RoomOptions& options);
  void show_room();
  void warn_of_saving();
  void close(const std::optional<proto::Error>& why);

  std::string name_;
  bool closed_ = false;
  core::Tasks tasks_;
  core::MemoryQuota memory_;
  StorageJournal journal_;
  core::Broadcaster broadcaster_;
  std::optional<core::Match> match_;
  std::optional<core::PlayRequests> play_;
};

}  // namespace isosweep::local

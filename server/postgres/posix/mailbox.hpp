#pragma once

#include <map>
#include <mutex>

#include "server/runtime/cluster.hpp"

namespace isosweep::postgres {

// Letters between servers. They wait in a table, so none is lost while a connection is down.
class Mailbox {
 public:
  using Letter = server::Cluster::Letter;
  using Receiver = std::function<void(const Letter&, std::function<void(Letter)> reply)>;

  // From any thread. `answer` is called once, by `exchange`, `expire` or `close`.
  void ask(std::int64_t recipient, Letter letter, server::Cluster::Answer answer);

  // To the other servers that exist when it is sent.
  void ask_others(Letter letter, std::function<void()> done);

  // Sends what waits, and takes what has come. Throws StoreError.
  void exchange(store::Database& database, std::int64_t term, const Receiver& receive);
  // Stops waiting for answers that are overdue, or from a term that has ended.
  void expire(const std::function<bool(std::int64_t term)>& lasts);
  // Does so for all, now and from here on.
  void close();

 private:
  struct Outgoing {
    std::int64_t recipient = 0;
    std::uint64_t number = 0;  // the asker's
    bool is_answer = false;
    Letter letter{};
  };
  struct Circular {
    Letter letter;
    std::shared_ptr<void> pending;  // its deleter reports that all have answered
  };
  struct Awaited {
    std::int64_t recipient = 0;
    std::chrono::steady_clock::time_point until;
    server::Cluster::Answer answer;
  };

  void address_circulars(store::Database& database, std::int64_t term);
  void take_answer(std::uint64_t number, const Letter& letter);

  std::mutex mutex_;
  std::vector<Circular> circulars_;
  std::vector<Outgoing> outgoing_;
  std::map<std::uint64_t, Awaited> awaited_;
  std::uint64_t last_number_ = 0;
  bool closed_ = false;
};

}  // namespace isosweep::postgres

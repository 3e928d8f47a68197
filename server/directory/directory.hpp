#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <thread>
#include <variant>

#include "proto/server_messages.hpp"
#include "server/directory/registry.hpp"

namespace isosweep::directory {

// What this server's own database holds.
struct Holdings {
  std::set<std::string> names{};
  proto::RoomList listed{};
  bool main_played = false;  // every server has a `main`, but only one can be the real one
};

struct ThisServer {};
struct NoServer {};  // the room exists, or may, but cannot be reached
using Whereabouts = std::variant<ThisServer, PeerServer, NoServer>;

// The room directory that several servers share. The databases are the truth: each second a thread of its own brings
// Redis into line with this server's, and copies the rest. Any thread may call it. Answers may come on any thread.
class Directory {
 public:
  // `read_holdings` runs on the directory's thread. Throws std::runtime_error.
  Directory(RedisUrl redis, Endpoint own_address, std::filesystem::path data, std::function<Holdings()> read_holdings);

  // A room that nobody holds is this server's to refuse or create.
  void locate(const std::string& room, std::function<void(Whereabouts)> done);
  // Takes the name for a room that is about to be saved, or says why not.
  void claim(const std::string& room, std::function<void(std::optional<proto::Error>)> done);
  // This server's list, with the other servers' rooms.
  [[nodiscard]] proto::RoomList merged(proto::RoomList own, std::size_t max_rooms) const;

  [[nodiscard]] bool is_own_key(std::string_view key) const;
  [[nodiscard]] bool reachable() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Question {
    std::string room;
    bool claims = false;
    std::function<void(const std::optional<ServerId>& holder)> answer;  // nothing if Redis cannot say
  };

  void ask(Question question);
  [[nodiscard]] std::optional<Whereabouts> known_whereabouts(const std::string& room) const;

  // On the directory's thread.
  void run(const std::stop_token& stop);
  void synchronise();
  Announcement announcement();
  void adopt(SharedState state);
  void answer_next();
  void lose_redis(const std::exception& cause);

  const RedisUrl redis_;
  const Endpoint own_address_;
  const std::filesystem::path data_;
  const std::function<Holdings()> read_holdings_;
  const Identity identity_;

  // The directory's thread's.
  std::optional<Registry> registry_;
  std::string epoch_;
  Clock::time_point next_sync_{};
  // When every live server has had time to put its rooms back into a Redis that may have lost them.
  Clock::time_point settled_at_ = Clock::time_point::max();
  std::map<std::string, Clock::time_point> being_saved_;
  std::set<std::string> shadowed_;
  RoomMap saved_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  RoomMap map_;  // only the directory's thread writes it
  std::vector<proto::RoomSummary> other_rooms_;
  std::deque<Question> questions_;
  bool reachable_ = true;
  std::jthread thread_;
};

}  // namespace isosweep::directory

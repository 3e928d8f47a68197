#pragma once

#include <set>

#include "server/runtime/census.hpp"
#include "server/runtime/endpoint.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// Another server of the cluster, during one of its terms.
struct PeerServer {
  std::int64_t term = 0;
  Endpoint address{};
  std::string key{};  // what it asks of a forwarded connection
};

// The servers that share a database. Each has a term, which lasts while it keeps renewing its lease, and may write only
// then. A room is awake on at most one of them, its holder. Any thread may call this.
class Cluster {
 public:
  // What one server tells or asks another, and the answer. Without one, the recipient is gone or took too long.
  using Letter = std::vector<std::string>;
  using Answer = std::function<void(std::optional<Letter>)>;

  // They are called on a thread of the cluster's, which they must not keep for long.
  struct Hooks {
    // Ends every room, and returns once none can ask for a write.
    std::function<void()> drop_rooms;
    // A term has begun. Letters may have been missed.
    std::function<void()> catch_up;
    std::function<void(const Letter&, std::function<void(Letter)> reply)> receive;
    // The server must stop, for this reason.
    std::function<void(const std::string&)> give_up;
  };

  virtual ~Cluster() = default;

  // From here on the others can forward to this server.
  virtual void serve(Endpoint address, Hooks hooks) = 0;
  // Drops the rooms, saves what they left, and frees them for the others. No hook is called afterwards.
  virtual void resign() = 0;
  // The address from which this machine reaches the database, if that is over a network.
  [[nodiscard]] virtual std::optional<std::string> own_host() const = 0;

  // In a job of the store's: makes this server the room's holder, unless another is. It stays so while the census has
  // the name reserved.
  [[nodiscard]] virtual bool hold(store::Database& database, const std::string& room) = 0;
  [[nodiscard]] virtual std::set<std::string> held_rooms(store::Database& database) const = 0;
  // The holder, if it is another server. With `claim`, a room that has none gets this one for a few seconds, so that
  // players who come at once agree. It waits for the database, and throws StoreError.
  [[nodiscard]] virtual std::optional<PeerServer> locate(const std::string& room, bool claim) = 0;
  // Whether that term and this server's still last.
  [[nodiscard]] virtual bool can_forward_to(std::int64_t term) const = 0;
  [[nodiscard]] virtual bool is_own_key(std::string_view key) const = 0;

  virtual void ask(std::int64_t term, Letter letter, Answer answer) = 0;
  // Calls `done` once each of the others has answered or been given up on.
  virtual void tell_others(Letter letter, std::function<void()> done) = 0;

  struct Figures {
    std::uint64_t servers = 0;
    std::uint64_t rooms_held = 0;
    std::uint64_t handovers = 0;  // rooms that this server took over from one whose term had ended
  };
  [[nodiscard]] virtual Figures figures() const = 0;
};

}  // namespace isosweep::server

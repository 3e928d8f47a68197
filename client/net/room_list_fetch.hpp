#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <variant>

#include "client/net/address.hpp"
#include "client/net/problem.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::net {

using RoomListResult = std::variant<proto::RoomList, Problem>;

// One GET of /api/rooms, on a thread of its own. Destroying it abandons the request at once.
class RoomListFetch {
 public:
  explicit RoomListFetch(Address server, std::filesystem::path ca_file = {},
                         std::chrono::milliseconds timeout = std::chrono::seconds(10));
  ~RoomListFetch();
  RoomListFetch(const RoomListFetch&) = delete;
  RoomListFetch& operator=(const RoomListFetch&) = delete;

  // Nothing until the fetch has ended; then its result, on every call.
  [[nodiscard]] std::optional<RoomListResult> poll() const;
  // Returns true as soon as poll() has the result, or false after the timeout.
  [[nodiscard]] bool wait(std::chrono::milliseconds timeout) const;

 private:
  struct Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace isosweep::net

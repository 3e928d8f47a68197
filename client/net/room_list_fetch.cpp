#include "client/net/room_list_fetch.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/net/link.hpp"
#include "proto/codec.hpp"

namespace isosweep::net {
namespace {

RoomListResult fetch_rooms(Link& link, const std::string& path, Clock::time_point deadline) {
  try {
    const auto body = link.get(path, deadline);
    link.drop();
    if (const auto* problem = std::get_if<Problem>(&body)) return *problem;
    auto list = proto::decode_room_list(std::get<std::string>(body));
    if (const auto* error = std::get_if<proto::Error>(&list)) return Problem{Failure::not_isosweep, error->message};
    return std::get<proto::RoomList>(std::move(list));
  } catch (const std::exception& error) {
    return Problem{Failure::connection_lost, error.what()};
  }
}

}  // namespace

struct RoomListFetch::Worker {
  Worker(Address server, std::filesystem::path ca_file) : link(std::move(server), std::move(ca_file)) {}

  Link link;
  std::mutex mutex;
  std::condition_variable ended;
  std::optional<RoomListResult> result;
  std::thread thread;
};

RoomListFetch::RoomListFetch(Address server, std::filesystem::path ca_file, std::chrono::milliseconds timeout) {
  std::string path = server.prefix + "/api/rooms";
  worker_ = std::make_unique<Worker>(std::move(server), std::move(ca_file));
  worker_->thread = std::thread([&worker = *worker_, path = std::move(path), timeout] {
    RoomListResult result = fetch_rooms(worker.link, path, Clock::now() + timeout);
    const std::lock_guard lock(worker.mutex);
    worker.result = std::move(result);
    worker.ended.notify_all();
  });
}

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out
RoomListFetch::~RoomListFetch() {
  worker_->link.abandon();
  worker_->thread.join();
}

std::optional<RoomListResult> RoomListFetch::poll() const {
  const std::lock_guard lock(worker_->mutex);
  return worker_->result;
}

bool RoomListFetch::wait(std::chrono::milliseconds timeout) const {
  std::unique_lock lock(worker_->mutex);
  return worker_->ended.wait_for(lock, timeout, [this] { return worker_->result.has_value(); });
}

}  // namespace isosweep::net

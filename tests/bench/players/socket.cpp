#include "tests/bench/players/socket.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <system_error>

namespace isosweep::bench {
namespace {

constexpr unsigned text_opcode = 1;
constexpr unsigned close_opcode = 8;
constexpr unsigned ping_opcode = 9;
constexpr unsigned pong_opcode = 10;
// Not zero, which would let a server skip the unmasking.
constexpr std::string_view frame_mask = "mask";

int checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

}  // namespace

Poller::Poller() : epoll_(checked(epoll_create1(0), "Cannot create an epoll set")), scratch_(256 * 1024) {
  // Lateness counts as latency, so the kernel must not round our timers.
  prctl(PR_SET_TIMERSLACK, 1);
}

Poller::~Poller() { close(epoll_); }

bool Poller::serve_ready() { return serve(0); }

bool Poller::serve(int wait_ms) {
  std::array<epoll_event, 64> events{};
  const int count = epoll_wait(epoll_, events.data(), events.size(), wait_ms);
  for (int i = 0; i < count; ++i) {
    auto& socket = *static_cast<PolledSocket*>(events[i].data.ptr);
    if ((events[i].events & EPOLLOUT) != 0) socket.flush();
    if (events[i].events != EPOLLOUT) socket.read();
  }
  return count == events.size();
}

bool Poller::run_until(const std::function<bool()>& condition, Clock::duration patience) {
  const TimePoint deadline = Clock::now() + patience;
  while (!condition()) {
    if (Clock::now() >= deadline) return false;
    serve(1);
  }
  return true;
}

void Poller::await(const std::function<bool()>& condition, std::string_view what) {
  if (!run_until(condition, std::chrono::minutes(2))) {
    throw std::runtime_error("Timed out waiting for " + std::string(what) + ".");
  }
}

PolledSocket::PolledSocket(Poller& poller, int port, const std::string& path, OnMessage on_message, std::uint8_t host)
    : poller_(poller),
      socket_(checked(socket(AF_INET, SOCK_STREAM, 0), "Cannot open a socket")),
      on_message_(std::move(on_message)) {
  if (host != 1) {
    sockaddr_in own{};
    own.sin_family = AF_INET;
    own.sin_addr.s_addr = htonl(INADDR_LOOPBACK - 1 + host);
    checked(bind(socket_, reinterpret_cast<sockaddr*>(&own), sizeof own), "Cannot use another loopback address");
  }
  sockaddr_in server{};
  server.sin_family = AF_INET;
  server.sin_port = htons(static_cast<std::uint16_t>(port));
  server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  checked(connect(socket_, reinterpret_cast<sockaddr*>(&server), sizeof server), "Cannot reach the server");
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const std::string request = "GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(port) +
                              "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                              "Sec-WebSocket-Key: aXNvc3dlZXAtbG9hZC0wMQ==\r\n\r\n";
  checked(static_cast<int>(::send(socket_, request.data(), request.size(), MSG_NOSIGNAL)), "Cannot write");
  watch(EPOLL_CTL_ADD);
}

PolledSocket::~PolledSocket() { close(socket_); }

void PolledSocket::watch(int operation) {
  epoll_event event{};
  event.events = blocked_ ? EPOLLIN | EPOLLOUT : EPOLLIN;
  event.data.ptr = this;
  checked(epoll_ctl(poller_.epoll_, operation, socket_, &event), "Cannot watch a socket");
}

void PolledSocket::end() {
  if (!closed_) watch(EPOLL_CTL_DEL);
  closed_ = true;
}

void PolledSocket::send(std::string_view text) { send_frame(text_opcode, text); }

void PolledSocket::send_frame(unsigned opcode, std::string_view payload) {
  const std::size_t size = payload.size();
  const int size_bytes = size < 126 ? 0 : size < 65536 ? 2 : 8;
  unsent_ += static_cast<char>(0x80U | opcode);
  unsent_ += static_cast<char>(0x80U | (size_bytes == 0 ? size : size_bytes == 2 ? 126 : 127));
  for (int i = size_bytes - 1; i >= 0; --i) unsent_ += static_cast<char>(size >> (8 * i));
  unsent_ += frame_mask;
  for (std::size_t i = 0; i < size; ++i) unsent_ += static_cast<char>(payload[i] ^ frame_mask[i % 4]);
  if (upgraded_ && !blocked_) flush();
}

void PolledSocket::flush() {
  if (closed_ || unsent_.empty()) return;
  const ssize_t sent = ::send(socket_, unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
  if (blocked_ == !unsent_.empty()) return;
  blocked_ = !unsent_.empty();
  watch(EPOLL_CTL_MOD);
}

void PolledSocket::read() {
  const ssize_t count = recv(socket_, poller_.scratch_.data(), poller_.scratch_.size(), MSG_DONTWAIT);
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return;
  if (count <= 0) return end();

  const TimePoint arrived = Clock::now();
  std::string_view bytes(poller_.scratch_.data(), static_cast<std::size_t>(count));
  const bool resumed = !unread_.empty();
  if (resumed) bytes = unread_.append(bytes);
  while (const std::size_t used = upgraded_ ? take_frame(bytes, arrived) : take_handshake(bytes)) {
    bytes.remove_prefix(used);
  }
  if (resumed) {
    unread_.erase(0, unread_.size() - bytes.size());
  } else {
    unread_ = bytes;
  }
}

std::size_t PolledSocket::take_handshake(std::string_view bytes) {
  const std::size_t head = bytes.find("\r\n\r\n");
  if (head == bytes.npos) return 0;
  if (!bytes.starts_with("HTTP/1.1 101")) {
    throw std::runtime_error("The server answered " + std::string(bytes.substr(0, bytes.find('\r'))) + ".");
  }
  upgraded_ = true;
  flush();
  return head + 4;
}

std::size_t PolledSocket::take_frame(std::string_view bytes, TimePoint arrived) {
  if (bytes.size() < 2) return 0;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  std::size_t size = byte(1) & 0x7fU;
  const std::size_t head = size < 126 ? 2 : size == 126 ? 4 : 10;
  if (bytes.size() < head) return 0;
  if (head > 2) size = 0;
  for (std::size_t i = 2; i < head; ++i) size = size << 8U | byte(i);
  if (bytes.size() - head < size) return 0;

  const std::string_view payload = bytes.substr(head, size);
  const unsigned opcode = byte(0) & 0x0fU;
  const bool last = (byte(0) & 0x80U) != 0;
  if (opcode == ping_opcode) {
    send_frame(pong_opcode, payload);
  } else if (opcode == close_opcode) {
    end();
  } else if (opcode < close_opcode && !last) {
    fragments_ += payload;
  } else if (opcode < close_opcode) {
    on_message_(fragments_.empty() ? payload : fragments_.append(payload), arrived);
    fragments_.clear();
  }
  return head + size;
}

}  // namespace isosweep::bench

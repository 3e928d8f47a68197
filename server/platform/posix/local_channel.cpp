#include "server/platform/local_channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <atomic>
#include <optional>

#include "server/platform/posix/descriptor.hpp"

namespace isosweep::server_platform {
namespace {

// The Unix socket admin.sock. Its path is limited to about 100 bytes, so a longer one goes through a descriptor of its
// folder.
class SocketAddress {
 public:
  explicit SocketAddress(const std::filesystem::path& folder) {
    std::string name = folder / "admin.sock";
    if (name.size() >= sizeof address_.sun_path) {
      name = "/proc/self/fd/" + std::to_string(folder_.emplace(open(folder.c_str(), O_PATH | O_CLOEXEC)).get()) +
             "/admin.sock";
    }
    address_.sun_family = AF_UNIX;
    name.copy(address_.sun_path, name.size());
  }

  [[nodiscard]] const char* path() const { return address_.sun_path; }
  [[nodiscard]] const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&address_); }

 private:
  std::optional<Descriptor> folder_;
  sockaddr_un address_{};
};

Descriptor open_unix_socket() { return Descriptor(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)); }

class UnixStream final : public LocalStream {
 public:
  explicit UnixStream(Descriptor socket) : socket_(std::move(socket)) {}

  std::size_t read(std::span<char> buffer) override {
    return checked([&] { return recv(socket_.get(), buffer.data(), buffer.size(), 0); });
  }
  void write(std::string_view bytes) override {
    while (!bytes.empty()) {
      bytes.remove_prefix(checked([&] { return send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL); }));
    }
  }
  void finish_writing() override { shutdown(socket_.get(), SHUT_WR); }
  void abort() override { shutdown(socket_.get(), SHUT_RDWR); }

 private:
  Descriptor socket_;
};

class UnixListener final : public LocalListener {
 public:
  explicit UnixListener(const std::filesystem::path& folder) : address_(folder), socket_(open_unix_socket()) {
    unlink(address_.path());
    checked([&] { return bind(socket_.get(), address_.get(), sizeof(sockaddr_un)); });
    checked([&] { return chmod(address_.path(), S_IRUSR | S_IWUSR); });
    checked([&] { return listen(socket_.get(), SOMAXCONN); });
  }
  ~UnixListener() override { unlink(address_.path()); }

  std::unique_ptr<LocalStream> accept() override {
    // Waiting in accept() itself would take up a descriptor, and fail while there is none.
    pollfd waiting{socket_.get(), POLLIN, 0};
    checked([&] { return poll(&waiting, 1, -1); });
    if (closed_) return nullptr;
    return std::make_unique<UnixStream>(Descriptor(accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC)));
  }

  void close() override {
    closed_ = true;
    shutdown(socket_.get(), SHUT_RDWR);
  }

 private:
  SocketAddress address_;
  Descriptor socket_;
  std::atomic<bool> closed_ = false;
};

}  // namespace

std::unique_ptr<LocalListener> listen_locally(const std::filesystem::path& folder) {
  return std::make_unique<UnixListener>(folder);
}

std::unique_ptr<LocalStream> connect_locally(const std::filesystem::path& folder) {
  const SocketAddress address(folder);
  Descriptor opened = open_unix_socket();
  checked([&] { return connect(opened.get(), address.get(), sizeof(sockaddr_un)); });
  return std::make_unique<UnixStream>(std::move(opened));
}

}  // namespace isosweep::server_platform

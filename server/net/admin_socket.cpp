#include "server/net/admin_socket.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <sstream>

#include "server/rooms/admin.hpp"

namespace isosweep::server_net {
namespace {

constexpr std::size_t max_admin_request_bytes = 16 * 1024;

struct AdminExchange {
  Listener<LocalProtocol>::Accepted socket;
  std::string text{};
};

std::vector<std::string> split_words(const std::string& request) {
  std::vector<std::string> words;
  std::istringstream stream(request);
  for (std::string word; std::getline(stream, word, '\0');) words.push_back(word);
  return words;
}

void serve_admin(Site& site, Listener<LocalProtocol>::Accepted socket) {
  const auto exchange = std::make_shared<AdminExchange>(AdminExchange{std::move(socket)});
  const auto reply = [&site, exchange](const rooms::AdminReply& answer) {
    site.loops.front()->post([exchange, answer] {
      exchange->text = (answer.ok ? admin_success : admin_failure) + answer.text;
      asio::async_write(exchange->socket, asio::buffer(exchange->text), [exchange](ErrorCode, std::size_t) {});
    });
  };
  asio::async_read(exchange->socket, asio::dynamic_buffer(exchange->text, max_admin_request_bytes),
                   [&site, exchange, reply](ErrorCode end, std::size_t) {
                     if (end != asio::error::eof) return reply({false, "An admin command is at most 16 KiB long."});
                     rooms::run_admin_command(site.services, site.shards, split_words(exchange->text), reply);
                   });
}

Listener<LocalProtocol>::Acceptor open_admin_acceptor(const Executor& executor,
                                                      const LocalProtocol::endpoint& endpoint) {
  // This server holds the folder's lock, so a socket that is there was left by a crash.
  unlink(endpoint.path().c_str());
  Listener<LocalProtocol>::Acceptor acceptor(executor, endpoint.protocol());
  acceptor.bind(endpoint);
  if (chmod(endpoint.path().c_str(), S_IRUSR | S_IWUSR) != 0) {
    throw boost::system::system_error(errno, boost::system::system_category());
  }
  acceptor.listen();
  return acceptor;
}

}  // namespace

AdminAddress::AdminAddress(const std::filesystem::path& data) {
  std::filesystem::path folder = data;
  if ((folder / "admin.sock").native().size() >= sizeof(sockaddr_un::sun_path) - 1) {
    folder_ = open(data.c_str(), O_PATH | O_CLOEXEC);
    folder = "/proc/self/fd/" + std::to_string(folder_);
  }
  endpoint_.path(folder / "admin.sock");
}

AdminAddress::~AdminAddress() {
  if (folder_ >= 0) ::close(folder_);
}

AdminSocket::AdminSocket(Site& site)
    : address_(site.services.config.data),
      listener_(open_admin_acceptor(site.loops.front()->executor(), address_.endpoint()),
                [&site](auto socket) { serve_admin(site, std::move(socket)); }) {}

AdminSocket::~AdminSocket() { unlink(address_.endpoint().path().c_str()); }

}  // namespace isosweep::server_net

// The baseline for memory: the least that a Beast server can hold for an open WebSocket.

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <iostream>
#include <memory>

#include "proto/text.hpp"

namespace {

using boost::asio::ip::tcp;
using boost::system::error_code;

struct Client {
  explicit Client(tcp::socket socket) : stream(std::move(socket)) {}

  boost::beast::websocket::stream<tcp::socket, false> stream;
  boost::beast::flat_buffer buffer;
};

void discard_messages(const std::shared_ptr<Client>& client) {
  client->buffer.clear();
  client->stream.async_read(client->buffer, [client](error_code error, std::size_t /*bytes*/) {
    if (!error) discard_messages(client);
  });
}

void accept_clients(tcp::acceptor& acceptor) {
  acceptor.async_accept([&acceptor](error_code error, tcp::socket socket) {
    accept_clients(acceptor);
    if (error) return;
    const auto client = std::make_shared<Client>(std::move(socket));
    client->stream.async_accept([client](error_code refused) {
      if (!refused) discard_messages(client);
    });
  });
}

void serve() {
  boost::asio::io_context io(1);
  tcp::acceptor acceptor(io, {boost::asio::ip::address_v4::loopback(), 0});
  std::cout << "Listening at ws://" << acceptor.local_endpoint() << '\n' << std::flush;
  accept_clients(acceptor);
  io.run();
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string_view argument = argc > 1 ? argv[1] : "";
  if (argument.empty()) {
    serve();
  } else if (argument == "--version") {
    std::cout << "isosweep-bare-server " << isosweep::proto::product_version() << '\n';
  } else if (argument == "--help") {
    std::cout << "Holds WebSockets open on a free loopback port, as a baseline for scripts/bench.\n";
  } else {
    throw std::invalid_argument("The only options are --help and --version.");
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "isosweep-bare-server: " << error.what() << '\n';
  return 1;
}

#include "server/net/local_client.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "server/net/admin_socket.hpp"

namespace isosweep::server_net {
namespace {

constexpr std::chrono::seconds health_timeout{4};

}  // namespace

rooms::AdminReply ask_admin(const std::filesystem::path& data, const std::vector<std::string>& words) {
  std::string request;
  for (const std::string& word : words) request += word + '\0';
  try {
    asio::io_context context;
    LocalProtocol::socket socket(context);
    socket.connect(AdminAddress(data).endpoint());
    asio::write(socket, asio::buffer(request));
    socket.shutdown(LocalProtocol::socket::shutdown_send);
    std::string reply;
    ErrorCode end;
    asio::read(socket, asio::dynamic_buffer(reply), end);
    if (reply.empty()) return {false, "The server stopped before it answered."};
    return {reply.front() == admin_success, reply.substr(1)};
  } catch (const boost::system::system_error& error) {
    return {false,
            "Cannot reach a server running on the data folder " + data.string() + ": " + error.code().message() + "."};
  }
}

rooms::AdminReply ask_health(const NetConfig& config) {
  const bool anywhere = config.host.empty() || config.host == "0.0.0.0" || config.host == "::";
  const std::string port = std::to_string(config.port);
  const std::string_view request = "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
  asio::io_context context;
  asio::ip::tcp::socket socket(context);
  std::string response;
  ErrorCode failure;
  const auto endpoints = asio::ip::tcp::resolver(context).resolve(anywhere ? "127.0.0.1" : config.host, port, failure);
  if (!failure) {
    failure = asio::error::timed_out;
    asio::async_connect(socket, endpoints, [&](ErrorCode error, const auto&) {
      if (!error) asio::write(socket, asio::buffer(request), error);
      if (error) {
        failure = error;
      } else {
        asio::async_read(socket, asio::dynamic_buffer(response, 4096),
                         [&](ErrorCode end, std::size_t) { failure = end; });
      }
    });
    context.run_for(health_timeout);
  }
  const std::size_t head_end = response.find("\r\n\r\n");
  if (head_end == std::string::npos)
    return {false, "No server answers on port " + port + ": " + failure.message() + "."};
  const std::string body = response.substr(head_end + 4);
  return {response.starts_with("HTTP/1.1 200 "), body.substr(0, body.find('\n'))};
}

}  // namespace isosweep::server_net

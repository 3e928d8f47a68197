#include "server/net/health_check.hpp"

#include <boost/asio/connect.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "common/text/trim.hpp"
#include "server/net/asio_loop.hpp"

namespace isosweep::server_net {

std::string check_health(const NetConfig& config) {
  namespace http = boost::beast::http;
  constexpr std::chrono::seconds timeout{4};
  const bool anywhere = config.host.empty() || config.host == "0.0.0.0" || config.host == "::";
  const std::string port = std::to_string(config.port);
  http::request<http::empty_body> request(http::verb::get, "/healthz", 11);
  request.set(http::field::host, "localhost");
  request.keep_alive(false);
  http::response_parser<http::string_body> response;
  response.body_limit(4096);
  boost::beast::flat_buffer buffer;

  asio::io_context context;
  Socket socket(context);
  IoError failure;
  const auto endpoints = asio::ip::tcp::resolver(context).resolve(anywhere ? "127.0.0.1" : config.host, port, failure);
  if (!failure) {
    failure = asio::error::timed_out;
    asio::async_connect(socket, endpoints, [&](IoError error, const auto&) {
      if (!error) http::write(socket, request, error);
      if (error) {
        failure = error;
      } else {
        http::async_read(socket, buffer, response, [&](IoError end, std::size_t) { failure = end; });
      }
    });
    context.run_for(timeout);
  }
  if (failure) throw std::runtime_error("No server answers on port " + port + ": " + failure.message() + ".");
  const std::string_view body = response.get().body();
  std::string answer(trimmed(body.substr(0, body.find('\n'))));
  if (response.get().result() != http::status::ok) throw std::runtime_error(answer);
  return answer;
}

}  // namespace isosweep::server_net

#pragma once

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>

#include "server/net/routes.hpp"
#include "server/net/websocket_connection.hpp"

namespace isosweep::server_net {

namespace http = boost::beast::http;

// A connection until its one request is answered, or it goes on to a room. It keeps the limits, reads the request and
// writes the reply; what to answer is for http_handlers.hpp.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  using Response = http::response<http::span_body<const char>>;

  HttpConnection(Site& site, Socket socket, const IpAddress& peer);

  void start();

  [[nodiscard]] Site& site() const { return site_; }
  [[nodiscard]] Handshake& request() { return parser_.get(); }
  // From the request's header, or else its cookie.
  [[nodiscard]] std::string profile() const;

  void reply(const HttpReply& answer);
  // The body must outlive the write.
  void send(Response head, std::string_view body);
  void close_after(std::chrono::seconds delay);

  // For passing the connection on.
  [[nodiscard]] Socket take_socket() { return std::move(socket_); }
  [[nodiscard]] std::shared_ptr<ConnectionSlot> take_slot() { return std::move(slot_); }
  // Takes back a socket that could not be passed on, to refuse it.
  void refuse_after_all(Socket socket, const HttpReply& why);

 private:
  void refuse(HttpReply why);
  void count_against(const std::string& address);
  void read_head();
  void on_block(std::size_t bytes);
  void on_head();
  [[nodiscard]] HttpRequest request_from(PeerKind peer) const;
  void warn_of_setup(const HttpReply& answer);
  void discard_input();
  void close();

  Site& site_;
  Socket socket_;
  Timer deadline_;
  IpAddress peer_;
  std::shared_ptr<ConnectionSlot> slot_;
  std::optional<HttpReply> refusal_;
  server::Quota::Share refusal_slot_;
  std::array<char, 1024> block_{};
  std::string unparsed_;
  std::size_t head_bytes_ = 0;
  http::request_parser<http::empty_body> parser_;
  Response response_;
  std::string reply_body_;
  std::string allowed_origin_;
  bool head_only_ = false;
};

}  // namespace isosweep::server_net

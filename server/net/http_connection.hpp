#pragma once

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>

#include "server/net/credentials.hpp"
#include "server/net/routes.hpp"
#include "server/net/websocket_connection.hpp"

namespace isosweep::server_net {

namespace http = boost::beast::http;

// A connection until its one request is answered, or it goes on to a room.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Site& site, Socket socket, const IpAddress& peer);

  void start();

 private:
  static constexpr std::chrono::seconds time_to_be_refused{2};

  // http_connection.cpp: the limits, and reading the request
  void close_after(std::chrono::seconds delay);
  void refuse(HttpReply why);
  void count_against(const std::string& address);
  void read_head();
  void on_block(std::size_t bytes);
  void on_head();
  [[nodiscard]] HttpRequest request_from(PeerKind peer) const;
  void warn_of_setup(const HttpReply& answer);
  void close();

  // http_replies.cpp: files, reports and refusals
  void serve_file(const server_site::File& file, const std::string& address);
  void serve_report(Report report, const std::string& address);
  void send_report(Report report, const std::string& address, const Credentials& credentials);
  [[nodiscard]] proto::RoomList room_list(const Clearance& clearance) const;
  void reply(const HttpReply& answer);
  void send(std::string_view body);
  void discard_input();

  // http_rooms.cpp: passing a WebSocket handshake to its room, here or on another server
  void locate(const std::string& room);
  void forward_to(const directory::PeerServer& holder);
  static HttpReply holder_down();
  void hand_over(const std::string& room);

  Site& site_;
  Socket socket_;
  Timer deadline_;
  IpAddress peer_;
  std::shared_ptr<ConnectionSlot> slot_;
  std::optional<HttpReply> refusal_;
  std::optional<server::Quota::Share> refusal_slot_;
  std::array<char, 1024> block_{};
  std::string unparsed_;
  std::size_t head_bytes_ = 0;
  http::request_parser<http::empty_body> parser_;
  http::response<http::span_body<const char>> response_;
  std::string reply_body_;
  std::string allowed_origin_;
  bool head_only_ = false;
};

}  // namespace isosweep::server_net

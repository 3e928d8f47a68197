#include "server/net/http_handlers.hpp"

namespace isosweep::server_net {

// The bytes go from the site's own copy as fast as the socket takes them, so a slow reader costs only its socket.
void serve_file(HttpConnection& connection, const server_site::File& file, const std::string& address) {
  const Handshake& message = connection.request();
  const auto download =
      server_site::choose_download(file, message[http::field::accept_encoding], message[http::field::if_none_match]);
  const std::size_t bytes = message.method() == http::verb::head ? 0 : download.bytes.size();
  if (connection.site().backend.config.rate_limits &&
      !connection.site().downloads.allow(address, bytes, std::chrono::steady_clock::now())) {
    return connection.reply({429, core::refusals::too_fast("requests").message + "\n"});
  }
  HttpConnection::Response head;
  head.result(download.unchanged ? http::status::not_modified : http::status::ok);
  head.set(http::field::content_type, download.content_type);
  head.set(http::field::cache_control, download.cache_control);
  head.set(http::field::etag, download.etag);
  head.set(http::field::vary, "Accept, Accept-Encoding");
  head.set(http::field::connection, "close");
  head.set("Content-Security-Policy", server_site::content_security_policy);
  head.set("Referrer-Policy", "same-origin");
  if (download.gzipped) head.set(http::field::content_encoding, "gzip");
  connection.close_after(server_site::time_to_download(bytes));
  connection.send(std::move(head), download.bytes);
}

}  // namespace isosweep::server_net

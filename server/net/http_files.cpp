#include "server/net/http_handlers.hpp"

namespace isosweep::server_net {

// The bytes go from the site's own copy as fast as the socket takes them, so a slow reader costs only its socket.
void serve_file(HttpConnection& connection, const server_site::File& file, const std::string& address) {
  const Handshake& message = connection.request();
  const bool gzipped = file.gzipped && server_site::accepts(message[http::field::accept_encoding], "gzip");
  const server_site::Body& body = gzipped ? *file.gzipped : file.plain;
  const bool unchanged =
      std::string_view(message[http::field::if_none_match]).find(body.etag) != std::string_view::npos;
  const std::string_view content = unchanged ? std::string_view() : std::string_view(body.bytes);
  const std::size_t bytes = message.method() == http::verb::head ? 0 : content.size();
  if (connection.site().backend.config.rate_limits &&
      !connection.site().downloads.allow(address, bytes, std::chrono::steady_clock::now())) {
    return connection.reply({429, core::refusals::too_fast("requests").message + "\n"});
  }
  HttpConnection::Response head;
  head.result(unchanged ? http::status::not_modified : http::status::ok);
  head.set(http::field::content_type, file.content_type);
  head.set(http::field::cache_control, file.immutable ? "public, max-age=31536000, immutable" : "no-cache");
  head.set(http::field::etag, body.etag);
  head.set(http::field::vary, "Accept, Accept-Encoding");
  head.set(http::field::connection, "close");
  head.set("Content-Security-Policy", server_site::content_security_policy);
  head.set("Referrer-Policy", "same-origin");
  if (gzipped) head.set(http::field::content_encoding, "gzip");
  connection.close_after(server_site::time_to_download(bytes));
  connection.send(std::move(head), content);
}

}  // namespace isosweep::server_net

#include "client/desktop/net/link.hpp"

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <mutex>
#include <thread>

#include "client/desktop/net/system_trust.hpp"
#include "client/desktop/net/wire.hpp"
#include "proto/links.hpp"

namespace isosweep::desktop {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using SocketError = boost::system::error_code;
using Endpoints = std::vector<asio::ip::tcp::endpoint>;
using Response = http::response<http::string_body>;

// A host's first address is often IPv6 on a network that silently drops it.
constexpr auto patience_per_address = std::chrono::seconds(2);

// Shared with the handlers, which may outlive the link's interest in it.
struct Channel {
  explicit Channel(asio::io_context& io) : stream(io) {}
  Wire& wire() { return stream.next_layer(); }

  websocket::stream<Wire, false> stream;
  boost::beast::flat_buffer buffer;
  http::request<http::empty_body> request;
  http::response_parser<http::string_body> parser;
  Response upgrade_response;
  std::deque<std::string> outgoing;  // the first is being written
  bool received = false;
  bool pinging = false;
  std::optional<Problem> loss;
};

// getaddrinfo cannot be cancelled, so it runs on a thread that nobody waits for.
struct Lookup {
  std::mutex mutex;
  std::function<void()> on_done;  // empty once the link has lost interest
  std::optional<Endpoints> endpoints;
};

void look_up(const std::shared_ptr<Lookup>& lookup, const Address& address) {
  Endpoints endpoints;
  try {
    asio::io_context io;
    asio::ip::tcp::resolver resolver(io);
    const auto flags = asio::ip::tcp::resolver::numeric_service;
    for (const auto& entry : resolver.resolve(address.host, std::to_string(address.port), flags)) {
      endpoints.push_back(entry.endpoint());
    }
  } catch (const std::exception&) {
    endpoints.clear();
  }
  const std::lock_guard lock(lookup->mutex);
  lookup->endpoints = std::move(endpoints);
  if (lookup->on_done) lookup->on_done();
}

Problem socket_problem(SocketError error, Failure otherwise) {
  if (error == asio::error::timed_out) return {Failure::timed_out};
  if (error == asio::error::connection_refused) return {Failure::connection_refused};
  return {otherwise, error.message()};
}

Problem exchange_problem(SocketError error) {
  const bool garbled = error.category() == make_error_code(http::error::bad_version).category() ||
                       error.category() == make_error_code(websocket::error::closed).category();
  const bool cut_off = error == http::error::end_of_stream || error == http::error::partial_message;
  return socket_problem(error, garbled && !cut_off ? Failure::not_isosweep : Failure::connection_lost);
}

Problem status_problem(const Response& response) {
  const bool plain = response[http::field::content_type].starts_with("text/plain");
  return session::http_problem(static_cast<int>(response.result_int()), std::string(response[proto::reason_header]),
                               plain ? response.body() : "");
}

void read_next(const std::shared_ptr<Channel>& channel) {
  channel->stream.async_read(channel->buffer, [channel](SocketError error, std::size_t /*bytes*/) {
    channel->received = !error;
    if (!error) return;
    const auto& reason = channel->stream.reason().reason;
    channel->loss = Problem{Failure::connection_lost, std::string(reason.data(), reason.size())};
  });
}

// A failed write shows up as a failed read, after whatever the server had said by then.
void write_next(const std::shared_ptr<Channel>& channel) {
  const std::string& text = channel->outgoing.front();
  channel->stream.async_write(asio::buffer(text), [channel](SocketError error, std::size_t /*bytes*/) {
    channel->outgoing.pop_front();
    if (error) channel->outgoing.clear();
    if (!channel->outgoing.empty()) write_next(channel);
  });
}

}  // namespace

class Link::Impl {
 public:
  Impl(Address server, std::filesystem::path ca_file) : address(std::move(server)), ca_file_(std::move(ca_file)) {}

  // The handler of every operation that is waited for.
  struct Step {
    std::shared_ptr<Channel> channel;
    std::shared_ptr<std::optional<SocketError>> result = std::make_shared<std::optional<SocketError>>();
    void operator()(SocketError error, std::size_t /*bytes*/ = 0) const { *result = error; }
  };

  SocketError finish(const Step& step, Clock::time_point deadline) {
    while (!*step.result && may_wait(deadline)) io.run_one_until(deadline);
    return step.result->value_or(asio::error::timed_out);
  }

  std::optional<Problem> connect(Clock::time_point deadline) {
    if (auto problem = load_trust()) return problem;
    const std::optional<Endpoints> endpoints = resolve(deadline);
    if (!endpoints || endpoints->empty()) return Problem{Failure::host_not_found};

    std::optional<Problem> problem;
    for (const auto& endpoint : *endpoints) {
      const bool last = &endpoint == &endpoints->back();
      const auto error = dial(endpoint, last ? deadline : std::min(deadline, Clock::now() + patience_per_address));
      if (!error) return address.secure ? secure(deadline) : std::nullopt;
      // A refusal says more than the lack of a route to the host's other address.
      if (!problem || problem->failure != Failure::connection_refused) {
        problem = socket_problem(error, Failure::unreachable);
      }
    }
    return problem;
  }

  void drop() {
    if (!channel) return;
    channel->wire().close();
    channel.reset();
    io.poll();
  }

  void wake() {
    asio::post(io, [] {});
  }

  Address address;
  std::optional<asio::ssl::context> trust;
  asio::io_context io{1};
  std::shared_ptr<Channel> channel;
  std::atomic<bool> abandoned = false;

 private:
  [[nodiscard]] bool may_wait(Clock::time_point deadline) const { return !abandoned && Clock::now() < deadline; }

  std::optional<Endpoints> resolve(Clock::time_point deadline) {
    SocketError not_numeric;
    const auto numeric = asio::ip::make_address(address.host, not_numeric);
    if (!not_numeric) return Endpoints{{numeric, address.port}};

    const auto lookup = std::make_shared<Lookup>();
    lookup->on_done = [this] { wake(); };
    std::thread(look_up, lookup, address).detach();
    std::unique_lock lock(lookup->mutex);
    while (!lookup->endpoints && may_wait(deadline)) {
      lock.unlock();
      io.run_one_until(deadline);
      lock.lock();
    }
    lookup->on_done = nullptr;
    return lookup->endpoints;
  }

  SocketError dial(const asio::ip::tcp::endpoint& endpoint, Clock::time_point deadline) {
    drop();
    channel = std::make_shared<Channel>(io);
    const Step step{channel};
    channel->wire().socket().async_connect(endpoint, step);
    SocketError error = finish(step, deadline);
    if (!error) std::ignore = channel->wire().socket().set_option(asio::ip::tcp::no_delay(true), error);
    return error;
  }

  std::optional<Problem> load_trust() {
    if (!address.secure || trust) return std::nullopt;
    asio::ssl::context context(asio::ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    context.set_verify_mode(asio::ssl::verify_peer);
    trust_system_certificates(context.native_handle());
    SocketError error;
    if (!ca_file_.empty()) std::ignore = context.load_verify_file(ca_file_.string(), error);
    if (error) return Problem{Failure::bad_ca_file, ca_file_.string() + " must exist and hold PEM certificates"};
    trust = std::move(context);
    return std::nullopt;
  }

  std::optional<Problem> secure(Clock::time_point deadline) {
    auto& tls = channel->wire().start_tls(*trust);
    SSL* const ssl = tls.native_handle();
    std::string name = address.host;
    if (name.ends_with('.')) name.pop_back();
    const bool numeric = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), name.c_str()) == 1;
    const bool named =
        numeric || (SSL_set1_host(ssl, name.c_str()) == 1 &&
                    SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data()) == 1);
    if (!named) return Problem{Failure::tls_failed, "the host name cannot be checked"};

    const Step step{channel};
    tls.async_handshake(asio::ssl::stream_base::client, step);
    const SocketError error = finish(step, deadline);
    if (!error) return std::nullopt;
    const long verdict = SSL_get_verify_result(ssl);
    if (verdict != X509_V_OK) return Problem{Failure::bad_certificate, X509_verify_cert_error_string(verdict)};
    return socket_problem(error, Failure::tls_failed);
  }

  std::filesystem::path ca_file_;
  asio::executor_work_guard<asio::io_context::executor_type> keep_running_{io.get_executor()};
};

Link::Link(Address address, std::filesystem::path ca_file)
    : impl_(std::make_unique<Impl>(std::move(address), std::move(ca_file))) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out
Link::~Link() { drop(); }

session::HttpResult Link::get(const session::HttpQuery& query, Clock::time_point deadline) {
  if (auto problem = impl_->connect(deadline)) return *problem;
  Channel& channel = *impl_->channel;
  channel.request = {http::verb::get, impl_->address.prefix + query.path, 11};
  channel.request.set(http::field::host, impl_->address.authority());
  for (const auto& [name, value] : query.headers()) channel.request.set(name, value);
  channel.request.keep_alive(false);
  channel.parser.body_limit(proto::max_server_message_bytes);

  const Impl::Step written{impl_->channel};
  http::async_write(channel.wire(), channel.request, written);
  if (const auto error = impl_->finish(written, deadline)) return exchange_problem(error);
  const Impl::Step read{impl_->channel};
  http::async_read(channel.wire(), channel.buffer, channel.parser, read);
  if (const auto error = impl_->finish(read, deadline)) return exchange_problem(error);
  if (channel.parser.get().result() != http::status::ok) return status_problem(channel.parser.get());
  return std::move(channel.parser.get().body());
}

std::optional<Problem> Link::open(Clock::time_point deadline) {
  if (auto problem = impl_->connect(deadline)) return problem;
  Channel& channel = *impl_->channel;
  channel.stream.auto_fragment(false);
  channel.stream.read_message_max(proto::max_server_message_bytes);

  const Impl::Step step{impl_->channel};
  channel.stream.async_handshake(channel.upgrade_response, impl_->address.authority(), impl_->address.room_path(),
                                 step);
  const SocketError error = impl_->finish(step, deadline);
  if (error == websocket::error::upgrade_declined) return status_problem(channel.upgrade_response);
  if (error) return exchange_problem(error);
  read_next(impl_->channel);
  return std::nullopt;
}

void Link::send(std::string text) {
  impl_->channel->outgoing.push_back(std::move(text));
  if (impl_->channel->outgoing.size() == 1) write_next(impl_->channel);
}

bool Link::sending() const { return !impl_->channel->outgoing.empty(); }

void Link::ping() {
  const auto& channel = impl_->channel;
  if (std::exchange(channel->pinging, true)) return;
  channel->stream.async_ping({}, [channel](SocketError /*error*/) { channel->pinging = false; });
}

std::optional<std::string> Link::receive() {
  Channel& channel = *impl_->channel;
  if (!std::exchange(channel.received, false)) return std::nullopt;
  std::string text(static_cast<const char*>(channel.buffer.data().data()), channel.buffer.size());
  channel.buffer.clear();
  read_next(impl_->channel);
  return text;
}

std::optional<Problem> Link::loss() const { return impl_->channel->loss; }
Clock::time_point Link::last_heard() const { return impl_->channel->wire().last_heard(); }

void Link::close(Clock::time_point deadline) {
  while (sending() && Clock::now() < deadline) wait(deadline);
  const Impl::Step step{impl_->channel};
  impl_->channel->stream.async_close(websocket::close_code::normal, step);
  while (!*step.result && Clock::now() < deadline) wait(deadline);
  drop();
}

void Link::drop() { impl_->drop(); }
void Link::wait(Clock::time_point deadline) { impl_->io.run_one_until(deadline); }
void Link::wake() { impl_->wake(); }

void Link::abandon() {
  impl_->abandoned = true;
  wake();
}

}  // namespace isosweep::desktop

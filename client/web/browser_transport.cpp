#include "client/web/browser_transport.hpp"

#include <utility>

#include "client/web/page.hpp"

namespace isosweep::web {
namespace {

using session::Clock;
using session::Failure;
using session::Problem;

double milliseconds_in(Clock::duration duration) { return std::chrono::duration<double, std::milli>(duration).count(); }

// A browser keeps from pages why a connection failed, so there are only these; see page/network.js.
std::optional<Problem> problem_of(const Js& exchange) {
  const auto failure = exchange["failure"].as<std::string>();
  if (failure.empty()) return std::nullopt;
  if (failure == "timeout") return Problem{Failure::timed_out};
  if (failure == "refused")
    return session::http_problem(exchange["status"].as<int>(), exchange["reason"].as<std::string>(), {});
  if (failure == "no_websocket") return Problem{.failure = Failure::rejected, .reason = proto::Reason::no_websocket};
  return Problem{failure == "lost" ? Failure::connection_lost : Failure::unreachable};
}

class BrowserSocket final : public session::WebSocket {
 public:
  explicit BrowserSocket(Js link) : link_(std::move(link)) {}
  ~BrowserSocket() override { link_.call<void>("close"); }

  void send(std::string text) override { link_.call<void>("send", text); }
  [[nodiscard]] bool congested() const override { return link_.call<bool>("congested"); }
  // Browsers cannot ping. The server echoes an empty message instead, as the URL asked it to.
  void ping() override { send({}); }

  std::optional<std::string> receive() override {
    for (Js message = link_.call<Js>("receive"); !message.isUndefined(); message = link_.call<Js>("receive")) {
      last_heard_ = Clock::now();
      if (auto text = message.as<std::string>(); !text.empty()) return text;
    }
    return std::nullopt;
  }
  [[nodiscard]] Clock::time_point last_heard() const override { return last_heard_; }
  [[nodiscard]] std::optional<Problem> loss() const override {
    return link_.call<bool>("drained") ? problem_of(link_) : std::nullopt;
  }

 private:
  Js link_;
  Clock::time_point last_heard_ = Clock::now();
};

class BrowserGet final : public session::HttpGet {
 public:
  explicit BrowserGet(Js request) : request_(std::move(request)) {}
  ~BrowserGet() override { request_.call<void>("abandon"); }

  [[nodiscard]] std::optional<session::HttpResult> poll() const override {
    if (auto problem = problem_of(request_)) return *problem;
    if (request_["status"].as<int>() == 0) return std::nullopt;
    return request_["body"].as<std::string>();
  }

 private:
  Js request_;
};

}  // namespace

std::unique_ptr<session::WebSocket> BrowserTransport::open(const session::Address& address, Clock::duration timeout) {
  return std::make_unique<BrowserSocket>(
      page("network").call<Js>("open", address.room_url(), milliseconds_in(timeout)));
}

std::unique_ptr<session::HttpGet> BrowserTransport::get(const session::Address& address,
                                                        const session::HttpQuery& query, Clock::duration timeout) {
  const std::string url = (address.secure ? "https://" : "http://") + address.authority() + address.prefix + query.path;
  Js headers = Js::object();
  for (const auto& [name, value] : query.headers()) headers.set(name, value);
  return std::make_unique<BrowserGet>(page("network").call<Js>("get", url, headers, milliseconds_in(timeout)));
}

}  // namespace isosweep::web

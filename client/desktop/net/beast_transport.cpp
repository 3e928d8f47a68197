#include "client/desktop/net/beast_transport.hpp"

#include <atomic>
#include <deque>
#include <functional>
#include <thread>
#include <utility>

#include "client/desktop/net/link.hpp"

namespace isosweep::desktop {
namespace {

class SocketThread final : public session::WebSocket {
 public:
  SocketThread(Address address, std::filesystem::path ca_file, Clock::time_point open_by,
               std::function<void()> announce)
      : link_(std::move(address), std::move(ca_file)),
        announce_(std::move(announce)),
        thread_([this, open_by] { run(open_by); }) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out
  ~SocketThread() override {
    stopping_ = true;
    link_.abandon();
    thread_.join();
  }

  void send(std::string text) override {
    const std::lock_guard lock(mutex_);
    outgoing_.push_back(std::move(text));
    link_.wake();
  }

  [[nodiscard]] bool congested() const override {
    const std::lock_guard lock(mutex_);
    return outgoing_.size() >= max_outgoing;
  }

  void ping() override {
    ping_wanted_ = true;
    link_.wake();
  }

  std::optional<std::string> receive() override {
    const std::lock_guard lock(mutex_);
    if (incoming_.empty()) return std::nullopt;
    if (incoming_full()) link_.wake();
    std::string text = std::move(incoming_.front());
    incoming_.pop_front();
    incoming_bytes_ -= text.size();
    return text;
  }

  [[nodiscard]] Clock::time_point last_heard() const override { return last_heard_; }

  [[nodiscard]] std::optional<Problem> loss() const override {
    const std::lock_guard lock(mutex_);
    return incoming_.empty() ? loss_ : std::nullopt;
  }

 private:
  static constexpr std::size_t max_outgoing = 64;
  static constexpr std::size_t max_incoming = 4096;
  static constexpr auto goodbye_time = std::chrono::milliseconds(100);

  void run(Clock::time_point open_by) {
    std::optional<Problem> problem;
    try {
      problem = link_.open(open_by);
      while (!problem && !stopping_) problem = exchange();
      if (!problem) say_goodbye();
    } catch (const std::exception& error) {
      problem = {Failure::connection_lost, error.what()};
    }
    link_.drop();
    const std::lock_guard lock(mutex_);
    loss_ = std::move(problem);
    announce_();
  }

  std::optional<Problem> exchange() {
    if (!link_.sending()) pass_on_outgoing();
    if (ping_wanted_.exchange(false)) link_.ping();
    link_.wait(Clock::now() + std::chrono::hours(1));
    last_heard_ = link_.last_heard();

    const std::lock_guard lock(mutex_);
    if (incoming_full()) return std::nullopt;
    std::optional<std::string> text = link_.receive();
    if (!text) return link_.loss();
    incoming_bytes_ += text->size();
    incoming_.push_back(std::move(*text));
    announce_();
    return std::nullopt;
  }

  void pass_on_outgoing() {
    const std::lock_guard lock(mutex_);
    for (std::string& text : std::exchange(outgoing_, {})) link_.send(std::move(text));
  }

  void say_goodbye() {
    pass_on_outgoing();
    link_.close(Clock::now() + goodbye_time);
  }

  // Reading then pauses, and the server sends only the latest state.
  [[nodiscard]] bool incoming_full() const {
    return incoming_.size() >= max_incoming || incoming_bytes_ >= proto::max_server_message_bytes;
  }

  Link link_;
  std::function<void()> announce_;
  mutable std::mutex mutex_;
  std::vector<std::string> outgoing_;
  std::deque<std::string> incoming_;
  std::size_t incoming_bytes_ = 0;
  std::optional<Problem> loss_;
  std::atomic<Clock::time_point> last_heard_{};
  std::atomic<bool> ping_wanted_ = false;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;  // last, so that it starts with the rest in place
};

class RequestThread final : public session::HttpGet {
 public:
  RequestThread(Address address, std::filesystem::path ca_file, session::HttpQuery query, Clock::time_point deadline,
                std::function<void()> announce)
      : link_(std::move(address), std::move(ca_file)),
        thread_([this, query = std::move(query), deadline, announce = std::move(announce)] {
          result_ = fetch(query, deadline);
          ended_ = true;
          announce();
        }) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out
  ~RequestThread() override {
    link_.abandon();
    thread_.join();
  }

  [[nodiscard]] std::optional<session::HttpResult> poll() const override {
    return ended_ ? std::optional(result_) : std::nullopt;
  }

 private:
  session::HttpResult fetch(const session::HttpQuery& query, Clock::time_point deadline) {
    try {
      session::HttpResult result = link_.get(query, deadline);
      link_.drop();
      return result;
    } catch (const std::exception& error) {
      return Problem{Failure::connection_lost, error.what()};
    }
  }

  Link link_;
  session::HttpResult result_;
  std::atomic<bool> ended_ = false;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<session::WebSocket> BeastTransport::open(const Address& address, Clock::duration timeout) {
  return std::make_unique<SocketThread>(address, ca_file_, Clock::now() + timeout, [this] { announce(); });
}

std::unique_ptr<session::HttpGet> BeastTransport::get(const Address& address, const session::HttpQuery& query,
                                                      Clock::duration timeout) {
  return std::make_unique<RequestThread>(address, ca_file_, query, Clock::now() + timeout, [this] { announce(); });
}

void BeastTransport::wait_until(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  changed_.wait_until(lock, deadline, [this] { return news_; });
  news_ = false;
}

void BeastTransport::announce() {
  const std::lock_guard lock(mutex_);
  news_ = true;
  changed_.notify_all();
}

}  // namespace isosweep::desktop

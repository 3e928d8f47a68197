#include "tests/client/fit/staged_server.hpp"

#include "proto/codec.hpp"

namespace isosweep::fit {
namespace {

class StagedSocket final : public session::WebSocket {
 public:
  explicit StagedSocket(StagedServer& server) : server_(server) { server.outbox.clear(); }

  void send(std::string text) override {
    const auto request = std::get<proto::Request>(proto::decode_request(text));
    if (std::holds_alternative<proto::Join>(request.body)) {
      if (const auto* error = std::get_if<proto::Error>(&server_.answer)) server_.outbox.push_back(encode(*error));
      if (const auto* welcome = std::get_if<proto::Welcome>(&server_.answer))
        server_.outbox.push_back(encode(*welcome));
    } else if (request.id && !std::holds_alternative<proto::GetReplay>(request.body)) {
      proto::Update update =
          std::holds_alternative<proto::ListBans>(request.body) || std::holds_alternative<proto::Invite>(request.body)
              ? server_.bans
              : proto::Update{};
      update.acks = {*request.id};
      server_.send(update);
    }
  }

  std::optional<std::string> receive() override {
    if (server_.outbox.empty()) return std::nullopt;
    std::string text = std::move(server_.outbox.front());
    server_.outbox.pop_front();
    return text;
  }

  [[nodiscard]] bool congested() const override { return false; }
  void ping() override {}
  [[nodiscard]] session::Clock::time_point last_heard() const override {
    return session::Clock::now() + std::chrono::hours(1);
  }
  [[nodiscard]] std::optional<session::Problem> loss() const override { return server_.loss; }

 private:
  StagedServer& server_;
};

// It gives one reply to the join and to everything after it.
class StagedProfile final : public session::WebSocket {
 public:
  explicit StagedProfile(const StagedServer& server) : server_(server) {}

  void send(std::string /*text*/) override { ++owed_; }
  std::optional<std::string> receive() override {
    if (owed_ == 0) return std::nullopt;
    --owed_;
    return proto::encode(server_.reply);
  }
  [[nodiscard]] bool congested() const override { return false; }
  void ping() override {}
  [[nodiscard]] session::Clock::time_point last_heard() const override { return session::Clock::now(); }
  [[nodiscard]] std::optional<session::Problem> loss() const override { return std::nullopt; }

 private:
  const StagedServer& server_;
  int owed_ = 0;
};

struct StagedGet final : session::HttpGet {
  explicit StagedGet(std::string text) : body(std::move(text)) {}
  [[nodiscard]] std::optional<session::HttpResult> poll() const override { return body; }

  std::string body;
};

}  // namespace

std::unique_ptr<session::WebSocket> StagedServer::open(const session::Address& address,
                                                       session::Clock::duration /*timeout*/) {
  if (address.room == proto::profile_room) return std::make_unique<StagedProfile>(*this);
  return std::make_unique<StagedSocket>(*this);
}

std::unique_ptr<session::HttpGet> StagedServer::get(const session::Address& /*address*/,
                                                    const session::HttpQuery& /*query*/,
                                                    session::Clock::duration /*timeout*/) {
  return std::make_unique<StagedGet>(proto::encode(rooms));
}

void StagedServer::send(const proto::Update& update) { outbox.push_back(proto::encode(update)); }

}  // namespace isosweep::fit

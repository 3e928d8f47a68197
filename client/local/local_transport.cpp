#include "client/local/local_transport.hpp"

#include "client/local/local_room.hpp"
#include "proto/codec.hpp"

namespace isosweep::local {
namespace {

class NoLocalHttp final : public session::HttpGet {
 public:
  [[nodiscard]] std::optional<session::HttpResult> poll() const override {
    return session::Problem{session::Failure::unreachable};
  }
};

}  // namespace

struct LocalTransport::Rooms {
  struct Slot {
    std::weak_ptr<LocalRoom> room;
    core::Seqs seqs;
  };

  Rooms(std::shared_ptr<storage::Storage> storage, BackgroundGenerator background, Clocks clocks)
      : loop(std::move(clocks)),
        files(std::make_shared<WriteBehind>(std::move(storage))),
        layouts(std::move(background)) {}

  std::shared_ptr<LocalRoom> enter(const std::string& name, const proto::Join& join) {
    std::shared_ptr<LocalRoom> room = slots[name].room.lock();
    if (!room || room->is_closed()) {
      room = std::make_shared<LocalRoom>(loop, files, layouts, name, join.create.value_or(proto::Create{}));
      slots[name].room = room;
    }
    return room;
  }

  LocalLoop loop;
  std::shared_ptr<WriteBehind> files;
  LocalLayouts layouts;
  std::map<std::string, Slot> slots;
};

// The room ends with its last socket.
class LocalTransport::Socket final : public session::WebSocket {
 public:
  Socket(Rooms& rooms, std::string name) : rooms_(rooms), name_(std::move(name)) {}
  ~Socket() override {
    if (client_ && !room_->is_closed()) room_->leave(*client_, rooms_.slots[name_].seqs);
  }

  void send(std::string text) override {
    const auto decoded = proto::decode_request(text);
    if (const auto* error = std::get_if<proto::Error>(&decoded)) return channel_->send(*error);
    const auto& request = std::get<proto::Request>(decoded);
    if (client_) {
      if (!room_->is_closed()) room_->handle(client_, request);
    } else if (const auto* join = std::get_if<proto::Join>(&request.body)) {
      enter(*join);
    }
  }

  std::optional<std::string> receive() override {
    if (channel_->inbox.empty() && client_ && std::exchange(channel_->awaits_drain, false)) room_->drained(*client_);
    if (channel_->inbox.empty()) rooms_.loop.run_due();
    if (channel_->inbox.empty()) return std::nullopt;
    std::string message = std::move(channel_->inbox.front());
    channel_->inbox.pop_front();
    return message;
  }

  [[nodiscard]] bool congested() const override { return false; }
  void ping() override {}
  [[nodiscard]] session::Clock::time_point last_heard() const override { return rooms_.loop.now(); }
  [[nodiscard]] std::optional<session::Problem> loss() const override {
    return room_ && room_->is_closed() ? std::optional(session::Problem{}) : std::nullopt;
  }

 private:
  void enter(const proto::Join& join) {
    try {
      room_ = rooms_.enter(name_, join);
      client_ = room_->join(channel_, join, rooms_.slots[name_].seqs);
    } catch (const NewerSave& error) {
      channel_->send(proto::Error{proto::ErrorCode::unsupported_protocol,
                                  std::string("This game cannot be opened: ") + error.what()});
    } catch (const std::runtime_error& error) {
      channel_->send(core::refusals::not_allowed(proto::Reason::unreadable_game,
                                                 std::string("This game cannot be opened: ") + error.what()));
    }
  }

  Rooms& rooms_;
  std::string name_;
  std::shared_ptr<LocalChannel> channel_ = std::make_shared<LocalChannel>();
  std::shared_ptr<LocalRoom> room_;
  std::shared_ptr<core::Participant> client_;
};

LocalTransport::LocalTransport(std::shared_ptr<storage::Storage> storage, BackgroundGenerator background, Clocks clocks)
    : rooms_(std::make_unique<Rooms>(std::move(storage), std::move(background), std::move(clocks))) {}

LocalTransport::~LocalTransport() = default;

std::unique_ptr<session::WebSocket> LocalTransport::open(const session::Address& address,
                                                         session::Clock::duration /*timeout*/) {
  return std::make_unique<Socket>(*rooms_, address.room);
}

std::unique_ptr<session::HttpGet> LocalTransport::get(const session::Address& /*address*/,
                                                      const session::HttpQuery& /*query*/,
                                                      session::Clock::duration /*timeout*/) {
  return std::make_unique<NoLocalHttp>();
}

}  // namespace isosweep::local

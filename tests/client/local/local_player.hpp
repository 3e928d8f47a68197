#pragma once

#include "client/local/local_transport.hpp"
#include "client/storage/memory_storage.hpp"
#include "client/world/replica.hpp"
#include "proto/codec.hpp"

namespace isosweep::testing {

// A storage that can run out of space.
class FillableStorage final : public storage::Storage {
 public:
  [[nodiscard]] bool contains(const std::string& name) const override { return files_.contains(name); }
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override {
    return files_.read(name, max_bytes);
  }
  void write(const std::string& name, std::string_view bytes) override {
    if (refuses(name)) throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
    files_.write(name, bytes);
  }
  void rename(const std::string& name, const std::string& new_name) override { files_.rename(name, new_name); }
  void remove(const std::string& name) override { files_.remove(name); }
  [[nodiscard]] std::vector<storage::StoredFile> list() const override { return files_.list(); }
  [[nodiscard]] std::string location(const std::string& name) const override { return name; }

  std::function<bool(const std::string&)> refuses = [](const std::string&) { return false; };

 private:
  storage::MemoryStorage files_;
};

// One client of a local room, which speaks the protocol itself.
struct LocalPlayer {
  LocalPlayer(local::LocalTransport& transport, const proto::Join& join)
      : socket(transport.open({.room = "solo"}, {})) {
    socket->send(proto::encode(proto::Request{join}));
    socket->send(proto::encode(proto::Request{proto::View{{0, 0, proto::max_view_side, proto::max_view_side}}}));
    poll();
  }

  // "ok", or the code of the error that answered it.
  std::string_view ask(proto::RequestBody body, std::optional<GameId> game = std::nullopt) {
    socket->send(proto::encode(proto::Request{std::move(body), ++last_id, game}));
    poll();
    if (!errors.empty() && errors.back().id == last_id) return proto::name_of(errors.back().code);
    return last_ack == last_id ? "ok" : "unanswered";
  }

  void poll() {
    while (const auto text = socket->receive()) {
      const auto message = std::get<proto::ServerMessage>(proto::decode_server_message(*text));
      if (const auto* welcome = std::get_if<proto::Welcome>(&message)) replica.apply(*welcome);
      if (const auto* error = std::get_if<proto::Error>(&message)) errors.push_back(*error);
      if (const auto* part = std::get_if<proto::ReplayPart>(&message)) download += part->data;
      if (const auto* update = std::get_if<proto::Update>(&message)) {
        replica.apply(updates.emplace_back(*update));
        if (!update->acks.empty()) last_ack = update->acks.back();
      }
    }
  }

  [[nodiscard]] std::vector<std::string> rows() const { return replica.area(replica.game().size().rect()).rows(); }
  [[nodiscard]] int notices(proto::NoticeTopic topic) const {
    int count = 0;
    for (const world::LogEntry& entry : replica.log()) {
      const auto* notice = std::get_if<proto::Notice>(&entry.event);
      count += notice && notice->topic == topic ? 1 : 0;
    }
    return count;
  }

  std::unique_ptr<session::WebSocket> socket;
  world::Replica replica;
  std::vector<proto::Update> updates;
  std::vector<proto::Error> errors;
  std::string download;
  proto::RequestId last_id = 0;
  proto::RequestId last_ack = 0;
};

}  // namespace isosweep::testing

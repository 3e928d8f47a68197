#pragma once

#include <string>

#include "proto/server_messages.hpp"

namespace isosweep::proto {

// List items that are JSON already, so that what many clients receive is encoded once and then only copied.
template <typename Item>
class Encoded {
 public:
  Encoded() = default;
  explicit Encoded(const Item& item) { add(item); }

  void add(const Item& item);
  void add(const Encoded& items) {
    if (!empty() && !items.empty()) text_ += ',';
    text_ += items.text_;
  }

  [[nodiscard]] bool empty() const { return text_.empty(); }
  // The items with commas between them.
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// An Update as the server assembles it.
struct EncodedUpdate {
  std::optional<GameChange> game{};
  std::optional<RoomInfo> room{};
  Encoded<Patch> tiles{};
  Encoded<PlayerTile> owners{};
  Encoded<OverviewPatch> overview{};
  Encoded<Event> events{};
  Encoded<PlayerTile> cursors{};
  std::optional<Encoded<Score>> scores{};
  std::optional<Result> result{};
  std::vector<RequestId> acks{};
  std::optional<std::vector<BannedPlayer>> bans{};
  std::optional<std::vector<Standing>> standings{};

  [[nodiscard]] bool empty() const {
    return !game && !room && tiles.empty() && owners.empty() && overview.empty() && events.empty() && cursors.empty() &&
           !scores && !result && acks.empty() && !bans && !standings;
  }
};

std::string encode(const EncodedUpdate& update);

}  // namespace isosweep::proto

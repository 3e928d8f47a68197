#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/board/visible_area.hpp"
#include "proto/server_messages.hpp"
#include "tests/bench/players/compact_scanner.hpp"
#include "tests/bench/players/json_scanner.hpp"

namespace isosweep::bench {

// What one message brought.
struct News {
  std::vector<TilePos> changed;  // tiles in view
  int cursors = 0;               // of other players
  std::vector<proto::RequestId> acks;
  std::string error_code;
  std::string error_message;
  std::optional<proto::RequestId> error_id;
};

// The game and the tiles of one fixed view. It shares no code with the client's replica or the codec.
class Replica {
 public:
  explicit Replica(TileRect view) : view_(view) {}

  void apply(std::string_view message, News& news);

  [[nodiscard]] PlayerId me() const { return me_; }
  [[nodiscard]] bool is_host() const { return me_ != nobody && me_ == host_; }
  [[nodiscard]] const std::string& token() const { return token_; }
  [[nodiscard]] const proto::GameInfo& game() const { return game_; }
  [[nodiscard]] const VisibleArea& tiles() const { return tiles_; }
  // Whether patches have brought as many tiles as the view holds.
  [[nodiscard]] bool has_whole_view() const { return tiles_received_ >= std::max(1, tiles_.rect().area()); }
  void start_game(BoardSize size);

  // Whether the counters match, and every tile that both see.
  [[nodiscard]] bool agrees_with(const Replica& other) const;

 private:
  void read_json(std::string_view message, News& news);
  void read_part(int number, std::string_view bytes, News& news);
  void read_game(JsonScanner& json);
  void read_room(JsonScanner& json);
  void read_patch(JsonScanner& json, News& news);
  void apply_patch(TileRect rect, std::string_view cells, News& news);
  void read_cursor(JsonScanner& json, News& news) const;

  TileRect view_;
  PlayerId me_ = nobody;
  PlayerId host_ = nobody;
  std::string token_;
  proto::GameInfo game_;
  VisibleArea tiles_{TileRect{}};
  std::int64_t tiles_received_ = 0;
};

}  // namespace isosweep::bench

#include "proto/compact/reader.hpp"

#include <algorithm>
#include <utility>

#include "proto/compact/format.hpp"
#include "proto/fields.hpp"
#include "proto/text.hpp"
#include "proto/validation.hpp"

namespace isosweep::proto::compact {
namespace {

// The Error is caught within this file.
void require(bool holds, const char* fault) {
  if (!holds) throw Error{ErrorCode::bad_message, std::string("A compact update ") + fault + "."};
}

class Input {
 public:
  explicit Input(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool ended() const { return bytes_.empty(); }

  unsigned byte() {
    require(!ended(), "is cut short");
    const auto value = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return value;
  }

  template <typename Number = int>
  Number number(Range range = {}) {
    std::uint64_t value = 0;
    for (unsigned shift = 0, next = 0x80; next >= 0x80; shift += 7) {
      require(shift < 56, "has a number of more than 8 bytes");
      next = byte();
      value |= std::uint64_t{next & 0x7FU} << shift;
    }
    require(std::cmp_greater_equal(value, range.least) && std::cmp_less_equal(value, range.most),
            "has a number out of its range");
    return static_cast<Number>(value);
  }

  std::optional<int> number_if_any() {
    const auto one_more = number<std::int64_t>({0, Range{}.most + 1});
    return one_more == 0 ? std::nullopt : std::optional(static_cast<int>(one_more - 1));
  }

  std::string_view text() {
    const auto size = number<std::size_t>();
    require(size <= bytes_.size(), "is cut short");
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    return taken;
  }

  std::string symbols(std::string_view first_order) {
    const auto count = number<std::size_t>();
    require(count <= symbols_left_, "has too many symbols");
    require(count <= 8 * bytes_.size(), "is cut short");
    symbols_left_ -= count;
    std::string order(first_order);
    std::string found;
    found.reserve(count);
    // A set bit above the byte's own marks its end.
    for (unsigned bits = 1, place = 0; found.size() < count; bits >>= 1U) {
      if (bits == 1) bits = byte() | 0x100U;
      if ((bits & 1U) == 0) {
        require(++place < order.size(), "has an unknown symbol");
        continue;
      }
      found += order[place];
      for (; place > 0; --place) std::swap(order[place], order[place - 1]);
    }
    return found;
  }

 private:
  std::string_view bytes_;
  // No more than JSON could hold.
  std::size_t symbols_left_ = max_server_message_bytes;
};

template <typename Item>
Item validated(Item item) {
  if (Problem problem = validate(item)) throw Error{ErrorCode::bad_message, std::move(*problem)};
  return item;
}

TilePos read_tile(Input& input) { return {input.number(coordinate_range), input.number(coordinate_range)}; }

PlayerTile read_player_tile(Input& input) { return {input.number<PlayerId>(id_range), read_tile(input)}; }

Patch read_patch(Input& input, std::string_view order) {
  const TilePos corner = read_tile(input);
  return {{corner.x, corner.y, input.number(side_range), input.number(side_range)}, input.symbols(order)};
}

Score read_score(Input& input) {
  Score score{.player = input.number<PlayerId>(id_range), .name = with_valid_utf8(input.text())};
  for (int* count : {&score.revealed, &score.flags, &score.mines_hit, &score.hints, &score.sectors, &score.perfect})
    *count = input.number();
  score.right_flags = input.number_if_any();
  score.color = input.number_if_any();
  return score;
}

RequestId read_ack(Input& input) {
  const auto folded = input.number<RequestId>({0, 2 * max_request_id});
  return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
}

// One from a later version is skipped.
void read_count(Input& input, GameChange& change) {
  int field = input.number();
  const int value = input.number();
  for_each_count(change, [&](std::optional<int>& count) {
    if (field == 0) count = value;
    field = std::max(field - 1, -1);
  });
}

Update read_json(std::string_view text) {
  require(!is_compact(text), "holds another");
  auto decoded = decode_server_message(text);
  if (auto* error = std::get_if<Error>(&decoded)) throw Error(std::move(*error));
  auto* update = std::get_if<Update>(&std::get<ServerMessage>(decoded));
  require(update != nullptr, "holds a message that is no update");
  return std::move(*update);
}

void read_part(Part part, std::string_view bytes, Update& update) {
  Input input(bytes);
  const auto read_list = [&input](auto& items, const auto& read_item) {
    while (!input.ended()) items.push_back(read_item(input));
  };
  switch (part) {
    case Part::json:
      update = read_json(bytes);
      break;
    case Part::acks:
      read_list(update.acks, read_ack);
      break;
    case Part::counts:
      if (!update.game) update.game = GameChange{};
      while (!input.ended()) read_count(input, *update.game);
      break;
    case Part::tiles:
      read_list(update.tiles, [](Input& in) { return validated(read_patch(in, tile_order)); });
      break;
    case Part::owners:
      read_list(update.owners, read_player_tile);
      break;
    case Part::overview:
      read_list(update.overview, [](Input& in) {
        return validated(OverviewPatch{in.number(), read_patch(in, block_order), in.symbols(sector_order)});
      });
      break;
    case Part::cursors:
      read_list(update.cursors, read_player_tile);
      break;
    case Part::scores:
      read_list(update.scores.emplace(), read_score);
      break;
  }
}

}  // namespace

Decoded<ServerMessage> read_update(std::string_view message) {
  try {
    require(message.size() <= max_server_message_bytes, "is too long");
    Input input(message.substr(1));
    Update update;
    for (unsigned last = 0; !input.ended();) {
      const unsigned part = input.byte();
      require(std::exchange(last, part) < part, "has its parts out of order");
      const std::string_view bytes = input.text();
      if (part <= static_cast<unsigned>(Part::scores)) read_part(static_cast<Part>(part), bytes, update);
    }
    return ServerMessage(std::move(update));
  } catch (Error& error) {
    return std::move(error);
  }
}

}  // namespace isosweep::proto::compact

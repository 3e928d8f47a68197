#include "proto/compact/writer.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "proto/compact/format.hpp"

namespace isosweep::proto::compact {
namespace {

void put_number(std::string& bytes, std::integral auto value) {
  auto rest = static_cast<std::uint64_t>(value);
  for (; rest >= 0x80; rest >>= 7U) bytes += static_cast<char>(rest | 0x80U);
  bytes += static_cast<char>(rest);
}

void put_numbers(std::string& bytes, std::integral auto... values) { (put_number(bytes, values), ...); }

void put_text(std::string& bytes, std::string_view text) {
  put_number(bytes, text.size());
  bytes += text;
}

// A symbol costs one bit more than its place among those last seen, so runs and a board's few common numbers are cheap.
void put_symbols(std::string& bytes, std::string_view symbols, std::string_view first_order) {
  put_number(bytes, symbols.size());
  std::array<char, sector_order.size()> order{};
  first_order.copy(order.data(), order.size());
  std::uint64_t bits = 0;
  std::size_t used = 0;
  for (const char symbol : symbols) {
    std::size_t place = 0;
    for (char passed = std::exchange(order[0], symbol); passed != symbol; std::swap(passed, order[place])) {
      if (++place == first_order.size()) throw std::invalid_argument("a patch has an unknown symbol");
    }
    bits |= std::uint64_t{1} << (used + place);
    for (used += place + 1; used >= 8; used -= 8, bits >>= 8U) bytes += static_cast<char>(bits);
  }
  if (used > 0) bytes += static_cast<char>(bits);
}

void put_patch(std::string& bytes, const Patch& patch, std::string_view order) {
  put_numbers(bytes, patch.rect.x, patch.rect.y, patch.rect.width, patch.rect.height);
  put_symbols(bytes, patch.cells, order);
}

// Empty for a change that has more than counts.
std::string counts_of(GameChange change) {
  std::string bytes;
  int field = 0;
  for_each_count(change, [&](std::optional<int>& count) {
    if (count) put_numbers(bytes, field, *count);
    count.reset();
    ++field;
  });
  if (change != GameChange{}) bytes.clear();
  return bytes;
}

std::string acks_of(const EncodedUpdate& update) {
  std::string bytes;
  for (const RequestId id : update.acks) put_number(bytes, id < 0 ? -2 * id - 1 : 2 * id);
  return bytes;
}

// Empty if the other parts hold everything.
std::string json_of(const EncodedUpdate& update, bool with_game) {
  if (!with_game && !update.has_rare_parts()) return {};
  return encode({.game = with_game ? update.game : std::nullopt,
                 .room = update.room,
                 .events = update.events,
                 .result = update.result,
                 .bans = update.bans,
                 .standings = update.standings,
                 .visitors = update.visitors,
                 .link_code = update.link_code,
                 .invitation = update.invitation,
                 .invitations = update.invitations,
                 .sites = update.sites,
                 .villages = update.villages,
                 .pins = update.pins},
                Encoding::json);
}

}  // namespace

void append(std::string& bytes, const Patch& patch) { put_patch(bytes, patch, tile_order); }

void append(std::string& bytes, PlayerTile entry) { put_numbers(bytes, entry.player, entry.tile.x, entry.tile.y); }

void append(std::string& bytes, const OverviewPatch& patch) {
  put_number(bytes, patch.scale);
  put_patch(bytes, patch.blocks, block_order);
  put_symbols(bytes, patch.sectors, sector_order);
}

void append(std::string& bytes, const Score& score) {
  put_number(bytes, score.player);
  put_text(bytes, score.name);
  put_numbers(bytes, score.revealed, score.flags, score.mines_hit, score.hints, score.sectors, score.perfect,
              std::int64_t{score.right_flags.value_or(-1)} + 1, std::int64_t{score.color.value_or(-1)} + 1);
}

std::string write_update(const EncodedUpdate& update) {
  const std::string counts = update.game ? counts_of(*update.game) : std::string();
  std::string message;
  message.reserve(64 + update.tiles.bytes().size() + update.owners.bytes().size() + update.cursors.bytes().size());
  message += mark;
  const auto put = [&message](Part part, std::string_view bytes, bool even_if_empty = false) {
    if (bytes.empty() && !even_if_empty) return;
    message += static_cast<char>(part);
    put_text(message, bytes);
  };
  put(Part::json, json_of(update, update.game && counts.empty()));
  put(Part::acks, acks_of(update));
  put(Part::counts, counts);
  put(Part::tiles, update.tiles.bytes());
  put(Part::owners, update.owners.bytes());
  put(Part::overview, update.overview.bytes());
  put(Part::cursors, update.cursors.bytes());
  if (update.scores) put(Part::scores, update.scores->bytes(), true);
  return message;
}

}  // namespace isosweep::proto::compact

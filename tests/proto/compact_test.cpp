#include <gtest/gtest.h>

#include "proto/codec.hpp"
#include "tests/support/compact_update.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::proto {
namespace {

using namespace std::string_literals;
using testing::between;
using testing::encode_in_pieces;

bool reads_as(const std::string& bytes, const Update& update) {
  return decode_server_message(bytes) == Decoded<ServerMessage>(ServerMessage(update));
}

std::string fault_of(const std::string& bytes) {
  const auto decoded = decode_server_message(bytes);
  return std::holds_alternative<Error>(decoded) ? std::get<Error>(decoded).message : "none";
}

// Of any length in bytes.
int any_count(std::mt19937& random) { return static_cast<int>(random() >> between(random, 1, 31)); }

std::string any_symbols(std::mt19937& random, std::string_view symbols, TileRect rect) {
  std::string text(random() % 4 == 0 ? 1 : rect.area(), ' ');
  for (char& symbol : text) symbol = symbols[random() % symbols.size()];
  return text;
}

Patch any_patch(std::mt19937& random, std::string_view symbols, int side) {
  const TileRect rect{between(random, 0, side - 9), between(random, 0, side - 9), between(random, 1, 9),
                      between(random, 1, 9)};
  return {rect, any_symbols(random, symbols, rect)};
}

Update any_update(std::mt19937& random) {
  const auto some = [&](const auto& add) {
    while (random() % 2 == 0) add();
  };
  const auto maybe_count = [&] { return random() % 2 == 0 ? std::optional(any_count(random)) : std::nullopt; };
  const auto any_player_tile = [&] {
    return PlayerTile{static_cast<PlayerId>(random()), testing::random_tile(random, {max_board_side, max_board_side})};
  };
  Update update;
  some([&] {
    update.game = GameChange{.revealed = maybe_count(), .flags = maybe_count(), .mines_hit = maybe_count()};
    if (random() % 4 == 0) update.game->phase = Phase::won;
  });
  some([&] { update.tiles.push_back(any_patch(random, "012345678#F*mx.", max_board_side)); });
  some([&] { update.owners.push_back(any_player_tile()); });
  some([&] {
    OverviewPatch& patch = update.overview.emplace_back(OverviewPatch{64, any_patch(random, "0123456789.", 128)});
    if (random() % 2 == 0) patch.sectors = any_symbols(random, sector_symbols, patch.blocks.rect);
  });
  some([&] { update.events.emplace_back(ChatLine{1, "보라", "\"hi\""}); });
  some([&] { update.cursors.push_back(any_player_tile()); });
  some([&] {
    update.scores = std::vector<Score>();
    some([&] {
      update.scores->push_back({any_player_tile().player, "보라", any_count(random), any_count(random),
                                any_count(random), any_count(random), maybe_count(), maybe_count(), any_count(random),
                                any_count(random)});
    });
  });
  some([&] { update.acks.push_back((max_request_id >> between(random, 0, 53)) * (random() % 2 == 0 ? 1 : -1)); });
  some([&] { update.room = RoomInfo{.name = "den"}; });
  some([&] { update.result = Result{.won = true}; });
  some([&] { update.bans = std::vector<BannedPlayer>(); });
  some([&] { update.standings = std::vector<Standing>{{.team = 1}}; });
  return update;
}

TEST(CompactUpdates, AreAsTheReferenceShowsThem) {
  const Update update{
      .game = GameChange{.revealed = 4}, .tiles = {{{0, 0, 2, 2}, "0202"}}, .cursors = {{2, {300, 1}}}, .acks = {7}};
  const std::string bytes =
      "\x01\x02\x01\x0E\x03\x02\x00\x04\x04\x07\x00\x00\x02\x02\x04\x44\x05\x07\x04\x02\xAC\x02\x01"s;
  EXPECT_EQ(encode_in_pieces(update), bytes);
  EXPECT_TRUE(reads_as(bytes, update));
}

TEST(CompactUpdates, SurviveTheWireAsJsonOnesDo) {
  std::mt19937 random(16);
  for (int round = 0; round < 2000; ++round) {
    const Update update = any_update(random);
    const std::string bytes = encode_in_pieces(update);
    ASSERT_TRUE(is_compact(bytes) && reads_as(bytes, update)) << encode(update);
    ASSERT_EQ(encode_in_pieces(update, Encoding::json), encode(update));
    ASSERT_FALSE(is_compact(encode(update)));
  }
}

TEST(CompactUpdates, WhenDamagedAreRefusedOrStillSound) {
  std::mt19937 random(17);
  int refused = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string bytes = encode_in_pieces(any_update(random)) + '\x09' + '\0';
    bytes[1 + random() % (bytes.size() - 1)] = static_cast<char>(random());
    if (round % 4 == 0) bytes.resize(1 + random() % bytes.size());
    const auto decoded = decode_server_message(bytes);
    if (const auto* message = std::get_if<ServerMessage>(&decoded)) {
      const auto& update = std::get<Update>(*message);
      ASSERT_TRUE(reads_as(encode(update), update)) << encode(update);
    } else {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
  EXPECT_LT(refused, 3900);
}

TEST(CompactUpdates, NameTheirFaults) {
  EXPECT_EQ(fault_of("\x01\x07\x03\x01\x01"), "A compact update is cut short.");
  EXPECT_EQ(fault_of("\x01\x07\x00\x02\x00"s), "A compact update has its parts out of order.");
  EXPECT_EQ(fault_of("\x01\x07\x04\x01\x80\x40\x01"), "A compact update has a number out of its range.");
  EXPECT_EQ(fault_of("\x01\x02\x09" + std::string(9, '\x80')), "A compact update has a number of more than 8 bytes.");
  EXPECT_EQ(fault_of("\x01\x04\x09\x00\x00\x01\x01\x01\x00\x00\x00\x02"s), "A compact update has an unknown symbol.");
  EXPECT_EQ(fault_of("\x01\x04\x06\x00\x00\x02\x02\x03\x07"s), "A patch of 4 has 3 cells.");
  EXPECT_EQ(fault_of("\x01\x04\x09\x00\x00\x01\x01\xFF\xFF\xFF\xFF\x07"s), "A compact update has too many symbols.");
  EXPECT_EQ(fault_of("\x01\x01\x01\x01"), "A compact update holds another.");
  EXPECT_EQ(fault_of("\x01\x01\x0C"
                     R"({"type":"a"})"),
            "A compact update holds a message that is no update.");
}

TEST(CompactUpdates, FromALaterVersionLoseOnlyWhatIsNew) {
  EXPECT_TRUE(reads_as("\x01\x03\x04\x09\x05\x01\x06\xC8\x02\xFF\xFF", {.game = GameChange{.flags = 6}}));
}

TEST(CompactUpdates, GiveNamesThatAreValidText) {
  EXPECT_TRUE(reads_as(encode_in_pieces({.scores = std::vector<Score>{{1, "A\xFFé"}}}),
                       {.scores = std::vector<Score>{{1, "A\uFFFDé"}}}));
}

}  // namespace
}  // namespace isosweep::proto

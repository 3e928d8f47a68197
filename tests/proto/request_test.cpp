#include <gtest/gtest.h>

#include <random>

#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace isosweep::proto {
namespace {

const std::vector<Request>& sample_requests() {
  static const std::vector<Request> samples{
      {Join{"보라 \"\\", "room", "server", "token",
            Create{{.rules = {{9, 8}, 7, 1, true, false, Mode::race, Logic::hard},
                    .insist_on_no_guess = true,
                    .daily = true},
                   {false, false, 5}},
            true, true, 4, "op", true, "profile", "code", "invitation", "sponsor", "Phone", true, true}},
      {View{{-3, 4, 512, 1}}},
      {Overview{{{8, {0, 1, 2, 3}}, {64, {4, 5, 6, 7}}}}},
      {Reveal{{3, 4}}, max_request_id, 1, max_request_id},
      {Chord{{8191, 0}}, 0},
      {Flag{{5, 4}, false}},
      {Cursor{{1, 2}}},
      {Marker{{1, 2}}},
      {Land{{3, 5}}},
      {SetGoal{{3, 5}, false}},
      {PlacePin{{60, 61}, "Is \"this\" safe?"}},
      {Unpin{{60, 61}}},
      {NameMonument{{3, 5}, ""}},
      {Hint{{1, 2}}},
      {Show{{3, 4}}},
      {Ask{{4, 3}}},
      {Ready{false}},
      {Chat{"ê한 <b>'; --"}},
      {Follow{4'000'000'000}},
      {NewGame{{.rules = {.size = {3, 2}, .mines = 1}, .layout = {"..*", "..."}, .start = TilePos{0, 1}}}},
      {Cancel{}},
      {GetReplay{3}, 1, 2},
      {Configure{{.hints = true}}},
      {Kick{1}},
      {Ban{2}},
      {HandOver{3}},
      {Resume{}, 1, 3},
      {Retry{}},
      {ChooseColor{9}},
      {Unban{7}},
      {ListBans{}},
      {Mute{7, false}},
      {SetPassword{""}},
      {DeleteRoom{}},
      {JoinTeam{16}},
      {WatchTeam{2}},
      {StartRace{}},
      {EndRace{}},
      {Invite{0}},
      {ListInvitations{}},
      {Revoke{5}},
      {Link{}},
      {ListDevices{}},
      {ListMyRooms{}},
      {Forget{}},
      {SignOut{2}},
      {Claim{{{"den", "token"}}}},
      {ListResults{9}},
      {GetResultReplay{9}},
      {GetResultIsland{9}},
      {GetDailyTable{20261231}},
      {GetDailyReplay{4}},
      {PostDaily{"isosweep-replay 2\n"}},
      {NameDaily{20261231}},
      {Why{{1, 2}}},
  };
  return samples;
}

Error refusal_of(const std::string& text) {
  auto decoded = decode_request(text);
  return std::holds_alternative<Error>(decoded) ? std::get<Error>(decoded) : Error{};
}

TEST(Requests, OfEveryTypeSurviveTheWire) {
  ASSERT_EQ(sample_requests().size(), std::variant_size_v<RequestBody>);
  for (const Request& request : sample_requests()) {
    EXPECT_TRUE(decode_request(encode(request)) == Decoded<Request>(request)) << encode(request);
  }
}

TEST(Requests, InsistOnNoGuessOnlyIfTheySaySo) {
  const auto settings_in = [](const std::string& fields) {
    const auto decoded = decode_request(R"({"type":"new_game","settings":{)" + fields + "}}");
    return std::get<NewGame>(std::get<Request>(decoded).body).settings;
  };
  EXPECT_TRUE(settings_in("") == (Settings{.rules = {.no_guess = true}, .insist_on_no_guess = false}));
  EXPECT_TRUE(settings_in(R"("no_guess":true)") == Settings{.insist_on_no_guess = true});
  EXPECT_TRUE(settings_in(R"("no_guess":false,"given_layout":true)") == Settings{.rules = {.no_guess = false}});
}

TEST(Requests, IgnoreUnknownFieldsAndNulls) {
  EXPECT_TRUE(decode_request(R"({"on":true, "y":4, "x":5, "type":"flag", "game":null, "later":{"a":[1]}})") ==
              Decoded<Request>(Request{Flag{{5, 4}, true}}));
}

TEST(Requests, ThatAreWrongGetTheirCodeAndCause) {
  using enum ErrorCode;
  const auto settings = [](const std::string& fields) { return R"({"type":"new_game","settings":{)" + fields + "}}"; };
  const std::vector<std::tuple<std::string, ErrorCode, std::string>> cases{
      {"", bad_message, "not valid JSON"},
      {"[]", bad_message, "object"},
      {R"({"type":"chord","x":0,"y":0,"seq":0})", bad_message, "\"seq\" is 0"},
      {std::string("{\"type\":\"cancel\"}\0x", 19), bad_message, "NUL"},
      {R"({"x":1})", bad_message, "\"type\" is missing"},
      {R"({"type":"dance"})", bad_message, "dance"},
      {R"({"type":"reveal","x":1})", bad_message, "\"y\" is missing"},
      {R"({"type":"reveal","x":3.9,"y":0})", bad_message, "integer"},
      {R"({"type":"reveal","x":true,"y":0})", bad_message, "integer"},
      {R"({"type":"reveal","x":"1","y":0})", bad_message, "integer"},
      {R"({"type":"reveal","x":1e999,"y":0})", bad_message, "too large"},
      {R"({"type":"reveal","x":-1,"y":0})", out_of_bounds, "-1"},
      {R"({"type":"reveal","x":4294967297,"y":0})", out_of_bounds, "4294967297"},
      {R"({"type":"reveal","x":18446744073709551615,"y":0})", out_of_bounds, "\"x\""},
      {R"({"type":"flag","x":0,"y":0,"on":1})", bad_message, "true or false"},
      {R"({"type":"view","x":0,"y":0,"width":513,"height":1})", out_of_bounds, "512"},
      {R"({"type":"overview","windows":[{"scale":7,"x":0,"y":0,"width":1,"height":1}]})", bad_message, "scale"},
      {R"({"type":"join","protocol":2})", unsupported_protocol, "must be 1"},
      {R"({"type":"join","protocol":1,"name":" "})", bad_message, "blank"},
      {"{\"type\":\"chat\",\"text\":\"\xED\x95\"}", bad_message, "not valid JSON"},
      {R"({"type":"cancel","deep":)" + std::string(50'000, '[') + std::string(50'000, ']') + "}", bad_message,
       "nested"},
      {std::string(max_client_message_bytes + 1, ' '), bad_message, "131072"},
      {settings(R"("width":9,"height":9,"mines":81)"), bad_settings, "at most 80"},
      {settings(R"("width":9,"mines":1)"), bad_settings, "height"},
      {settings(R"("width":65536,"height":65536,"mines":1)"), bad_settings, "8192"},
      {settings(R"("lives":-1)"), bad_settings, "lives"},
      {settings(R"("mode":"sprint")"), bad_settings, "classic, expedition, race, lanterns."},
      {settings(R"("logic":"Hard")"), bad_settings, "easy, normal, hard."},
      {settings(R"("logic":"easy","no_guess":false)"), bad_settings, "level of logic"},
      {settings(R"("logic":"hard","layout":[".*"])"), bad_settings, "level of logic"},
      {settings(R"("daily":true,"layout":[".*"])"), bad_settings, "daily"},
      {settings(R"("daily":true,"mode":"expedition")"), bad_settings, "daily"},
      {settings(R"("mode":"expedition","no_guess":false)"), bad_settings, "expedition"},
      {settings(R"("mode":"expedition","layout":[".*"])"), bad_settings, "expedition"},
      {settings(R"("mode":"race","lives":0)"), bad_settings, "unlimited"},
      {settings(R"("mode":"race","width":101,"height":100,"mines":9)"), bad_settings, "10000"},
      {R"({"type":"team","team":17})", bad_message, "0 to 16"},
      {settings(R"("layout":[])"), bad_settings, "row"},
      {settings(R"("layout":["..","."])"), bad_settings, "Row 2"},
      {settings(R"("layout":["**"])"), bad_settings, "at most 1"},
      {settings(R"("layout":["*."],"start":[0,0])"), bad_settings, "safe tile"},
      {settings(R"("layout":[")" + std::string(256, '.') + "\"]"), bad_settings, "255"},
  };
  for (const auto& [text, code, cause] : cases) {
    const Error error = refusal_of(text);
    EXPECT_EQ(name_of(error.code), name_of(code)) << text.substr(0, 80);
    EXPECT_NE(error.message.find(cause), std::string::npos) << error.message;
  }
}

TEST(Requests, ThatAreWrongKeepTheirIdIfItIsOne) {
  EXPECT_EQ(refusal_of(R"({"type":"dance","id":8})").id, 8);
  EXPECT_EQ(refusal_of(R"({"type":"cancel","id":8.5})").id, std::nullopt);
}

TEST(Requests, WithRandomDamageAreRefusedOrStable) {
  std::mt19937 random(6);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text = encode(sample_requests()[random() % sample_requests().size()]);
    const std::string_view pieces = "0123456789-e.\"{}[],: *\xC3";
    text.replace(random() % text.size(), random() % 2, 1, pieces[random() % pieces.size()]);
    const auto decoded = decode_request(text);
    if (const auto* request = std::get_if<Request>(&decoded)) {
      ++accepted;
      ASSERT_TRUE(decode_request(encode(*request)) == decoded) << text;
    } else {
      ASSERT_EQ(decode_server_message(encode(std::get<Error>(decoded))).index(), 0U) << text;
    }
  }
  EXPECT_GT(accepted, 100);
}

TEST(Text, IsCountedInCharactersAndFreeOfControls) {
  std::string longest;
  for (std::size_t count = 0; count < max_name_length; ++count) longest += "한";
  EXPECT_FALSE(name_problem(longest));
  EXPECT_TRUE(name_problem(longest + "a"));
  EXPECT_FALSE(chat_problem("👩\u200D🚀 שלום"));
  const std::string right_to_left_override{'a', '\xE2', '\x80', '\xAE'};
  EXPECT_TRUE(chat_problem(right_to_left_override));
  for (const char* bad :
       {"", "a\nb", "a\tb", "\x1B[2J", "a\u0085", "a\u2028", "\u3164", "\u200B", "\xED\x95", "\xC0\xAF"}) {
    EXPECT_TRUE(chat_problem(bad)) << bad;
  }
}

TEST(RoomNames, FoldUpperCaseAndRefuseTheRest) {
  EXPECT_EQ(fold_room_name("Night-2"), "night-2");
  for (const std::string& bad : {std::string(), std::string(33, 'a'), std::string("a/b"), std::string("é")}) {
    EXPECT_FALSE(fold_room_name(bad)) << bad;
  }
}

}  // namespace
}  // namespace isosweep::proto

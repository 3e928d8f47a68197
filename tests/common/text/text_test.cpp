#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <random>

#include "common/text/base64.hpp"
#include "common/text/encoding.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"
#include "common/text/url.hpp"

namespace isosweep {
namespace {

using namespace std::string_literals;

TEST(Trim, RemovesBlanksAndNoBreakSpacesAtTheEndsOnly) {
  EXPECT_EQ(trimmed("\xC2\xA0 \ta b\r\n\xC2\xA0\x1a"), "a b");
  EXPECT_EQ(trimmed(" \n"), "");
  EXPECT_EQ(trimmed("voilà"), "voilà");
}

TEST(Trim, RemovesOnePairOfMatchingQuotes) {
  EXPECT_EQ(unquoted("\"'a'\""), "'a'");
  EXPECT_EQ(unquoted("“a”"), "a");
  EXPECT_EQ(unquoted("\"a'"), "\"a'");
  EXPECT_EQ(unquoted("\""), "\"");
}

TEST(Integer, MustBeTheWholeTextAndFit) {
  EXPECT_EQ(parse_integer("-010"), -10);
  EXPECT_EQ(parse_integer<std::uint8_t>("fF", 16), 255);
  for (const char* text : {"", " 1", "1 ", "+1", "-1", "256", "1.0", "0x1"}) {
    EXPECT_FALSE(parse_integer<std::uint8_t>(text)) << text;
  }
  EXPECT_EQ(parse_integer_between("5", 5, 5), 5);
  EXPECT_FALSE(parse_integer_between("4", 5, 9));
  EXPECT_FALSE(parse_integer_between("10", 5, 9));
}

TEST(Integer, IsTakenFromTheFrontOrLeftThere) {
  std::string_view text = "30x99999999999";
  EXPECT_EQ(take_integer(text), 30);
  EXPECT_EQ(text, "x99999999999");
  text.remove_prefix(1);
  EXPECT_FALSE(take_integer(text));
  EXPECT_EQ(text, "99999999999");
}

TEST(Decimal, AgreesWithTheCLibrary) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = std::to_string(random() % 100000) + "." + std::to_string(random() % 100000);
    if (round % 2 == 0) text.append("e").append(std::to_string(static_cast<int>(random() % 21) - 10));
    if (round % 3 == 0) text.insert(0, 1, '-');
    ASSERT_EQ(parse_decimal(text), std::strtod(text.c_str(), nullptr)) << text;
  }
  EXPECT_EQ(parse_decimal(".5"), 0.5);
  EXPECT_EQ(parse_decimal("0e999"), 0.0);
  EXPECT_DOUBLE_EQ(parse_decimal("1000000000000000000000000.5").value_or(0), 1e24);
}

TEST(Decimal, RefusesWhatIsNotAFiniteNumber) {
  for (const char* text : {"", "-", ".", "1e", "1.2.3", "1,5", "nan", "inf", "1e999", " 1"}) {
    EXPECT_FALSE(parse_decimal(text)) << text;
  }
}

TEST(Encoding, GivesUtf8WithoutAMark) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBF\xEF\xBB\xBF민"), "민");
  EXPECT_EQ(decode_text("\xFF\xFEx\0\xE9\0\xFC\xBB\x3D\xD8\xA3\xDC"s), "xé민💣");
  EXPECT_EQ(decode_text("\xFE\xFF\0x\0\xE9\xBB\xFC\xD8\x3D\xDC\xA3"s), "xé민💣");
}

TEST(Encoding, MarksHalfACharacterAndLeavesBinaryAlone) {
  EXPECT_EQ(decode_text("\xFF\xFE\xA3\xDCx\0y"s), "\uFFFDx\uFFFD");
  EXPECT_EQ(decode_text("x\0y\0"s), "x\0y\0"s);
  EXPECT_EQ(decode_text("\3\0\1\2"s), "\3\0\1\2"s);
  EXPECT_EQ(decode_text(""), "");
}

TEST(Url, HasItsSchemeAndHostInLowerCase) {
  EXPECT_EQ(parse_url("WSS://Mines.Example:443/a b?c#d"), (Url{"wss", "mines.example", "443"}));
  EXPECT_EQ(parse_url("[FD00::1]"), (Url{"", "fd00::1"}));
  EXPECT_EQ(parse_url("http://10.0.0.5.example.org:1"), (Url{"http", "10.0.0.5.example.org", "1"}));
  EXPECT_FALSE(parse_ipv4("10.0.0.5.example.org"));
  EXPECT_EQ(parse_url("host:"), (Url{"", "host", ""}));
  for (const char* text :
       {"", "ws://", "a b", "me@host", "[::1", "[1::2::3]", "[v1.x]", "::1", "host:80x", "[::1]x", ":80", "h%41st"})
    EXPECT_FALSE(parse_url(text)) << text;
}

TEST(Url, EscapesComeBackAndWhatIsNoEscapeStays) {
  std::string bytes;
  for (int byte = 1; byte < 256; ++byte) bytes += static_cast<char>(byte);
  EXPECT_EQ(percent_decoded(percent_encoded(bytes)), bytes);
  EXPECT_EQ(percent_encoded("50% é"), "50%25%20%C3%A9");
  for (const char* text : {"50% off", "a+b", "%", "a%00b"}) EXPECT_EQ(percent_decoded(text), text);
}

TEST(Base64, MatchesTheStandardsExamples) {
  for (const auto& [bytes, digits] : {std::pair{"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}}) {
    EXPECT_EQ(encode_base64(bytes), digits);
    EXPECT_EQ(decode_base64(digits), bytes);
  }
  EXPECT_EQ(encode_base64("\xFB\xFF\xBF"), "+/+/");
}

TEST(Base64, CarriesEveryByteAndRefusesOtherText) {
  std::string bytes;
  for (int byte = 255; byte >= 0; --byte) {
    bytes += static_cast<char>(byte);
    ASSERT_EQ(decode_base64(encode_base64(bytes)), bytes);
  }
  for (const char* digits : {"Zg", "Z===", "====", "Zg==Zg==", "Zm9\n", "Zm-_"}) {
    EXPECT_FALSE(decode_base64(digits)) << digits;
  }
}

}  // namespace
}  // namespace isosweep

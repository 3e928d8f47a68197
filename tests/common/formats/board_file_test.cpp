#include "common/formats/board_file.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <random>

#include "common/formats/format_error.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::formats {
namespace {

using namespace std::string_literals;

const std::vector<std::string> sample_rows{"*....", "..*..", "...**"};
const std::string sample_bitmap = "\x81\x06";
const std::string sample_text = "*....\n..*..\n...**\n";
const std::string sample_mbf = "\5\3\0\4\0\0\2\1\3\2\4\2"s;
const std::string sample_id = "5x3n4:1,2,u8106\n";
const std::string sample_rawvf =
    "RawVF_Version: Rev6\nPlayer: J\xF6rg\nWidth: 5\nHeight: 3\nMines: 4\nSkin: 3.1\r\r\nBoard:\n*0000\n00*00\n000**\n"
    "Events:\n0.00 lc 1 1 (8 8)\n";

// Ends with the bitmap; a real file goes on with mouse events.
std::string sample_evf(char version, char flags) {
  std::string bytes = std::string{version, flags} + "\0\3\5\0\4\x10\0\0\0\7"s;
  if (version == 3) return bytes + "\0\1\0"s + "program\0player\0\0\0start\0end\0XX\0id\0"s + sample_bitmap;
  bytes += "\0\0\1\0XX"s + std::string(16, '\1') + "program\0player\0\0\0"s;
  if (flags == 0x08) bytes += "converter\0utf-8\0"s;
  return bytes + "\0\3i\0d"s + sample_bitmap;
}

const std::string sample_link = "https://puzzles.example/js/mines.html#5x3n4%3A1%2C2%2Cu8106\n";
const std::string sample_save =
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :5:Mines\nPARAMS  :6:9x9n10\n"
    "CPARAMS :5:5x3n4\nDESC    :9:1,2,mf232\nPRIVDESC:5:mf232\nNSTATES :1:2\nMOVE    :4:O1,2\n";
const std::string sample_avf = "4\0\x0A\x0D\x09\6\4\2\0\4\1\1\2\3\3\4\3\5\xD3[\x7F\x08[3|"s;

// Ends with the mines, like sample_evf.
std::string sample_rmv(int version) {
  const std::string texts = "app\0\1\2\xD6z"s;
  const std::string board = "time" + sample_mbf;
  if (version == 1) return "*rmv\0\1size\0\6\0\3\0\5\0\x10\0\0\0\4size\0\0#NF:1#"s + texts + board;
  return "*rmv\0\2\1\5size\0\3\0\5\0\x10\0\0\0\7\0\2size\0\0"s + texts + board;
}

std::string board_error(const std::string& bytes) {
  try {
    read_board(bytes);
  } catch (const FormatError& error) {
    return error.what();
  }
  return "no error";
}

std::string with_each(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string as_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char letter : text) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

std::vector<std::string> as_people_save_it(const std::string& text) {
  std::string upper = text;
  for (char& letter : upper) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  return {upper,
          text.substr(0, text.size() - 1),
          with_each(text, "\n", "\r\n"),
          with_each(text, "\n", "\r"),
          with_each(text, "\n", " \t\n"),
          with_each(text, "\n", "\n\n"),
          "\n\n  " + with_each(text, "\n", "\n  "),
          "\xEF\xBB\xBF" + text,
          "\xFF\xFE" + as_utf16(with_each(text, "\n", "\r\n"), false),
          "\xFE\xFF" + as_utf16(text, true)};
}

TEST(BoardFile, ComesUnderItsSizeInSpacedHexOrAsAReplay) {
  const MineLayout layout = MineLayout::from_rows({"*..", "..."});
  for (const char* text : {"2 3\n*..\n...\n", "3 2 1\r\n\r\n*..\r\n...", "2 3\n*..\n...\n0 0\n", "03 02 00 01 00 00",
                           "03 02\r\n00 01\t00 00\r\n"}) {
    EXPECT_TRUE(read_board(text).layout == layout) << text;
  }
  EXPECT_EQ(read_board("1 9\n*........").layout.size(), (BoardSize{9, 1}));
  EXPECT_EQ(read_board("2 2\n* *\n2 2").layout.size(), (BoardSize{2, 3}));
  EXPECT_EQ(read_board("00 00\n00 00").layout.size(), (BoardSize{4, 2}));

  const BoardFile replayed = read_board(
      "isosweep-replay 2\nboard 3 2 1\nrules 1 0 1 0 1 0\nmines 80\nplayer 1 human A\nstep 0 0\nreveal 1 2 1\nend won "
      "0 5 0\n");
  EXPECT_TRUE(replayed.layout == layout && replayed.start == (TilePos{2, 1}));
  EXPECT_TRUE(read_board("3x2n1X2Y1:u80").start == (TilePos{2, 1}));
  EXPECT_TRUE(read_board("3x2n1X2Y1:1,1,u80").start == (TilePos{1, 1}));
}

TEST(BoardFile, EveryFormatIsRecognisedByContent) {
  for (const std::string& bytes :
       {sample_text, sample_mbf, sample_id, sample_rawvf, sample_evf(3, 0), sample_evf(4, 0), sample_evf(4, 0x08),
        sample_evf(4, 0) + "\1\2\3", sample_avf, sample_rmv(1), sample_rmv(2), sample_link, sample_save}) {
    EXPECT_EQ(read_board(bytes).layout.rows(), sample_rows) << bytes;
  }
}

TEST(BoardFile, ReadsTheSameHoweverItWasSaved) {
  for (const std::string& text :
       {sample_text, with_each(sample_text, ".", "0"), sample_id, sample_rawvf, sample_link, sample_save}) {
    for (const std::string& bytes : as_people_save_it(text)) {
      EXPECT_EQ(read_board(bytes).layout.rows(), sample_rows) << bytes;
    }
  }
}

TEST(BoardFile, TextMayHaveCommasNumbersAndNoBreakSpaces) {
  for (const std::string& text : {"*,.,.,.,.\n.,.,*,.,.\n.,.,.,*,*\n"s, "*2110\n12*32\n012**\n"s,
                                  "*; 2; 1; 1; 0;\n1;2;*;3;2;\n0;1;2;*;*;\n;;;;;"s, ",,\n,*....\n,..*..\n,...**\n"s,
                                  "\"*....\"\n\"..*..\"\n\"...**\""s, with_each(sample_text, ".", "\u00A0.\u00A0"),
                                  "sep=;\n" + sample_text, "```text\n" + sample_text + "```"}) {
    EXPECT_EQ(read_board(text).layout.rows(), sample_rows) << text;
  }
  EXPECT_EQ(read_board("1*\n11\n").layout.mines(), 1);
}

TEST(BoardFile, AGameIdMayBeQuotedOrWrapped) {
  for (const char* text : {"\"5x3n4:1,2,u8106\"", "'5x3:1,2,u81\n06'", "“5x3:1,2,u8106”", "```\n5x3:1,2,u8106\n```",
                           "<http://puzzles.example/mines.html#\n5x3:1,2,u8106>", "5x3%3a1,2,u8106"}) {
    EXPECT_EQ(read_board(text).layout.rows(), sample_rows) << text;
    EXPECT_EQ(load_pasted_board(text).start, (TilePos{1, 2})) << text;
  }
}

TEST(BoardFile, AvfHasThreeStandardSizes) {
  for (const auto& [level, size, mines] :
       {std::tuple{'\3', BoardSize{8, 8}, 10}, {'\4', {16, 16}, 40}, {'\5', {30, 16}, 99}}) {
    std::string bytes = "1\1\2\3\4"s + level;
    for (int mine = 0; mine < mines; ++mine) {
      bytes += {static_cast<char>(1 + mine / size.width), static_cast<char>(1 + mine % size.width)};
    }
    const MineLayout layout = read_board(bytes + "\x11\x08[0|").layout;
    EXPECT_TRUE(layout.size() == size && layout.mines() == mines && layout.is_mine({size.width - 1, 0}));
  }
}

TEST(BoardFile, NoiseIsNotCalledByAFormatsName) {
  std::mt19937 random(3);
  for (int round = 0; round < 3000; ++round) {
    std::string bytes(200 + random() % 2000, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const std::string error = board_error(bytes);
    ASSERT_TRUE(error.find("board file: expected") != std::string::npos || error.find("a tile is") != std::string::npos)
        << error;
  }
}

TEST(BoardFile, RawvfNeedsNoVersionOrEventsLine) {
  EXPECT_EQ(read_board("width : 1\nheight:1\nboard:\n0\n0.000 lc (0 0)\n").layout, MineLayout({1, 1}));
}

TEST(BoardFile, OnlyTathamsFormatsHaveAStart) {
  EXPECT_EQ(read_board(sample_save).start, (TilePos{1, 2}));
  EXPECT_EQ(read_board(sample_id).start, (TilePos{1, 2}));
  EXPECT_EQ(read_board("5x3a:8106").start, std::nullopt);
  EXPECT_EQ(read_board(sample_rawvf).start, std::nullopt);
}

TEST(BoardFile, AMaskedGameIdIsUnmasked) {
  // The sample's bytes 81 06, masked with Python's hashlib.
  EXPECT_EQ(read_board("5x3:1,2,mf232").layout.rows(), sample_rows);
  // From `sgt-mines --generate 1 '21x17n60#7'`: each half takes more than one digest, and the last byte is padded.
  const BoardFile file = read_board(
      "21x17n60:10,14,m79eae3639b0c76f04c5d6f9511d0fab12e1eb2e0dd7"
      "b40019fa2ab4f8ae10cd8397f01d7347a3a7eb45c361b08");
  EXPECT_EQ(file.layout.mines(), 60);
  EXPECT_EQ(file.layout.adjacent_mines(file.start.value()), 0);
}

TEST(BoardFile, WhatIsWrittenReadsBack) {
  EXPECT_EQ(write_text_board(MineLayout::from_rows(sample_rows)), sample_text);
  EXPECT_EQ(write_mbf_board(MineLayout::from_rows(sample_rows)), sample_mbf);
  std::mt19937 random(8);
  // These sizes make an MBF file start like EVF, like text, or with a byte order mark.
  const std::vector<int> sides{1, 2, 3, 4, 9, 10, 13, 32, 42, 46, 48, 187, 239, 254, 255};
  for (const int width : sides) {
    for (const int height : sides) {
      MineLayout layout({width, height});
      const auto percent = random() % 100;
      for_each_tile(layout.size().rect(), [&](TilePos tile) { layout.set(tile, random() % 100 < percent); });
      layout.set({0, 0}, false);
      ASSERT_EQ(read_board(write_mbf_board(layout)).layout, layout) << width << "x" << height;
      ASSERT_EQ(read_board(write_text_board(layout)).layout, layout) << width << "x" << height;
    }
  }
  EXPECT_THROW(write_mbf_board(MineLayout({256, 1})), FormatError);
}

TEST(BoardFile, EveryTruncationIsRefused) {
  const std::string rawvf = sample_rawvf.substr(0, sample_rawvf.find("\nEvents"));
  for (const std::string& bytes :
       {sample_mbf, sample_evf(3, 0), sample_evf(4, 0x08), "5x3n4:1,2,u8106"s, rawvf, sample_avf, sample_rmv(1),
        sample_rmv(2), sample_save.substr(0, sample_save.find("\nPRIV"))}) {
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      EXPECT_THROW(read_board(bytes.substr(0, size)), FormatError) << bytes.substr(0, size);
    }
  }
}

TEST(BoardFile, AnErrorNamesTheCauseAndPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {" \r\n", "The file is empty."},
      {"hello", "Line 1 starts with 'h', so this is not a board file"},
      {"\x89PNG\r\n\x1a\n\0\0\0\r"s, "The first bytes are not those of a board file"},
      {"*..\r\n\r\n .x.\r\n", "Line 3, column 3 has 'x'"},
      {"*..\n..\n", "Line 2 has 2 tiles, but the first row has 3."},
      {"**\n**\n", "a board needs a safe tile"},
      {std::string(8193, '.'), "Line 1: A board is 1 to 8192 tiles wide"},
      {with_each(std::string(8193, '.'), ".", ".\n"), "Line 8193 is one row too many"},
      {sample_text + "\n" + sample_text, "Line 5 seems to start a second board"},
      {"\xFF\xFE*\0.\0."s, "UTF-16 text is cut short"},
      {sample_mbf.substr(0, 9), "The MBF file is cut short: it has 9 bytes"},
      {sample_mbf + "\1\1", "The MBF file is too long"},
      {"\3\3\0\2\1\1\1"s, "The MBF file is cut short"},
      {"\5\3\0\1\5\0"s, "Byte 4 of the MBF file puts a mine at 5,0, outside the 5x3 board."},
      {"\5\3\0\2\1\1\1\1"s, "Byte 6 of the MBF file puts a mine at 1,1, which has one already."},
      {sample_evf(3, 0).substr(0, 20), "The EVF file is cut short at byte 20, in its text fields."},
      {with_each(sample_evf(4, 0), sample_bitmap, "\x81\x02"), "gives 4 as the number of mines, but the board has 3."},
      {with_each(sample_rawvf, "Mines: 4", "Mines: 5"), "Line 5 gives 5 as the number of mines, but the board has 4."},
      {with_each(sample_rawvf, "Width: 5", "Width: 6"), "Line 8 has 5 tiles, but line 3 gives a width of 6."},
      {with_each(sample_rawvf, "Width: 5", "Width: five"), "Line 3: the width must be a whole number"},
      {with_each(sample_rawvf, "Width: 5", "Width: 4294967301"), "Line 3: A board is 1 to 8192 tiles wide"},
      {with_each(sample_rawvf, "Mines: 4", "Width: 4"), "Line 5 gives the width as 4, but line 3 gave 5."},
      {with_each(sample_rawvf, "Height: 3", "Height: 2"), "Line 10 is one row too many"},
      {with_each(sample_rawvf, "Height: 3", "Height: 4"), "cut short after 3 rows; line 4 gives a height of 4."},
      {with_each(sample_rawvf, "Height: 3\n", ""), "no 'Height:' line"},
      {"5x3:u81g6", "has 'g' at character 8, where a hexadecimal digit belongs."},
      {"5x3:u810", "its bitmap has 3 digits, but a board of that size has 4."},
      {"5x3n5:u8106", "gives 5 as the number of mines, but the board has 4."},
      {"5x3:0,0,u8106", "starts at 0,0, which is a mine."},
      {"5x3:5,0,u8106", "starts at 5,0, which is outside the board."},
      {"99999x3:u8106", "A board is 1 to 8192 tiles wide"},
      {"5x99999999999:u8106", "the height is far too large"},
      {"9x9n10#12345", "This is a random seed, not a board"},
      {sample_id + sample_id, "Line 2 starts a second game ID"},
      {sample_link + sample_link, "Line 2 starts a second game ID"},
      {"https://puzzles.example/js/net.html#5x3:8106", "This web link holds no board"},
      {"https://puzzles.example/js/mines.html", "This web link holds no board"},
      {"https://puzzles.example/js/mines.html#9x9n10%23123", "This is a random seed"},
      {with_each(sample_save, "5:Mines", "3:Net"), "a saved game of Net from Simon Tatham's collection"},
      {with_each(sample_save, "9:1,2,mf232", "8:r4,u,abc"), "saved before its first move"},
      {with_each(sample_save, "9:1,2,mf232", "9:1,2,mf2"), "Line 6 of the saved game is damaged"},
      {with_each(sample_avf, "\3\5\xD3", "\3\6\xD3"), "Byte 16 of the AVF file puts a mine at 5,2, outside"},
      {sample_rmv(1).substr(0, 30), "The RMV file is cut short at byte 30, in its text fields."},
      {"*rmv\0\3"s, "RMV version 3; versions 1 and 2 can be read."},
      {"0 1 0\n0 0 0\n", "Line 1, column 3 has '1', but that tile touches 0 mines"},
      {"*,,.\n.,,*\n", "Line 1, column 4 comes after an empty cell"},
      {"*,.,\n,.,*\n", "Line 2 starts in another cell than the first row"},
      {"\x11Minesweeper Clone\x09", "Minesweeper Clone replay (MVF)"},
      {"\x08\x08\0\2\1\1\2\2"s + std::string(200, '\7'), "Minesweeper Clone replay (MVF)"},
      {"2 4\n*..\n...\n", "Line 1 gives the size as 2 by 4, but the board under it is 3 wide and 2 high."},
      {"2 3 2\n*..\n...\n", "Line 1 gives 2 as the number of mines"},
      {"03 02 00 02 00 00", "MBF"},
      {std::string("\x02\x80\x08\x08\x00\x0a\x10", 7) + std::string(60, '\0'), "EVF version 2"},
      {std::string("\x02\x80\x00\x08\x08\x00\x0a", 7) + std::string(60, '\0'), "EVF version 2"},
      {"name: Ada\nwidth: 3\n", "so this is not a board file"},
      {"{\"width\": 3}", "so this is not a board file"},
      {"* buy milk", "so this is not a board file"},
      {"9x9 boards that I like", "so this is not a board file"},
      {"PK\3\4\x14\0\0\0\x08\0"s, "not those of a board file"},
      {"\3\x99\x77\x55\x33\x11\1\2\3"s, "not those of a board file"},
  };
  for (const auto& [bytes, expected] : cases) {
    EXPECT_NE(board_error(bytes).find(expected), std::string::npos) << board_error(bytes) << " lacks: " << expected;
  }
}

TEST(BoardFile, LoadingNamesTheFile) {
  const testing::TemporaryFolder folder;
  const auto path = folder.path() / "board.txt";
  const auto error_of = [](const std::filesystem::path& file) -> std::string {
    try {
      load_board(file);
    } catch (const FormatError& error) {
      return error.what();
    }
    return "no error";
  };
  EXPECT_EQ(error_of(path), path.string() + ": No such file or directory.");
  EXPECT_EQ(error_of(folder.path()), folder.path().string() + ": This is a folder, not a board file.");
  std::ofstream(path) << sample_text;
  EXPECT_EQ(load_board(path).layout.rows(), sample_rows);
  std::filesystem::resize_file(path, max_board_file_bytes + 1);
  EXPECT_EQ(error_of(path), path.string() + ": A board file is at most 136 MiB.");
}

}  // namespace
}  // namespace isosweep::formats

#include "common/formats/phrase.hpp"

#include <gtest/gtest.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <set>

#include "common/board/board_limits.hpp"
#include "common/formats/size_fault.hpp"

namespace isosweep::formats {
namespace {

void collect_keys(std::string_view text, std::set<std::string>& keys) {
  constexpr std::string_view prefix = "file_error.";
  for (auto at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
    keys.emplace(text.substr(at, text.find_first_of("\" ", at) - at));
  }
}

TEST(Phrase, TheSourceAndTheEnglishHaveTheSameKeys) {
  std::set<std::string> used;
  for (const char* folder : {"../common/formats", "../client/history"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
      std::string source;
      std::getline(std::ifstream(entry.path()), source, '\0');
      collect_keys(source, used);
    }
  }
  std::set<std::string> worded;
  collect_keys(english_strings(), worded);
  EXPECT_GT(used.size(), 100U);
  EXPECT_EQ(used, worded);
}

TEST(Phrase, HoldsOthersAndLeavesTheBracesInAFilesNameAlone) {
  const Phrase phrase{"file_error.with_path", {{"path", "{reason}.txt"}, {"reason", Phrase{"file_error.empty"}}}};
  EXPECT_EQ(put_in_words(phrase), "{reason}.txt: The file is empty.");
}

TEST(Phrase, OfASystemErrorWithoutAKeyHasTheSystemsWords) {
  const std::error_code error = std::make_error_code(std::errc::broken_pipe);
  EXPECT_EQ(put_in_words(phrase_for(error)), error.message());
}

TEST(Phrase, OfAnImpossibleSizeSaysWhatTheServerDoes) {
  for (const auto& [width, height, mines] : {std::array{0, 0, 0}, {9, 8193, 0}, {9, 9, -1}, {9, 9, 81}}) {
    EXPECT_EQ(put_in_words(size_fault(width, height, mines).value()), board_problem(width, height, mines));
  }
  EXPECT_FALSE(size_fault(9, 9, 80));
}

}  // namespace
}  // namespace isosweep::formats

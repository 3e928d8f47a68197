#include "common/text/files/pasted_path.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "tests/support/temporary_folder.hpp"

namespace isosweep {
namespace {

TEST(PastedPath, LosesItsWrapping) {
  for (const char* text :
       {"/boards/my board.txt", " /boards/my board.txt\r\n", "\"/boards/my board.txt\"\n", "'/boards/my board.txt' ",
        "file:///boards/my%20board.txt", "FILE://LocalHost/boards/my%20board.txt", "file:/boards/my board.txt",
        "“file:///boards/my%20board%2etxt”", "file:///boards/my%20board.txt\r\nfile:///other\r\n"}) {
    EXPECT_EQ(pasted_path(text).string(), "/boards/my board.txt") << text;
  }
}

TEST(PastedPath, KeepsDrivesAndShares) {
  for (const char* text : {"file:///C:/a%20b", "file://C:/a b", "file:///C%3A/a%20b", "file://localhost/C:/a b"}) {
    EXPECT_EQ(pasted_path(text).string(), "C:/a b") << text;
  }
  EXPECT_EQ(pasted_path(R"("C:\Ada's\a b")").string(), R"(C:\Ada's\a b)");
  EXPECT_EQ(pasted_path("file://nas/boards/a").string(), "//nas/boards/a");
}

TEST(PastedPath, DecodesEscapesOnlyInAUri) {
  EXPECT_EQ(pasted_path("file:///%EB%AF%BC/100%25").string(), "/민/100%");
  EXPECT_EQ(pasted_path("file:///100%/%zz%00%4").string(), "/100%/%zz%00%4");
  EXPECT_EQ(pasted_path("/boards/a%20b").string(), "/boards/a%20b");
  EXPECT_EQ(pasted_path(" \n").string(), "");
}

TEST(PastedPath, StartsAtHomeAfterATilde) {
  const char* const home = std::getenv(std::filesystem::path::preferred_separator == '/' ? "HOME" : "USERPROFILE");
  if (home == nullptr) GTEST_SKIP() << "HOME is not set.";
  EXPECT_EQ(pasted_path("'~/no such/board'"), std::filesystem::path(home) / "no such/board");
  EXPECT_EQ(pasted_path("~board").string(), "~board");
}

TEST(PastedPath, PrefersAFileThatIsThere) {
  if (std::filesystem::path::preferred_separator != '/') GTEST_SKIP() << "These are a POSIX shell's names.";
  const testing::TemporaryFolder folder;
  const std::string base = folder.path().string();
  for (const char* name : {"/Ada's board", "/spaced "}) std::ofstream(base + name) << '.';
  EXPECT_EQ(pasted_path(base + "/spaced ").string(), base + "/spaced ");
  EXPECT_EQ(pasted_path(base + R"(/Ada\'s\ board )").string(), base + "/Ada's board");
  EXPECT_EQ(pasted_path("'" + base + R"(/Ada'\''s board' )").string(), base + "/Ada's board");
}

}  // namespace
}  // namespace isosweep

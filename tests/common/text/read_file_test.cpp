#include "common/text/files/read_file.hpp"

#include <gtest/gtest.h>

namespace isosweep {
namespace {

const std::filesystem::path small_file = "common/text/CMakeLists.txt";

TEST(ReadFile, ReadsUpToTheLimitAndNoMore) {
  const auto size = static_cast<std::size_t>(std::filesystem::file_size(small_file));
  const FileContents whole = read_file(small_file, size);
  EXPECT_FALSE(whole.error);
  EXPECT_EQ(whole.bytes.size(), size);
  EXPECT_TRUE(whole.bytes.starts_with("isosweep_test("));
  EXPECT_EQ(read_file(small_file, size - 1).error, std::errc::file_too_large);
}

TEST(ReadFile, StopsReadingAStreamThatHasNoEnd) {
  if (!std::filesystem::exists("/dev/zero")) GTEST_SKIP() << "This system has no /dev/zero.";
  EXPECT_EQ(read_file("/dev/zero", 100'000).error, std::errc::file_too_large);
}

TEST(ReadFile, NamesTheCause) {
  EXPECT_EQ(read_file("common/text/missing", 9).error, std::errc::no_such_file_or_directory);
  EXPECT_EQ(read_file("common/text", 9).error, std::errc::is_a_directory);
}

}  // namespace
}  // namespace isosweep

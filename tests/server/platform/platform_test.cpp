#include <gtest/gtest.h>

#include <array>
#include <fstream>
#include <future>

#include "server/platform/files.hpp"
#include "server/platform/local_channel.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::server_platform {
namespace {

namespace fs = std::filesystem;
using testing::TemporaryFolder;

std::string read_to_end(LocalStream& stream) {
  std::string text;
  std::array<char, 4096> block{};
  while (const std::size_t bytes = stream.read(block)) text.append(block.data(), bytes);
  return text;
}

TEST(FolderLock, IsHeldByOneAtATimeAndLeavesNoFile) {
  const TemporaryFolder folder;
  auto first = try_lock_folder(folder.path());
  EXPECT_TRUE(first);
  EXPECT_FALSE(try_lock_folder(folder.path()));
  first = nullptr;
  EXPECT_TRUE(try_lock_folder(folder.path()));
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(AtomicFile, LeavesNothingUnlessItIsCommitted) {
  const TemporaryFolder folder;
  create_atomic_file(folder.path() / "file")->write("half");
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(AtomicFile, DoesNotReplaceOneThatWasCommittedMeanwhile) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "file";
  const auto slow = create_atomic_file(file);
  const auto quick = create_atomic_file(file);
  slow->write("slow");
  quick->write("quick");
  EXPECT_FALSE(fs::exists(file));
  quick->commit();
  EXPECT_THROW(slow->commit(), std::system_error);
  std::string kept;
  std::ifstream(file) >> kept;
  EXPECT_EQ(kept, "quick");
}

TEST(LocalChannel, CarriesARequestAndALongReply) {
  const TemporaryFolder folder;
  const auto listener = listen_locally(folder.path());
  const std::string padding(1'000'000, '\0');
  auto served = std::async(std::launch::async, [&] {
    const auto stream = listener->accept();
    stream->write(read_to_end(*stream) + padding);
  });
  const auto client = connect_locally(folder.path());
  client->write("hello");
  client->finish_writing();
  EXPECT_TRUE(read_to_end(*client) == "hello" + padding);
  served.get();
}

TEST(LocalChannel, StopsWaitingWhenAnotherThreadEndsIt) {
  const TemporaryFolder folder;
  EXPECT_THROW(connect_locally(folder.path()), std::system_error);
  const auto listener = listen_locally(folder.path());
  const auto silent = connect_locally(folder.path());
  const auto stream = listener->accept();
  auto reading = std::async(std::launch::async, [&] { return read_to_end(*stream); });
  auto accepting = std::async(std::launch::async, [&] { return listener->accept(); });
  stream->abort();
  listener->close();
  EXPECT_EQ(reading.get(), "");
  EXPECT_FALSE(accepting.get());
}

}  // namespace
}  // namespace isosweep::server_platform

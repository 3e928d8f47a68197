#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "client/desktop/system/atomic_file.hpp"
#include "client/desktop/system/child_process.hpp"
#include "client/desktop/system/environment.hpp"
#include "client/desktop/system/font_lookup.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::desktop {
namespace {

namespace fs = std::filesystem;

class System : public ::testing::Test {
 protected:
  static std::string first_line(const fs::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
  }

  static std::string await_line(ChildProcess& child) {
    std::string output;
    for (int tries = 0; tries < 6000 && !output.ends_with('\n'); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      output += child.read_output();
    }
    return output;
  }

  Command shell(std::string script) const { return {"/bin/sh", {"-c", std::move(script)}, {"HIDDEN"}, log}; }

  testing::TemporaryFolder folder;
  fs::path log = folder.path() / "log";
};

TEST_F(System, FoldersFollowXdgAndIgnoreRelativePaths) {
  setenv("HOME", "/home/ada", 1);
  setenv("XDG_CONFIG_HOME", "/config", 1);
  setenv("XDG_DATA_HOME", "relative", 1);
  EXPECT_EQ(config_folder(), "/config/isosweep");
  EXPECT_EQ(data_folder(), "/home/ada/.local/share/isosweep");
}

TEST_F(System, LocalesFollowTheUsualPrecedence) {
  using Locales = std::vector<std::string>;
  setenv("LC_ALL", "", 1);
  setenv("LC_MESSAGES", "ko_KR.UTF-8", 1);
  setenv("LANG", "en_GB.UTF-8", 1);
  setenv("LANGUAGE", "de:fr", 1);
  EXPECT_EQ(preferred_locales(), (Locales{"de", "fr", "ko_KR.UTF-8"}));
  setenv("LC_ALL", "C", 1);
  EXPECT_EQ(preferred_locales(), Locales{"C"});
}

TEST_F(System, FindsAProgramBesideThisOneOrOnThePath) {
  EXPECT_EQ(find_program("desktop_test"), fs::read_symlink("/proc/self/exe"));
  EXPECT_EQ(find_program("sh").filename(), "sh");
  EXPECT_EQ(find_program("isosweep-no-such-program"), "");
}

TEST_F(System, AnAtomicWriteIsPrivateAndNeverTouchesTheOldBytes) {
  const fs::path file = folder.path() / "new/file";
  write_atomically(file, "old");
  fs::create_hard_link(file, folder.path() / "old");
  fs::create_symlink(file, folder.path() / "link");
  write_atomically(folder.path() / "link", "new");
  EXPECT_EQ(first_line(file), "new");
  EXPECT_EQ(first_line(folder.path() / "old"), "old");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(System, AFailedAtomicWriteLeavesNoDraft) {
  fs::create_directories(folder.path() / "taken/inside");
  EXPECT_THROW(write_atomically(folder.path() / "taken", "text"), std::system_error);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(System, AChildsOutputAndErrorsAreKeptApart) {
  setenv("HIDDEN", "secret", 1);
  setenv("SHOWN", "plain", 1);
  ChildProcess child(shell("echo trouble >&2; echo \"$HIDDEN/$SHOWN\""));
  EXPECT_EQ(await_line(child), "/plain\n");
  EXPECT_EQ(first_line(log), "trouble");
}

TEST_F(System, AChildIsAskedToStopAndWaitedFor) {
  pid_t pid = 0;
  {
    ChildProcess child(shell("trap 'echo saved >&2; exit' TERM; echo $$; while :; do sleep 0.02; done"));
    pid = std::stoi(await_line(child));
    EXPECT_TRUE(child.running());
  }
  EXPECT_EQ(first_line(log), "saved");
  EXPECT_NE(kill(pid, 0), 0);
}

TEST_F(System, AMissingProgramIsAnError) {
  EXPECT_THROW(ChildProcess({.program = folder.path() / "absent", .error_log = log}), std::system_error);
}

TEST(FontLookup, FallsBackForKoreanAndAdmitsDefeat) {
  FontLookup fonts;
  EXPECT_TRUE(fonts.find(U'한', 400));
  EXPECT_NE(fonts.find(U'a', 400).value().path, fonts.find(U'a', 700).value().path);
  EXPECT_FALSE(fonts.find(0x10FFFF, 400));
}

}  // namespace
}  // namespace isosweep::desktop

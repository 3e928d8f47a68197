
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "client/desktop/files/folder_storage.hpp"
#include "client/settings/preference_store.hpp"
#include "client/settings/settings_text.hpp"
#include "client/storage/memory_storage.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::settings {
namespace {

std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

class SettingsFile : public ::testing::Test {
 protected:
  LoadedSettings load(const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
    return load_settings(storage);
  }

  testing::TemporaryFolder folder;
  desktop::FolderStorage storage{folder.path()};
  std::filesystem::path file = folder.path() / "settings.ini";
  const Preferences version1{
      .theme = Theme::contrast,
      .language = {"ko"},
      .ui_scale = 125,
      .volume = 35,
      .reduced_motion = true,
      .keep_landscape = true,
      .top_down = true,
      .name = "Ada 한",
      .recent_servers = {"wss://example.org:443", "ws://192.0.2.7:7420"},
      .tokens = {{"wss://example.org:443/rooms/main", "Ada 한", "5f0c1e9a7b"}, {"solo:main", "Ada", "77d2"}}};
};

TEST_F(SettingsFile, FromVersion1StillLoads) {
  const auto loaded = load(contents_of("client/settings/version1.ini"));
  EXPECT_FALSE(loaded.broken);
  EXPECT_EQ(loaded.preferences, version1);
}

TEST_F(SettingsFile, IsMadeWithItsFolderAndReadBack) {
  desktop::FolderStorage unmade(folder.path() / "new");
  EXPECT_EQ(load_settings(unmade).preferences, Preferences{});
  save_settings(unmade, {}, version1);
  EXPECT_EQ(load_settings(unmade).preferences, version1);
}

TEST_F(SettingsFile, ReadsTheSameAfterEditingByHand) {
  const Preferences expected{.theme = Theme::light, .ui_scale = 150, .reduced_motion = true, .name = "a = #1"};
  for (const char* text :
       {"\xEF\xBB\xBFtheme=light\r\nui_scale=150\r\nreduced_motion=true\r\nname=a = #1\r\n",
        "[isosweep]\n\n  Theme = 'LIGHT' ; easier\t\nUI-Scale\u00a0= 150 %\nreduced motion = Yes\nname = \"a = #1\"",
        "theme = dark\rtheme = light\rui_scale = 150 # big\rreduced_motion = on\rname = a = #1\rfuture = 1\r"}) {
    const auto loaded = load(text);
    EXPECT_FALSE(loaded.broken) << text;
    EXPECT_EQ(loaded.preferences, expected) << text;
  }
}

TEST_F(SettingsFile, KeepsTheWayToPlayAndTheWindowsSize) {
  const Preferences chosen{.swap_buttons = true,
                           .number_flags = true,
                           .question_marks = true,
                           .color = 7,
                           .window_width = 900,
                           .window_height = 700,
                           .keys = {{"flag", "j"}, {"pan_up", "page_up"}}};
  save_settings(storage, {}, chosen);
  EXPECT_EQ(load_settings(storage).preferences, chosen);
  EXPECT_EQ(load("Key-Flag = 'J'\r\nkey pan up = Page_Up # mine\r\n").preferences.keys, chosen.keys);
}

TEST_F(SettingsFile, ReadsUtf16) {
  std::string bytes = "\xFF\xFE";
  for (const char16_t unit : std::u16string(u"name = 한😀\r\n"))
    bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
  EXPECT_EQ(load(bytes).preferences.name, "한😀");
}

TEST_F(SettingsFile, WithABadLineIsKeptAsideAndTheRestIsUsed) {
  for (const std::string line :
       {"volume = loud", "volume = 101", "volume = 99999999999", "theme", "name = \xFF", "token = x"}) {
    const std::string text = "theme = light\n" + line + "\n";
    const auto loaded = load(text);
    ASSERT_TRUE(loaded.broken) << line;
    EXPECT_EQ(loaded.broken->line, 2);
    EXPECT_EQ(contents_of(loaded.broken->kept_as), text);
    EXPECT_EQ(loaded.preferences, Preferences{.theme = Theme::light});
    EXPECT_FALSE(load_settings(storage).broken);
  }
  EXPECT_EQ(contents_of(file.string() + ".broken"), "theme = light\nvolume = loud\n");
}

TEST_F(SettingsFile, ThatIsTooLargeIsKeptAsideUnread) {
  const auto loaded = load("theme = light" + std::string(max_settings_bytes, '\n'));
  ASSERT_TRUE(loaded.broken);
  EXPECT_EQ(loaded.preferences, Preferences{});
  EXPECT_GT(std::filesystem::file_size(loaded.broken->kept_as), max_settings_bytes);
}

TEST_F(SettingsFile, KeepsWhatALaterVersionWrote) {
  const auto before = load("version = 7\nweather = snow\n").preferences;
  save_settings(storage, before, {.volume = 5});
  for (const char* line : {"version = 7\n", "weather = snow\n", "volume = 5\n"}) {
    EXPECT_NE(contents_of(file).find(line), std::string::npos) << line;
  }
}

TEST_F(SettingsFile, KeepsTheChangesOfTwoWindows) {
  save_settings(storage, {}, {.volume = 5, .tokens = {{"room", "Ada", "1"}}});
  save_settings(storage, {}, {.theme = Theme::light, .tokens = {{"room", "Bo", "2"}}});
  const Preferences merged = load_settings(storage).preferences;
  EXPECT_EQ(merged.volume, 5);
  EXPECT_EQ(merged.theme, Theme::light);
  EXPECT_EQ(merged.tokens, (std::vector<SavedToken>{{"room", "Bo", "2"}, {"room", "Ada", "1"}}));
}

TEST_F(SettingsFile, CannotBeWrittenToByAServersToken) {
  save_settings(storage, {}, {.tokens = {{"room", "Ada", "x\nvolume = 1"}, {"room", "Bo", "x y"}}});
  EXPECT_EQ(load_settings(storage).preferences, Preferences{});
}

TEST(Preferences, RememberTheLatestFewOnce) {
  Preferences preferences;
  for (const char* server : {"a", "b", "c", "d", "e", "f", "c"}) preferences.remember_server(server);
  EXPECT_EQ(preferences.recent_servers, (std::vector<std::string>{"c", "f", "e", "d", "b"}));
  for (std::size_t room = 0; room <= max_saved_tokens; ++room)
    preferences.remember_token({std::to_string(room), "Ada", "old"});
  preferences.remember_token({"1", "Ada", "new"});
  EXPECT_EQ(preferences.tokens.size(), max_saved_tokens);
  EXPECT_EQ(preferences.token_for("0"), "");
  EXPECT_EQ(preferences.token_for("1"), "new");
}

TEST_F(SettingsFile, KeepsTheLessonsThatEachOfTwoWindowsFinished) {
  save_settings(storage, {}, {.lessons = {"1-1"}});
  save_settings(storage, {}, {.lessons = {"holes"}});
  EXPECT_EQ(load_settings(storage).preferences.lessons, (std::set<std::string>{"1-1", "holes"}));
}

TEST_F(SettingsFile, KeepsWhoThePlayerIsOnEachServerAcrossTwoWindows) {
  const std::vector<SavedPerson> people{{"wss://example.org/Mines/", "5ec2e7", 7, 1798200000000, true},
                                        {"solo:", "", 8}};
  for (const SavedPerson& person : {people[1], people[0]}) save_settings(storage, {}, {.people = {person}});
  EXPECT_EQ(load_settings(storage).preferences.people, people);
  save_settings(storage, {}, {.people = {{"solo:", "a\nname = Eve"}}});
  EXPECT_EQ(load_settings(storage).preferences.name, "");
}

}  // namespace
}  // namespace isosweep::settings

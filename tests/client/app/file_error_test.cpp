#include "client/screens/files/file_error.hpp"

#include <gtest/gtest.h>

#include "client/history/history_text.hpp"
#include "client/screens/background.hpp"
#include "common/formats/board_file.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

std::string failure_in(const std::string& language, const std::function<void()>& work) {
  Context context({.locales = {language}});
  std::string told;
  run_in_background<bool>(
      context, context.window.page(),
      [work] {
        work();
        return true;
      },
      [](bool /*done*/) {}, [&](const std::string& why) { told = why; });
  context.window.advance(Clock::now());
  return told;
}

TEST(FileError, OfABoardIsInThePlayersLanguage) {
  const auto read = [] { formats::read_board("*..\n..\n"); };
  EXPECT_EQ(failure_in("en", read), "Line 2 has 2 tiles, but the first row has 3.");
  EXPECT_EQ(failure_in("ko", read), "2번째 줄은 2칸인데 첫 줄은 3칸입니다.");
}

TEST(FileError, IsTranslatedInEachOfItsParts) {
  EXPECT_EQ(failure_in("ko", [] { formats::read_replay("isosweep-replay 1\nboard 9 9 99\n"); }),
            "리플레이의 2번째 줄: 9x9 판에는 지뢰가 80개까지 들어가는데 99개입니다.");
  EXPECT_EQ(failure_in("ko", [] { formats::load_pasted_board("no-such-board"); }),
            "no-such-board: 그런 파일이나 폴더가 없습니다.");
}

TEST(FileError, OfTheSystemOrTheHistoryIsTranslatedToo) {
  EXPECT_EQ(failure_in("ko", [] { throw std::system_error(std::make_error_code(std::errc::no_space_on_device), "a"); }),
            "저장 공간이 부족합니다");
  EXPECT_EQ(failure_in("ko", [] { history::read_history("isosweep-history 99\n"); }),
            "더 새로운 버전의 Isosweep이 쓴 기록입니다.");
}

}  // namespace
}  // namespace isosweep::screens

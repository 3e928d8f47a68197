#include <gtest/gtest.h>

#include <set>

#include "client/screens/context.hpp"
#include "client/screens/game/phrases.hpp"
#include "proto/enum_names.hpp"

namespace isosweep::screens {
namespace {

TEST(Refusals, EachReasonHasItsOwnWordsInEveryLanguage) {
  for (const auto& language : languages()) {
    const settings::Translations texts = Context({.locales = {language.first}}).texts;
    std::set<std::string> seen;
    for (std::size_t reason = 1; reason < proto::EnumNames<proto::Reason>::names.size(); ++reason) {
      const std::string text = error_text(texts, {proto::ErrorCode::not_allowed, "The server's words.", std::nullopt,
                                                  static_cast<proto::Reason>(reason)});
      EXPECT_FALSE(text.starts_with("reason.")) << text;
      EXPECT_TRUE(seen.insert(text).second) << text;
    }
  }
}

}  // namespace
}  // namespace isosweep::screens

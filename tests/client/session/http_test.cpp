#include "client/session/http.hpp"

#include <gtest/gtest.h>

namespace isosweep::session {
namespace {

TEST(HttpQuery, KeepsAnyPasswordWithinOneHeader) {
  const std::vector<std::pair<std::string, std::string>> expected{{"Authorization", "Bearer %20a%25%0D%0A%EB%AC%B8"},
                                                                  {"Isosweep-Operator-Password", "key"}};
  EXPECT_EQ((HttpQuery{"/", " a%\r\n문", "key"}.headers()), expected);
  EXPECT_TRUE(HttpQuery{"/"}.headers().empty());
}

TEST(HttpProblem, HasTheServersReasonOrGoesByTheStatus) {
  EXPECT_EQ(http_problem(403, "unknown_name", "Who?\nMore"),
            (Problem{.failure = Failure::rejected, .detail = "HTTP 403: Who?", .reason = proto::Reason::unknown_name}));
  EXPECT_EQ(http_problem(503, "from_a_later_server", ""), (Problem{Failure::unavailable, "HTTP 503"}));
  EXPECT_EQ(http_problem(404, "", "").failure, Failure::not_isosweep);
}

}  // namespace
}  // namespace isosweep::session

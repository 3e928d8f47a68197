#include "core/runtime/failure.hpp"

#include <fmt/format.h>

#include "core/runtime/log.hpp"

namespace isosweep::core {
namespace {

proto::Error log_and_explain_failure(const char* work) {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    log_line(LogLevel::error, fmt::format("{} failed: out of memory", work));
    return {proto::ErrorCode::server_full, "The server ran out of memory for that. Try again later.", std::nullopt,
            proto::Reason::no_memory};
  } catch (const std::exception& error) {
    log_line(LogLevel::error, fmt::format("{} failed: {}", work, error.what()));
  } catch (...) {
    log_line(LogLevel::error, fmt::format("{} failed", work));
  }
  return {proto::ErrorCode::busy, "The server could not do that; its log says why. Try again later."};
}

}  // namespace

proto::Error report_failure(const char* work) noexcept {
  try {
    return log_and_explain_failure(work);
  } catch (...) {
    // Short enough to need no memory.
    return {proto::ErrorCode::server_full, "Out of memory."};
  }
}

}  // namespace isosweep::core

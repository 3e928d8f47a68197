#include "server/runtime/failure.hpp"

#include <spdlog/spdlog.h>

namespace isosweep::server {
namespace {

proto::Error log_and_explain_failure(const char* work) {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    spdlog::error("{} failed: out of memory", work);
    return {proto::ErrorCode::server_full, "The server ran out of memory for that. Try again later.", std::nullopt,
            proto::Reason::no_memory};
  } catch (const std::exception& error) {
    spdlog::error("{} failed: {}", work, error.what());
  } catch (...) {
    spdlog::error("{} failed", work);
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

}  // namespace isosweep::server

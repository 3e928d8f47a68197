#pragma once

#include <optional>

#include "proto/error.hpp"

namespace isosweep::core {

// Logs the exception that is being handled, and returns what to tell whoever asked for the work.
proto::Error report_failure(const char* work) noexcept;

// Nothing if `run` returned. If it threw, that is logged under the name `work`, and this is the refusal to give.
template <typename Run>
std::optional<proto::Error> failure_of(const char* work, Run&& run) {
  try {
    run();
    return std::nullopt;
  } catch (...) {
    return report_failure(work);
  }
}

}  // namespace isosweep::core

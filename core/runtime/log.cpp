#include "core/runtime/log.hpp"

namespace isosweep::core {
namespace {

LogSink& log_sink() {
  static LogSink sink = nullptr;
  return sink;
}

}  // namespace

void set_log_sink(LogSink sink) { log_sink() = sink; }

void log_line(LogLevel level, std::string_view line) {
  if (const LogSink sink = log_sink()) sink(level, line);
}

}  // namespace isosweep::core

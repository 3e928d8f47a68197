#pragma once

#include <cstdint>
#include <string_view>

namespace isosweep::core {

enum class LogLevel : std::uint8_t { info, error };

using LogSink = void (*)(LogLevel level, std::string_view line);

// Call it before any room opens. Without a sink, lines are dropped.
void set_log_sink(LogSink sink);
void log_line(LogLevel level, std::string_view line);

}  // namespace isosweep::core

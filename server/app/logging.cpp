#include "server/app/logging.hpp"

#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "core/runtime/log.hpp"

namespace isosweep::server_app {
namespace {

constexpr std::size_t max_waiting_entries = 2048;

class JsonMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/, spdlog::memory_buf_t& line) override {
    const std::string quoted = nlohmann::json(std::string(entry.payload.begin(), entry.payload.end()))
                                   .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    line.append(quoted.data(), quoted.data() + quoted.size());
  }
  [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<JsonMessage>();
  }
};

}  // namespace

Logging::Logging(const LogConfig& config) {
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<JsonMessage>('*').set_pattern(
      config.format == "json" ? R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":%*})" : "%Y-%m-%dT%T.%eZ %-7l %v");
  spdlog::init_thread_pool(max_waiting_entries, 1);
  auto logger = spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server");
  logger->set_formatter(std::move(formatter));
  logger->set_level(spdlog::level::from_str(config.level));
  spdlog::set_default_logger(std::move(logger));
  core::set_log_sink([](core::LogLevel level, std::string_view line) {
    spdlog::log(level == core::LogLevel::error ? spdlog::level::err : spdlog::level::info, "{}", line);
  });
}

Logging::~Logging() { spdlog::shutdown(); }

}  // namespace isosweep::server_app

#include "tests/bench/load/figures.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "proto/codec.hpp"

namespace isosweep::bench {

Figures& Figures::add_number(std::string_view name, double value) {
  members_ += fmt::format("{}\"{}\": {}", members_.empty() ? "" : ", ", name, value);
  return *this;
}

Figures& Figures::add(const Audit& audit) {
  return add("checked", std::accumulate(audit.checked.begin(), audit.checked.end(), 0))
      .add_by_mode("checked", audit.checked)
      .add("disagreeing", audit.disagreeing)
      .add("dropped", audit.dropped)
      .add("unanswered", audit.unanswered);
}

Figures& Figures::add_by_mode(std::string_view name, const CountsByMode& counts) {
  for (std::size_t mode = 0; mode < counts.size(); ++mode) {
    add(fmt::format("{}_{}", name, proto::name_of(static_cast<Mode>(mode))), counts[mode]);
  }
  return *this;
}

Figures& Figures::add_errors(const Tally& tally) {
  int total = 0;
  for (const auto& [code, count] : tally.errors) {
    add("error_" + code, count);
    total += count;
  }
  return add("errors", total);
}

void Figures::print() const {
  fmt::print("{{{}}}\n", members_);
  std::fflush(stdout);
}

double cpu_seconds(int pid) {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error(fmt::format("Cannot read the CPU time of process {}.", pid));
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double memory_bytes(int pid, std::string_view field) {
  std::ifstream status(fmt::format("/proc/{}/status", pid));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(field)) return 1024 * std::stod(line.substr(field.size() + 1));
  }
  throw std::runtime_error(fmt::format("Cannot read the {} of process {}.", field, pid));
}

int open_files(int pid) {
  return static_cast<int>(std::distance(std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", pid)), {}));
}

}  // namespace isosweep::bench

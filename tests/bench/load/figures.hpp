#pragma once

#include <string>
#include <string_view>

#include "tests/bench/players/rooms.hpp"

namespace isosweep::bench {

// Named numbers, printed as one line of JSON.
class Figures {
 public:
  template <typename Number>
  Figures& add(std::string_view name, Number value) {
    return add_number(name, static_cast<double>(value));
  }
  Figures& add(const Audit& audit);
  // As NAME_classic, and so on.
  Figures& add_by_mode(std::string_view name, const CountsByMode& counts);
  // `errors` is their total, and `error_CODE` each code's count.
  Figures& add_errors(const Tally& tally);
  void print() const;

 private:
  Figures& add_number(std::string_view name, double value);

  std::string members_;
};

// Of all the process's threads, in user and kernel mode; pid 0 is this process.
double cpu_seconds(int pid);
// A field of /proc/PID/status, such as VmRSS.
double memory_bytes(int pid, std::string_view field);
int open_files(int pid);

}  // namespace isosweep::bench

// An exported history that is accepted must read back the same once written.
#include <cstdlib>

#include "client/history/history_export.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace isosweep::history;
  Export history;
  try {
    history = read_export({reinterpret_cast<const char*>(data), size});
  } catch (const std::runtime_error&) {
    return 0;
  }
  if (read_export(write_export(history)) != history) std::abort();
  return 0;
}

// A replay that is accepted must be safe to play, and must read back the same once written.

#include <cstdlib>

#include "common/formats/format_error.hpp"
#include "common/formats/replay_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace isosweep::formats;
  std::string written;
  try {
    const auto replay = read_replay({reinterpret_cast<const char*>(data), size});
    written = write_replay(replay);
    verify_replay(replay);
  } catch (const FormatError&) {
    if (written.empty()) return 0;
  }
  if (write_replay(read_replay(written)) != written) std::abort();
  return 0;
}

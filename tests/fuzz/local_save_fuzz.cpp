#include <cstdlib>

#include "client/local/save_format.hpp"

using namespace isosweep;

namespace {

// Whatever is read must be written in a form that reads back the same.
template <typename Read, typename Write>
void check_saved(std::string_view text, const Read& read, const Write& write) {
  std::string written;
  try {
    written = write(read(text));
  } catch (const core::StoreError&) {
    return;
  }
  if (write(read(written)) != written) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  check_saved(text, local::read_index, local::write_index);
  check_saved(text, local::read_state, local::write_state);
  check_saved(text, [](std::string_view line) { return local::read_log_line(line, {80, 20}); }, local::write_log_line);
  return 0;
}

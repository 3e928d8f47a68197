#include "tests/fuzz/reader_check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return isosweep::testing::check_reader(isosweep::formats::read_avf, data, size);
}

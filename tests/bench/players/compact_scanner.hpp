#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace isosweep::bench {

// Walks a compact update in place, as the protocol's reference describes it.
class CompactScanner {
 public:
  explicit CompactScanner(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool ended() const { return rest_.empty(); }

  std::int64_t integer() {
    std::int64_t value = 0;
    for (std::int64_t weight = 1; weight < std::int64_t{1} << 56; weight *= 128) {
      const int next = byte();
      value += next % 128 * weight;
      if (next < 128) return value;
    }
    fail();
  }

  int small_integer() { return static_cast<int>(integer()); }

  std::string_view sized() { return take(static_cast<std::size_t>(integer())); }

  std::string cells() {
    std::string recent = "#102F345678*mx.abcdefghij";
    std::string cells(static_cast<std::size_t>(integer()), ' ');
    int bits = 0;
    int bits_left = 0;
    const auto next_bit = [&] {
      bits = bits_left == 0 ? byte() : bits / 2;
      bits_left = (bits_left + 7) % 8;
      return bits % 2 == 1;
    };
    for (char& cell : cells) {
      auto symbol = recent.begin();
      while (!next_bit()) {
        if (++symbol == recent.end()) fail();
      }
      cell = *symbol;
      std::copy_backward(recent.begin(), symbol, symbol + 1);
      recent.front() = cell;
    }
    return cells;
  }

 private:
  int byte() { return static_cast<unsigned char>(take(1).front()); }

  std::string_view take(std::size_t count) {
    if (rest_.size() < count) fail();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  [[noreturn]] static void fail() { throw std::runtime_error("The server sent an unsound compact update."); }

  std::string_view rest_;
};

}  // namespace isosweep::bench

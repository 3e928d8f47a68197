#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace isosweep::bench {

// Walks JSON that has no white space, as the server writes it, in place. Building a tree for each message would make
// the load generator slower than the server.
class JsonScanner {
 public:
  explicit JsonScanner(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  [[nodiscard]] char peek() const { return at_ < end_ ? *at_ : '\0'; }

  // Escapes are left as they are.
  std::string_view string() {
    expect('"');
    const char* const start = at_;
    while (peek() != '"') step(peek() == '\\' ? 2 : 1);
    return {start, static_cast<std::size_t>(at_++ - start)};
  }

  // Not negative.
  std::int64_t integer() {
    std::int64_t value = 0;
    while (peek() >= '0' && peek() <= '9') value = value * 10 + (*at_++ - '0');
    return value;
  }

  int small_integer() { return static_cast<int>(integer()); }

  // The visitor gets each key, and must consume its value.
  template <typename Visit>
  void members(Visit visit) {
    list('{', '}', [&] {
      const std::string_view key = string();
      expect(':');
      visit(key);
    });
  }

  template <typename Visit>
  void items(Visit visit) {
    list('[', ']', visit);
  }

  void skip() {
    for (int depth = 0;;) {
      const char next = peek();
      const bool closes = next == ']' || next == '}';
      if (depth == 0 && (closes || next == ',')) return;
      if (next == '"') {
        string();
        continue;
      }
      depth += closes ? -1 : next == '[' || next == '{' ? 1 : 0;
      step(1);
    }
  }

  void expect(char symbol) {
    if (peek() != symbol) fail();
    ++at_;
  }

 private:
  template <typename Visit>
  void list(char open, char close, Visit visit) {
    expect(open);
    for (bool first = true; peek() != close; first = false) {
      if (!first) expect(',');
      visit();
    }
    ++at_;
  }

  void step(int count) {
    if (end_ - at_ < count) fail();
    at_ += count;
  }

  [[noreturn]] static void fail() {
    throw std::runtime_error("The server sent a message that is not JSON without white space.");
  }

  const char* at_;
  const char* end_;
};

}  // namespace isosweep::bench

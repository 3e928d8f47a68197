#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace isosweep::server_platform {

[[noreturn]] inline void throw_errno() { throw std::system_error(errno, std::generic_category()); }

// Repeats a system call that a signal interrupted, and throws if it fails.
template <typename Call>
auto checked(const Call& call) {
  for (;;) {
    if (const auto result = call(); result >= 0) return result;
    if (errno != EINTR) throw_errno();
  }
}

class Descriptor {
 public:
  // Takes the result of the call that opened it, and throws if that failed.
  explicit Descriptor(int opened) : number_(opened) {
    if (opened < 0) throw_errno();
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

}  // namespace isosweep::server_platform

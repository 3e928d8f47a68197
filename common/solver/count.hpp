#pragma once

#include <cmath>

namespace isosweep::solver {

// A number of layouts, which a double cannot hold on a large board. It neither overflows nor underflows, so zero
// means "impossible" and never "very unlikely".
class Count {
 public:
  constexpr Count() = default;
  explicit Count(double value) : mantissa_(value) { normalise(); }

  [[nodiscard]] bool is_zero() const { return mantissa_ == 0; }

  Count& operator+=(Count other) {
    if (scale_ == other.scale_) {
      mantissa_ += other.mantissa_;
    } else if (is_zero() || other.is_zero()) {
      if (is_zero()) *this = other;
    } else {
      const int scale = scale_ > other.scale_ ? scale_ : other.scale_;
      mantissa_ = in_scale(scale) + other.in_scale(scale);
      scale_ = scale;
    }
    normalise();
    return *this;
  }

  friend Count operator+(Count a, Count b) { return a += b; }

  friend Count operator*(Count a, Count b) {
    a.mantissa_ *= b.mantissa_;
    a.scale_ += b.scale_;
    a.normalise();
    return a;
  }

  // This as a share of a whole that is not zero.
  [[nodiscard]] double share_of(Count whole) const { return in_scale(whole.scale_) / whole.mantissa_; }

 private:
  static constexpr int step_bits = 256;
  static constexpr double step = 0x1p256;

  [[nodiscard]] double in_scale(int scale) const { return std::ldexp(mantissa_, (scale_ - scale) * step_bits); }

  void normalise() {
    if (mantissa_ >= step) {
      mantissa_ /= step;
      ++scale_;
    } else if (mantissa_ < 1 / step && mantissa_ != 0) {
      mantissa_ *= step;
      --scale_;
    }
  }

  double mantissa_ = 0;
  int scale_ = 0;
};

}  // namespace isosweep::solver

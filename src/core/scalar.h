// A bool, an integer or a float, as ops take numbers.
#pragma once

#include "core/dtype.h"

namespace opsmith {

class Scalar {
 public:
  constexpr Scalar() : Scalar(0) {}
  template <std::integral T>
  constexpr Scalar(T value)
      : dtype_(std::is_same_v<T, bool> ? DType::Bool : DType::Int64), integer_(value) {}
  constexpr Scalar(double value) : dtype_(DType::Float64), floating_(value) {}

  static Scalar load(const void* element, DType dtype);
  // Converts as a cast would; see check_fits.
  void store(void* element, DType dtype) const;
  // Fails if storing it in `dtype` would overflow.
  void check_fits(DType dtype) const;

  // Bool, Int64 or Float64.
  DType dtype() const { return dtype_; }
  // The dtype of a tensor made from it.
  DType tensor_dtype() const { return is_floating() ? default_dtype() : dtype_; }
  bool is_floating() const { return dtype_ == DType::Float64; }

  template <class T>
  T to() const {
    return is_floating() ? static_cast<T>(floating_) : static_cast<T>(integer_);
  }
  double to_double() const { return to<double>(); }
  int64_t to_int() const { return to<int64_t>(); }
  Scalar operator-() const { return is_floating() ? Scalar(-floating_) : Scalar(-integer_); }

 private:
  DType dtype_;
  union {
    int64_t integer_;
    double floating_;
  };
};

void append_text(std::string& text, const Scalar& value);

}  // namespace opsmith

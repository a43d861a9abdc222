#include "core/scalar.h"

#include <cmath>
#include <limits>

namespace opsmith {

Scalar Scalar::load(const void* element, DType dtype) {
  if (dtype == DType::Bool) return *static_cast<const uint8_t*>(element) != 0;
  Scalar value;
  dispatch_all(dtype, [&]<class T>() {
    value = static_cast<std::conditional_t<is_integer(kDTypeOf<T>), int64_t, double>>(
        *static_cast<const T*>(element));
  });
  return value;
}

void Scalar::store(void* element, DType dtype) const {
  dispatch_all(dtype, [&]<class T>() {
    *static_cast<T*>(element) = is_integer(kDTypeOf<T>) ? static_cast<T>(to_int()) : to<T>();
  });
}

void Scalar::check_fits(DType dtype) const {
  bool fits = true;
  const double value = to_double();
  dispatch_all(dtype, [&]<class T>() {
    if constexpr (is_integer(kDTypeOf<T>)) {
      // PyTorch lets -1 stand for 255 in uint8.
      constexpr int64_t highest = std::numeric_limits<T>::max(),
                        lowest = std::numeric_limits<T>::min();
      fits = is_floating() ? value >= lowest && value < highest + 1.0
                           : integer_ >= (lowest ? lowest : -highest) && integer_ <= highest;
    } else if constexpr (opsmith::is_floating(kDTypeOf<T>)) {
      fits = !std::isfinite(value) || std::isfinite(static_cast<double>(to<T>()));
    }
  });
  OPSMITH_CHECK(fits, "value ", *this, " cannot be converted to ", dtype, " without overflow");
}

void append_text(std::string& text, const Scalar& value) {
  if (value.is_floating()) return append_text(text, value.to_double());
  if (value.dtype() == DType::Int64) return append_text(text, value.to_int());
  text += value.to_int() ? "True" : "False";
}

}  // namespace opsmith

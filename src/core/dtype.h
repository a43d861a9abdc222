// Element types, PyTorch's promotion between them, and dispatch from a dtype to a C++ type.
#pragma once

#include "core/error.h"
#include "core/half.h"

namespace opsmith {

// PyTorch's codes. 8 to 10 are kept for complex.
enum class DType : int8_t {
  Undefined = -1,
  UInt8,
  Int8,
  Int16,
  Int32,
  Int64,
  Float16,
  Float32,
  Float64,
  Bool = 11,
  BFloat16 = 15,
};

inline constexpr int kDTypeCodes = 16;

constexpr int64_t item_size(DType dtype) {
  return 0x2000100084284211 >> 4 * (static_cast<int>(dtype) & 15) & 15;  // A hex digit per code.
}
constexpr bool is_half(DType dtype) { return dtype == DType::Float16 || dtype == DType::BFloat16; }
constexpr bool is_floating(DType dtype) {
  return dtype == DType::Float32 || dtype == DType::Float64 || is_half(dtype);
}
// Bool is not an integer.
constexpr bool is_integer(DType dtype) { return dtype >= DType::UInt8 && dtype <= DType::Int64; }
// The dtype to compute in.
constexpr DType widened(DType dtype) { return is_half(dtype) ? DType::Float32 : dtype; }
// Bool, integer, floating: promotion goes up this order, and only an explicit cast goes down.
constexpr int category(DType dtype) { return is_floating(dtype) ? 2 : dtype != DType::Bool; }
constexpr bool can_cast(DType from, DType to) { return category(from) <= category(to); }

DType promote_types(DType a, DType b);
DType dtype_from_code(int64_t code);
DType default_dtype();
void set_default_dtype(DType dtype);
void append_text(std::string& text, DType dtype);

template <class T>
inline constexpr DType kDTypeOf = DType::Undefined;
template <>
inline constexpr DType kDTypeOf<bool> = DType::Bool;
template <>
inline constexpr DType kDTypeOf<uint8_t> = DType::UInt8;
template <>
inline constexpr DType kDTypeOf<int8_t> = DType::Int8;
template <>
inline constexpr DType kDTypeOf<int16_t> = DType::Int16;
template <>
inline constexpr DType kDTypeOf<int32_t> = DType::Int32;
template <>
inline constexpr DType kDTypeOf<int64_t> = DType::Int64;
template <>
inline constexpr DType kDTypeOf<Half> = DType::Float16;
template <>
inline constexpr DType kDTypeOf<BFloat16> = DType::BFloat16;
template <>
inline constexpr DType kDTypeOf<float> = DType::Float32;
template <>
inline constexpr DType kDTypeOf<double> = DType::Float64;

[[noreturn]] void unsupported(DType dtype);

// Calls a lambda written `[&]<class T>() { ... }` with the type, of those listed, that is `dtype`.
template <class... Types, class Body>
void dispatch(DType dtype, const Body& body) {
  if (!((dtype == kDTypeOf<Types> && (body.template operator()<Types>(), true)) || ...))
    unsupported(dtype);
}

template <class Body>
void dispatch_float(DType dtype, const Body& body) {
  dispatch<float, double>(dtype, body);
}

// Every dtype but bool and the half types.
template <class Body>
void dispatch_number(DType dtype, const Body& body) {
  dispatch<float, double, int64_t, int32_t, int16_t, int8_t, uint8_t>(dtype, body);
}

// Every dtype but the half types, for kernels that `widen` them.
template <class Body>
void dispatch_wide(DType dtype, const Body& body) {
  dispatch<float, double, int64_t, int32_t, int16_t, int8_t, uint8_t, bool>(dtype, body);
}

template <class Body>
void dispatch_all(DType dtype, const Body& body) {
  dispatch<float, double, int64_t, int32_t, int16_t, int8_t, uint8_t, bool, Half, BFloat16>(dtype,
                                                                                            body);
}

// An integer type of the dtype's size, for kernels that only move elements.
template <class Body>
void dispatch_size(DType dtype, const Body& body) {
  switch (item_size(dtype)) {
    case 1: return body.template operator()<uint8_t>();
    case 2: return body.template operator()<int16_t>();
    case 4: return body.template operator()<int32_t>();
    default: return body.template operator()<int64_t>();
  }
}

}  // namespace opsmith

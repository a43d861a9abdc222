// The dtypes that a pointwise op or a reduction takes, and those that its functor computes in.
#pragma once

#include "core/dtype.h"

namespace opsmith {

// The schema's `dtypes`.
enum class Domain : int8_t {
  Floating,
  ToFloating,  // Integers and bools become the default float.
  Numeric,     // All but bool.
  All,
  Integer,
  Bitwise,  // Integers and bools.
  Logical,  // Everything becomes bool.
};

// Functors are instantiated for these types only; the other dtypes convert in chunks.
enum Compute { kFloat, kDouble, kInt64, kInt32, kByte, kBool, kComputeCount };

constexpr bool computes_in(Domain domain, Compute compute) {
  switch (domain) {
    case Domain::Floating:
    case Domain::ToFloating: return compute <= kDouble;
    case Domain::Numeric:
    case Domain::All: return compute <= kByte;
    case Domain::Integer: return compute == kInt64 || compute == kInt32;
    case Domain::Bitwise: return compute >= kInt64;
    default: return compute == kBool;
  }
}

constexpr DType dtype_of(Compute compute) {
  constexpr DType dtypes[] = {DType::Float32, DType::Float64, DType::Int64,
                              DType::Int32,   DType::UInt8,   DType::Bool};
  return dtypes[compute];
}

// The dtype that operands promoted to `dtype` take in `domain`.
inline DType admit(Domain domain, DType dtype) {
  if (domain == Domain::Logical) return DType::Bool;
  if (domain == Domain::ToFloating && !is_floating(dtype)) return default_dtype();
  const bool accepted = is_floating(dtype)     ? computes_in(domain, kFloat)
                        : dtype == DType::Bool ? domain == Domain::All || domain == Domain::Bitwise
                                               : computes_in(domain, kInt64);
  if (!accepted) unsupported(dtype);
  return dtype;
}

inline Compute compute_for(Domain domain, DType dtype) {
  if (is_floating(dtype)) return dtype == DType::Float64 ? kDouble : kFloat;
  if (dtype == DType::Bool && computes_in(domain, kBool)) return kBool;
  if ((dtype == DType::UInt8 || dtype == DType::Bool) && computes_in(domain, kByte)) return kByte;
  return dtype == DType::Int64 ? kInt64 : kInt32;
}

// One function per compute type, null where the op has none.
template <class Loop>
struct LoopTable {
  Loop loops[kComputeCount] = {};

  // Vector code is compiled for floats only, so the baseline's table supplies the rest.
  constexpr LoopTable with_floats_of(const LoopTable& vector) const {
    LoopTable merged = *this;
    merged.loops[kFloat] = vector.loops[kFloat];
    merged.loops[kDouble] = vector.loops[kDouble];
    return merged;
  }
};

}  // namespace opsmith

// For Vec<float> and Vec<double>, every function that ops/math.h gives scalars. Special values
// follow libm, no lane's result depends on another lane, and docs/accuracy.md bounds the errors.
//
// The functions declared here are compiled once per instruction set, in vec_math.simd.cpp, to keep
// builds short. A call passes its vectors in registers.
#pragma once

#include "cpu/vec_basic.h"
#include "cpu/vec_exp_log.h"

namespace opsmith::OPSMITH_ISA {

template <class T>
[[gnu::const]] Vec<T> exp2(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> expm1(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> log2(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> log10(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> log1p(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> erfc(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> sin(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> cos(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> tan(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> asin(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> acos(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> atan(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> sinh(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> cosh(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> asinh(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> acosh(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> atanh(Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> atan2(Vec<T> y, Vec<T> x) noexcept;
template <class T>
[[gnu::const]] Vec<T> fmod(Vec<T> x, Vec<T> y) noexcept;
template <class T>
[[gnu::const]] Vec<T> pow(Vec<T> x, Vec<T> y) noexcept;

}  // namespace opsmith::OPSMITH_ISA

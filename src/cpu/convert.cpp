#include "cpu/convert.h"

#include <array>
#include <cstring>
#include <cwchar>

#include "cpu/half_rows.h"

namespace opsmith {
namespace {

// Foreign memory may hold any byte for true.
template <class T>
using Stored = std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>;

template <class To, class From>
OPSMITH_INLINE To cast_element(Stored<From> value) {
  if constexpr (std::is_same_v<To, From>) {
    return value;
  } else if constexpr (std::is_same_v<From, bool>) {
    return static_cast<To>(static_cast<uint8_t>(value != 0));
  } else if constexpr (is_half(kDTypeOf<From>)) {
    return cast_element<To, float>(value);
  } else if constexpr (is_floating(kDTypeOf<From>) && is_integer(kDTypeOf<To>) && sizeof(To) < 4) {
    return static_cast<To>(
        static_cast<int32_t>(value));  // Wraps, where a direct cast is undefined.
  } else {
    return static_cast<To>(value);
  }
}

// The strided loop gains nothing from vectors, and would double the compile time.
template <class To, class From>
[[gnu::optimize("O2", "no-tree-vectorize")]] void convert_strided(char* target, int64_t target_step,
                                                                  const char* source,
                                                                  int64_t source_step,
                                                                  int64_t count) {
  for (; count > 0; --count, target += target_step, source += source_step)
    *reinterpret_cast<To*>(target) =
        cast_element<To, From>(*reinterpret_cast<const Stored<From>*>(source));
}

template <class To, class From>
void convert_row(char* target, int64_t target_step, const char* source, int64_t source_step,
                 int64_t count) {
  To* to = reinterpret_cast<To*>(target);
  const auto* from = reinterpret_cast<const Stored<From>*>(source);
  if (target_step == sizeof(To) && source_step == sizeof(From)) {
    if constexpr (std::is_same_v<To, From>) {
      std::memmove(target, source, count * sizeof(To));
    } else if constexpr (std::is_same_v<To, Half> && std::is_same_v<From, float>) {
      OPSMITH_PICK(narrow_to_half)(to, from, count);
    } else if constexpr (std::is_same_v<To, float> && std::is_same_v<From, Half>) {
      OPSMITH_PICK(widen_half)(to, from, count);
    } else if constexpr (std::is_same_v<To, BFloat16> && std::is_same_v<From, float>) {
      OPSMITH_PICK(narrow_to_bfloat16)(to, from, count);
    } else {
#pragma GCC ivdep
      for (int64_t i = 0; i < count; ++i) to[i] = cast_element<To, From>(from[i]);
    }
    return;
  }
  if constexpr (std::is_same_v<To, From>) {
    if (target_step == sizeof(To) && source_step == 0) {
      const To value = *from;
      // The C library's fills use the widest stores that the processor has.
      if (value == 0 || sizeof(To) == 1) return void(std::memset(to, value, count * sizeof(To)));
      if (sizeof(To) == sizeof(wchar_t))
        return void(std::wmemset(reinterpret_cast<wchar_t*>(to), value, count));
      for (int64_t i = 0; i < count; ++i) to[i] = value;
      return;
    }
    if (target_step == sizeof(To) && source_step == -target_step) {
      for (int64_t i = 0; i < count; ++i) to[i] = from[-i];
      return;
    }
    if (target_step == sizeof(To) && source_step == 2 * target_step) {
#pragma GCC ivdep
      for (int64_t i = 0; i < count; ++i) to[i] = from[2 * i];
      return;
    }
    for (; count >= 4; count -= 4) {
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i, target += target_step, source += source_step)
        *reinterpret_cast<To*>(target) = *reinterpret_cast<const To*>(source);
    }
  }
  convert_strided<To, From>(target, target_step, source, source_step, count);
}

template <class... Types>
struct Table {
  template <class To, class From>
  static constexpr Converter entry() {
    if constexpr (!std::is_same_v<To, From>) {
      return convert_row<To, From>;
    } else {  // A plain copy needs only the size.
      return sizeof(To) == 1   ? convert_row<uint8_t, uint8_t>
             : sizeof(To) == 2 ? convert_row<int16_t, int16_t>
             : sizeof(To) == 4 ? convert_row<int32_t, int32_t>
                               : convert_row<int64_t, int64_t>;
    }
  }
  template <class To>
  static constexpr auto row() {
    std::array<Converter, kDTypeCodes> from{};
    ((from[static_cast<int>(kDTypeOf<Types>)] = entry<To, Types>()), ...);
    return from;
  }
  static constexpr auto all() {
    std::array<std::array<Converter, kDTypeCodes>, kDTypeCodes> to{};
    ((to[static_cast<int>(kDTypeOf<Types>)] = row<Types>()), ...);
    return to;
  }
};

constexpr auto kConverters =
    Table<bool, uint8_t, int8_t, int16_t, int32_t, int64_t, Half, BFloat16, float, double>::all();

}  // namespace

Converter converter(DType to, DType from) {
  return kConverters[static_cast<int>(to)][static_cast<int>(from)];
}

}  // namespace opsmith

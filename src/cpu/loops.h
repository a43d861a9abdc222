// The inner loops of pointwise ops and reductions, instantiated by the generated *.simd.cpp files.
// Floats run on Vec in every instruction set. Integers, and floats whose functor has no vector
// form, run on scalars that the compiler may vectorise, in the baseline only.
#pragma once

#include "cpu/vec_math.h"
#include "ops/math.h"
#include "ops/pointwise.h"
#include "ops/reduce.h"

namespace opsmith::OPSMITH_ISA {

#ifdef __AVX2__
inline constexpr bool kIsBaseline = false;
#else
inline constexpr bool kIsBaseline = true;
#endif

template <class V>
inline constexpr int64_t kWidth = sizeof(V) / sizeof(math::Element<V>);

template <class V, class T>
OPSMITH_INLINE V load_lanes(const T* data) {
  if constexpr (math::Arithmetic<V>) {
    return *data;
  } else {
    return V::load(data);
  }
}

template <class V, class T>
OPSMITH_INLINE void store_lanes(V value, T* data) {
  if constexpr (math::Arithmetic<V>) {
    *data = value;
  } else {
    value.store(data);
  }
}

template <template <class> class Functor, FunctorShape shape, class V, bool as_bool, int... field,
          int... operand>
OPSMITH_INLINE void run_pointwise(void* out, const void* const* inputs, unsigned repeated,
                                  int64_t count, [[maybe_unused]] const Scalar* parameters,
                                  std::integer_sequence<int, field...>,
                                  std::integer_sequence<int, operand...>) {
  using T = math::Element<V>;
  using Result = std::conditional_t<shape.is_predicate, math::Mask<V>, V>;
  // Bools are stored and loaded as bytes, which the compiler knows how to vectorise.
  using Flag = std::conditional_t<math::Arithmetic<V>, uint8_t, bool>;
  constexpr int64_t stride = math::Arithmetic<V> ? kPointwiseBlock : kWidth<V>;
  constexpr auto is_mask = [](int index) { return shape.masks >> index & 1; };

  const Functor<V> functor{V(parameters[field].template to<T>())...};
  const char* next[] = {static_cast<const char*>(inputs[operand])...};
  const int64_t steps[] = {
      (repeated >> operand & 1 ? 0 : stride * int64_t(is_mask(operand) ? 1 : sizeof(T)))...};
  auto* results = static_cast<std::conditional_t<shape.is_predicate, Flag, T>*>(out);
  for (; count > 0; count -= stride, results += stride, ((next[operand] += steps[operand]), ...)) {
#pragma GCC ivdep
#pragma GCC unroll 1
    for (int64_t i = 0; i < stride; i += kWidth<V>) {
      const Result result =
          functor(load_lanes<std::conditional_t<is_mask(operand), math::Mask<V>, V>>(
              reinterpret_cast<const std::conditional_t<is_mask(operand), Flag, T>*>(
                  next[operand]) +
              i)...);
      if constexpr (as_bool) {
        results[i] = result & 1;
      } else {
        store_lanes(result, results + i);
      }
    }
  }
}

template <template <class> class Functor, FunctorShape shape, class V, bool as_bool>
void pointwise_loop(void* out, const void* const* inputs, unsigned repeated, int64_t count,
                    const Scalar* parameters) {
  run_pointwise<Functor, shape, V, as_bool>(out, inputs, repeated, count, parameters,
                                            std::make_integer_sequence<int, shape.fields>(),
                                            std::make_integer_sequence<int, shape.operands>());
}

// A reduction's functor has `identity()`, `operator()` to combine two totals, and optionally
// `map(x)`, applied to each element first.
template <template <class> class Functor, class V>
struct Folds {
  using T = math::Element<V>;
  static constexpr int64_t kLanes = kWidth<V>;

  static OPSMITH_INLINE V combine(V a, V b) { return Functor<V>()(a, b); }
  static OPSMITH_INLINE V load(const T* data, int64_t count) {
    if constexpr (kLanes > 1)
      if (count < kLanes) return V::load(data, count);
    return load_lanes<V>(data);
  }
  static OPSMITH_INLINE V mapped(const T* data, int64_t count = kLanes) {
    if constexpr (requires { Functor<V>().map(V()); }) {
      return Functor<V>().map(load(data, count));
    } else {
      return load(data, count);
    }
  }
  // totals[j] = update(j, lanes) along `width`, a vector at a time.
  template <class Update>
  static OPSMITH_INLINE void sweep(T* totals, int64_t width, const Update& update) {
    int64_t j = 0;
#pragma GCC ivdep
    for (; j <= width - kLanes; j += kLanes) store_lanes(update(j, kLanes), totals + j);
    if constexpr (kLanes > 1)
      if (j < width) update(j, width - j).store(totals + j, width - j);
  }

  static void fold(void* result, const void* elements, int64_t count) {
    const T* data = static_cast<const T*>(elements);
    V total = Functor<V>::identity();
    int64_t i = 0;
    if constexpr (kLanes > 1) {
      V second = total, third = total, fourth = total;  // Independent chains hide the latency.
      for (; i + 4 * kLanes <= count; i += 4 * kLanes) {
        total = combine(total, mapped(data + i));
        second = combine(second, mapped(data + i + kLanes));
        third = combine(third, mapped(data + i + 2 * kLanes));
        fourth = combine(fourth, mapped(data + i + 3 * kLanes));
      }
      total = combine(combine(total, second), combine(third, fourth));
    }
    for (; i <= count - kLanes; i += kLanes) total = combine(total, mapped(data + i));
    if constexpr (kLanes > 1) {
      if (i < count)
        total = blend(V::iota() < V(count - i), combine(total, mapped(data + i, count - i)), total);
      *static_cast<T*>(result) = fold_lanes(total, Functor<V>());
    } else {
      *static_cast<T*>(result) = total;
    }
  }

  static void fold_rows(void* results, const char* rows, int64_t row_step_bytes, int64_t row_count,
                        int64_t width, bool first) {
    T* totals = static_cast<T*>(results);
    const auto row = [&](int64_t index) {
      return reinterpret_cast<const T*>(rows + index * row_step_bytes);
    };
    const auto four_rows = [&](int64_t r) __attribute__((always_inline)) {
      return [a = row(r), b = row(r + 1), c = row(r + 2), d = row(r + 3)](int64_t j, int64_t n)
                 __attribute__((always_inline)) {
                   return combine(combine(mapped(a + j, n), mapped(b + j, n)),
                                  combine(mapped(c + j, n), mapped(d + j, n)));
                 };
    };
    // Few totals stay in registers: in memory, each row would wait for the last one's store.
    if constexpr (kLanes > 1) {
      if (width < 4 * kLanes)
        return sweep(totals, width, [&](int64_t j, int64_t n) __attribute__((always_inline)) {
          V total = first ? V(Functor<V>::identity()) : load(totals + j, n);
          int64_t r = 0;
          for (; r + 4 <= row_count; r += 4) total = combine(total, four_rows(r)(j, n));
          for (; r < row_count; ++r) total = combine(total, mapped(row(r) + j, n));
          return total;
        });
    }
    if (first) sweep(totals, width, [](int64_t, int64_t) -> V { return Functor<V>::identity(); });
    int64_t r = 0;
    if constexpr (kLanes > 1) {
      for (; r + 4 <= row_count; r += 4)
        sweep(totals, width,
              [=, four = four_rows(r)](int64_t j, int64_t n) __attribute__((always_inline)) {
                return combine(load(totals + j, n), four(j, n));
              });
    }
    for (; r < row_count; ++r)
      sweep(totals, width, [=, a = row(r)](int64_t j, int64_t n) {
        return combine(load(totals + j, n), mapped(a + j, n));
      });
  }

  static void merge(void* results, const void* others, int64_t width) {
    T* totals = static_cast<T*>(results);
    sweep(totals, width, [=](int64_t j, int64_t n) {
      return combine(load(totals + j, n), load(static_cast<const T*>(others) + j, n));
    });
  }
};

// Fills a table with make<V, as_bool>() for each type that this instruction set is to compute in.
template <class Loop, Domain domain, bool has_vector_form, class Make>
constexpr LoopTable<Loop> loop_table(const Make& make) {
  LoopTable<Loop> table;
  const auto add = [&]<Compute compute, class T>() {
    if constexpr (computes_in(domain, compute) && compute <= kDouble && has_vector_form) {
      table.loops[compute] = make.template operator()<Vec<T>, false>();
    } else if constexpr (computes_in(domain, compute) && kIsBaseline) {
      table.loops[compute] = make.template operator()<T, compute == kBool>();
    }
  };
  add.template operator()<kFloat, float>();
  add.template operator()<kDouble, double>();
  add.template operator()<kInt64, int64_t>();
  add.template operator()<kInt32, int32_t>();
  add.template operator()<kByte, uint8_t>();
  add.template operator()<kBool, uint8_t>();
  return table;
}

template <template <class> class Functor, FunctorShape shape>
constexpr LoopTable<PointwiseLoop> pointwise_loops() {
  return loop_table<PointwiseLoop, shape.domain, shape.has_vector_form>(
      []<class V, bool as_bool>() { return &pointwise_loop<Functor, shape, V, as_bool>; });
}

template <template <class> class Functor, Domain domain>
constexpr LoopTable<ReductionLoop> reduction_loops() {
  return loop_table<ReductionLoop, domain, true>([]<class V, bool>() {
    return ReductionLoop{Folds<Functor, V>::fold, Folds<Functor, V>::fold_rows,
                         Folds<Functor, V>::merge};
  });
}

}  // namespace opsmith::OPSMITH_ISA
